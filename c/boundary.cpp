#include "boundary.hpp"

#include <array>
#include <new>
#include <utility>

#include "base/option_table.hpp"

namespace mazepath::c {
namespace {

static_assert(MAZEPATH_MAP_EDITED == static_cast<int>(ErrorCode::map_edited) + 1, "a code in C is one more");

// The buffer has a fixed size, so that it can report that memory has run out.
thread_local std::array<char, 4096> last_message{};

class KeywordSpelling : public Message::Spelling {
public:
    [[nodiscard]] std::string setting(const Message::Setting& setting) const override {
        // Python's `shape` is the one keyword that the structs lack.
        if (setting.option == Option::size) return "`width` or `height`";
        return '`' + std::string(detail::option_info(setting.option).keyword) +
               (setting.value.empty() ? "" : " = " + setting.value) + '`';
    }
};

struct OwnedBytes : mazepath_bytes {
    explicit OwnedBytes(std::string given) : mazepath_bytes{}, own(std::move(given)) {
        items = own.data();
        count = own.size();
    }

    std::string own;
};

mazepath_code keep(std::string_view text, mazepath_code code) {
    last_message.at(text.copy(last_message.data(), last_message.size() - 1)) = '\0';
    return code;
}

mazepath_code note_error() {
    try {
        throw;
    } catch (const Error& error) {
        return keep(spelled(error.message()), static_cast<mazepath_code>(error.code()) + 1);
    }
}

}  // namespace

std::string spelled(const Message& message) { return message.text(KeywordSpelling()); }

const mazepath_bytes* new_bytes(std::string text) { return new OwnedBytes(std::move(text)); }

mazepath_code note_failure() noexcept {
    constexpr std::string_view out_of_memory = "out of memory; try a smaller map";
    try {
        return note_error();
    } catch (const std::bad_alloc&) {
        return keep(out_of_memory, MAZEPATH_OUT_OF_MEMORY);
    } catch (const std::length_error&) {
        return keep(out_of_memory, MAZEPATH_OUT_OF_MEMORY);
    } catch (const std::exception& error) {
        return keep(error.what(), MAZEPATH_BAD_INPUT);
    } catch (...) {
        return keep("the progress function threw an exception", MAZEPATH_STOPPED);
    }
}

}  // namespace mazepath::c

void mazepath_free_bytes(const mazepath_bytes* bytes) { delete static_cast<const mazepath::c::OwnedBytes*>(bytes); }

const char* mazepath_message() { return mazepath::c::last_message.data(); }

const char* mazepath_version() { return MAZEPATH_VERSION; }

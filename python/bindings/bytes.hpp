// Python's bytes as the streams that the library reads and writes.
#pragma once

#include <algorithm>
#include <istream>
#include <sstream>
#include <string_view>

#include "work.hpp"

namespace mazepath::python {

inline std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }
/// The start of a file, which is enough to tell its format.
inline std::string_view head_of(const nb::bytes& bytes) { return view_of(bytes).substr(0, std::size_t{64} << 10U); }
inline nb::bytes to_bytes(std::string_view text) { return nb::bytes(text.data(), text.size()); }

/// Returns what `write(stream)` writes.
template <class Write>
nb::bytes bytes_written(Write write) {
    std::ostringstream out;
    out.exceptions(std::ios::badbit);
    write(out);
    return to_bytes(out.view());
}

/// Reads bytes in place, a slice at a time, and checks for Ctrl-C between slices.
class BytesInput : private std::streambuf {
public:
    BytesInput(std::string_view bytes, Work& work) : rest_(bytes), work_(work) { stream_.exceptions(std::ios::badbit); }

    [[nodiscard]] std::istream& stream() { return stream_; }

private:
    int_type underflow() override {
        work_.check_signals();
        if (rest_.empty()) return traits_type::eof();
        const std::size_t size = std::min<std::size_t>(rest_.size(), 1 << 20);
        char* const slice = const_cast<char*>(rest_.data());  // a get area is never written
        setg(slice, slice, slice + size);
        rest_.remove_prefix(size);
        return traits_type::to_int_type(*slice);
    }

    std::string_view rest_;
    Work& work_;
    std::istream stream_{this};
};

}  // namespace mazepath::python

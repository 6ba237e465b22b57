#include "read/pnm_header.hpp"

#include "read/text/table_fields.hpp"

namespace mazepath::detail::read {
namespace {

// Takes white space and comments off the front, and then a word.
std::string_view take_pnm_word(std::string_view& rest) {
    const auto take = [&](std::size_t size) {
        const std::string_view taken = rest.substr(0, size);
        rest.remove_prefix(taken.size());
        return taken;
    };
    for (take(rest.find_first_not_of(" \t\r\n")); rest.starts_with('#'); take(rest.find_first_not_of(" \t\r\n"))) {
        take(rest.find_first_of("\r\n"));
    }
    return take(rest.find_first_of(" \t\r\n#"));
}

}  // namespace

std::size_t pnm_header_size(std::string_view head) {
    std::string_view rest = head;
    const std::string_view magic = head.starts_with('P') ? take_pnm_word(rest) : "";
    if (magic.size() != 2 || magic[1] < '1' || magic[1] > '6') return 0;
    const auto number = [&]() -> std::int64_t { return parse_count(take_pnm_word(rest)).value_or(0); };
    // Under the title "P1", a table of 0 and 1 would claim one pixel or none, and symbols would follow a size.
    if (number() * number() < 2 || (magic != "P1" && magic != "P4" && number() == 0)) return 0;
    const std::size_t size = head.size() - rest.size();
    const std::string_view bits = magic == "P1" ? take_pnm_word(rest) : "0";
    return !bits.empty() && bits.find_first_not_of("01") == std::string_view::npos ? size : 0;
}

}  // namespace mazepath::detail::read

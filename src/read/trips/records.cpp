// Looks ahead a byte at a time, so as to wait for no more input than the record needs.
#include "read/trips/records.hpp"

#include <algorithm>

#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::trips {

std::string_view whole_record(std::string_view line, char separator, Scanner& scanner, std::string& store) {
    constexpr std::size_t longest = std::size_t{1} << 14;
    if (check_quotes(line, separator) != Quotes::open) return line;
    const std::size_t line_size = line.size();
    store = std::string(line) + '\n';
    scanner.peek();
    bool has_new_quote = false;
    for (std::size_t size = 0; store.size() < longest; ++size) {
        const std::string_view ahead = scanner.head(size + 1).substr(size);
        if (has_new_quote && (ahead.empty() || ahead == "\r" || ahead == "\n")) {
            const Quotes quotes = check_quotes(store, separator);
            if (quotes == Quotes::stray) break;
            if (quotes == Quotes::closed) {
                // The last quote stands on the record's last line.
                for (auto left = std::ranges::count(store.substr(line_size + 1), '"'); left > 0;) {
                    left -= std::ranges::count(scanner.next_line().value_or("\""), '"');
                }
                return store;
            }
            has_new_quote = false;
        }
        if (ahead.empty()) break;
        has_new_quote = has_new_quote || ahead == "\"";
        store += ahead;
    }
    return std::string_view(store).substr(0, line_size);
}

}  // namespace mazepath::detail::read::trips

// By convention a file has one kind of wall. A second kind may be a drawn path or an exit, so it is refused.
#include "read/text/legend.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::inline text {
namespace {

std::string name_of(double number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number + 0.0).ptr};
}

void remember(std::vector<std::string>& names, const std::string& name) {
    constexpr std::size_t most_named = 8;
    if (names.size() < most_named && std::ranges::find(names, name) == names.end()) names.push_back(name);
}

std::string listed(const std::vector<std::string>& names) {
    std::string list = names[0];
    for (std::size_t i = 1; i < names.size(); ++i) list += (i + 1 == names.size() ? " and " : ", ") + names[i];
    return list;
}

[[noreturn]] void refuse_symbol(char32_t symbol) {
    const bool is_arrow = is_among(symbol, U"^v<>");
    const Message remedy = is_arrow || is_letter(symbol) || is_among(symbol, U"@$")
                               ? Message{"; or add ", is_arrow ? Option::arrows : Option::keys}
                               : Message{};
    throw InputError(
        Message{quote(symbol) + " is not a usual symbol for a wall, an open cell or an end; name the walls with ",
                Option::wall, ", and all other cells are open"} += remedy);
}

}  // namespace

Legend::Legend(const ReadOptions& options) : options_(options), wall_symbols_(decode(options.wall)) {
    if (options.costs && options.invert)
        throw InputError(Message{Option::invert, " cannot swap costs; leave it or ", Option::costs, " out"});
    for (const std::string_view field : split(options.wall, ',')) {
        if (const std::optional<double> number = parse_number(field)) wall_numbers_.push_back(*number);
    }
}

Meaning Legend::of_symbol(char32_t symbol) {
    const auto known = symbols_.find(symbol);
    return known != symbols_.end() ? known->second : symbols_.emplace(symbol, learn(symbol)).first->second;
}

Meaning Legend::of_number(double number) {
    has_numbers_ = true;
    if (std::ranges::find(wall_numbers_, number) != wall_numbers_.end()) return wall(name_of(number));
    if (options_.costs) return Meaning::cost;
    const bool walls_named = !options_.wall.empty();
    if (!walls_named && number == 1) return wall("1");
    const bool is_tile = walls_named && std::isfinite(number) && number == std::floor(number);
    if (number == 0 || is_tile) return open(name_of(number));
    Message message{name_of(number) + " is neither 0 nor 1; add ", Option::costs, " if the numbers are costs"};
    if (!walls_named) message += {", or name the walls with ", Option::wall};
    throw InputError(message);
}

Meaning Legend::of_nothing() {
    if (options_.costs) return Meaning::wall;
    if (!options_.wall.empty()) return open("an empty cell");
    throw InputError(Message{"a cell is empty; fill it in, or name the walls with ", Option::wall,
                             " to make it open, or add ", Option::costs, " to make it a wall"});
}

void Legend::explain(Map& map, const EndMarks& marks) const {
    if (walls_.empty() && open_names_.size() > 1 && !options_.costs) {
        Message message{"the cells are " + listed(open_names_) + ", and none of these is "};
        message +=
            options_.wall.empty() ? Message{"a usual wall"} : Message{"in ", Option::wall, " " + quote(options_.wall)};
        throw InputError(message += {"; name the walls with ", Option::wall});
    }
    if (options_.costs) map.notes.emplace_back("numbers are costs");
    const std::vector<std::string>& walls = options_.invert ? open_names_ : walls_;
    const std::vector<std::string>& open_names = options_.invert ? walls_ : open_names_;
    if (!walls.empty()) map.notes.push_back(listed(walls) + (walls.size() == 1 ? " is a wall" : " are walls"));
    if (!open_names.empty())
        map.notes.push_back(listed(open_names) + (open_names.size() == 1 ? " is open" : " are open"));
    if (has_numbers_ && options_.wall.empty() && !options_.costs && !options_.invert)
        map.report.swap_option = Message{Message::Setting(Option::wall, "0")}.text();

    marks.apply(map, symbols_.contains(' ') || symbols_.contains('%'), options_.wall.empty() ? refuse_symbol : nullptr);
    if (options_.costs && map.starts.size() + map.goals.size() > 0) map.notes.emplace_back("a marked cell costs 1");
}

Meaning Legend::learn(char32_t symbol) {
    const std::string name = is_digit(symbol) ? encode({&symbol, 1}) : quote(symbol);
    if (is_among(symbol, wall_symbols_)) return wall(name);
    if (is_digit(symbol)) return of_number(symbol - U'0');
    if (options_.heights && is_letter(symbol))
        throw InputError(name + " is not a height; write the heights as numbers");
    if (is_sign(symbol, options_)) return Meaning::sign;
    if (is_mark(symbol)) return Meaning::mark;
    if (symbol < ' ') throw InputError(name + " is a control character, not a cell; delete it");
    if (options_.costs && symbol == '-') {
        throw InputError(Message{"'-' among costs may be a wall or open; add ", Message::Setting(Option::wall, "-"),
                                 " for a wall, or write its cost"});
    }
    if (!options_.wall.empty() || is_usual_open(symbol)) return open(name);
    if (!is_usual_wall(symbol)) refuse_symbol(symbol);
    return wall(name);
}

Meaning Legend::wall(const std::string& name) {
    if (options_.wall.empty() && !walls_.empty() && to_lower(walls_[0]) != to_lower(name)) {
        throw InputError(
            Message{"both " + walls_[0] + " and " + name + " may be walls; name the walls with ", Option::wall});
    }
    remember(walls_, name);
    return options_.invert ? Meaning::open : Meaning::wall;
}

Meaning Legend::open(const std::string& name) {
    remember(open_names_, name);
    return options_.invert ? Meaning::wall : Meaning::open;
}

}  // namespace mazepath::detail::read::inline text

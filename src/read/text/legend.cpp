// A file has one kind of wall. It is the symbol that forms the outer wall, or else the usual one. The floor is the
// usual symbol, or else the other common one. Any further symbol may be a second wall or a drawn path, so it is refused
// unless it marks an end.
#include "read/text/legend.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/option_table.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::inline text {
namespace {

bool is_numeric(const Symbol& symbol) { return symbol.kind < symbol_tile(0); }

Role usual_role(char32_t symbol) {
    if (symbol == '1' || is_usual_wall(symbol)) return Role::wall;
    return symbol == '0' || is_usual_open(symbol) ? Role::open : Role::unknown;
}

// Whether a symbol that has no usual meaning occurs often enough to be the wall or the floor.
bool may_fill(const Symbol& symbol) {
    return symbol.role == Role::unknown && symbol.cells.size() >= (is_mark(symbol.character()) ? 8 : 3);
}

Message describe_number(double number, bool are_walls_named) {
    std::array<char, 32> text{};
    const std::string name(text.data(), std::to_chars(text.data(), text.data() + text.size(), number + 0.0).ptr);
    Message message{name + " is neither 0 nor 1; add ", Option::costs, " if the numbers are costs"};
    return are_walls_named ? message : message += {", or name the walls with ", Option::wall};
}

// The names of at most eight symbols of a role, as in "'#', 'X' and 1".
std::string names_of(std::span<const Symbol> symbols, Role role) {
    std::string list;
    auto left = std::min<std::ptrdiff_t>(std::ranges::count(symbols, role, &Symbol::role), 8);
    for (const Symbol& symbol : symbols) {
        if (symbol.role == role && left > 0)
            list += symbol.name + std::array{"", " and ", ", "}.at(std::min<std::ptrdiff_t>(--left, 2));
    }
    return list;
}

}  // namespace

Legend::Legend(const ReadOptions& options) : options_(options), wall_symbols_(decode(options.wall)) {
    if (options.costs && options.invert)
        throw InputError(Message{Option::invert, " cannot swap costs; leave it or ", Option::costs, " out"});
    for (const std::string_view field : split(options.wall, ',')) {
        if (const std::optional<double> number = parse_number(field)) wall_numbers_.push_back(*number);
    }
}

std::size_t Legend::add(Tile kind, Point at, std::uint64_t line) {
    const char32_t character = Symbol::character_of(kind);
    const auto is_named = [&](char32_t c) { return to_lower(c) == to_lower(character); };
    if (is_letter(character) && !is_sign(to_lower(character), options_) &&
        std::ranges::none_of(wall_symbols_, is_named))
        kind = symbol_tile(to_lower(character));
    const auto place = static_cast<std::size_t>(std::ranges::find(symbols_, kind, &Symbol::kind) - symbols_.begin());
    if (place == most_symbols) return place;
    if (place == symbols_.size()) symbols_.push_back(new_symbol(kind, character, line));
    if (!symbols_[place].is_common()) symbols_[place].cells.push_back(at);
    return place;
}

Symbol Legend::new_symbol(Tile kind, char32_t character, std::uint64_t line) const {
    Symbol symbol{kind, kind == empty_cell ? "an empty cell" : std::to_string(kind), usual_role(character), line};
    if (!is_numeric(symbol)) {
        symbol.name = is_digit(character) ? encode({&character, 1}) : quote(character);
        require_decoded(encode({&character, 1}));
    }
    if (is_numeric(symbol) ? is_one_of(kind, wall_numbers_) : is_among(character, wall_symbols_)) {
        symbol.role = Role::wall;
    } else if (options_.heights && is_letter(character)) {
        throw InputError(symbol.name + " is not a height; write the heights as numbers");
    } else if (options_.costs && character == '-') {
        throw InputError(Message{"'-' among costs may be a wall or open; add ", Message::Setting(Option::wall, "-"),
                                 " for a wall, or write its cost"});
    } else if (is_sign(character, options_)) {
        symbol.role = Role::sign;
    } else if (!options_.wall.empty()) {
        symbol.role = Role::open;
    }
    return symbol;
}

bool Legend::is_wall(double number) const {
    const bool is_whole = std::isfinite(number) && number == std::floor(number);
    if (is_one_of(number, wall_numbers_)) return true;
    if (options_.costs || (is_whole && !options_.wall.empty())) return false;
    throw InputError(describe_number(number, !options_.wall.empty()));
}

Role Legend::role_of(std::string_view text) const {
    const std::optional<double> number = parse_number(text);
    for (const Symbol& symbol : symbols_) {
        if (number ? *number == symbol.kind : to_lower(symbol.name) == to_lower(quote(text))) return symbol.role;
    }
    return options_.costs || options_.tiles || contains(options_.wall, text) ||
                   !is_one_of(Role::wall, symbols_, &Symbol::role)
               ? Role::wall
               : Role::unknown;
}

Symbol* Legend::commonest(const std::function<bool(const Symbol&)>& test) {
    Symbol* found = nullptr;
    for (Symbol& symbol : symbols_) {
        if (test(symbol) && (found == nullptr || symbol.cells.size() > found->cells.size())) found = &symbol;
    }
    return found;
}

// Beside an unusual `floor`, a usually open symbol may be a second wall.
void Legend::set_roles(Symbol* wall, Symbol* floor) {
    const auto is_usually_open = [](const Symbol& symbol) { return usual_role(symbol.character()) == Role::open; };
    for (Symbol& symbol : symbols_) {
        const bool is_open =
            &symbol == floor || (is_usually_open(symbol) && (floor == nullptr || is_usually_open(*floor)));
        if (symbol.role != Role::sign) symbol.role = is_open ? Role::open : Role::unknown;
    }
    if (wall != nullptr) wall->role = Role::wall;
}

// Judges the two commonest symbols. If `first` fills the border, `Swap::yes` says that it is the outer wall.
Swap Legend::judge(Symbol& first, Symbol& second, bool fills_border, const std::function<const Grid&()>& draw) {
    std::vector<Point> marks;
    for (const Symbol& symbol : symbols_) {
        if (&symbol != &first && &symbol != &second)
            marks.insert(marks.end(), symbol.cells.begin(), symbol.cells.end());
    }
    if (!fills_border)
        return first.kind == 1 && !options_.invert ? judge_swap(draw(), marks, options_.ends, false) : Swap::no;
    const bool may_be_open = first.role == Role::open || is_usual_wall(second.character());
    if (second.character() == ' ' || (!may_be_open && (second.role == Role::open || is_usual_wall(first.character()))))
        return Swap::yes;
    if (options_.invert && may_be_open) return Swap::no;
    set_roles(&second, nullptr);
    const Swap swap = judge_swap(draw(), marks, options_.ends, true);
    return may_be_open || swap == Swap::no ? swap : Swap::yes;
}

// A letter is no key or door if it is the outer wall, or if it marks an end in a maze without '@'.
void Legend::find_other_letters(std::size_t outer) {
    if (outer < symbols_.size() && is_letter(symbols_[outer].character()) && options_.wall.empty())
        symbols_[outer].role = Role::wall;
    const auto has = [&](char32_t c) { return is_one_of(c, symbols_, &Symbol::character); };
    const auto is_lone_door = [&](const Symbol& symbol) {
        return symbol.role == Role::sign && symbol.cells.size() == 1 && !has(to_lower(symbol.character()));
    };
    const auto start = std::ranges::find(symbols_, U'S', &Symbol::character);
    if (has('@') || start == symbols_.end() || !is_lone_door(*start)) return;
    for (Symbol& symbol : symbols_) {
        if (is_among(symbol.character(), has('$') ? U"S" : U"SEG") && is_lone_door(symbol)) symbol.role = Role::unknown;
    }
}

void Legend::choose_walls(std::size_t outer, const std::function<const Grid&()>& draw, Map& map) {
    if (options_.keys && !options_.tiles) find_other_letters(outer);
    if (!options_.wall.empty() || options_.tiles) return;
    Symbol* const wall = commonest([](const Symbol& symbol) { return symbol.role == Role::wall; });
    const bool fills_border =
        outer < symbols_.size() && symbols_[outer].role != Role::sign && symbols_[outer].character() != ' ';
    Symbol* const first = fills_border ? &symbols_[outer] : wall;
    Symbol* const second = commonest([&](const Symbol& symbol) {
        return &symbol != first && (symbol.role == Role::open || symbol.role == Role::wall || may_fill(symbol));
    });
    const Swap swap = first != nullptr && second != nullptr ? judge(*first, *second, fills_border, draw) : Swap::no;
    has_outer_wall_ = swap == Swap::yes;
    has_outer_wall_ ? set_roles(first, second) : set_roles(wall, nullptr);
    if (has_outer_wall_ || options_.costs) return;
    if (swap == Swap::doubtful && wall != nullptr)
        map.report.doubt_about_ends = wall->name + " may be the wall, or may be open";
    // Without an outer wall, an unusual number may well be a cost.
    Symbol* const unusual = commonest([](const Symbol& symbol) {
        return may_fill(symbol) && !is_numeric(symbol) && !is_usual_wall(symbol.character());
    });
    const bool has_floor = is_one_of(Role::open, symbols_, &Symbol::role);
    if (unusual != nullptr && has_floor == (wall == nullptr)) unusual->role = has_floor ? Role::wall : Role::open;
}

void Legend::explain(Map& map) const {
    std::string walls = names_of(symbols_, Role::wall);
    std::string open = names_of(symbols_, Role::open);
    if (walls.empty() && contains(open, " and ") && !options_.costs) {
        Message message{"the cells are " + open + ", and none of these is "};
        message +=
            options_.wall.empty() ? Message{"a usual wall"} : Message{"in ", Option::wall, " " + quote(options_.wall)};
        throw InputError(message += {"; name the walls with ", Option::wall});
    }
    if (options_.wall.empty() && !options_.costs && !options_.invert && (walls == "1" || open == "0"))
        map.report.swap_option = Message{Message::Setting(Option::wall, "0")}.text();
    if (map.report.swap_option.empty() && !map.report.doubt_about_ends.empty())
        map.report.swap_option = option_info(Option::invert).flag();
    if (options_.invert) std::swap(walls, open);
    if (options_.costs) map.notes.emplace_back("numbers are costs");
    if (!walls.empty()) map.notes.push_back(walls + (contains(walls, " and ") ? " are walls" : " is a wall"));
    if (!open.empty()) map.notes.push_back(open + (contains(open, " and ") ? " are open" : " is open"));

    for (const Symbol& symbol : symbols_) {
        // A letter of another alphabet is meant as a key or a door, and must not be taken for an end.
        const char32_t c = symbol.character();
        if (options_.keys && symbol.role == Role::unknown && is_any_letter(c) && !is_letter(c) && c < 0x2000)
            throw InputError(symbol.name + " cannot be a key or a door; use the letters a to z and A to Z");
    }
    if (const Symbol* const unknown = mark_ends(symbols_, has_outer_wall_, map)) refuse(*unknown);
    if (options_.costs && map.starts.size() + map.goals.size() > 0) map.notes.emplace_back("a marked cell costs 1");
}

void Legend::refuse(const Symbol& symbol) const {
    const char32_t character = symbol.character();
    const auto wall = std::ranges::find(symbols_, Role::wall, &Symbol::role);
    Message message{symbol.name + " is not a usual symbol for a wall, an open cell or an end; name the walls with ",
                    Option::wall, ", and all other cells are open"};
    if (is_among(character, U"^v<>")) {
        message += {"; or add ", Option::arrows};
    } else if (usual_role(character) == Role::wall && wall != symbols_.end()) {
        message = {"both " + wall->name + " and " + symbol.name + " may be walls; name the walls with ", Option::wall};
    } else if (is_letter(character) || is_among(character, U"@$")) {
        message += {"; or add ", Option::keys};
    } else if (symbol.kind == empty_cell) {
        message = {"a cell is empty; fill it in, or name the walls with ", Option::wall, " to make it open, or add ",
                   Option::costs, " to make it a wall"};
    } else if (is_numeric(symbol)) {
        message = describe_number(symbol.kind, false);
    }
    throw InputError(symbol.line > 0 ? Message{Message::Line{symbol.line}, ": "} += message : message);
}

}  // namespace mazepath::detail::read::inline text

// An end is set by a pair in brackets, or by a value for each axis. A value is a sum of numbers and constants.
#include <algorithm>
#include <set>
#include <utility>

#include "read/text/characters.hpp"
#include "read/text/code.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::inline text {
namespace {

// The start's x and y, and then the goal's. A coordinate is unclear if the code gives it no single plain value.
using Coordinates = std::array<std::int32_t, 4>;
constexpr std::int32_t unset = -1;
constexpr std::int32_t unclear = -2;

constexpr std::size_t longest_value = 32;

bool is_arithmetic(char c) { return is_among(c, U"+-*/%"); }

// The end that a variable names, and the rest of its name. One of `letters` is enough for an end if an axis follows.
std::pair<std::optional<End>, std::string> split_end_name(std::string_view variable, std::u32string_view letters) {
    std::string name =
        plain_name(variable.substr(variable.starts_with("self.") || variable.starts_with("this.") ? 5 : 0));
    if (name.starts_with('x') || name.starts_with('y')) name = name.substr(1) + name[0];
    std::string_view rest = name;
    if (const std::optional<End> end = take_end_name(rest)) return {end, std::string(rest)};
    if (name.size() < 2 || !is_among(name[0], letters)) return {};
    return {name[0] == 's' ? End::start : End::goal, name.substr(1)};
}

// One letter may stand for other things, such as a scale or a screen's size, or its value may be a placeholder.
bool seem_unrelated(const Coordinates& numbers, Place size) {
    const int most = std::ranges::max(numbers);
    return std::ranges::count(numbers, most) + std::ranges::count(numbers, unset) >= 4 ||
           most > std::max(size.x, size.y);
}

std::optional<Point> end_at(const Coordinates& numbers, std::size_t i) {
    if (std::min(numbers.at(i), numbers.at(i + 1)) < 0) return {};
    return Point{numbers.at(i), numbers.at(i + 1)};
}

}  // namespace

void CodeValues::see(const Token& token) {
    using Kind = Token::Kind;
    const std::string last = std::exchange(last_text_, token.text.substr(0, longest_value));
    if (token.kind == Kind::assign) {
        // The last word was a name or a type, and not a value. But "==" compares.
        const bool is_type = word_ == "int" || word_ == "number";
        if (!waiting_.empty() && (!pair_.empty() || is_type)) waiting_.pop_back();
        if (!is_type) name_ = word_;
        expects_value_ = last != "=" && last.find_first_of("!<>") == not_found;
        return;
    }
    if (token.kind == Kind::word || token.kind == Kind::string) return see_value(token);
    if (token.kind == Kind::open && !pair_.empty()) waiting_.clear();
    close_pair();
    see_subscript(token, last);
    if (token.kind == Kind::define) see_define(token.text);
    if (std::exchange(expects_value_, false) && token.kind == Kind::open) {
        if (const auto [end, rest] = split_end_name(name_, U""); end && rest.empty()) pair_ = name_;
    }
}

void CodeValues::see_define(std::string_view line) {
    const Fields words = split(line.substr(0, line.find('/')), ' ');
    std::string value;
    for (std::size_t i = 1; i < words.size(); ++i) value += words[i];
    if (value.starts_with('(') && value.ends_with(')')) value = value.substr(1, value.size() - 2);
    if (!value.empty()) set(std::string(words[0]), value);
}

void CodeValues::see_subscript(const Token& token, const std::string& last) {
    is_in_subscript_ = token.text == "[";
    if (token.text == ";" || (is_in_subscript_ && (last != "]" || subscripts_.size() > 2))) subscripts_.clear();
    if (is_in_subscript_) subscripts_.emplace_back();
}

// A name such as `x`, `ny` or `next.x` at the start of a subscript shows that subscript's axis.
void CodeValues::see_index(std::string& subscript) {
    const std::string name = to_lower(word_.substr(0, word_.find_first_of("+-*", word_.find("->") + 2)));
    if (subscript.empty() && (name.ends_with('x') || name.ends_with('y'))) {
        if (subscripts_.size() > 1 && first_axis_ + name.back() == 'x' + 'y') lead_of_x_ += first_axis_ == 'x' ? 1 : -1;
        first_axis_ = subscripts_.size() == 1 ? name.back() : '\0';
    }
    if (subscript.size() < longest_value) subscript += word_;
    mixes_axes_ = mixes_axes_ || (contains(subscript, "x") && contains(subscript, "y"));
}

void CodeValues::see_value(const Token& token) {
    if (token.text == "new") return;
    word_ = last_text_;
    if (is_in_subscript_) see_index(subscripts_.back());
    std::string* const value = waiting_.empty() || expects_value_ ? nullptr : &waiting_.back().second;
    if (value != nullptr && token.kind == Token::Kind::word && value->size() < longest_value && !value->empty() &&
        (is_arithmetic(value->back()) || is_arithmetic(word_[0]))) {
        *value += word_;
        return;
    }
    if (pair_.empty()) close_pair();
    if ((expects_value_ || !pair_.empty()) && waiting_.size() < 16)
        waiting_.emplace_back(expects_value_ ? name_ : "", word_);
    expects_value_ = false;
}

void CodeValues::close_pair() {
    const auto is_short = [&](const auto& part) { return part.second.size() == 1 || has_digit(part.second); };
    const auto has_key = [](const auto& part) { return !part.first.empty(); };
    if (std::ranges::none_of(waiting_, has_key) && waiting_.size() == 2 && std::ranges::all_of(waiting_, is_short))
        std::tie(waiting_[0].first, waiting_[1].first) = std::pair("#1", "#2");
    for (const auto& part : waiting_) {
        if (has_key(part)) set(pair_ + part.first, part.second);
    }
    waiting_.clear();
    pair_.clear();
}

void CodeValues::set(const std::string& name, const std::string& text) {
    constexpr std::size_t most_names = 4096;
    if (values_.size() == most_names && !values_.contains(name)) return;
    std::vector<std::string>& texts = values_[name];
    if (texts.size() < 4 && !is_one_of(text, texts)) texts.push_back(text);
}

std::string_view CodeValues::resolve(std::string_view text) const {
    if (text.starts_with('\'')) return text.substr(1);
    const auto found = values_.find(text);
    return found != values_.end() && found->second.size() == 1 ? found->second[0] : text;
}

std::optional<std::int32_t> CodeValues::evaluate(std::string_view sum) const {
    std::int64_t total = 0;
    for (std::size_t end = 0; !sum.empty(); sum.remove_prefix(end)) {
        end = std::min(sum.find_first_of("+-", 1), sum.size());
        const std::size_t sign = is_among(sum[0], U"+-") ? 1 : 0;
        const std::optional<std::int32_t> term = parse_whole(resolve(sum.substr(sign, end - sign)));
        if (!term) return {};
        total += sum[0] == '-' ? -*term : *term;
    }
    return total >= 0 && total < INT32_MAX ? std::optional(static_cast<std::int32_t>(total)) : std::nullopt;
}

std::size_t CodeValues::stated_width(std::size_t cells) const {
    const std::size_t stated = subscripts_.size() == 2 ? evaluate(subscripts_[1]).value_or(0) : 0;
    if (stated > 0) return cells == uncounted_cells || cells % stated == 0 ? stated : 0;
    const auto size_named = [&](std::string_view first, std::string_view second) -> std::size_t {
        for (const auto& [name, texts] : values_) {
            const bool is_named = contains(to_lower(name), first) || contains(to_lower(name), second) ||
                                  to_lower(name) == first.substr(0, 1);
            const std::size_t size = is_named ? evaluate(name).value_or(0) : 0;
            if (size > 0 && cells % size == 0) return size;
        }
        return 0;
    };
    const std::size_t width = size_named("width", "col");
    return width * size_named("height", "row") == cells ? width : 0;
}

bool CodeValues::names_end(End end, std::u32string_view letters) const {
    return std::ranges::any_of(values_, [&](const auto& value) {
        const auto [named, rest] = split_end_name(value.first, letters);
        return named == end && (contains(value.first, "#") || (axis_named(rest) && evaluate(value.second[0])));
    });
}

void CodeValues::apply_ends(Map& map, bool axes_are_moved) const {
    if (!map.starts.empty() || !map.goals.empty()) return;
    Coordinates numbers{unset, unset, unset, unset};
    std::string shown;
    std::set<bool> are_bare;  // whether the order of row and column is unknown
    const bool is_spelled = names_end(End::start, U"") || names_end(End::goal, U"");
    const std::u32string_view letters = names_end(End::start, U"s") && !names_end(End::goal, U"eg") ? U"stf" : U"seg";
    for (const auto& [name, texts] : values_) {
        const auto [end, rest] = split_end_name(name, letters);
        const bool is_bare = contains(name, "#");
        const std::optional<Axis> axis = is_bare ? std::optional(Axis(name.back() - '1')) : axis_named(rest);
        const auto is_number = [&](const std::string& text) { return is_bare || evaluate(text); };
        if (!end || !axis || std::ranges::none_of(texts, is_number)) continue;
        const bool is_xy = is_one_of(rest, std::array{"x", "y"});
        const bool is_second = (*axis == Axis::row) != (is_xy && lead_of_x_ > 0);
        std::int32_t& number = numbers.at(2 * static_cast<std::size_t>(*end) + static_cast<std::size_t>(is_second));
        const std::int32_t value = evaluate(resolve(name)).value_or(unclear);
        number = is_one_of(number, std::array{unset, value}) ? value : unclear;
        are_bare.insert(is_bare || (is_xy && lead_of_x_ == 0 && mixes_axes_));
        shown = std::max(shown, "the file sets " + quote(name.substr(0, name.find('#'))));
    }
    if (!is_spelled && seem_unrelated(numbers, map.size())) return;
    const WrittenEnds ends{shown + ", and", end_at(numbers, 0), end_at(numbers, 2), are_bare.contains(true)};
    const bool has_one_end = is_spelled && !ends.row_may_lead && std::ranges::count(numbers, unset) == 2;
    const int found = static_cast<int>(ends.start.has_value()) + static_cast<int>(ends.goal.has_value());
    if (are_bare.size() == 1 && !axes_are_moved && found == (has_one_end ? 1 : 2)) {
        ends.apply(map);
    } else if (!shown.empty()) {
        map.report.doubt_about_ends = shown + ", but not both ends plainly as a row and a column";
    }
}

}  // namespace mazepath::detail::read::inline text

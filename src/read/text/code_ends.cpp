// An end is set by a pair in brackets, or by a number for each axis.
#include "read/text/code_ends.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::inline text {

void CodeEnds::see(const Token& token) {
    using Kind = Token::Kind;
    constexpr std::size_t longest_name = 32;
    if (token.kind == Kind::assign) {
        assigned_ = plain_name(word_);
        if (open_ && !values_.empty()) values_.pop_back();
        expects_value_ = true;
        return;
    }
    if (token.text == "new") return;
    if (token.kind == Kind::word || token.kind == Kind::string) {
        word_ = token.text.substr(0, longest_name);
        see_value(token);
    } else if (token.kind == Kind::open) {
        std::string_view rest = assigned_;
        const std::optional<End> end = expects_value_ ? take_end_name(rest) : std::nullopt;
        open_ = rest.empty() ? end : std::nullopt;
        open_name_ = assigned_;
        values_.clear();
    } else {
        close_pair();
    }
    expects_value_ = false;
}

void CodeEnds::see_value(const Token& token) {
    constexpr std::size_t most_values = 16;
    if (open_ && values_.size() < most_values) {
        values_.emplace_back(expects_value_ ? axis_named(assigned_) : std::nullopt, word_);
    } else if (expects_value_ && parse_whole(token.text)) {
        std::string_view rest = assigned_;
        const std::optional<End> end = take_end_name(rest);
        const std::optional<Axis> axis = axis_named(rest);
        if (end && axis) set(*end, assigned_, static_cast<std::size_t>(*axis), token.text, true);
    }
}

void CodeEnds::close_pair() {
    const std::optional<End> end = std::exchange(open_, std::nullopt);
    if (!end) return;
    const auto names_axis = [](const auto& value) { return value.first.has_value(); };
    const auto is_short = [](const auto& value) { return value.second.size() == 1 || parse_number(value.second); };
    if (std::ranges::any_of(values_, names_axis)) std::erase_if(values_, std::not_fn(names_axis));
    if (values_.size() != 2 || !std::ranges::all_of(values_, is_short)) return;
    for (std::size_t i = 0; i < 2; ++i) {
        const auto& [axis, number] = values_[i];
        set(*end, open_name_, axis ? static_cast<std::size_t>(*axis) : i, number, axis.has_value());
    }
}

void CodeEnds::set(End end, const std::string& name, std::size_t place, std::string_view number, bool names_axis) {
    Setting& setting = ends_.at(static_cast<std::size_t>(end));
    const std::optional<std::int32_t> value = parse_whole(number);
    std::optional<std::int32_t>& slot = setting.numbers.at(place);
    const bool differs = (slot && slot != value) || (!setting.name.empty() && setting.names_axes != names_axis);
    setting.is_unclear = setting.is_unclear || !value || differs;
    setting.name = name;
    setting.names_axes = names_axis;
    slot = value;
}

void CodeEnds::apply(Map& map, bool axes_are_moved) const {
    const auto& [start, goal] = ends_;
    if ((start.name.empty() && goal.name.empty()) || !map.starts.empty() || !map.goals.empty()) return;
    const auto point_of = [](const Setting& end) -> std::optional<Point> {
        const auto& [x, y] = end.numbers;
        if (end.is_unclear || !x || !y) return {};
        return Point{*x, *y};
    };
    const auto is_plain = [&](const Setting& end) { return end.name.empty() || (end.names_axes && point_of(end)); };
    const bool names_axes = is_plain(start) && is_plain(goal);
    const bool are_pairs = point_of(start) && point_of(goal) && !start.names_axes && !goal.names_axes;
    const std::string name = quote(start.name.empty() ? goal.name : start.name);
    if (axes_are_moved || (!names_axes && !are_pairs)) {
        map.report.doubt_about_ends = "the file sets " + name + ", but not both ends plainly as a row and a column";
    } else {
        WrittenEnds{"the file sets " + name + ", and", point_of(start), point_of(goal), !names_axes}.apply(map);
    }
}

}  // namespace mazepath::detail::read::inline text

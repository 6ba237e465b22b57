// S goes with E, G or F; A with B; and P with Pac-Man's dots.
#include "read/text/end_marks.hpp"

#include <algorithm>
#include <tuple>

#include "base/locate.hpp"

namespace mazepath::detail::read::inline text {
namespace {

constexpr std::size_t most_ends = std::size_t{1} << 16;

char32_t to_upper(char32_t c) { return is_letter(c) ? c - ('a' - 'A') : c; }

bool has_ends(const Map& map) {
    try {
        Query query;
        find_ends(map, query);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

bool EndMarks::add(char32_t symbol, Point at) {
    std::vector<Point>& points = points_[to_lower(symbol)];
    if (points.size() > (is_mark(symbol) || symbol == '.' ? most_ends : 1)) return false;
    points.push_back(at);
    return true;
}

void EndMarks::add_unknown(char32_t symbol, Point at, const InputError& refusal, std::uint64_t line) {
    if (!first_refusal_) {
        first_refusal_ = refusal;
        if (line > 0) locate(*first_refusal_, {Message::Line{line}});
    }
    if (symbol < ' ' || has(to_lower(symbol)) || ++unknown_count_ > 2) throw InputError(*first_refusal_);
    add(symbol, at);
}

void EndMarks::apply(Map& map, bool dots_are_food, const std::function<void(char32_t)>& refuse) const {
    const std::size_t other_notes = map.notes.size();
    const std::u32string left = take_letters(map, dots_are_food);
    const bool is_refused = first_refusal_ || (refuse && !left.empty());
    const std::u32string lone = lone_symbols();
    const auto is_lone = [&](char32_t symbol) { return is_among(to_lower(symbol), lone); };
    const auto is_lone_end = [&](Point end) {
        return std::ranges::any_of(lone, [&](char32_t symbol) { return points_.at(symbol)[0] == end; });
    };
    const bool explains_all = lone.size() == 2 && (!refuse || std::ranges::all_of(left, is_lone)) &&
                              std::ranges::all_of(map.starts, is_lone_end) &&
                              std::ranges::all_of(map.goals, is_lone_end);
    if (explains_all && (is_refused || !has_ends(map))) {
        map.notes.resize(other_notes);
        map.starts.clear();
        map.goals.clear();
        take(lone.substr(0, 1), "start", map.starts, map);
        take(lone.substr(1), "goal", map.goals, map);
    } else if (first_refusal_) {
        throw InputError(*first_refusal_);
    } else if (is_refused) {
        refuse(left[0]);
    }
}

void EndMarks::apply_to_tiles(Map& map) const {
    const std::u32string lone = lone_symbols();
    const bool has_start = lone.starts_with('s');
    if (has_start) take(U"s", "start", map.starts, map);
    if (lone.size() == (has_start ? 2 : 1)) take(lone.substr(lone.size() - 1), "goal", map.goals, map);
}

// The symbols that occur once. They are in reading order, except that S comes first and a goal's letter comes last.
std::u32string EndMarks::lone_symbols() const {
    std::u32string lone;
    for (const auto& [symbol, points] : points_) {
        if (points.size() == 1 && !is_among(symbol, U" .01")) lone += symbol;
    }
    std::ranges::sort(lone, {}, [this](char32_t symbol) {
        const Point at = points_.at(symbol)[0];
        return std::tuple(symbol != 's', is_among(symbol, U"egf"), at.y, at.x);
    });
    return lone;
}

// Returns the letters that are left with no meaning.
std::u32string EndMarks::take_letters(Map& map, bool dots_are_food) const {
    std::u32string start = rarest(U"s");
    std::u32string goal = rarest(U"egf");
    std::u32string understood = U"segf";
    if (start.empty() && has('p')) {
        start = U"p";
        if (dots_are_food && has('.') && !has('e') && !has('f')) goal = U".";  // G is then a ghost
    } else if (start.empty() && goal.empty() && (has('a') || (has('b') && points_.at('b').size() == 1))) {
        start = rarest(U"a");
        goal = rarest(U"b");
    }
    take(start, "start", map.starts, map);
    take(goal, "goal", map.goals, map);

    understood += start + goal;
    std::u32string left;
    for (const auto& [symbol, points] : points_) {
        if (is_mark(symbol) && !is_among(symbol, understood)) left += to_upper(symbol);
    }
    return left;
}

// A letter that is far more common than another is terrain, as F is on a frozen lake.
std::u32string EndMarks::rarest(std::u32string_view symbols) const {
    std::u32string found;
    std::size_t least = most_ends + 1;
    for (const auto& [symbol, points] : points_) {
        if (!is_among(symbol, symbols) || points.size() > least) continue;
        if (points.size() < least) found.clear();
        least = points.size();
        found += symbol;
    }
    return found;
}

void EndMarks::take(std::u32string_view symbols, const std::string& role, std::vector<Point>& ends, Map& map) const {
    for (const char32_t symbol : symbols) {
        const std::vector<Point>& points = points_.at(symbol);
        const std::string name = quote(to_upper(symbol));
        if (points.size() > most_ends) {
            map.report.doubt_about_ends = name + " marks more than " + count_of(most_ends, "cell");
            continue;
        }
        ends.insert(ends.end(), points.begin(), points.end());
        map.notes.push_back(name + " marks " + (points.size() == 1 ? "the " + role : count_of(points.size(), role)));
    }
}

}  // namespace mazepath::detail::read::inline text

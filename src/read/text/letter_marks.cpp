// S goes with E, G or F; A with B; and P with Pac-Man's dots.
#include "read/text/letter_marks.hpp"

namespace mazepath::detail::read::inline text {
namespace {

constexpr std::size_t most_ends = std::size_t{1} << 16;

char32_t to_upper(char32_t c) { return is_letter(c) ? c - ('a' - 'A') : c; }

}  // namespace

bool LetterMarks::add(char32_t symbol, Point at) {
    std::vector<Point>& points = points_[to_lower(symbol)];
    if (points.size() > most_ends) return false;
    points.push_back(at);
    return true;
}

std::u32string LetterMarks::settle(Map& map, bool dots_are_food) const {
    std::u32string start = rarest(U"s");
    std::u32string goal = rarest(U"egf");
    std::u32string understood = U".segf";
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
        if (!is_among(symbol, understood)) left += to_upper(symbol);
    }
    return left;
}

// A letter that is far more common than another is terrain, as F is on a frozen lake.
std::u32string LetterMarks::rarest(std::u32string_view symbols) const {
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

void LetterMarks::take(std::u32string_view symbols, const std::string& role, std::vector<Point>& ends, Map& map) const {
    for (const char32_t symbol : symbols) {
        const std::vector<Point>& points = points_.at(symbol);
        const std::string name = quote(to_upper(symbol));
        if (points.size() > most_ends) {
            map.doubt_about_ends = name + " marks more than " + count_of(most_ends, "cell");
            continue;
        }
        ends.insert(ends.end(), points.begin(), points.end());
        map.notes.push_back(name + " marks " + (points.size() == 1 ? "the " + role : count_of(points.size(), role)));
    }
}

}  // namespace mazepath::detail::read::inline text

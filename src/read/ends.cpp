// The one place that finds a maze's ends: the file's marks, then the open corners, then the gaps.
#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "mazepath/map.hpp"
#include "read/gaps.hpp"

namespace mazepath {
namespace {

using detail::Gap;
using detail::Side;

// Ends that one rule offers, and how to name them.
struct Offer {
    Gap start;
    Gap goal;
    std::string both;
    std::string one;
};

Offer corners(const Map& map) {
    return {{}, {map.frame.size(map.grid) - Point{1, 1}}, "the top-left and bottom-right corners", "a corner"};
}

bool has_open_corners(const Map& map, bool swapped) {
    const Point last{map.grid.width() - 1, map.grid.height() - 1};
    return map.corners_are_ends && !map.frame.thin_walls && map.grid.is_open({0, 0}) != swapped &&
           map.grid.is_open(last) != swapped;
}

std::optional<Offer> facing_gaps(std::span<const Gap> gaps, Side near, Side far) {
    if (std::ranges::count(gaps, near, &Gap::side) != 1 || std::ranges::count(gaps, far, &Gap::side) != 1) return {};
    return Offer{*std::ranges::find(gaps, near, &Gap::side), *std::ranges::find(gaps, far, &Gap::side),
                 "the gaps in two opposite sides", "a gap in the outer wall"};
}

std::optional<Offer> offer_both(const Map& map, bool swapped) {
    if (has_open_corners(map, swapped)) return corners(map);
    const std::vector<Gap> gaps = detail::find_gaps(map, swapped);
    if (gaps.size() == 2) return Offer{gaps[0], gaps[1], "the two gaps in the outer wall", "a gap in the outer wall"};
    if (gaps.empty() && map.frame.thin_walls) return corners(map);
    const std::optional<Offer> down = facing_gaps(gaps, Side::top, Side::bottom);
    const std::optional<Offer> across = facing_gaps(gaps, Side::left, Side::right);
    if (down && across) return {};
    return down ? down : across;
}

std::string describe_gaps(std::span<const Gap> gaps) {
    constexpr std::size_t most_listed = 8;
    if (gaps.empty()) return "the outer wall has no gap";
    std::string text =
        "the outer wall has " + (gaps.size() == 1 ? "one gap" : std::to_string(gaps.size()) + " gaps") + ", at";
    for (const Gap& gap : gaps.first(std::min(gaps.size(), most_listed))) text += " " + to_string(gap.middle);
    return gaps.size() > most_listed ? text + " and more" : text;
}

[[noreturn]] void refuse(const Map& map, const std::string& missing, const std::string& options) {
    std::string message = "cannot tell where the " + missing + ": the file has no mark for that, and " +
                          describe_gaps(detail::find_gaps(map, false)) + "; give " + options;
    if (!map.swap_option.empty() && !map.gaps && offer_both(map, true)) {
        message += ", or " + map.swap_option + " if wall and floor are the other way round";
    }
    throw InputError(message);
}

void require_no_doubt(const Map& map) {
    if (!map.doubt_about_ends.empty()) throw InputError(map.doubt_about_ends + "; give --start X,Y and --goal X,Y");
}

// Fills in the start or the goal, away from the ends that are `known`. Returns what it took.
std::string find_one(const Map& map, bool is_start, std::span<const Point> known, std::vector<Point>& missing) {
    const auto is_taken = [&](const Gap& gap) {
        return std::ranges::any_of(known, [&](Point p) { return gap.holds(p); });
    };
    if (const std::optional<Offer> offer = offer_both(map, false)) {
        const Gap& usual = is_start ? offer->start : offer->goal;
        const Gap& other = is_start ? offer->goal : offer->start;
        missing = {is_taken(usual) ? other.middle : usual.middle};
        return offer->one;
    }
    const std::vector<Gap> gaps = detail::find_gaps(map, false);
    if (gaps.size() == 1 && !is_taken(gaps[0])) {
        missing = {gaps[0].middle};
        return "the gap in the outer wall";
    }
    refuse(map, is_start ? "start is" : "goal is", is_start ? "--start X,Y" : "--goal X,Y");
}

// Where a shut margin cuts an edge off, the gaps on that side of the maze stand for it.
void add_gaps_for_edges(const Map& map, Query& query) {
    if (!map.gaps || query.goal_edges.empty()) return;
    const Point last{map.grid.width() - 1, map.grid.height() - 1};
    Point low = last;
    Point high;
    for (Point p; p.y <= last.y; ++p.y) {
        for (p.x = 0; p.x <= last.x; ++p.x) {
            if (!map.grid.is_open(p)) continue;
            low = {std::min(low.x, p.x), std::min(low.y, p.y)};
            high = {std::max(high.x, p.x), std::max(high.y, p.y)};
        }
    }
    // In the order of `Edge`.
    const std::array margins{low.y, last.y - high.y, low.x, last.x - high.x};
    for (const Point gap : *map.gaps) {
        const std::array depths{gap.y - low.y, high.y - gap.y, gap.x - low.x, high.x - gap.x};
        const auto side = std::ranges::min_element(depths) - depths.begin();
        const auto is_wanted = [&](Edge edge) { return edge == Edge::border || edge == static_cast<Edge>(side); };
        if (margins.at(side) > 0 && std::ranges::any_of(query.goal_edges, is_wanted)) query.goals.push_back(gap);
    }
}

}  // namespace

std::string find_starts(const Map& map, Query& query) {
    if (!query.starts.empty()) return "";
    require_no_doubt(map);
    query.starts = map.starts;
    if (!query.starts.empty()) return "the start is marked in the file";
    return "the start is " + find_one(map, true, query.goals, query.starts);
}

std::string find_ends(const Map& map, Query& query) {
    add_gaps_for_edges(map, query);
    const bool start_given = !query.starts.empty();
    if (!query.goals.empty() || !query.goal_edges.empty()) return find_starts(map, query);
    require_no_doubt(map);

    if (!start_given && map.starts.empty() && map.goals.empty()) {
        const std::optional<Offer> offer = offer_both(map, false);
        if (!offer) refuse(map, "ends are", "--start X,Y and --goal X,Y");
        query.starts = {offer->start.middle};
        query.goals = {offer->goal.middle};
        return offer->both;
    }
    query.goals = map.goals;
    if (!start_given && !map.starts.empty() && !map.goals.empty()) {
        query.starts = map.starts;
        return "marked in the file";
    }
    const std::string start = find_starts(map, query);
    const std::string goal = map.goals.empty() ? find_one(map, false, query.starts, query.goals) : "marked in the file";
    return start + (start.empty() ? "" : ", and ") + "the goal is " + goal;
}

}  // namespace mazepath

// The one place that finds a maze's ends: the file's marks, then the open corners, then the gaps.
#include "read/find_ends.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "base/option_table.hpp"
#include "map/box.hpp"
#include "map/names.hpp"

namespace mazepath {
namespace {

using detail::read::find_centre;
using detail::read::find_gaps;
using detail::read::find_starts;
using detail::read::Gap;
using detail::read::Side;

// The ends that one rule proposes, with a phrase for both ends and a phrase for one.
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
    return map.report.corners_are_ends && !map.frame.thin_walls && map.grid.is_open({0, 0}) != swapped &&
           map.grid.is_open(last) != swapped;
}

std::optional<Offer> facing_gaps(std::span<const Gap> gaps, Side near, Side far) {
    if (std::ranges::count(gaps, near, &Gap::side) != 1 || std::ranges::count(gaps, far, &Gap::side) != 1) return {};
    return Offer{*std::ranges::find(gaps, near, &Gap::side), *std::ranges::find(gaps, far, &Gap::side),
                 "the gaps in two opposite sides", "a gap in the outer wall"};
}

std::optional<Offer> offer_both(const Map& map, bool swapped) {
    if (has_open_corners(map, swapped)) return corners(map);
    const std::vector<Gap> gaps = find_gaps(map, swapped);
    if (gaps.size() == 2) return Offer{gaps[0], gaps[1], "the two gaps in the outer wall", "a gap in the outer wall"};
    if (gaps.empty() && map.frame.thin_walls) return corners(map);
    const std::optional<Offer> down = facing_gaps(gaps, Side::top, Side::bottom);
    const std::optional<Offer> across = facing_gaps(gaps, Side::left, Side::right);
    if (down && across) return {};
    return down ? down : across;
}

Message describe_gaps(const Map& map, std::span<const Gap> gaps) {
    constexpr std::size_t most_listed = 8;
    if (gaps.empty()) return {"the outer wall has no gap"};
    Message text{"the outer wall has " + (gaps.size() == 1 ? "one gap" : std::to_string(gaps.size()) + " gaps") +
                 ", at"};
    if (map.frame.has_floors()) text += {Message::Floors{}};
    for (const Gap& gap : gaps.first(std::min(gaps.size(), most_listed))) text += {" ", map.frame.folded(gap.middle)};
    if (gaps.size() > most_listed) text += {" and more"};
    return text;
}

// `ReadReport::swap_option` is text, so it is turned back into a setting that any front end can spell.
Message::Setting swap_setting(const Map& map) {
    if (map.report.swap_option == detail::option_info(Option::invert).flag()) return Option::invert;
    return {Option::wall, "0"};
}

[[noreturn]] void refuse_unmarked(const Map& map, const std::string& missing, const Message& options) {
    Message message{"cannot tell where the " + missing + ": the file has no mark for that"};
    const bool is_maze = !map.frame.world && map.report.layers.empty();
    const std::vector<Gap> gaps = is_maze ? find_gaps(map, false) : std::vector<Gap>();
    if (is_maze) (message += {", and "}) += describe_gaps(map, gaps);
    (message += {"; give "}) += options;
    if (!map.objects.empty()) message += {", or an object's name: " + detail::list_names(detail::object_names(map))};
    if (missing != "start is" && gaps.size() == 1) message += {", or ", Message::Setting{Option::goal, "centre"}};
    if (!map.report.swap_option.empty() && !map.report.gaps && offer_both(map, true)) {
        message += {", or ", swap_setting(map), " if walls and open cells are swapped"};
    }
    throw InputError(message, ErrorCode::unknown_ends);
}

void require_no_doubt(const Map& map) {
    if (map.report.doubt_about_ends.empty()) return;
    Message message{map.report.doubt_about_ends + "; give ", Option::start, " and ", Option::goal};
    if (!map.report.swap_option.empty()) message += {" (", swap_setting(map), " swaps walls and open cells)"};
    throw InputError(message, ErrorCode::unknown_ends);
}

// Fills in the start or the goal, avoiding the ends that are `known`. Returns a phrase for what it chose.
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
    const std::vector<Gap> gaps = find_gaps(map, false);
    if (gaps.size() == 1 && !is_taken(gaps[0])) {
        missing = {gaps[0].middle};
        return "the gap in the outer wall";
    }
    if (gaps.size() == 1 && !is_start && map.report.centre_is_goal) {
        missing = find_centre(map);
        return "the middle of the maze";
    }
    refuse_unmarked(map, is_start ? "start is" : "goal is", {is_start ? Option::start : Option::goal});
}

// If a blocked margin cuts off a goal edge, the gaps on that side of the maze become goals.
void add_gaps_for_edges(const Map& map, Query& query) {
    if (!map.report.gaps || query.goal_edges.empty()) return;
    const Point last{map.grid.width() - 1, map.grid.height() - 1};
    const auto [low, high] = detail::Box::around(map.grid.bits(), true);
    // In the order of `Edge`.
    const std::array margins{low.y, last.y - high.y, low.x, last.x - high.x};
    for (const Point gap : *map.report.gaps) {
        const std::array depths{gap.y - low.y, high.y - gap.y, gap.x - low.x, high.x - gap.x};
        const auto side = std::ranges::min_element(depths) - depths.begin();
        const auto is_wanted = [&](Edge edge) { return edge == Edge::border || edge == static_cast<Edge>(side); };
        if (margins.at(side) == 0 || std::ranges::none_of(query.goal_edges, is_wanted)) continue;
        if (std::ranges::find(query.goals, gap) == query.goals.end()) query.goals.push_back(gap);
    }
}

}  // namespace

std::string detail::read::find_starts(const Map& map, Query& query) {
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
        if (const std::optional<Offer> offer = offer_both(map, false)) {
            query.starts = {offer->start.middle};
            query.goals = {offer->goal.middle};
            return offer->both;
        }
        if (!map.report.centre_is_goal) refuse_unmarked(map, "ends are", {Option::start, " and ", Option::goal});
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

#include "draw/agent_recording.hpp"

#include <bit>
#include <map>
#include <utility>

#include "draw/colours.hpp"
#include "draw/markup.hpp"

namespace mazepath::detail::draw {
namespace {

// A step on the sheet, and whether the agent leaps there.
using SheetStep = std::pair<Point, bool>;

// Visits every step of the first agent, then those of the second, and so on. A wait is a step too.
template <class Visit>
void each_step(const Plan& plan, const Visit& visit) {
    for (const std::vector<Place>& path : plan.drawing().agents) {
        for (std::size_t tick = 1; tick < path.size(); ++tick) {
            const Place from = path[tick - 1];
            const Place to = path[tick];
            const bool changes_panel = from.z != to.z && !plan.projects();
            visit(SheetStep{plan.point(to) - plan.point(from), changes_panel || plan.is_leap(from, to)});
        }
    }
}

}  // namespace

void write_agents(JsonWriter& json, const Plan& plan) {
    const std::span<const std::vector<Place>> agents = plan.drawing().agents;
    std::map<SheetStep, std::size_t> codes;
    each_step(plan, [&](SheetStep step) { codes.try_emplace(step); });
    for (std::size_t next = 0; auto& [step, code] : codes) code = next++;

    const auto bits = static_cast<std::size_t>(std::bit_width(codes.size()));
    std::vector<std::uint8_t> moves;
    std::size_t at = 0;
    each_step(plan, [&](SheetStep step) {
        const std::size_t code = codes.at(step);
        for (std::size_t bit = 0; bit < bits; ++bit) {
            if (at % 8 == 0) moves.push_back(0);
            moves.back() |= static_cast<std::uint8_t>((code >> bit & 1U) << at++ % 8);
        }
    });

    json.object([&] {
        json.key("starts").array(agents, [&](const std::vector<Place>& path) {
            const Point start = plan.point(path.front());
            json.tuple(start.x, start.y);
        });
        json.key("arrivals").array(agents, [&](const std::vector<Place>& path) { json.value(path.size() - 1); });
        json.key("colours").array([&] {
            for (std::size_t agent = 0; agent < agents.size(); ++agent) json.value(packed(agent_colour(agent)));
        });
        json.key("steps").array([&] {
            for (const auto& [step, code] : codes) json.tuple(step.first.x, step.first.y, step.second);
        });
        json.key("bits").value(bits);
        json.key("moves").value(base64(moves));
    });
}

}  // namespace mazepath::detail::draw

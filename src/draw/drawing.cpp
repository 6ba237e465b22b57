// Hands a plain map to the flat drawings, and any other to its plan.
#include <algorithm>

#include "draw/plan_scene.hpp"
#include "draw/walkers_map.hpp"

namespace mazepath {
namespace {

namespace draw = detail::draw;

bool is_plain(const Drawing& drawing) {
    const Map& map = drawing.map;
    const Moves moves = drawing.rules.moves.value_or(map.moves);
    const bool has_plain_steps = (moves == Moves::four || moves == Moves::eight) && map.moves != Moves::hex &&
                                 !drawing.rules.hex_layout && drawing.rules.offsets.empty();
    return has_plain_steps && !map.frame.has_floors() && map.links.empty() && map.arrows.empty() && map.keys.empty() &&
           (drawing.result == nullptr || drawing.result->leaps.empty());
}

// It refers to the plan, and to the plan's `field` if the drawing has one.
draw::Scene scene_of(const Drawing& drawing, const draw::Plan& plan, const Field& field, std::int32_t max_side) {
    const Map& map = drawing.map;
    const auto plain_scene = [&] {
        if (drawing.field != nullptr) return draw::field_scene(map, *drawing.field, max_side);
        if (drawing.result == nullptr) return draw::path_scene(map, nullptr, drawing.ends.flat(), {}, max_side);
        return draw::path_scene(map, map.picture.get(), drawing.ends.flat(), drawing.result->flat(), max_side);
    };
    draw::Scene scene = is_plain(drawing)
                            ? plain_scene()
                            : draw::plan_scene(plan, drawing, drawing.field != nullptr ? &field : nullptr, max_side);
    for (std::size_t number = 0; const Place stop : draw::stops_of(drawing)) {
        scene.add_markers(std::array{plan.sheet().frame.to_grid(plan.point(stop))}, std::to_string(++number),
                          draw::waypoint_colour);
    }
    return scene;
}

// Returns `use(drawing, scene_within)`. The second makes the scene, with at most so many pixels along a side.
template <class Use>
auto with_scenes(const Drawing& given, Use use) {
    return draw::on_walkers_map(given, [&](const Drawing& drawing) {
        const draw::Plan plan(drawing);
        const Field field = drawing.field != nullptr && !is_plain(drawing) ? plan.field(*drawing.field) : Field{};
        return use(drawing, [&](std::int32_t max_side) { return scene_of(drawing, plan, field, max_side); });
    });
}

}  // namespace

std::string Drawing::text(const TextOptions& options) const {
    return draw::on_walkers_map(*this, [&](const Drawing& drawing) { return draw::plan_text(drawing, options); });
}

Image Drawing::image(std::int32_t max_side) const {
    return with_scenes(*this, [&](const Drawing& /*drawing*/, const auto& scene_within) {
        return paint(scene_within(std::clamp(max_side, 1, draw::full_detail)));
    });
}

void Drawing::write_svg(std::ostream& out, std::string_view title) const {
    const bool shows_picture = map.picture != nullptr && result != nullptr;
    with_scenes(*this, [&](const Drawing& drawing, const auto& scene_within) {
        if (is_plain(drawing) && field == nullptr)
            return draw::write_path(out, drawing.map, shows_picture, scene_within, title);
        write_scene(out, scene_within(draw::colour_detail), shows_picture, title);
    });
}

}  // namespace mazepath

// Hands a plain map to the flat drawings, and any other to its plan.
#include <algorithm>

#include "draw/plan_scene.hpp"
#include "mazepath/draw.hpp"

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

template <class Use>
auto with_scene(const Drawing& drawing, std::int32_t max_side, Use use) {
    const draw::Plan plan(drawing);
    const Field field = drawing.field != nullptr ? plan.field(*drawing.field) : Field{};
    return use(draw::plan_scene(plan, drawing, drawing.field != nullptr ? &field : nullptr, max_side));
}

}  // namespace

std::string Drawing::text(const TextOptions& options) const {
    if (!is_plain(*this)) return draw::plan_text(*this, options);
    if (field != nullptr) return draw_text(map, *field, options);
    return draw_text(map, ends.flat(), result != nullptr ? result->flat() : Result{}, options);
}

Image Drawing::image(std::int32_t max_side) const {
    max_side = std::clamp(max_side, 1, draw::full_detail);
    if (!is_plain(*this)) return with_scene(*this, max_side, [](const draw::Scene& scene) { return paint(scene); });
    if (field != nullptr) return draw_small_image(map, *field, max_side);
    if (result != nullptr) return draw_small_image(map, ends.flat(), result->flat(), max_side);
    return paint(draw::path_scene(map, nullptr, ends.flat(), {}, max_side));
}

void Drawing::write_svg(std::ostream& out, std::string_view title) const {
    const auto write = [&](const draw::Scene& scene) { write_scene(out, scene, map.picture != nullptr, title); };
    if (!is_plain(*this)) return with_scene(*this, draw::colour_detail, write);
    if (field != nullptr) return mazepath::write_svg(out, map, *field, title);
    if (result != nullptr) return mazepath::write_svg(out, map, ends.flat(), result->flat(), title);
    mazepath::write_svg(out, map, ends.flat(), title);
}

}  // namespace mazepath

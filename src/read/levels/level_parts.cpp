#include "read/levels/level_parts.hpp"

namespace mazepath::detail::read::levels {

std::vector<Outline> TileType::placed_shapes(std::uint32_t flips, Position size, bool is_hexagonal) const {
    if (shapes.empty()) return {};
    const auto is_set = [&](unsigned bit) { return (flips >> bit & 1U) != 0; };
    Affine place =
        Affine::scale(size.x / image_size.x, size.y / image_size.y).then(Affine::shift({-size.x / 2, -size.y / 2}));
    if (is_set(29) && !is_hexagonal) {
        place = place.then({{0, 1}, {1, 0}});
        std::swap(size.x, size.y);
    }
    place = place.then(Affine::scale(is_set(31) ? -1 : 1, is_set(30) ? -1 : 1));
    if (is_hexagonal) place = place.then(Affine::turn((is_set(29) ? 60 : 0) + (is_set(28) ? 120 : 0)));
    place = place.then(Affine::shift({offset.x + size.x / 2, offset.y - size.y / 2}));
    std::vector<Outline> placed;
    placed.reserve(shapes.size());
    for (const Outline& shape : shapes) placed.push_back(shape.transformed(place));
    return placed;
}

void Allowance::spend(std::uint64_t amount) {
    spent_ += amount;
    if (spent_ <= limit_) return;
    throw InputError(Message{"the level is past the limit of " + std::to_string(limit_) + " " + what_},
                     ErrorCode::too_large);
}

}  // namespace mazepath::detail::read::levels

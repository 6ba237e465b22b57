// The connected parts of a mask, found a run of pixels at a time.
#pragma once

#include <cstdint>
#include <functional>

#include "picture/mask.hpp"

namespace mazepath::detail::picture {

/// Walls hold together at their corners, and floor only at its sides.
enum class Touch : std::uint8_t { sides, corners };

struct Patch {
    Mask::Index seed = 0;
    Box box{};
    std::int64_t area = 0;
    /// Stretches of pixels within a row.
    std::int64_t runs = 0;
};

using RunVisitor = std::function<void(Mask::Index from, Mask::Index to)>;

/// Removes the patch that holds `seed`, and shows each of its runs to `visit`.
Patch take_patch(Mask& mask, Mask::Index seed, Touch touch, const RunVisitor& visit = {});

/// Removes the patch that holds `seed`, and adds it to `target`.
Patch move_patch(Mask& mask, Mask::Index seed, Touch touch, Mask& target);

/// From the top left.
void for_each_patch(Mask mask, Touch touch, const std::function<void(const Patch&)>& visit);

/// Removes a patch, and gives its pixel that is nearest to the middle of its box, and not in `avoided` if
/// that can be.
Point take_middle(Mask& mask, const Patch& patch, const Mask* avoided = nullptr);

}  // namespace mazepath::detail::picture

// Finds the connected components of a mask, called patches, one run of pixels at a time.
#pragma once

#include <cstdint>
#include <functional>

#include "picture/mask.hpp"

namespace mazepath::detail::picture {

/// Wall pixels are connected through their corners too. Open pixels are connected only through their sides.
enum class Touch : std::uint8_t { sides, corners };

struct Patch {
    Mask::Index seed = 0;
    Box box{};
    std::int64_t area = 0;
    /// The number of horizontal runs of pixels.
    std::int64_t runs = 0;
};

using RunVisitor = std::function<void(Mask::Index from, Mask::Index to)>;

/// Removes the patch that holds `seed`, and calls `visit` with each of its runs.
Patch take_patch(Mask& mask, Mask::Index seed, Touch touch, const RunVisitor& visit = {});

/// Removes the patch that holds `seed`, and adds it to `target`.
Patch move_patch(Mask& mask, Mask::Index seed, Touch touch, Mask& target);

/// Visits the patches in order from the top left.
void for_each_patch(Mask mask, Touch touch, const std::function<void(const Patch&)>& visit);

/// Removes a patch, and returns its pixel that is nearest to the middle of its box. Pixels outside `avoided` are
/// preferred.
Point take_middle(Mask& mask, const Patch& patch, const Mask* avoided = nullptr);

}  // namespace mazepath::detail::picture

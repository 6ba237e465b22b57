// The most winding piece of ink is a wall. So is all ink within about one corridor's width of a wall.
#include <utility>

#include "picture/mask.hpp"
#include "picture/outline.hpp"

namespace mazepath::detail::picture {
namespace {

// A line or a blob crosses each row at most twice, and a maze far more often. The wood grain of a table may cross as
// often, but it lies toward the picture's edge.
std::optional<Patch> most_winding(Mask ink) {
    std::optional<Patch> best;
    std::int64_t best_score = -1;
    for (Mask::Index at = 0; (at = ink.find(true, at, ink.end())) < ink.end();) {
        std::int64_t central = 0;
        const Patch piece = take_patch(ink, at, Touch::corners, [&](Mask::Index from, Mask::Index) {
            central += is_central(ink.point(from), ink.size()) ? 1 : 0;
        });
        const std::int64_t winding = std::max(piece.runs - 2 * std::int64_t{piece.box.height()}, piece.runs / 8);
        const std::int64_t score = winding * (1 + 20 * central / piece.runs);
        if (score <= best_score) continue;
        best_score = score;
        best = piece;
    }
    return best;
}

// About half of the runs of background cross a corridor, and the others run along one. Returns 0 if there are no runs.
std::int32_t corridor_width(const Mask& ink, const Box& box) {
    const std::vector<std::int32_t> stretches = stretches_of(false, ink, box);
    if (stretches.empty()) return 0;
    // Specks and sharp corners cut off stretches that are far shorter than any corridor.
    const std::int32_t long_stretch = stretches[stretches.size() * 9 / 10];
    const auto first = std::ranges::upper_bound(stretches, long_stretch / 16);
    return first[(stretches.end() - first) * 3 / 10];
}

// The pixels that have some of `mask` to their left and right, and above and below.
Mask spanned_by(const Mask& mask) {
    Mask rows = mask.emptied();
    for (std::int32_t y = 0; y < mask.size().y; ++y) {
        const Mask::Index first = mask.find(true, mask.index({0, y}), mask.index({0, y + 1}));
        Mask::Index last = mask.index({mask.size().x, y});
        while (last > first && !mask.test(last - 1)) --last;
        rows.fill(first, last, true);
    }
    rows &= Mask(mask).cast_down();
    rows &= Mask(mask).cast_up();
    return rows;
}

Mask ink_near(Mask ink, Point seed, std::int32_t corridor) {
    Mask others = ink;
    others.grow(corridor);
    take_patch(others, others.index(seed), Touch::corners);
    return std::move(ink -= others);
}

// Whether `piece` is hollow, and closed around `content`.
bool is_frame(Mask piece, const Box& box, const Patch& content) {
    const Point quarter{box.width() / 4, box.height() / 4};
    for (std::int32_t y = box.low.y + quarter.y; y <= box.high.y - quarter.y; ++y) {
        const Mask::Index limit = piece.index({box.high.x - quarter.x + 1, y});
        if (piece.find(true, piece.index({box.low.x + quarter.x, y}), limit) < limit) return false;
    }
    take_patch(piece.invert(), 0, Touch::sides);
    return piece.test(content.seed);
}

}  // namespace

std::vector<std::int32_t> stretches_of(bool is_ink, const Mask& ink, const Box& box) {
    std::vector<std::int32_t> stretches;
    const auto measure = [&](Point p, Point step, std::int32_t length) {
        std::int32_t last_other = -1;
        for (std::int32_t i = 0; i < length; ++i, p = p + step) {
            if (ink.test(ink.index(p)) == is_ink) continue;
            if (last_other >= 0 && i - last_other > 1) stretches.push_back(i - last_other - 1);
            last_other = i;
        }
    };
    constexpr std::int64_t lines = 97;
    for (std::int64_t i = 0; i < lines; ++i) {
        const auto part = [&](std::int32_t whole) { return static_cast<std::int32_t>(whole * i / lines); };
        measure(box.low + Point{0, part(box.height())}, {1, 0}, box.width());
        measure(box.low + Point{part(box.width()), 0}, {0, 1}, box.height());
    }
    std::ranges::sort(stretches);
    return stretches;
}

std::int32_t wall_thickness(const Mask& ink, const Box& box) {
    const std::vector<std::int32_t> stretches = stretches_of(true, ink, box);
    return stretches.empty() ? 1 : stretches[stretches.size() * 2 / 5];
}

std::optional<Walls> find_walls(const Mask& ink, Strays strays) {
    const std::optional<Patch> main = most_winding(ink);
    if (!main) return std::nullopt;
    // A floor plan has rooms instead of corridors, and its doors are narrower.
    const std::int32_t corridor = std::min(corridor_width(ink, main->box), std::min(ink.size().x, ink.size().y) / 4);
    if (corridor == 0) return std::nullopt;

    Mask near = ink_near(ink.with_rim(ball_radius(corridor) + 2), ink.point(main->seed), corridor);
    Walls walls{.mask = near.emptied(), .box = main->box, .corridor = corridor};
    const std::int32_t long_enough = std::min((strays == Strays::keep ? 1 : 4) * corridor, main->box.extent());
    for_each_patch(near, Touch::corners, [&](const Patch& piece) {
        if (piece.box.extent() < long_enough || (strays == Strays::drop && 8 * piece.runs < main->runs)) return;
        move_patch(near, piece.seed, Touch::corners, walls.mask);
        walls.box.include(piece.box);
    });
    Mask among_long = spanned_by(walls.mask);
    walls.mask |= among_long &= near;
    walls.dropped_strays = (near -= among_long).count() >= corridor;
    return walls;
}

std::optional<Mask> without_frames(const Mask& ink) {
    constexpr std::size_t most_frames = 4;
    std::vector<Patch> widest = patches_of(ink, Touch::corners, 2);
    std::ranges::stable_sort(widest, std::greater{}, [](const Patch& piece) { return piece.box.extent(); });
    std::optional<Mask> rest;
    for (std::size_t i = 0; i + 1 < widest.size() && i < most_frames; ++i) {
        const Patch& piece = widest[i];
        Mask others = rest.value_or(ink);
        Mask alone = ink.emptied();
        move_patch(others, piece.seed, Touch::corners, alone);
        if (!is_frame(std::move(alone), piece.box, widest[i + 1])) break;
        rest = std::move(others);
    }
    return rest;
}

}  // namespace mazepath::detail::picture

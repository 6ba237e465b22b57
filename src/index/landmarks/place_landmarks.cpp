// A landmark helps the paths that lead straight toward it or away from it, so each landmark is put far from the others.
// One lane covers every large connected component at once, with a landmark in each.
#include <algorithm>
#include <cmath>
#include <limits>

#include "index/landmarks/landmark_backend.hpp"
#include "map/spread.hpp"
#include "search/costs/path_costs.hpp"
#include "search/fields/whole_field.hpp"

namespace mazepath::detail::index::landmarks {
namespace {

using search::Landmarks;

class LandmarkPlacer {
public:
    LandmarkPlacer(const Terrain& terrain, std::size_t lanes, unsigned threads, const Control& control)
        : terrain_(terrain),
          threads_(threads),
          control_(control),
          forward_(terrain.grid(), terrain.rules()),
          backward_(terrain.grid(), terrain.rules(), best_processor(), Travel::backward),
          cells_(static_cast<std::size_t>(terrain.size().x) * terrain.size().y),
          components_(cells_, no_component),
          from_nearest_(cells_, std::numeric_limits<float>::max()),
          landmarks_{.width = static_cast<std::size_t>(terrain.size().x), .lanes = lanes} {}

    Landmarks place() && {
        find_components();
        if (seeds_.empty()) return {};
        reserve_for_full_use(landmarks_.marks, cells_ * landmarks_.lanes);
        landmarks_.marks.resize(cells_ * landmarks_.lanes);
        const bool is_symmetric = terrain_.shares().from == terrain_.shares().to;
        std::vector<Point> points;
        for (; lane_ < landmarks_.lanes; ++lane_) {
            const bool is_backward = !is_symmetric && lane_ % 2 == 1;
            if (!is_backward) points = farthest_cells();
            if (lane_ == 0) std::ranges::fill(from_nearest_, std::numeric_limits<float>::max());
            const std::vector<double> costs = costs_of(is_backward ? backward_ : forward_, points);
            if (lane_ == 0) landmarks_.quantum = quantum_for(costs) / terrain_.cost_scale();
            write_lane(costs, is_backward);
            if (!is_backward) note_nearness(costs);
        }
        return std::move(landmarks_);
    }

private:
    static constexpr std::uint8_t no_component = 8;

    std::vector<double> costs_of(search::Workspace& workspace, const std::vector<Point>& points) const {
        const Control watch{.progress = [&](std::uint64_t, std::uint64_t) { control_.poll(lane_, landmarks_.lanes); }};
        watch.poll(0, 0);
        return search::fields::whole_field(workspace, {.starts = points}, threads_, watch).costs;
    }

    // Finds the first few components that a sample of cells falls in, which are likely to be the largest.
    void find_components() {
        for (std::uint64_t i = 0; i < 256 && seeds_.size() < no_component; ++i) {
            const Point seed = spread_point(terrain_.usable(), i);
            if (!terrain_.is_usable(seed) || components_[seed.y * landmarks_.width + seed.x] != no_component) continue;
            const std::vector<double> costs = costs_of(forward_, {seed});
            for (std::size_t cell = 0; cell < cells_; ++cell) {
                if (std::isfinite(costs[cell])) components_[cell] = static_cast<std::uint8_t>(seeds_.size());
            }
            note_nearness(costs);
            seeds_.push_back(seed);
        }
    }

    void note_nearness(std::span<const double> costs) {
        for (std::size_t cell = 0; cell < cells_; ++cell) {
            from_nearest_[cell] = static_cast<float>(std::min<double>(from_nearest_[cell], costs[cell]));
        }
    }

    // Considers only cells of at most the median cost. A cell deep in a swamp is far from everything, but guides no
    // better than a cell on its shore.
    [[nodiscard]] std::vector<Point> farthest_cells() const {
        const double usual = search::costs::sample_costs(terrain_.grid()).median;
        std::array<float, no_component + 1> farthest{};
        std::vector<Point> points = seeds_;
        std::size_t cell = 0;
        for (Point p; p.y < terrain_.size().y; ++p.y) {
            for (p.x = 0; p.x < terrain_.size().x; ++p.x, ++cell) {
                const std::size_t component = components_[cell];
                if (from_nearest_[cell] <= farthest[component] || component == no_component ||
                    terrain_.grid().cost(p) > usual)
                    continue;
                farthest[component] = from_nearest_[cell];
                points[component] = p;
            }
        }
        return points;
    }

    // The marks' range covers nearly all cells, but not those that cost far more than the median.
    [[nodiscard]] double quantum_for(std::span<const double> costs) const {
        std::vector<double> sample{0};
        for (std::size_t cell = 0; cell < cells_; cell += cells_ / 10'000 | 1U) {
            if (std::isfinite(costs[cell])) sample.push_back(costs[cell]);
        }
        std::ranges::sort(sample);
        const double median = *std::upper_bound(sample.begin() + std::ssize(sample) / 2, sample.end() - 1, 0.0);
        return std::max(std::min(sample[sample.size() * 99 / 100], 16 * median) / Landmarks::far * 1.5, 1e-280);
    }

    void write_lane(std::span<const double> costs, bool is_backward) {
        const double scale = 1 / (landmarks_.quantum * terrain_.cost_scale());
        for (std::size_t cell = 0; cell < cells_; ++cell) {
            const auto mark = static_cast<Landmarks::Mark>(std::min<double>(costs[cell] * scale, Landmarks::far));
            landmarks_.marks[cell * landmarks_.lanes + lane_] = is_backward ? Landmarks::far - mark : mark;
        }
    }

    const Terrain& terrain_;
    unsigned threads_;
    const Control& control_;
    search::Workspace forward_;
    search::Workspace backward_;
    std::size_t cells_;
    std::vector<std::uint8_t> components_;
    std::vector<Point> seeds_;  // a cell of each component
    // Each cell's cost from the nearest landmark, or at first from its component's seed.
    std::vector<float> from_nearest_;
    std::size_t lane_ = 0;
    Landmarks landmarks_;
};

}  // namespace

Landmarks place_landmarks(const Terrain& terrain, std::uint64_t max_bytes, unsigned threads, const Control& control) {
    const std::uint64_t lane_bytes = sizeof(Landmarks::Mark) * terrain.size().x * terrain.size().y;
    const std::size_t lanes = std::min<std::uint64_t>(max_bytes / lane_bytes, Landmarks::most_lanes);
    // Past this cost, a field could overflow where no query would.
    if (lanes == 0 || terrain.costs().range().high > 1e250) return {};
    return LandmarkPlacer(terrain, lanes, threads, control).place();
}

}  // namespace mazepath::detail::index::landmarks

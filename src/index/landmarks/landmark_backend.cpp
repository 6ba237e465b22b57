#include "index/landmarks/landmark_backend.hpp"

#include "search/angles/angle_engine.hpp"
#include "search/grid_engine.hpp"

namespace mazepath::detail::index::landmarks {
namespace {

class LandmarkEngine final : public search::GridEngine {
public:
    LandmarkEngine(const MapRef& map, const GridRules& rules, const search::Landmarks* landmarks)
        : GridEngine(map, rules), landmarks_(landmarks) {}

    [[nodiscard]] Algorithm algorithm_for(Algorithm /*wanted*/) const override { return Algorithm::index; }
    [[nodiscard]] Trace find_path(const search::Problem& problem, const Control& control) override {
        workspace().landmarks = landmarks_;
        Trace trace = GridEngine::find_path(problem, control);
        trace.result.algorithm = Algorithm::index;
        return trace;
    }

private:
    const search::Landmarks* landmarks_;
};

class LandmarkBackend final : public Backend {
public:
    LandmarkBackend(const search::Landmarks& landmarks, GridRules rules)
        : landmarks_(landmarks), rules_(std::move(rules)) {}

    [[nodiscard]] std::unique_ptr<search::Engine> make_engine(const MapRef& map) const override {
        if (rules_.moves == Moves::any) return search::angles::make_engine(map, rules_, true);
        return std::make_unique<LandmarkEngine>(map, rules_, landmarks_.lanes > 0 ? &landmarks_ : nullptr);
    }

private:
    const search::Landmarks& landmarks_;
    GridRules rules_;
};

}  // namespace

std::unique_ptr<Backend> make_backend(const search::Landmarks& landmarks, const GridRules& rules) {
    return std::make_unique<LandmarkBackend>(landmarks, rules);
}

}  // namespace mazepath::detail::index::landmarks

// The data of an index other than its cells. Each kind of index has a backend.
#pragma once

#include <memory>
#include <optional>

#include "map/grid_rules.hpp"
#include "search/engine.hpp"

namespace mazepath::detail::index {

/// Any number of threads may use a backend at once.
class Backend {
public:
    virtual ~Backend() = default;

    /// An engine that answers from the index. The backend must outlive the engine, and be valid for the map's cells.
    [[nodiscard]] virtual std::unique_ptr<search::Engine> make_engine(const MapRef& map) const = 0;
    /// The path between two usable cells, if the backend can give it without an engine.
    [[nodiscard]] virtual std::optional<Result> look_up(Point /*start*/, Point /*goal*/, PathForm /*form*/) const {
        return {};
    }
};

}  // namespace mazepath::detail::index

// The backend for unweighted terrain, which looks its answers up in hub labels.
#pragma once

#include "index/backend.hpp"
#include "index/hubs/index_tables.hpp"
#include "map/terrain.hpp"

namespace mazepath::detail::index::hubs {

/// The tables and the terrain must outlive the backend, and the tables must not be empty.
[[nodiscard]] std::unique_ptr<Backend> make_backend(const Tables& tables, const Terrain& terrain);

}  // namespace mazepath::detail::index::hubs

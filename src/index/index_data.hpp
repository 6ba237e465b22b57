// The contents of an index: how they are built, and which grids and rules they are valid for.
#pragma once

#include "index/backend.hpp"
#include "index/file/index_file.hpp"
#include "map/terrain.hpp"

namespace mazepath::detail::index {

class IndexData {
public:
    using Shared = std::shared_ptr<const IndexData>;

    explicit IndexData(file::IndexFile contents);
    [[nodiscard]] static Shared build(const Grid& grid, const GridRules& rules, std::uint64_t max_bytes,
                                      unsigned threads, const Control& control);

    /// Throws an `InputError` that says how the grid differs from the indexed one, unless the index is valid for it.
    void require_valid_for(const MapRef& map) const;
    /// The given rules, without those that make no difference. They may measure the same cells and the same radius in
    /// another unit. Throws an `InputError` that says how they differ otherwise.
    [[nodiscard]] GridRules matching_rules(const GridRules& rules) const;
    /// The same index for a grid and rules that the two functions above accept.
    [[nodiscard]] Shared with(const Grid& grid, const GridRules& rules) const;

    const file::IndexFile file;
    const Terrain terrain{file.grid, file.rules};
    const std::unique_ptr<const Backend> backend;

private:
    [[nodiscard]] bool is_on_costs() const {
        return file.rules.moves != Moves::any && (terrain.is_weighted() || file.landmarks->lanes > 0);
    }
};

}  // namespace mazepath::detail::index

// The data of `Tiles`, and the members that only the library uses.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace mazepath::detail {

/// A kind is a `Tile`. Each cell holds the number of its kind in `kinds`.
class TileStorage {
public:
    /// Every kind that a cell has or once had.
    [[nodiscard]] std::span<const std::int32_t> kinds() const { return kinds_; }
    [[nodiscard]] std::size_t kind_number(std::size_t index) const { return cells_[index]; }
    void reserve(std::size_t cells) { cells_.reserve(cells); }
    /// Whether `Map::set_open` or `Map::set_cost` has blocked the cell, which is then a wall whatever its tile costs.
    [[nodiscard]] bool is_blocked(std::size_t index) const { return !blocked_.empty() && blocked_[index]; }

protected:
    // Adds the kind if it is new.
    std::uint16_t number_of(std::int32_t kind);
    void set_blocked(std::size_t index, bool is_blocked);

    std::vector<std::uint16_t> cells_;
    std::vector<std::int32_t> kinds_;
    std::unordered_map<std::int32_t, std::uint16_t> numbers_;
    // A cache for `number_of`: the last number that was looked up, by the lowest byte of its kind.
    std::array<std::uint16_t, 256> recent_{};
    std::vector<bool> blocked_;
};

}  // namespace mazepath::detail

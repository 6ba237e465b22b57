#include "mazepath/tiles.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "map/names.hpp"
#include "mazepath/error.hpp"

namespace mazepath {

std::string tile_name(Tile tile) {
    if (tile < symbol_tile(0)) return std::to_string(tile);
    return '\'' + detail::encode_utf8(std::u32string(1, tile - symbol_tile(0))) + '\'';
}

bool TileMeanings::OpenKinds::include(Tile tile) const {
    return tile != no_tile && (std::ranges::find(listed, tile) == listed.end()) == are_the_others;
}

std::vector<Tile> TileMeanings::kinds_named(std::string_view name) const {
    std::vector<Tile> found;
    for (const auto& [known, kinds] : names) {
        if (detail::is_same_name(known, name)) found.insert(found.end(), kinds.begin(), kinds.end());
    }
    return found;
}

void Tiles::append(std::span<const Tile> tiles) {
    const std::size_t first = cells_.size();
    cells_.resize(first + tiles.size());
    if (kinds_.empty() && !tiles.empty()) number_of(tiles[0]);
    std::uint16_t* const cells = cells_.data() + first;
    const Tile* kinds = kinds_.data();
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        std::uint16_t& number = recent_[static_cast<std::uint8_t>(tiles[i])];
        if (kinds[number] != tiles[i]) [[unlikely]] {
            number = number_of(tiles[i]);
            kinds = kinds_.data();
        }
        cells[i] = number;
    }
}

std::uint16_t detail::TileStorage::number_of(Tile kind) {
    if (const auto known = numbers_.find(kind); known != numbers_.end()) return known->second;
    if (kinds_.size() == Tiles::max_kinds) {
        throw InputError(Message{"the map is past the limit of " + std::to_string(Tiles::max_kinds) + " kinds of tile"},
                         ErrorCode::too_large);
    }
    kinds_.push_back(kind);
    return numbers_[kind] = static_cast<std::uint16_t>(kinds_.size() - 1);
}

void detail::TileStorage::set_blocked(std::size_t index, bool is_blocked) {
    if (is_blocked) blocked_.resize(cells_.size());
    if (!blocked_.empty()) blocked_[index] = is_blocked;
}

}  // namespace mazepath

#include "map/tile_prices.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>
#include <set>

#include "base/from_chars.hpp"
#include "base/utf8.hpp"
#include "map/names.hpp"
#include "map/put_cost.hpp"

namespace mazepath::detail::inline map {
namespace {

// Parses a list from left to right. It cannot be split first, since a comma, a space or an equals sign may itself be a
// tile.
class PriceList {
public:
    explicit PriceList(std::string_view text) : rest_(text) {}

    // Returns false at the end of the list.
    bool begin_entry() {
        while (rest_.starts_with(' ') && (!rest_.starts_with(" =") || rest_.starts_with(" =="))) rest_.remove_prefix(1);
        entry_ = rest_;
        return !rest_.empty();
    }

    bool take(std::string_view word) {
        const bool is_there = rest_.starts_with(word);
        if (is_there) rest_.remove_prefix(word.size());
        return is_there;
    }

    // The text up to the equals sign, which may be a name.
    [[nodiscard]] std::string_view key() const {
        const std::string_view key = rest_.substr(0, rest_.find_first_of("=,"));
        return key.substr(0, key.find_last_not_of(' ') + 1);
    }

    Tile take_tile() {
        if (const std::optional<Tile> number = take_number<Tile>()) {
            require(*number < symbol_tile(0));
            return *number;
        }
        // Messages show a symbol in quotes, and only a shell removes those.
        const bool is_quoted = rest_.find('\'', 2) < rest_.find('=', 2) && take("'");
        std::u8string_view bytes(reinterpret_cast<const char8_t*>(rest_.data()),
                                 std::min<std::size_t>(rest_.size(), 4));
        std::u32string symbols;
        decode_utf8(bytes, symbols);
        require(!symbols.empty());
        take(encode_utf8(symbols.substr(0, 1)));
        take("\ufe0f");  // the emoji variation selector, which readers drop
        require(!is_quoted || take("'"));
        return symbol_tile(symbols[0]);
    }

    double take_price() {
        skip_spaces();
        require(take("="));
        skip_spaces();
        const double price = take("wall") ? HUGE_VAL : take_number<double>().value_or(-1);
        skip_spaces();
        require(price >= 0 && (rest_.empty() || take(",")));
        return price;
    }

    void require(bool holds) const {
        if (holds) return;
        throw InputError(Message{Option::tile_costs,
                                 " takes a list such as 0=1,3=2.5,10-19=wall or .=1,~=5,else=wall, not '" +
                                     std::string(entry_.substr(0, std::min<std::size_t>(entry_.find(',', 1), 40))) +
                                     "'"});
    }

private:
    void skip_spaces() {
        while (take(" ")) {
        }
    }

    template <class Number>
    std::optional<Number> take_number() {
        Number number{};
        const auto [end, error] = detail::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        if (error != std::errc{}) return std::nullopt;
        rest_.remove_prefix(end - rest_.data());
        return number;
    }

    std::string_view rest_;
    std::string_view entry_;
};

bool is_marked_end(const Map& map, Point cell) {
    return std::ranges::count(map.starts, cell) + std::ranges::count(map.goals, cell) > 0;
}

}  // namespace

void require_tiles(const Map& map) {
    if (map.tiles.size() == count_cells(map.size())) return;
    throw InputError(Message{"this map has no tiles; read or make it with ", Option::tiles});
}

Message unknown_tile_name(const TileMeanings& tiles, Option option, std::string_view name) {
    Message message{option, " has " + in_quotes(name) + ", and no tile has that class, property or name; "};
    if (!tiles.missing_tileset.empty())
        return message += {"the tileset ", Message::File{tiles.missing_tileset}, " is missing, so supply that file"};
    return message += {tiles.names.empty() ? "give the tiles' numbers" : "give one of " + list_names(tiles.names)};
}

std::string example_of_tile_costs(const Tiles& tiles) {
    const Tile kind = std::ranges::min(tiles.kinds(), {}, [&](Tile tile) {
        return std::pair(tile == no_tile, std::ranges::count(tiles.solid_kinds, tile));
    });
    const auto is_plain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
    const auto named = std::ranges::find_if(tiles.names, [&](const auto& entry) {
        return std::ranges::all_of(entry.first, is_plain) && std::ranges::count(entry.second, kind) > 0;
    });
    return (named != tiles.names.end() ? named->first : tile_name(kind)) + "=1,else=wall";
}

TilePrices::TilePrices(std::string_view list, const Tiles& tiles) {
    for (const Tile kind : tiles.solid_kinds) entries_.push_back({kind, kind, HUGE_VAL});
    const bool may_have_names = !tiles.names.empty() || !tiles.missing_tileset.empty();
    for (PriceList text(list); text.begin_entry();) {
        const std::string_view key = text.key();
        if (may_have_names && key != "else" && key.find_first_not_of("0123456789-") != std::string_view::npos) {
            const std::vector<Tile> kinds = tiles.kinds_named(key);
            if (kinds.empty()) throw InputError(unknown_tile_name(tiles, Option::tile_costs, key));
            text.take(key);
            const double price = text.take_price();
            for (const Tile kind : kinds) entries_.push_back({kind, kind, price});
            continue;
        }
        if (text.take("else")) {
            otherwise_ = text.take_price();
            continue;
        }
        const Tile first = text.take_tile();
        const Tile last = text.take("-") ? text.take_tile() : first;
        text.require(first <= last && (first < symbol_tile(0)) == (last < symbol_tile(0)));
        entries_.push_back({first, last, text.take_price()});
    }
}

double TilePrices::cost_at(const Map& map, Place place) const {
    const Point cell = map.frame.to_grid(map.frame.unfolded(place));
    const Tile tile = map.tiles[map.index(place)];
    const bool is_mark = std::isnan(price_of(tile)) && tile >= symbol_tile(0) && is_marked_end(map, cell);
    const double price = is_mark ? 1 : price_or_default(tile);
    if (std::isnan(price)) refuse_unlisted(map, place);
    // The grid may have been edited directly.
    const bool is_blocked =
        map.tiles.is_blocked(map.index(place)) || (!map.grid.is_open(cell) && map.tiles.open_kinds.include(tile));
    if (is_blocked || std::isinf(price)) return HUGE_VAL;
    if (!map.grid.has_costs()) return price;
    // A product that overflows must not become a wall.
    return std::min(price * map.grid.costs()[map.grid.bits().cell(cell)], std::numeric_limits<double>::max());
}

Grid TilePrices::grid_of(const Map& map) const {
    require_tiles(map);
    struct Kind {
        double price;
        bool is_open;
    };
    std::vector<Kind> kinds;
    for (const Tile tile : map.tiles.kinds())
        kinds.push_back({price_or_default(tile), map.tiles.open_kinds.include(tile)});
    const auto has_cost = [](const Kind& kind) { return std::isfinite(kind.price) && kind.price != 1; };
    const bool has_costs = map.grid.has_costs() || std::ranges::any_of(kinds, has_cost);

    Grid grid(Bits(map.grid.width(), map.grid.height(), false));
    if (map.frame.renumbers_cells()) {
        each_cell(map, [&](Place place) { put_cost(grid, map.frame.to_grid(place.flat()), cost_at(map, place)); });
        return grid;
    }
    std::vector<double> costs(grid.width());
    std::vector<std::uint8_t> walls(grid.width());
    each_place({1, map.size().y, map.size().z}, [&](Place row) {
        const std::size_t first = map.index(row);
        const std::int32_t y = map.frame.unfolded(row).y;
        for (std::int32_t x = 0; x < grid.width(); ++x) {
            const Kind kind = kinds[map.tiles.kind_number(first + x)];
            const bool is_unedited =
                kind.is_open == map.grid.is_open({x, y}) && !map.tiles.is_blocked(first + x) && !map.grid.has_costs();
            costs[x] = is_unedited && !std::isnan(kind.price) ? kind.price : cost_at(map, row + Place{x});
            walls[x] = std::isinf(costs[x]) ? 1 : 0;
        }
        has_costs ? grid.set_cost_row(y, costs) : grid.set_wall_row(y, walls);
    });
    for (const std::vector<Point>* ends : {&map.starts, &map.goals}) {
        for (const Point end : *ends) put_cost(grid, end, cost_at(map, map.frame.folded(end)));
    }
    return grid;
}

double TilePrices::price_of(Tile tile) const {
    if (tile == no_tile) return HUGE_VAL;
    const auto entry = std::find_if(entries_.rbegin(), entries_.rend(),
                                    [&](const Entry& e) { return e.first <= tile && tile <= e.last; });
    return entry != entries_.rend() ? entry->cost : NAN;
}

double TilePrices::price_or_default(Tile tile) const {
    const double price = price_of(tile);
    return std::isnan(price) ? otherwise_ : price;
}

void TilePrices::refuse_unlisted(const Map& map, Place place) const {
    constexpr std::size_t most_named = 12;
    const Tile first = map.tiles[map.index(place)];
    const auto is_marked = [&](Tile tile) {
        const auto holds_it = [&](Point end) { return map.tile(map.frame.folded(end)) == tile; };
        return std::ranges::any_of(map.starts, holds_it) || std::ranges::any_of(map.goals, holds_it);
    };
    std::set<Tile> others;
    for (std::size_t i = map.index(place); i < map.tiles.size() && others.size() <= most_named; ++i) {
        const Tile tile = map.tiles[i];
        if (tile != first && std::isnan(price_or_default(tile)) && !is_marked(tile)) others.insert(tile);
    }
    std::string more;
    for (const Tile tile : others) more += (more.empty() ? ", nor is " : ", ") + tile_name(tile);
    Message message{"the tile " + tile_name(first) + " at ", place, " is not in ", Option::tile_costs,
                    more + (others.size() > most_named ? " and so on" : "") + "; give each a cost, or add else=wall"};
    throw InputError(map.frame.has_floors() ? message += {Message::Floors{}} : message);
}

}  // namespace mazepath::detail::inline map

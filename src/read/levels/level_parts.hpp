// A level as either editor describes it, before anything is decided about its walls.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/detail/level.hpp"
#include "read/levels/tessellation.hpp"

namespace mazepath::detail::read::levels {

/// What a tile or an object is called: its class, its true properties, and its other properties as NAME:VALUE.
using Tags = std::vector<std::string>;

struct TileType {
    /// Its class, or an IntGrid value's name. It may be empty.
    std::string name{};
    Tags properties{};
    /// Whether it collides, if its properties or the group of an IntGrid value say so.
    std::optional<bool> collides{};
    /// Its collision shapes, in the pixels of its image.
    std::vector<Outline> shapes{};
    Position image_size{};
    /// The size at which a tile layer shows the image, and how far it is shifted.
    Position shown_size{};
    Position offset{};
    /// Whether an image that is shown at another size keeps its proportions, in the middle of that box.
    bool keeps_aspect = false;

    /// The factors by which the image and its offset grow in a box of this size.
    [[nodiscard]] Position scale_at(Position size) const;
    /// The shapes of a tile with these flip bits and this size, relative to the image's bottom-left corner.
    [[nodiscard]] std::vector<Outline> placed_shapes(std::uint32_t flips, Position size, bool is_hexagonal) const;
};

/// All its positions are on the screen, and include the offsets of its layer.
struct LevelObject {
    std::string name{};
    std::string class_name{};
    Tags properties{};
    /// Whether it collides, if its properties, its names, its template or its tile say so.
    std::optional<bool> collides{};
    /// A point has no outline.
    std::optional<Outline> outline{};
    /// Where a point or a sprite stands. Without this, the object is at every cell of its outline.
    std::optional<Position> spot{};
    /// The collision shapes of its tile, which take the place of the outline as its walls.
    std::vector<Outline> shapes{};
};

/// A rectangle of a layer's tiles: all of them, or one chunk of an infinite map.
struct Chunk {
    Point corner{};
    Point size{};
    /// Returns the tiles in reading order, with their flip bits.
    std::function<std::vector<std::uint32_t>()> decode{};
};

struct Layer {
    enum class Kind : std::uint8_t { tiles, objects, decoration };

    /// Its name follows those of its groups, with slashes between them.
    std::string name{};
    Kind kind = Kind::decoration;
    /// Whether it collides, if its properties, its names or its groups say so.
    std::optional<bool> collides{};
    /// A higher layer covers a lower one.
    std::int64_t height = 0;
    Tessellation tessellation{Affine()};
    /// The first and the last cell of the level, on that tessellation.
    Run extent{};
    Position offset{};
    std::vector<Chunk> chunks{};
    /// Each IntGrid layer has its own values, and so its own types in place of the level's.
    std::optional<std::map<Tile, TileType>> types{};
    std::vector<LevelObject> objects{};
    /// A template of one of its objects that could not be found, or an empty string.
    std::string missing_template{};
};

struct Level {
    /// It has all but the cells: the format, the title, the notes, the moves, and the frame without its sizes.
    Map map{.grid = Grid(1, 1)};
    /// The size of a cell in the pixels that the editor shows for objects, if it is not that of the tessellation.
    std::optional<Position> pixels_a_cell{};
    std::vector<Layer> layers{};
    std::map<Tile, TileType> types{};
    std::vector<std::string> missing_tilesets{};
    /// Whether this is a level of LDtk without its project, which defines its values and entities.
    bool lacks_project = false;
};

/// The top four bits of a tile's number say how it is flipped and turned.
inline constexpr std::uint32_t flip_bits = 0xf0000000;
inline Tile without_flips(std::uint32_t number) { return static_cast<Tile>(number & ~flip_bits); }

/// Counts something of which a small file could ask for any amount.
class Allowance {
public:
    Allowance(std::uint64_t limit, const char* what) : limit_(limit), what_(what) {}

    /// Throws `InputError` past the limit.
    void spend(std::uint64_t amount) {
        spent_ += amount;
        if (spent_ <= limit_) return;
        throw InputError(Message{"the level is past the limit of " + std::to_string(limit_) + " " + what_},
                         ErrorCode::too_large);
    }

private:
    std::uint64_t limit_;
    const char* what_;
    std::uint64_t spent_ = 0;
};

inline constexpr std::uint64_t max_objects = 1'000'000;
inline constexpr std::uint64_t max_vertices = 4'000'000;

[[nodiscard]] Level read_tiled(const Element& root, const LevelCodecs& codecs, const ReadOptions& options);
/// A level in a file of its own is parsed into `part`, which must outlive the result.
[[nodiscard]] Level read_ldtk(const Element& root, const LevelCodecs& codecs, const ReadOptions& options,
                              Element& part);

/// The size needs a limit, because a few bytes of compressed data can stand for a layer of any size.
inline constexpr std::int64_t max_layer_cells = std::int64_t{1} << 26;

/// The cells of a layer of this size. Throws `InputError` past the limit.
std::size_t checked_area(std::int64_t width, std::int64_t height);

/// Each gives `count` numbers, or throws `InputError`. An empty `method` is no compression.
[[nodiscard]] std::vector<std::uint32_t> listed_numbers(std::string_view text, std::size_t count);
[[nodiscard]] std::vector<std::uint32_t> packed_numbers(std::string_view base64, const std::string& method,
                                                        std::size_t count, const LevelCodecs& codecs);

}  // namespace mazepath::detail::read::levels

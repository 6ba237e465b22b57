// A signature, then blocks that each end with their checksum. Arrays are stored as they lie in memory, which
// is little-endian, so loading is little more than reading.
#include "index/file/index_file.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <istream>
#include <limits>
#include <ostream>
#include <string>

#include "base/pages.hpp"
#include "map/terrain.hpp"
#include "mazepath/frame.hpp"

namespace mazepath::detail::index::file {

using namespace hubs;

namespace {

constexpr std::uint32_t newest_version = 3;

struct Signature {
    std::array<char, 8> magic{'\x89', 'M', 'Z', 'P', 'I', 'D', 'X', '\n'};
    std::uint32_t version = 0;
    // Distinguishes a damaged version number from a newer one.
    std::uint32_t inverted_version = 0;
};

struct Header {
    std::int32_t width;
    std::int32_t height;
    std::uint64_t moves;
    double radius;
    std::array<std::uint64_t, 9> counts;
};

// The first of the three blocks that version 2 adds.
struct SecondHeader {
    std::uint32_t cut_corners;
    std::uint32_t cells_beyond_one;  // of the unit's side
    std::uint64_t step_cost;
    std::array<double, 3> cell_size;
    double latitude;  // in version 2, of the top edge of a grid of degrees; otherwise infinity
    std::uint64_t cost_count;
    std::uint64_t lanes;
    double quantum;
};

static_assert(sizeof(SecondHeader) == 72 && sizeof(Signature) == 16 && sizeof(Header) == 96 && sizeof(Link) == 20 &&
              sizeof(LabelEntry) == 16 && sizeof(TreeStep) == 16 && sizeof(Arc) == 16 && sizeof(Shortcut) == 16);

std::size_t row_bytes(std::int32_t width) { return (static_cast<std::size_t>(width) + 7) / 8; }

void write_bytes(std::ostream& out, std::span<const std::byte> bytes) {
    out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

template <class T>
void write_block(std::ostream& out, const std::vector<T>& values) {
    const std::span<const std::byte> bytes = std::as_bytes(std::span(values));
    const std::uint64_t sum = checksum(bytes);
    write_bytes(out, bytes);
    write_bytes(out, std::as_bytes(std::span(&sum, 1)));
}

[[noreturn]] void throw_cut_off() {
    throw InputError(Message{"the index is cut off; copy the whole file, or build it again"}, ErrorCode::damaged_index);
}

void read_bytes(std::istream& in, std::span<std::byte> bytes) {
    if (!in.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) throw_cut_off();
}

template <class T>
std::vector<T> read_block(std::istream& in, std::uint64_t count) {
    std::vector<T> values;
    while (values.size() < count) {
        // Memory grows only in proportion to the data read so far, so a damaged count cannot exhaust it.
        const std::size_t have = values.size();
        if (have == values.capacity()) {
            reserve_for_full_use(values, std::min<std::uint64_t>(count, std::max<std::size_t>(8 * have, 1U << 22U)));
        }
        values.resize(std::min<std::uint64_t>({count, values.capacity(), have + (1U << 13U)}));
        read_bytes(in, std::as_writable_bytes(std::span(values).subspan(have)));
    }
    std::uint64_t sum = 0;
    read_bytes(in, std::as_writable_bytes(std::span(&sum, 1)));
    if (sum != checksum(std::as_bytes(std::span(values)))) throw_damaged();
    return values;
}

std::uint32_t read_version(std::istream& in) {
    Signature found;
    in.read(reinterpret_cast<char*>(&found), sizeof found);
    if (in.gcount() == 0 || found.magic != Signature{}.magic) {
        throw InputError(Message{"this is not an index"}, ErrorCode::not_an_index);
    }
    if (!in) throw_cut_off();
    if (found.version != ~found.inverted_version || found.version == 0) throw_damaged();
    if (found.version > newest_version) {
        throw InputError(Message{"the index has a newer format, version " + std::to_string(found.version) +
                                 ", than this mazepath reads; upgrade mazepath, or build the index again"},
                         ErrorCode::wrong_index);
    }
    return found.version;
}

Header read_header(std::istream& in) {
    const Header header = read_block<Header>(in, 1).front();
    try {
        Grid::check_size(header.width, header.height);
    } catch (const InputError&) {
        throw_damaged();
    }
    const bool has_known_moves =
        header.moves == 4 || header.moves == 8 || header.moves == static_cast<std::uint64_t>(Moves::any);
    if (!has_known_moves || !std::isfinite(header.radius) || header.radius < 0) throw_damaged();
    return header;
}

Grid read_grid(std::istream& in, const Header& header) {
    const std::size_t row = row_bytes(header.width);
    const std::vector<std::uint8_t> rows = read_block<std::uint8_t>(in, row * header.height);
    Bits open(header.width, header.height, false);
    for (std::int32_t y = 0; y < header.height; ++y) open.set_row(y, &rows[y * row]);
    return Grid(std::move(open));
}

std::uint64_t count_costs(const Grid& grid) {
    return grid.is_plain() ? 0 : static_cast<std::uint64_t>(grid.width()) * grid.height();
}

void write_second_part(std::ostream& out, const IndexFile& file) {
    const CellSize& size = file.rules.cell_size;
    const SecondHeader header{static_cast<std::uint32_t>(file.rules.cut_corners),
                              static_cast<std::uint32_t>(file.rules.unit - 1),
                              static_cast<std::uint64_t>(file.rules.step_cost),
                              {size.x, size.y, size.z},
                              std::numeric_limits<double>::infinity(),
                              count_costs(file.grid),
                              file.landmarks->lanes,
                              file.landmarks->quantum};
    write_block(out, std::vector{header});
    std::vector<double> costs;
    costs.reserve(header.cost_count);
    for (Point p; costs.size() < header.cost_count; ++p.y) {
        for (p.x = 0; p.x < file.grid.width(); ++p.x) costs.push_back(file.grid.cost(p));
    }
    write_block(out, costs);
    write_block(out, file.landmarks->marks);
    write_block(out, std::vector<std::uint64_t>{size.rows.size()});
    write_block(out, size.rows);
}

CellSize size_of_degrees(const SecondHeader& header, std::int32_t rows) {
    const auto [width, height, depth] = header.cell_size;
    return World{width, {0, header.latitude - height * rows}, 0, rows, height, true}.cell_size();
}

void read_second_part(std::istream& in, std::uint32_t version, IndexFile& file) {
    const SecondHeader header = read_block<SecondHeader>(in, 1).front();
    const auto width = static_cast<std::size_t>(file.grid.width());
    const std::uint64_t cells = width * file.grid.height();
    if (header.cut_corners > 2 || header.step_cost > 1 || (header.cost_count != 0 && header.cost_count != cells) ||
        header.lanes > search::Landmarks::most_lanes || !std::isfinite(header.quantum) || header.quantum < 0) {
        throw_damaged();
    }
    file.rules.cut_corners = static_cast<CutCorners>(header.cut_corners);
    file.rules.unit = std::uint64_t{header.cells_beyond_one} + 1;
    file.rules.step_cost = static_cast<StepCost>(header.step_cost);
    file.rules.cell_size = {header.cell_size[0], header.cell_size[1], header.cell_size[2]};
    if (!std::isinf(header.latitude)) file.rules.cell_size = size_of_degrees(header, file.grid.height());
    if (const std::vector<double> costs = read_block<double>(in, header.cost_count); !costs.empty()) {
        file.grid = Grid(file.grid.width(), file.grid.height(), costs);
    }
    const double quantum = header.quantum / (version == 2 ? file.rules.cell_size.x : 1);
    file.landmarks = std::make_shared<search::Landmarks>(
        search::Landmarks{width, static_cast<std::size_t>(header.lanes), quantum,
                          read_block<search::Landmarks::Mark>(in, cells * header.lanes)});
    if (version >= 3) file.rules.cell_size.rows = read_block<RowSize>(in, read_block<std::uint64_t>(in, 1).front());
    try {
        checked_rules(file.rules);
    } catch (const InputError&) {
        throw_damaged();
    }
}

}  // namespace

std::uint64_t checksum(std::span<const std::byte> bytes) {
    std::uint64_t sum = ~std::uint64_t{bytes.size()};
    const auto mix = [&](std::size_t at, std::size_t size) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], size);
        sum = std::rotl((sum ^ word) * 0x9e3779b97f4a7c15, 29);
    };
    std::size_t at = 0;
    for (; at + 8 <= bytes.size(); at += 8) mix(at, 8);
    if (at < bytes.size()) mix(at, bytes.size() - at);
    return sum;
}

std::uint64_t file_bytes(const IndexFile& file) {
    constexpr std::size_t sum = sizeof(std::uint64_t);
    std::uint64_t bytes =
        sizeof(Signature) + sizeof(Header) + sum + row_bytes(file.grid.width()) * file.grid.height() + sum;
    for_each_array(*file.tables, [&](const auto& array) { bytes += std::span(array).size_bytes() + sum; });
    return bytes + sizeof(SecondHeader) + count_costs(file.grid) * sizeof(double) +
           std::span(file.landmarks->marks).size_bytes() + sizeof(std::uint64_t) +
           std::span(file.rules.cell_size.rows).size_bytes() + 5 * sum;
}

void write_index(std::ostream& out, const IndexFile& file) {
    const Signature signature{.version = newest_version, .inverted_version = ~newest_version};
    write_bytes(out, std::as_bytes(std::span(&signature, 1)));

    const Bits& open = file.grid.bits();
    Header header{open.width(), open.height(), static_cast<std::uint64_t>(file.rules.moves), file.rules.radius, {}};
    std::size_t next = 0;
    for_each_array(*file.tables, [&](const auto& array) { header.counts.at(next++) = array.size(); });
    write_block(out, std::vector{header});

    std::vector<std::uint8_t> rows;
    for (std::int32_t y = 0; y < open.height(); ++y) {
        rows.insert(rows.end(), open.row(y), open.row(y) + row_bytes(open.width()));
    }
    write_block(out, rows);
    for_each_array(*file.tables, [&](const auto& array) { write_block(out, array); });
    write_second_part(out, file);
}

IndexFile read_index(std::istream& in) {
    const std::uint32_t version = read_version(in);
    const Header header = read_header(in);
    IndexFile file{.grid = read_grid(in, header),
                   .rules = {.moves = static_cast<Moves>(header.moves), .radius = header.radius}};
    std::size_t next = 0;
    Tables tables;
    for_each_array(tables,
                   [&]<class T>(std::vector<T>& array) { array = read_block<T>(in, header.counts.at(next++)); });
    if (version >= 2) read_second_part(in, version, file);
    if (!is_sound(tables, file.grid)) throw_damaged();
    file.has_outdated_tables = version < 3 && header.radius > 0 && !tables.empty();
    file.tables = std::make_shared<Tables>(std::move(tables));
    return file;
}

}  // namespace mazepath::detail::index::file

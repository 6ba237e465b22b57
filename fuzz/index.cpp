// Fuzzes the loading of an index, and queries on what loads. Checksums stop nearly all changes to a file,
// so most inputs are edits to the tables of a real index, which is then written with right checksums.
#include "mazepath/index.hpp"

#include <sstream>

#include "fuzz.hpp"
#include "index/file/index_file.hpp"
#include "mazepath/generate.hpp"

namespace {

using mazepath::Index;
using mazepath::Point;

constexpr Point size{11, 9};

std::string real_index(mazepath::Moves moves) {
    const mazepath::Grid grid =
        mazepath::generate({.width = size.x, .height = size.y, .style = mazepath::Style::rubble});
    std::ostringstream output;
    Index::build(grid, {.moves = moves}).write(output);
    return output.str();
}

// An edit is four bytes: the table, the place in it, and the new byte.
std::string with_edited_tables(const std::string& index, std::string_view edits) {
    std::istringstream input(index);
    auto file = mazepath::detail::index::file::read_index(input);
    std::vector<std::span<std::byte>> tables;
    const auto edited = std::make_shared<mazepath::detail::index::hubs::Tables>(*file.tables);
    file.tables = edited;
    for_each_array(*edited, [&](auto& table) { tables.push_back(std::as_writable_bytes(std::span(table))); });
    while (!edits.empty()) {
        const std::span<std::byte> table = tables[fuzz::take_byte(edits) % tables.size()];
        const std::size_t page = fuzz::take_byte(edits);
        const std::size_t place = page * 256 + fuzz::take_byte(edits);
        if (!table.empty()) table[place % table.size()] = std::byte{fuzz::take_byte(edits)};
    }
    std::ostringstream output;
    write_index(output, file);
    return output.str();
}

// The file is cut at a length, and its start is replaced.
std::string with_edited_bytes(std::string index, std::string_view edits) {
    index.resize(index.size() * (255 - fuzz::take_byte(edits)) / 255);
    return index.replace(0, edits.size(), edits);
}

}  // namespace

void fuzz::run(std::string_view bytes) {
    static const std::array<std::string, 2> real{real_index(mazepath::Moves::four), real_index(mazepath::Moves::eight)};
    const std::uint8_t choice = take_byte(bytes);
    const std::string& base = real[choice % 2];
    std::istringstream input(choice < 224 ? with_edited_tables(base, bytes) : with_edited_bytes(base, bytes));
    const Index index = Index::read(input);
    std::vector<Point> open;
    for (std::int32_t cell = 0; cell < size.x * size.y; cell += 5) {
        if (index.grid().is_open({cell % size.x, cell / size.x})) open.push_back({cell % size.x, cell / size.x});
    }
    for (const Point start : open) {
        for (const Point goal : open) static_cast<void>(index.find_path(start, goal));
    }
}

// How fast each kind of text is read, at a usual size and at ten times as many cells.
#include <array>
#include <cstdio>
#include <functional>
#include <sstream>
#include <string>

#include "mazepath/generate.hpp"
#include "mazepath/read.hpp"
#include "mazepath/trips.hpp"
#include "support/timing.hpp"

namespace {

using mazepath::Grid;

struct Kind {
    const char* name;
    std::function<std::string(const Grid&)> write;
    mazepath::ReadOptions options{};
};

struct Spelling {
    std::string wall;
    std::string floor;
    std::string row_start{};
    std::string row_end = "\n";

    // A cell is spelt with its separator, which the last of a row loses.
    std::string operator()(const Grid& grid) const {
        std::string text;
        for (std::int32_t y = 0; y < grid.height(); ++y) {
            text += row_start;
            for (std::int32_t x = 0; x < grid.width(); ++x) text += grid.is_open({x, y}) ? floor : wall;
            if (wall.ends_with(' ') || wall.ends_with(',')) text.pop_back();
            text += row_end;
        }
        return text;
    }
};

std::string write_json(const Grid& grid) { return '[' + Spelling{"1,", "0,", "[", "],"}(grid) + ']'; }

std::string write_moving_ai(const Grid& grid) {
    std::ostringstream text;
    write_text(text, grid, mazepath::TextFormat::movingai);
    return text.str();
}

std::string write_thin_walls(const Grid& grid) {
    constexpr std::array<const char*, 4> walls{"+", "--", "|", "  "};
    std::string text;
    for (std::int32_t y = 0; y < grid.height(); ++y) {
        for (std::int32_t x = 0; x < grid.width(); ++x) {
            text += grid.is_open({x, y}) ? std::string(1 + x % 2, ' ') : walls[y % 2 * 2 + x % 2];
        }
        text += '\n';
    }
    return text;
}

std::string write_npy(const Grid& grid) {
    const std::string header = "{'descr': '|u1', 'fortran_order': False, 'shape': (" + std::to_string(grid.height()) +
                               ", " + std::to_string(grid.width()) + "), }\n";
    return std::string("\x93NUMPY\1") + '\0' + static_cast<char>(header.size()) + '\0' + header +
           Spelling{"\1", std::string(1, '\0'), "", ""}(grid);
}

double seconds_to_read(const std::string& text, const std::function<void(std::istream&)>& read) {
    std::istringstream input(text);
    return bench::best_seconds(2, [&] {
        input.clear();
        read(input.seekg(0));
    });
}

void print_row(const char* name, const std::array<std::string, 2>& texts,
               const std::function<void(std::istream&)>& read) {
    std::array<double, 2> speeds{};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        speeds[i] = static_cast<double>(texts[i].size()) / 1e6 / seconds_to_read(texts[i], read);
    }
    std::printf("| %s | %.0f | %.0f | %.2f |\n", name, speeds[0], speeds[1], speeds[0] / speeds[1]);
}

std::string write_trips(int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        for (const int step : {7, 11, 13, 17}) text += std::to_string(i * step % 1000) + (step == 17 ? '\n' : ',');
    }
    return text;
}

}  // namespace

int main() {
    const std::array<Grid, 2> grids{mazepath::generate({.width = 1001, .height = 1001}),
                                    mazepath::generate({.width = 3165, .height = 3165})};
    const std::array<Kind, 9> kinds{{{"0/1, spaced", Spelling{"1 ", "0 "}},
                                     {"0/1, commas and CRLF", Spelling{"1,", "0,", "", "\r\n"}},
                                     {"0/1, packed", Spelling{"1", "0"}},
                                     {"# and .", Spelling{"#", "."}},
                                     {"Moving AI", write_moving_ai},
                                     {"Thin walls", write_thin_walls},
                                     {"JSON", write_json},
                                     {".npy of bytes", write_npy},
                                     {"Costs", Spelling{"nan,", "2.75,"}, {.costs = true}}}};
    std::puts("| Text | MB/s, 1 million cells | MB/s, 10 million cells | Time a byte, large / small |");
    std::puts("| --- | ---: | ---: | ---: |");
    for (const Kind& kind : kinds) {
        print_row(kind.name, {kind.write(grids[0]), kind.write(grids[1])},
                  [&](std::istream& input) { static_cast<void>(read_map(input, kind.options)); });
    }
    print_row("Queries, four cells a line", {write_trips(250'000), write_trips(2'500'000)}, [](std::istream& input) {
        mazepath::TripReader reader(input, {.grid = mazepath::Grid(1, 1)});
        while (reader.next()) {
        }
    });
}

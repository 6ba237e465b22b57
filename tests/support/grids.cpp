#include "support/grids.hpp"

namespace mazepath {

std::ostream& operator<<(std::ostream& out, const Grid& grid) {
    for (int y = 0; y < grid.height(); ++y) {
        out << '\n';
        for (int x = 0; x < grid.width(); ++x) out << (grid.is_open({x, y}) ? '.' : '#');
    }
    return out << '\n';
}

}  // namespace mazepath

namespace mazepath::test {

int between(Random& random, int low, int high) {
    return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
}

Grid drawn(std::initializer_list<std::string_view> rows) {
    Grid grid(std::ssize(*rows.begin()), std::ssize(rows));
    int y = 0;
    for (const std::string_view row : rows) {
        for (int x = 0; x < grid.width(); ++x) {
            const char symbol = row.at(x);
            if (symbol == '#') grid.set_open({x, y}, false);
            if (symbol >= '0' && symbol <= '9') grid.set_cost({x, y}, symbol - '0');
        }
        ++y;
    }
    return grid;
}

Grid random_grid(Random& random, int width, int height, int wall_percent) {
    Grid grid(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) grid.set_open({x, y}, between(random, 0, 99) >= wall_percent);
    }
    return grid;
}

Point random_point(Random& random, const Grid& grid) {
    return {between(random, 0, grid.width() - 1), between(random, 0, grid.height() - 1)};
}

}  // namespace mazepath::test

// Checks the options, carves the maze in the chosen style, and puts it on a grid with its two ends.
#include "mazepath/generate.hpp"

#include <string>

#include "base/option_table.hpp"
#include "generate/carving.hpp"

namespace mazepath {
namespace detail::generate {

void check_options(const GenerateOptions& options) {
    // Except in a narrow strip, random walks take time that grows with the square of the longer side.
    constexpr std::int64_t longest_wilson_side = 50'001;
    Grid::check_size(options.width, options.height);
    if (options.outer_wall && std::min(options.width, options.height) < 3) {
        throw InputError(
            Message{"a maze needs at least 3 cells a side, two of them for its outer wall; raise ", Option::size});
    }
    if (options.style == Style::wilson && std::max(options.width, options.height) > longest_wilson_side) {
        throw InputError(
            Message{"the wilson style is limited to " + std::to_string(longest_wilson_side) + " cells a side; lower ",
                    Option::size, ", or choose another ", Option::style},
            ErrorCode::too_large);
    }
    for (const auto& [option, share] : {std::pair{Option::loops, options.loops}, {Option::density, options.density}}) {
        if (!(share >= 0 && share <= 1)) throw InputError(Message{option, " must be a share from 0 to 1, such as 0.1"});
    }
    if (static_cast<std::size_t>(options.style) >= detail::option_info(Option::style).choices.size())
        throw InputError(Message{Option::style, " is not one of the styles"});
}

namespace {

class Builder {
public:
    Builder(const GenerateOptions& options, const Control& control)
        : options_(options),
          control_(control),
          random_(options.seed),
          width_(static_cast<std::int32_t>(options.width)),
          height_(static_cast<std::int32_t>(options.height)),
          margin_(options.outer_wall ? 1 : 0),
          open_(width_, height_, false),
          walls_(width_, 1) {}

    Grid build() && {
        const Point last = options_.style == Style::rubble ? scatter_rubble() : carve_corridors();
        open_.set({margin_, 0}, true);
        for (std::int32_t y = last.y; y < height_; ++y) open_.set({last.x, y}, true);
        if (!options_.outer_wall) open_.set({width_ - 1, height_ - 1}, true);
        return Grid(std::move(open_));
    }

private:
    // This function and `scatter_rubble` return the open cell that is nearest to the bottom right.
    Point carve_corridors() {
        constexpr std::array carvers{carve_backtracker, carve_kruskal, carve_prim, carve_wilson, carve_rooms};
        Carving carving((width_ + 1) / 2 - margin_, (height_ + 1) / 2 - margin_);
        carvers[static_cast<std::size_t>(options_.style)](carving, random_, control_);
        if (options_.loops > 0) add_loops(carving);
        for (std::int32_t y = 0; y < carving.rows(); ++y) {
            control_.poll(1, 1);
            paint_nodes(carving, y);
            if (y + 1 < carving.rows()) paint_below_nodes(carving, y);
        }
        return {margin_ + 2 * (carving.columns() - 1), margin_ + 2 * (carving.rows() - 1)};
    }

    Point scatter_rubble() {
        const Point last{width_ - 1 - margin_, height_ - 1 - margin_};
        const double density = options_.density * (1 - options_.loops);
        for (std::int32_t y = margin_; y <= last.y; ++y) {
            control_.poll(y, height_);
            for (std::int32_t x = margin_; x <= last.x; ++x) walls_[x] = random_.chance(density) ? 1 : 0;
            open_.set_row_where_zero(y, walls_);
        }
        clear_path(last);
        return last;
    }

    // However dense the rubble, a path that wanders toward the far corner joins the ends.
    void clear_path(Point last) {
        Point at{margin_, margin_};
        for (open_.set(at, true); at != last; open_.set(at, true)) {
            const Point rest = last - at;
            const Direction forward = static_cast<std::int32_t>(random_.below(rest.x + rest.y)) < rest.x ? right : down;
            at = at + directions[random_.chance(0.5) ? forward : random_.below(4)];
            at = {std::clamp(at.x, margin_, last.x), std::clamp(at.y, margin_, last.y)};
        }
    }

    void add_loops(Carving& carving) {
        for (std::int32_t y = 0; y < carving.rows(); ++y) {
            control_.poll(1, 1);
            for (std::int32_t x = 0; x < carving.columns(); ++x) {
                if (y + 1 < carving.rows() && random_.chance(options_.loops)) carving.link(carving.node(x, y), down);
                if (x + 1 < carving.columns() && random_.chance(options_.loops))
                    carving.link(carving.node(x, y), right);
            }
        }
    }

    void paint_nodes(const Carving& carving, std::int32_t y) {
        for (std::int32_t x = 0; x < carving.columns(); ++x) {
            walls_[margin_ + 2 * x] = 0;
            if (x > 0) walls_[margin_ + 2 * x - 1] = carving.has(carving.node(x - 1, y), Carving::linked_right) ? 0 : 1;
        }
        open_.set_row_where_zero(margin_ + 2 * y, walls_);
    }

    // The cell between four nodes is a wall, except in the middle of a room.
    void paint_below_nodes(const Carving& carving, std::int32_t y) {
        const auto linked = [&](std::int32_t x, std::int32_t row, Carving::Mark link) {
            return carving.has(carving.node(x, row), link);
        };
        for (std::int32_t x = 0; x < carving.columns(); ++x) {
            const bool in_room = options_.style == Style::rooms && linked(x, y, Carving::linked_down) &&
                                 linked(x - 1, y, Carving::linked_down) && linked(x - 1, y, Carving::linked_right) &&
                                 linked(x - 1, y + 1, Carving::linked_right);
            walls_[margin_ + 2 * x] = linked(x, y, Carving::linked_down) ? 0 : 1;
            if (x > 0) walls_[margin_ + 2 * x - 1] = in_room ? 0 : 1;
        }
        open_.set_row_where_zero(margin_ + 2 * y + 1, walls_);
    }

    const GenerateOptions& options_;
    const Control& control_;
    Random random_;
    std::int32_t width_;
    std::int32_t height_;
    std::int32_t margin_;
    Bits open_;
    // The row being painted.
    std::vector<std::uint8_t> walls_;
};

}  // namespace
}  // namespace detail::generate

Grid generate(const GenerateOptions& options, const Control& control) {
    detail::generate::check_options(options);
    return detail::generate::Builder(options, control).build();
}

}  // namespace mazepath

// The semi-Lagrangian update of the eikonal equation (Tsitsiklis, 1995), in plain loops that become vector code.
//
// A cell is reached by a straight line from any point between the centres of some neighbours in the layer before it,
// and the cost at that point is interpolated. Those neighbours are a chain: one that shares a face with the cell, one
// beside that, and in a volume one more beside the second. A wall ends the chain, so no line passes between walls that
// touch.
//
// The line pays the mean of the cell's cost and the lower cost of the first two neighbours. What a neighbour costs
// above that is added to its own value. A line from a neighbour's centre thus costs exactly as a step that pays the
// average of two cells. A cell depends only on lower ones, and the update never rises when a neighbour falls, so up to
// rounding the outcome is the same in any order.
#pragma once

#include <array>
#include <cmath>

#include "search/sweep/block.hpp"

namespace mazepath::detail::search::sweep {

/// Both return `known` if `other` is NaN, as everything about a wall is.
inline double lower(double known, double other) { return other < known ? other : known; }
inline double higher(double known, double other) { return other > known ? other : known; }

/// A neighbour's cost from the start, and its own cost.
struct Neighbour {
    double value;
    double cost;
};

/// A right triangle. The cell lies at `height` over one end of a base of length `width`.
struct Triangle {
    Triangle(double its_height, double its_width) : height(its_height), width(its_width) {}

    double height;
    double width;
    double diagonal = std::sqrt(height * height + width * width);
    double sine = width / diagonal;
    double per_width = 1 / width;
};

/// The least cost over a base is `from + height * sqrt(rate² - slope²)`.
struct Base {
    double from;
    double slope;
};

/// `near` and `far` are the values at the two ends of the base.
inline Base cheapest_on(double near, double far, double rate, double width, double sine, double per_width) {
    const double steepest = rate * sine;
    return {lower(near, far + steepest * width), lower(steepest, higher(0, (near - far) * per_width))};
}

/// A `Triangle` for each row of a square block.
class Triangles {
public:
    void set(std::size_t row, const Triangle& triangle) {
        height_[row] = triangle.height;
        width_[row] = triangle.width;
        diagonal_[row] = triangle.diagonal;
        sine_[row] = triangle.sine;
        per_width_[row] = triangle.per_width;
    }

    /// The offer to a cell of this `cost`. It is NaN if the cell or the first neighbour is a wall.
    [[nodiscard]] double offer(std::size_t row, double cost, Neighbour face, Neighbour edge) const {
        const double least = lower(face.cost, edge.cost);
        const double rate = (cost + least) / 2;
        const Base base = cheapest_on(face.value + (face.cost - least) / 2 * height_[row],
                                      edge.value + (edge.cost - least) / 2 * diagonal_[row], rate, width_[row],
                                      sine_[row], per_width_[row]);
        return base.from + height_[row] * std::sqrt(rate * rate - base.slope * base.slope);
    }

private:
    using Numbers = std::array<double, square.side>;

    Numbers height_{};
    Numbers width_{};
    Numbers diagonal_{};
    Numbers sine_{};
    Numbers per_width_{};
};

/// The lines to a row of a cube from one chain of neighbours each. A chain leads from the first neighbour `across` to
/// the second, and `aside` in either direction to the third.
class Tetrahedra {
public:
    using Numbers = std::array<double, cube.side>;

    Tetrahedra(double height, double across, double aside) : first_(height, across), second_(first_.diagonal, aside) {}

    /// The least that a line can cost for each unit of its rate, beyond the value of the first, second or third
    /// neighbour, if that is the first one on which it depends.
    [[nodiscard]] std::array<double, 3> least_lengths() const {
        return {first_.height * first_.height / second_.diagonal, second_.height * second_.height / second_.diagonal,
                second_.diagonal};
    }

    /// Lowers `best`. `cells` has the row's own costs, and `at(x)` is the neighbour at an offset from the first cell's.
    template <class At>
    void offer(const double* cells, At at, std::ptrdiff_t across, std::ptrdiff_t aside, Numbers& best) const {
        const Triangle first = first_;
        const Triangle second = second_;
        const std::array lengths = least_lengths();
        Numbers rates;
        std::array<Numbers, 3> values;
        std::int64_t may_gain = 0;
        for (std::ptrdiff_t x = 0; x < cube.side; ++x) {
            const Neighbour face = at(x);
            const Neighbour edge = at(x + across);
            const auto best_corner = [&, one = at(x + across - aside), other = at(x + across + aside)](auto rate_of) {
                const double least = lower(HUGE_VAL, one.value + rate_of(one.cost) * (second.diagonal / 2));
                return lower(least, other.value + rate_of(other.cost) * (second.diagonal / 2)) +
                       0 * (face.cost + edge.cost);
            };
            const double least = lower(face.cost, edge.cost);
            const double rate = rates[x] = (cells[x] + least) / 2;
            const double near = values[0][x] = face.value + (face.cost - least) * (first.height / 2);
            const double middle = values[1][x] = edge.value + (edge.cost - least) * (first.diagonal / 2);
            // A corner that costs less than the others gains from that only in a step of its own.
            const double far = values[2][x] = best_corner([&](double own) { return higher(own - least, 0); });
            best[x] = lower(lower(best[x], near + rate * first.height),
                            best_corner([&](double own) { return own + cells[x]; }));
            const bool is_slanted = lower(middle, far) < near;
            const bool is_near = (lower(near + rate * lengths[0], middle + rate * lengths[1]) < best[x]);
            may_gain |= std::int64_t{is_slanted} & std::int64_t{is_near};
        }
        if (may_gain == 0) return;
        for (std::size_t x = 0; x < best.size(); ++x)
            best[x] = lower(best[x], cheapest(rates[x], values[0][x], values[1][x], values[2][x], first, second));
    }

private:
    static double cheapest(double rate, double near, double middle, double far, Triangle first, Triangle second) {
        // The line comes from a point whose shares of the base's two sides are in proportion to these.
        double across = (near - middle) * (first.per_width * first.per_width);
        double aside = (middle - far) * (second.per_width * second.per_width);
        const bool is_on_diagonal = aside > across;
        const double both = (near - far) * (1 / (first.width * first.width + second.width * second.width));
        across = higher(0, is_on_diagonal ? both : across);
        aside = higher(0, is_on_diagonal ? both : aside);
        const double rest =
            rate * rate - across * across * (first.width * first.width) - aside * aside * (second.width * second.width);
        const bool is_on_far_side = across * across * (first.height * first.height) > rest;
        const Base side = cheapest_on(middle, far, rate, second.width, second.sine, second.per_width);
        return (is_on_far_side ? side.from : near) +
               (is_on_far_side ? second.height : first.height) *
                   std::sqrt(is_on_far_side ? rate * rate - side.slope * side.slope : rest);
    }

    Triangle first_;
    Triangle second_;
};

}  // namespace mazepath::detail::search::sweep

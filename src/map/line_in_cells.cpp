// A segment is straight in its own coordinate system, and so may be a curve on the map. The segment is cut into pieces
// until each piece is straight on the map too. A piece is tested at its thirds, since a curve like an S has its middle
// on the chord.
#include "map/line_in_cells.hpp"

#include <algorithm>
#include <utility>

namespace mazepath::detail::inline map {
namespace {

[[noreturn]] void refuse_beyond() {
    throw InputError("a line or a polygon reaches beyond the map's coordinate system; crop it with ogr2ogr -clipsrc");
}

Position between(Position a, Position b, double share) {
    return {std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share)};
}

class LineConverter {
public:
    LineConverter(const World& world, Point size, const Reprojection& to_map)
        : world_(world), size_(size), to_map_(to_map), turn_(world.period / world.resolution) {}

    [[nodiscard]] Line convert(Line line, bool is_ring) const {
        if (!to_map_ || line.empty()) return in_cells(std::move(line));
        if (is_ring) line.push_back(line.front());
        take_short_way(line);
        const Line ends = in_cells(line);
        std::vector<Piece> pieces;
        for (std::size_t i = 1; i < line.size(); ++i) pieces.push_back({line[i - 1], line[i], ends[i - 1], ends[i]});
        for (int round = 0; cut(pieces, round == most_rounds); ++round) {
            if (pieces.size() > line.size() + most_new_pieces) refuse_beyond();
        }
        line = {ends.front()};
        for (const Piece& piece : pieces) line.push_back(nearest_turn(piece.end, line.back()));
        if (is_ring && std::abs(line.back().x - line.front().x) > turn_ / 2) close_around_pole(line);
        return line;
    }

private:
    static constexpr int most_rounds = 20;
    static constexpr std::size_t most_new_pieces = 1U << 22U;

    struct Piece {
        // `from` and `to` are in the line's own system. `start` and `end` are the same points in cells.
        Position from, to, start, end;
        bool is_straight = false;
    };

    [[nodiscard]] Line in_cells(Line line) const {
        if (to_map_) to_map_(line);
        if (!std::ranges::all_of(line, is_finite)) refuse_beyond();
        for (Position& position : line) position = world_.in_cells(position);
        return line;
    }

    // The same place on the globe, at the turn that is nearest to `other`.
    [[nodiscard]] Position nearest_turn(Position position, Position other) const {
        if (turn_ > 0) position.x -= std::round((position.x - other.x) / turn_) * turn_;
        return position;
    }

    // A segment from longitude 179 to -179 crosses the antimeridian. The x values are longitudes if a shift by
    // 360 leads to the same place on the map.
    void take_short_way(Line& line) const {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const double step = line[i].x - line[i - 1].x;
            if (!(std::abs(step) > 270 && std::abs(step) < 360 - 1e-6 && std::abs(line[i].y) <= 90)) continue;
            const double shift = std::copysign(360, step);
            const Line twins = in_cells({line[i], {line[i].x - shift, line[i].y}});
            if (std::hypot(nearest_turn(twins[1], twins[0]).x - twins[0].x, twins[1].y - twins[0].y) > border_slack)
                continue;
            for (std::size_t later = i; later < line.size(); ++later) line[later].x -= shift;
        }
    }

    // How many cells lie between the map and the box around a piece.
    [[nodiscard]] double distance_to(const Piece& piece) const {
        const auto gap = [](double a, double b, double size) {
            return std::max({0.0, std::min(a, b) - size, -std::max(a, b)});
        };
        return std::max(turn_ > 0 ? 0 : gap(piece.start.x, piece.end.x, size_.x),
                        gap(piece.start.y, piece.end.y, size_.y));
    }

    // Cuts each piece that is not straight, with one conversion for all. Returns whether it has cut any.
    bool cut(std::vector<Piece>& pieces, bool is_last) const {
        Line cuts;
        for (const Piece& piece : pieces) {
            if (piece.is_straight) continue;
            cuts.insert(cuts.end(), {between(piece.from, piece.to, 1.0 / 3), between(piece.from, piece.to, 2.0 / 3)});
        }
        if (cuts.empty()) return false;
        const Line cells = in_cells(cuts);
        std::vector<Piece> finer;
        for (std::size_t i = 0; const Piece& piece : pieces) {
            finer.push_back(piece);
            if (std::exchange(finer.back().is_straight, true)) continue;
            const Position end = nearest_turn(piece.end, piece.start);
            const auto is_on_chord = [&](Position cell, double share) {
                const Position chord = between(piece.start, end, share);
                return std::hypot(nearest_turn(cell, chord).x - chord.x, cell.y - chord.y) <=
                           0.01 * (1 + distance_to(piece)) &&
                       (turn_ == 0 || std::abs(nearest_turn(cell, piece.start).x - piece.start.x) < turn_ / 4);
            };
            i += 2;
            if (is_on_chord(cells[i - 2], 1.0 / 3) && is_on_chord(cells[i - 1], 2.0 / 3)) continue;
            // A piece that is still not straight jumps at a projection's seam, and would cut across the map.
            if (is_last && turn_ == 0 && distance_to(piece) == 0 && std::abs(end.x - piece.start.x) > size_.x)
                refuse_beyond();
            if (is_last) continue;
            finer.back() = {piece.from, cuts[i - 2], piece.start, cells[i - 2]};
            finer.push_back({cuts[i - 2], cuts[i - 1], cells[i - 2], cells[i - 1]});
            finer.push_back({cuts[i - 1], piece.to, cells[i - 1], piece.end});
        }
        pieces = std::move(finer);
        return true;
    }

    // A ring that ends a turn from where it began holds the nearer pole. It is repeated until its ends are off the map.
    void close_around_pole(Line& ring) const {
        if (turn_ == 0) return;
        const double step = ring.back().x - ring.front().x;
        const auto [top, bottom] = std::ranges::minmax(ring, {}, &Position::y);
        const double pole = std::copysign(1e9, (top.y + bottom.y) / 2 - world_.in_cells({0, 0}).y);
        Line repeated;
        for (int turns = -3; turns < 3; ++turns) {
            for (const Position position : ring) repeated.push_back({position.x + turns * step, position.y});
        }
        repeated.insert(repeated.end(), {{repeated.back().x, pole}, {repeated.front().x, pole}});
        ring = std::move(repeated);
    }

    const World& world_;
    Point size_;
    const Reprojection& to_map_;
    double turn_;
};

}  // namespace

Line line_in_cells(Line line, bool is_ring, const World& world, Point size, const Reprojection& to_map) {
    return LineConverter(world, size, to_map).convert(std::move(line), is_ring);
}

}  // namespace mazepath::detail::inline map

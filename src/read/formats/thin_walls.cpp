// Reads drawings whose walls lie between the cells: +--+, micromouse o---o, and box-drawing characters.
// The posts stand on a lattice, whose pitch the first lines show. W×H cells become a grid of (2W+1)×(2H+1).
#include <algorithm>
#include <numeric>

#include "read/formats/formats.hpp"
#include "read/text/end_marks.hpp"
#include "read/text/grid_rows.hpp"
#include "read/text/page.hpp"

namespace mazepath::detail::read::formats {
namespace {

constexpr bool is_box(char32_t c) { return c >= 0x2500 && c < 0x2580; }
constexpr bool is_flat(char32_t c) { return c == '-' || is_among(c, U"=─━═—"); }
constexpr bool is_upright(char32_t c) { return c == '|' || is_among(c, U"│┃║"); }
constexpr bool is_post(char32_t c) { return c == '+' || c == 'o' || (is_box(c) && !is_flat(c) && !is_upright(c)); }
constexpr bool is_dot(char32_t c) { return is_among(c, U".*·•"); }
constexpr bool reaches_down(char32_t c) { return is_among(c, U"│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬"); }
constexpr bool reaches_up(char32_t c) { return is_among(c, U"│└┘├┤┴┼╵╰╯┃┗┛┣┫┻╋╹║╚╝╠╣╩╬"); }

InputError fault_in_drawing(const std::string& cause) {
    return InputError(Message{cause + "; line up the drawing, or name the walls with ", Option::wall,
                              " to read each symbol as a cell"});
}

[[noreturn]] void refuse_drawing(const std::string& cause) { throw fault_in_drawing(cause); }

bool is_drawn(std::string_view line) {
    const std::u32string symbols = decode(line);
    if (has_digit(line)) return false;
    return std::ranges::any_of(symbols, [](char32_t c) { return c == '|' || c == '+' || is_box(c); });
}

struct Posts {
    std::size_t indent = std::u32string::npos;
    /// The distance from post to post, in symbols and in lines. If it is 1 line, the arms of the posts draw the
    /// vertical walls.
    std::size_t across = 0;
    std::size_t down = 0;
    std::size_t columns = 0;
    bool counts_blank_lines = true;
};

std::size_t lines_between_posts(std::span<const std::u32string> lines, bool counts_blank_lines) {
    std::size_t pitch = 0;
    std::size_t y = 0;
    for (const std::u32string& line : lines) {
        if (line.empty() && (y == 0 || !counts_blank_lines)) continue;
        if (std::ranges::any_of(line, [](char32_t c) { return is_flat(c) || is_post(c); })) pitch = std::gcd(pitch, y);
        ++y;
    }
    return pitch;
}

Posts find_posts(std::span<const std::string> body) {
    Posts posts;
    std::vector<std::u32string> lines;
    for (const std::string& line : body) lines.push_back(decode(trim_end(line)));
    for (const std::u32string& line : lines) posts.indent = std::min(posts.indent, line.find_first_not_of(' '));
    std::size_t last = 0;
    for (const std::u32string& line : lines) {
        for (std::size_t x = posts.indent; x < line.size(); ++x) {
            const bool is_dot_post = is_dot(line[x]) && x > 0 && is_flat(line[x - 1]);
            if (!is_post(line[x]) && !is_upright(line[x]) && !is_dot_post) continue;
            posts.across = std::gcd(posts.across, x - posts.indent);
            last = std::max(last, x - posts.indent);
        }
    }
    posts.counts_blank_lines = lines_between_posts(lines, true) > 1;
    posts.down = lines_between_posts(lines, posts.counts_blank_lines);
    const auto has_arms = [](const std::u32string& line) { return std::ranges::any_of(line, reaches_down); };
    if (posts.across < 2 || posts.down == 0 || (posts.down == 1 && std::ranges::none_of(lines, has_arms))) {
        refuse_drawing("the posts and walls of this drawing are not evenly spaced");
    }
    posts.columns = last / posts.across;
    return posts;
}

class DrawingReader {
public:
    DrawingReader(const Scanner& scanner, const Posts& posts)
        : scanner_(&scanner), posts_(posts), cell_row_(2 * posts.columns + 1) {}

    void read_line(std::string_view text) {
        std::u32string line = decode(trim_end(text));
        if (line.empty()) {
            if (y_ > 0 && posts_.counts_blank_lines) ++blank_lines_;
            return;
        }
        if (line.find_first_not_of(' ') < posts_.indent) refuse_drawing("this line starts left of the maze");
        line.erase(0, posts_.indent);
        if (line.size() > width()) refuse_drawing("this line goes on to the right of the maze");
        last_length_ = line.size();
        for (; blank_lines_ > 0; --blank_lines_) add(U"");
        add(std::move(line));
    }

    Map finish(const Control& control) {
        if (y_ < 2 || (y_ - 1) % posts_.down != 0 || last_length_ + posts_.across < width()) {
            throw InputError("the drawing ends without its bottom wall; the file may be cut off");
        }
        Map map{.grid = rows_.finish(control), .frame = {.thin_walls = true}, .format = "thin-wall drawing"};
        map.notes.emplace_back("points and steps count cells, not characters");
        marks_.apply(map, false, [](char32_t letter) {
            throw InputError(quote(letter) + " cannot be an end beside the other marks; delete it");
        });
        for (std::vector<Point>* ends : {&map.starts, &map.goals}) {
            for (Point& end : *ends) end.y = std::min(end.y, map.frame.size(map.grid).y - 1);
        }
        return map;
    }

private:
    [[nodiscard]] std::size_t width() const { return posts_.columns * posts_.across + 1; }

    void add(std::u32string line) {
        given_ += std::ssize(line);
        check_padding(static_cast<std::int64_t>(y_ * width()), given_);
        const bool has_posts = y_ % posts_.down == 0;
        if (has_posts) line.resize(width(), ' ');
        if (has_posts) require_whole_walls(line);
        if (has_posts && y_ > 0) finish_cell_row(line);
        std::vector<std::uint8_t> post_row(has_posts ? cell_row_.size() : 0);
        for (std::size_t x = 0; x < line.size(); ++x) {
            const std::size_t column = x / posts_.across;
            const bool is_on_lattice = x % posts_.across == 0;
            if (has_posts && is_on_lattice) {
                post_row[2 * column] = 1;
                if (is_mark(line[x])) refuse_drawing(quote(line[x]) + " stands on a post");
            } else if (has_posts && is_flat(line[x])) {
                post_row[2 * column + 1] = 1;
            } else if (is_on_lattice && is_upright(line[x])) {
                cell_row_[2 * column] = 1;
            } else if (line[x] != ' ') {
                add_mark(line[x], std::min(column, posts_.columns - 1));
            }
        }
        if (has_posts) {
            rows_.add(post_row);
            posts_above_ = std::move(line);
        }
        ++y_;
    }

    void require_whole_walls(const std::u32string& line) const {
        for (std::size_t x = 1; x < line.size(); x += posts_.across) {
            const std::u32string_view wall = std::u32string_view(line).substr(x, posts_.across - 1);
            if (std::ranges::any_of(wall, is_flat) && !std::ranges::all_of(wall, is_flat))
                refuse_drawing("a wall stops between two posts");
        }
    }

    // A mark in a gap of the wall stands for the cell beside it. Dots and stars are a path that someone drew.
    void add_mark(char32_t symbol, std::size_t column) {
        if (is_dot(symbol)) return;
        const Point at{static_cast<std::int32_t>(column), static_cast<std::int32_t>(y_ / posts_.down)};
        if (is_mark(symbol)) {
            marks_.add(symbol, at);
            return;
        }
        const InputError refusal = fault_in_drawing(quote(symbol) + " is out of place in a drawing of thin walls");
        if (is_flat(symbol) || is_upright(symbol) || is_post(symbol)) throw InputError(refusal);
        marks_.add_unknown(symbol, at, refusal, scanner_->line());
    }

    void finish_cell_row(const std::u32string& posts_below) {
        for (std::size_t column = 0; column <= posts_.columns && posts_.down == 1; ++column) {
            const std::size_t x = column * posts_.across;
            cell_row_[2 * column] = reaches_down(posts_above_[x]) && reaches_up(posts_below[x]) ? 1 : 0;
        }
        rows_.add(cell_row_);
        std::ranges::fill(cell_row_, 0);
    }

    const Scanner* scanner_;
    Posts posts_;
    GridRows rows_;
    EndMarks marks_;
    std::vector<std::uint8_t> cell_row_;
    std::u32string posts_above_;
    std::size_t y_ = 0;
    std::size_t blank_lines_ = 0;
    std::size_t last_length_ = 0;
    std::int64_t given_ = 0;
};

}  // namespace

bool is_thin_walls(std::string_view head, const ReadOptions& options) {
    if (!options.wall.empty()) return false;
    const std::vector<std::string> rows = likely_rows(head, options);
    const auto has_no_cells = [](const std::string& row) { return row.find_first_of("#%X") == std::string::npos; };
    return !rows.empty() && std::ranges::count_if(rows, is_drawn) * 3 >= std::ssize(rows) &&
           std::ranges::all_of(rows, has_no_cells);
}

Map read_thin_walls(Scanner& scanner, const ReadOptions& options) {
    if (options.costs || options.invert) {
        throw InputError(Message{"a thin-wall drawing does not work with ",
                                 options.costs ? Option::costs : Option::invert, "; leave it out"});
    }
    Page page(scanner);
    page.take_preamble({.is_title =
                            [&](std::string_view line) {
                                return is_prose(line, options) || (has_digit(line) && !contains(line, "|"));
                            },
                        .width = [](std::string_view /*line*/) { return std::size_t{0}; }});
    DrawingReader reader(scanner, find_posts(page.body()));
    page.read_body([&](std::string_view line) { reader.read_line(line); });
    Map map = reader.finish(options.control);
    page.finish(map, options);
    return map;
}

}  // namespace mazepath::detail::read::formats

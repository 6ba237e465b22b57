// Reads a number from 0 to 15 for each cell: as packed hex digits, in a table, or in a pasted array.
#include <algorithm>
#include <charconv>
#include <sstream>

#include "read/cell_walls/cell_codes.hpp"
#include "read/cell_walls/cell_formats.hpp"
#include "read/text/array_start.hpp"
#include "read/text/characters.hpp"
#include "read/text/code_changes.hpp"
#include "read/text/code_ends.hpp"
#include "read/text/page.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::cell_walls {
namespace {

// A hex digit, or a number in any spelling.
std::optional<std::uint8_t> parse_code(std::string_view text) {
    std::uint8_t digit = 0;
    if (text.size() == 1 && std::from_chars(text.data(), text.data() + text.size(), digit, 16).ec == std::errc())
        return digit;
    const double number = parse_number(text).value_or(-1);
    const bool is_code = number >= 0 && number < 16 && number == static_cast<std::uint8_t>(number);
    return is_code ? std::optional(static_cast<std::uint8_t>(number)) : std::nullopt;
}

Fields cells_of(std::string_view line) {
    Fields fields = split(line, separator_of(line));
    std::erase(fields, "");
    if (fields.size() != 1) return fields;
    const std::string_view packed = fields[0];
    fields.clear();
    for (std::size_t x = 0; x < packed.size(); ++x) fields.push_back(packed.substr(x, 1));
    return fields;
}

std::size_t count_codes(std::string_view line) {
    const Fields cells = cells_of(line);
    return std::ranges::all_of(cells, [](std::string_view cell) { return parse_code(cell).has_value(); }) ? cells.size()
                                                                                                          : 0;
}

// A row with one typing mistake is not a title.
bool is_bits_title(std::string_view line) {
    const Fields cells = cells_of(line);
    const auto mistakes = std::ranges::count_if(cells, [](std::string_view cell) { return !parse_code(cell); });
    return mistakes > 1 || (mistakes == 1 && cells.size() < 3);
}

// The value in a line such as "EXIT=3,4  # comment".
std::string_view value_of(std::string_view line) {
    line = line.substr(0, line.find('#'));
    return line.substr(line.find_first_of("=:") + 1);
}

// As in "3,4", unless the line names the other end.
std::optional<Point> parse_point(std::string_view line, End end) {
    const std::string name = plain_name(line);
    std::string_view rest = name;
    if (take_end_name(rest).value_or(end) != end) return {};
    Fields fields = split(value_of(line), ',');
    std::erase(fields, "");
    if (fields.size() != 2) return {};
    const std::optional<std::int32_t> x = parse_count(fields[0]);
    const std::optional<std::int32_t> y = parse_count(fields[1]);
    return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

class WallBitsReader {
public:
    WallBitsReader(Scanner& scanner, const ReadOptions& options) : scanner_(&scanner), options_(&options) {}

    void read() {
        if (const std::optional<ArrayStart> start = find_array(scanner_->head(Scanner::block), *options_)) {
            if (!start->is_doubtful) scanner_->locating([&] { read_array(*start); });
            return;
        }
        page_.emplace(*scanner_);
        page_->take_preamble({.is_title = is_bits_title, .width = count_codes});
        page_->read_body([this](std::string_view line) { read_line(line); });
    }

    [[nodiscard]] const CellCodes& codes() const { return codes_; }

    Map finish() {
        if (points_.size() == 1) throw InputError("a start follows the rows, but no goal; the file may be cut off");
        BitLayout bits;
        Map map = codes_.to_map(all_layouts(), *options_, &bits);
        map.format = "wall bits";
        map.notes.push_back("north, east, south and west are " + std::to_string(bits.north) + ", " +
                            std::to_string(bits.east) + ", " + std::to_string(bits.south) + " and " +
                            std::to_string(bits.west) + ", set where " + (bits.set_is_wall ? "a wall is" : "open"));
        const auto is_off_the_maze = [&](Point p) { return p.x >= map.size().x || p.y >= map.size().y; };
        const bool row_may_lead = std::ranges::any_of(points_, is_off_the_maze);
        if (!points_.empty()) WrittenEnds{"the file", points_[0], points_[1], row_may_lead}.apply(map);
        if (has_solution_) map.notes.emplace_back("the file's own solution is skipped");
        if (page_) page_->finish(map, *options_);
        ends_.apply(map);
        return map;
    }

private:
    void add(std::string_view text) {
        const std::optional<std::uint8_t> code = parse_code(text);
        if (!code)
            throw InputError(quote(text) + " stands among wall bits, and is not a number from 0 to 15; correct it");
        codes_.add(*code);
    }

    void read_line(std::string_view line) {
        if (is_empty_row(line)) return;
        const std::optional<Point> point =
            codes_.width() > 2 ? parse_point(line, points_.empty() ? End::start : End::goal) : std::nullopt;
        if (point && points_.size() < 2) {
            points_.push_back(*point);
        } else if (points_.empty()) {
            for (const std::string_view cell : cells_of(line)) add(cell);
            codes_.end_row();
        } else if (!has_solution_ && plain_name(value_of(line)).find_first_not_of("neswudlr") == not_found) {
            has_solution_ = true;
        } else {
            throw InputError(quote(line) + " follows the ends, where only a solution in letters may; delete it");
        }
    }

    // In a flat list, lines end the rows.
    void read_array(ArrayStart start) {
        Token token;
        const auto next_outside = [&] {
            next_token(*scanner_, token);
            ends_.see(token);
            changes_.see(token, scanner_->line());
        };
        for (std::size_t i = 0; i < start.skipped; ++i) next_outside();
        next_token(*scanner_, token);
        ends_.see(token);
        changes_.see_array(token, scanner_->line());
        for (int depth = 1; depth > 0;) {
            next_token(*scanner_, token);
            if (token.kind == Token::Kind::end) throw InputError("the array is never closed; the file may be cut off");
            const bool is_bracket = token.kind == Token::Kind::open || token.kind == Token::Kind::close;
            if (is_bracket || (start.is_flat && token.starts_line)) end_any_row();
            if (is_bracket) {
                depth += token.kind == Token::Kind::open ? 1 : -1;
            } else if (token.kind == Token::Kind::string && depth == 1) {
                for (const std::string_view cell : cells_of(token.text)) add(cell);
                end_any_row();
            } else {
                add(token.text);
            }
        }
        while (token.kind != Token::Kind::end) next_outside();
        changes_.require_none();
    }

    void end_any_row() {
        if (!codes_.has_open_row()) return;
        codes_.end_row();
        scanner_->found_data();
    }

    Scanner* scanner_;
    const ReadOptions* options_;
    CellCodes codes_;
    std::optional<Page> page_;
    CodeEnds ends_;
    CodeChanges changes_;
    std::vector<Point> points_;
    bool has_solution_ = false;
};

}  // namespace

bool is_wall_bits(std::string_view head, const ReadOptions& options) {
    if (options.costs || options.invert || !options.wall.empty()) return false;
    if (std::ranges::count_if(
            head, [](char c) { return (c >= '2' && c <= '9') || (to_lower(c) >= 'a' && to_lower(c) <= 'f'); }) < 3)
        return false;
    std::istringstream input{std::string(without_cut_end(head))};
    Scanner scanner(input);
    WallBitsReader reader(scanner, options);
    try {
        reader.read();
    } catch (const InputError&) {
        // The rows above the error are enough to recognise the format. `read_wall_bits` will then report the error.
        return reader.codes().resemble_walls();
    }
    return reader.codes().resemble_walls();
}

Map read_wall_bits(Scanner& scanner, const ReadOptions& options) {
    WallBitsReader reader(scanner, options);
    reader.read();
    return reader.finish();
}

}  // namespace mazepath::detail::read::cell_walls

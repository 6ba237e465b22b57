#include "read/trips/trip_table.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "read/text/characters.hpp"
#include "read/trips/records.hpp"

namespace mazepath::detail::read::trips {
namespace {

double parse_real(std::string_view field) {
    const std::optional<double> number = parse_number(field);
    if (number && std::isfinite(*number) && has_digit(field)) return *number;
    require_text(field);
    throw InputError((field.empty() ? "an empty field" : quote(field)) + " is not a number; correct it");
}

std::int32_t parse_cells(std::string_view field) {
    std::int32_t whole = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), whole);
    if (error == std::errc{} && end == field.data() + field.size()) return whole;
    const double number = parse_real(field);
    if (std::abs(number) > 2e9) throw InputError(quote(field) + " is far outside any map; correct it");
    // A spreadsheet writes a thousand as 1,000 or 1.000, and one as 1.0.
    const bool may_be_grouped = number != 0 && (field.ends_with(",000") || field.ends_with(".000"));
    if (number == std::floor(number) && !may_be_grouped) return static_cast<std::int32_t>(number);
    throw InputError(
        Message{quote(field) + " is not a plain whole number; write cells without decimals or groups, " + "or add ",
                Option::world, " for metres"});
}

// A spreadsheet's #N/A or #DIV/0! is a faulty query, which must be reported and not skipped as a comment.
bool is_comment(std::string_view line) {
    const std::string_view words = trim(line);
    if (!words.starts_with('#')) return is_empty_row(words) || is_fence(words);
    return !is_error_value(words);
}

// Matches a line such as (1,7),(47,46), whose numbers do not parse because of the brackets.
bool has_only_digits_and_signs(std::string_view line) {
    return has_digit(line) && std::ranges::all_of(line, [](char c) { return c >= '\t' && c <= '~' && !is_letter(c); });
}

// Whether a line is a title or a row of names. A line with a few numbers is a query, even if it is faulty. So is a line
// with as many fields as a query and a number among them, unless it is a sentence.
bool is_heading(const Fields& fields, char separator, std::size_t width) {
    const auto numbers =
        std::ranges::count_if(fields, [](std::string_view field) { return parse_number(field).has_value(); });
    const auto filled = std::ssize(fields) - std::ranges::count(fields, "");
    if (std::ranges::any_of(fields, is_error_value)) return false;
    return numbers < filled && std::cmp_less(numbers, std::min<std::size_t>(width, 3)) &&
           (numbers < (separator == ' ' ? 2 : 1) || std::cmp_not_equal(filled, width));
}

[[noreturn]] void refuse_only_headings(TripShape shape) {
    throw InputError((shape.has_goals ? "no query so far; give a Moving AI scenario, or lines of "
                                      : "no point so far; give lines of ") +
                     shape.usual_names());
}

Message describe_unknown_names(std::string_view names, std::uint64_t line, TripShape shape) {
    const std::string floors = shape.has_floors ? "on a map with floors a point has three coordinates, and " : "";
    return {Message::Line{line}, ": " + floors + quote(names) +
                                     " does not tell which column holds which coordinate; name the columns " +
                                     shape.usual_names()};
}

TripLine with_length(TripLine trip, std::string_view length) {
    const std::size_t point = length.find_first_of(".,");
    trip.length = parse_real(length);
    trip.decimals = point == std::string_view::npos ? 0 : static_cast<int>(length.size() - point - 1);
    return trip;
}

}  // namespace

TripTable::TripTable(std::istream& input, Place size, TripShape shape, std::optional<World> metres)
    : scanner_(input),
      size_(size.flat()),
      shape_(shape),
      metres_(std::move(metres)),
      columns_(usual_columns(shape)),
      width_(shape.width()) {
    if (scanner_.peek() == Scanner::end) throw InputError("the file is empty; write lines of " + shape_.usual_names());
    require_text(scanner_.arrived());
    scanner_.locating([this] { read_headings(); });
}

std::optional<TripLine> TripTable::next() {
    return scanner_.locating([this]() -> std::optional<TripLine> {
        if (!std::exchange(has_waiting_line_, false)) {
            do {
                if (!next_line()) return {};
            } while (skips_comment());
        }
        scanner_.found_data();
        if (is_scenario_) return shape_.has_floors ? parse_voxel_scenario_line() : parse_scenario_line();
        line_ = whole_record(line_, separator_, scanner_, record_);
        return parse_table_line();
    });
}

std::optional<double> TripTable::number(std::size_t column) const {
    if (column >= fields_.size() || fields_[column].empty()) return std::nullopt;
    const std::optional<double> number = parse_number(fields_[column]);
    return number && std::isfinite(*number) ? *number : parse_real(fields_[column]);
}

bool TripTable::next_line() {
    const std::optional<std::string_view> line = scanner_.next_line();
    line_ = line.value_or("");
    line_number_ = scanner_.line();
    return line.has_value();
}

bool TripTable::skips_comment() {
    if (!is_comment(line_)) return false;
    if (trim(line_).starts_with('#')) {
        ++remarks_;
    } else if (has_names_) {
        // A line of nothing but quotes may open a field that goes on in the next.
        line_ = whole_record(line_, separator_, scanner_, record_);
    }
    return is_comment(line_);
}

void TripTable::read_headings() {
    constexpr int most_headings = 20;
    int headings = 0;
    while (headings <= most_headings && next_line()) {
        // NumPy writes the names of the columns as a comment.
        const std::string_view names = line_.substr(line_.starts_with("# ") ? 2 : 0);
        const char separator = separator_of(names);
        split(names, separator, fields_);
        if (!has_names_) separator_ = separator;
        const bool may_name =
            !is_scenario_ &&
            (is_comment(line_) || (is_heading(fields_, separator, width_) && !has_only_digits_and_signs(line_)));
        if ((may_name && read_names(names, separator)) || skips_comment()) continue;
        has_waiting_line_ = !may_name || has_names_;
        if (has_waiting_line_) break;
        is_scenario_ = headings++ == 0 && shape_.has_goals && to_lower(fields_[0]) == "version";
        if (is_scenario_ && (fields_.size() != 2 || parse_number(fields_[1]) != 1)) {
            throw InputError("only scenarios of version 1 can be read");
        }
    }
    check_headings(headings > 0);
}

void TripTable::check_headings(bool has_any) {
    if (is_scenario_) {
        shape_.numbering = {};
        columns_ = usual_columns(shape_);
        if (has_waiting_line_) check_scenarios_map();
    } else if (!has_names_) {
        if (unknown_names_) throw InputError(*unknown_names_);
        if (!has_waiting_line_ && has_any) refuse_only_headings(shape_);
    }
}

void TripTable::check_scenarios_map() {
    if (!shape_.has_floors) return require_size_of_map();
    // A scenario of voxels names its map on a line of its own.
    has_waiting_line_ = !fields_.empty() && parse_number(fields_.back());
}

bool TripTable::read_names(std::string_view line, char separator) {
    const std::optional<TripColumns> columns = find_trip_columns(fields_, shape_);
    if (!columns) {
        if (may_name_columns(fields_, separator == ' ' || is_comment(line_), shape_))
            unknown_names_ = describe_unknown_names(line, line_number_, shape_);
        return false;
    }
    if (columns->counts_cells && metres_) {
        throw InputError(Message{"these names refer to rows and columns, but with ", Option::world,
                                 " the numbers are positions; name the columns " + shape_.usual_names()});
    }
    columns_ = *columns;
    width_ = fields_.size();
    separator_ = separator;
    has_names_ = true;
    return true;
}

// A malformed first line is left for `next` to report, so that the rest is still read.
void TripTable::require_size_of_map() {
    split(line_, ' ', fields_);
    if (fields_.size() < 9 || !has_digit(from_right(7)) || !has_digit(from_right(6))) return;
    const Point size{parse_cells(from_right(7)), parse_cells(from_right(6))};
    if (size == size_) return;
    throw InputError(Message{"the scenario is for a map of size ", Message::Size{size.x, size.y}, ", and this map is ",
                             Message::Size{size_.x, size_.y}, "; give the map that it was made for"});
}

TripLine TripTable::parse_scenario_line() {
    require_size_of_map();
    if (fields_.size() < 9) {
        throw InputError("this line has " + count_of(fields_.size(), "field") + "; a scenario's has bucket, map, " +
                         "width, height, start x and y, goal x and y, and length");
    }
    const auto whole = [this](std::size_t place) { return parse_cells(from_right(place)); };
    if (Point{whole(7), whole(6)} != size_) throw InputError("the map's size is missing; correct the line");
    return with_length({.start = {whole(5), whole(4)}, .goal = {whole(3), whole(2)}, .line = line_number_},
                       from_right(1));
}

TripLine TripTable::parse_voxel_scenario_line() {
    split(line_, ' ', fields_);
    if (fields_.size() == 8) return with_length(trip_in_columns(), fields_[6]);
    throw InputError("this line has " + count_of(fields_.size(), "field") +
                     "; on a map with floors a scenario's has start x, y and z, goal x, y and z, length and ratio");
}

TripLine TripTable::parse_table_line() {
    split(line_, separator_, fields_);
    // A faulty first line may have shown the wrong separator, and NumPy's header has its own.
    if (fields_.size() == 1) {
        const char separator = separator_of(line_);
        split(line_, separator, fields_);
        if (!has_names_) separator_ = separator;
    }
    while (fields_.size() > width_ && fields_.back().empty()) fields_.pop_back();
    while (!has_names_ && fields_.size() > width_ && fields_.front().empty()) fields_.erase(fields_.begin());
    const auto last_of = [&](const auto& end) { return *std::max_element(end.begin(), end.begin() + shape_.axes()); };
    if (fields_.size() > width_ || fields_.size() <= std::max(last_of(columns_.start), last_of(goal_columns()))) {
        throw InputError("this line has " + count_of(fields_.size(), "field") + " instead of " +
                         std::to_string(width_) + "; write " + shape_.usual_names() +
                         ", or name the columns in a first line");
    }
    return trip_in_columns();
}

TripLine TripTable::trip_in_columns() const {
    const auto position_of = [&](const auto& end) {
        return Position{parse_real(fields_[end[0]]), parse_real(fields_[end[1]])};
    };
    const auto place_of = [&](const auto& end) {
        const Point cell = metres_ ? metres_->to_cell(position_of(end))
                                   : Point{parse_cells(fields_[end[0]]), parse_cells(fields_[end[1]])};
        const Place place{cell.x, cell.y, shape_.has_floors ? parse_cells(fields_[end[2]]) : 0};
        return Numbering{.first = shape_.numbering.first}.read(place, shape_.has_floors);
    };
    TripLine trip{.start = place_of(columns_.start), .goal = place_of(goal_columns()), .line = line_number_};
    if (metres_) trip.positions = {position_of(columns_.start), position_of(goal_columns())};
    if (columns_.name < fields_.size()) trip.name = printable(fields_[columns_.name]);
    return trip;
}

}  // namespace mazepath::detail::read::trips

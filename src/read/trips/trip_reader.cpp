// Reads files of queries: Moving AI scenarios, and tables of sx,sy,gx,gy.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "mazepath/trips.hpp"
#include "read/text/characters.hpp"
#include "read/text/scanner.hpp"
#include "read/text/table_fields.hpp"
#include "read/trips/records.hpp"
#include "read/trips/trip_columns.hpp"

namespace mazepath {

namespace trips = detail::read::trips;
namespace text = detail::read::text;

namespace {

using text::count_of;
using text::Fields;
using text::quote;

double parse_real(std::string_view field) {
    const std::optional<double> number = text::parse_number(field);
    if (number && std::isfinite(*number) && text::has_digit(field)) return *number;
    text::require_text(field);
    throw InputError((field.empty() ? "an empty field" : quote(field)) + " is no number; correct it");
}

std::int32_t parse_whole(std::string_view field) {
    std::int32_t whole = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), whole);
    if (error == std::errc{} && end == field.data() + field.size()) return whole;
    const double number = parse_real(field);
    if (std::abs(number) > 2e9) throw InputError(quote(field) + " is far outside any map; correct it");
    // A spreadsheet writes a thousand as 1,000 or 1.000, and one as 1.0.
    const bool may_be_grouped = number != 0 && (field.ends_with(",000") || field.ends_with(".000"));
    if (number == std::floor(number) && !may_be_grouped) return static_cast<std::int32_t>(number);
    throw InputError(
        Message{quote(field) + " is no plain whole number; write cells without decimals or groups, " + "or add ",
                Option::world, " for metres"});
}

// A spreadsheet's #N/A or #DIV/0! is a faulty query, which must not vanish.
bool is_remark(std::string_view line) {
    const std::string_view text = text::trim(line);
    if (!text.starts_with('#')) return text::is_empty_row(text) || text::is_fence(text);
    return !text::is_error_value(text);
}

// A title or a row of names. A line with a few numbers is a query, even if a faulty one, and so is one of four
// fields with a number among them, unless it is a sentence.
bool is_heading(const Fields& fields, char separator) {
    const auto numbers =
        std::ranges::count_if(fields, [](std::string_view field) { return text::parse_number(field).has_value(); });
    const auto filled = std::ssize(fields) - std::ranges::count(fields, "");
    if (std::ranges::any_of(fields, text::is_error_value)) return false;
    return numbers < filled && numbers < 3 && (numbers < (separator == ' ' ? 2 : 1) || filled != 4);
}

}  // namespace

class TripReader::State {
public:
    State(std::istream& input, Point size, std::optional<World> metres)
        : scanner_(input), size_(size), metres_(metres) {
        if (scanner_.peek() == text::Scanner::end)
            throw InputError("the file is empty; write a line of sx,sy,gx,gy for each query");
        text::require_text(scanner_.arrived());
        scanner_.locating([this] { read_headings(); });
    }

    [[nodiscard]] bool is_scenario() const { return is_scenario_; }
    [[nodiscard]] std::uint64_t remarks() const { return remarks_; }

    std::optional<TripLine> next() {
        return scanner_.locating([this]() -> std::optional<TripLine> {
            if (!std::exchange(has_waiting_line_, false)) {
                do {
                    if (!next_line()) return {};
                } while (skips_remark());
            }
            scanner_.found_data();
            if (is_scenario_) return parse_scenario_line();
            line_ = trips::whole_record(line_, separator_, scanner_, record_);
            return parse_table_line();
        });
    }

private:
    bool next_line() {
        const std::optional<std::string_view> line = scanner_.next_line();
        line_ = line.value_or("");
        line_number_ = scanner_.line();
        return line.has_value();
    }

    bool skips_remark() {
        if (!is_remark(line_)) return false;
        if (text::trim(line_).starts_with('#')) {
            ++remarks_;
        } else if (has_names_) {
            // A line of nothing but quotes may open a field that goes on in the next.
            line_ = trips::whole_record(line_, separator_, scanner_, record_);
        }
        return is_remark(line_);
    }

    void read_headings() {
        constexpr int most_headings = 20;
        int headings = 0;
        while (headings <= most_headings && next_line()) {
            // NumPy writes the names of the columns as a remark.
            const std::string_view names = line_.substr(line_.starts_with("# ") ? 2 : 0);
            const char separator = text::separator_of(names);
            text::split(names, separator, fields_);
            if (!has_names_) separator_ = separator;
            const bool may_name = !is_scenario_ && (is_remark(line_) || is_heading(fields_, separator));
            if ((may_name && read_names(separator)) || skips_remark()) continue;
            has_waiting_line_ = !may_name || has_names_;
            if (has_waiting_line_) break;
            is_scenario_ = headings++ == 0 && text::to_lower(fields_[0]) == "version";
            if (is_scenario_ && (fields_.size() != 2 || text::parse_number(fields_[1]) != 1)) {
                throw InputError("only scenarios of version 1 can be read");
            }
        }
        if (!has_waiting_line_ && !is_scenario_ && !has_names_ && headings > 0) {
            throw InputError("no query so far; give a Moving AI scenario, or a line of sx,sy,gx,gy for each query");
        }
        if (has_waiting_line_ && is_scenario_) require_size_of_map();
    }

    bool read_names(char separator) {
        const std::optional<trips::TripColumns> columns = trips::find_trip_columns(fields_, separator);
        if (!columns) return false;
        columns_ = *columns;
        width_ = fields_.size();
        separator_ = separator;
        has_names_ = true;
        return true;
    }

    // The map's name may hold spaces, so the numbers are counted from the right.
    [[nodiscard]] std::string_view from_right(std::size_t place) const { return fields_[fields_.size() - place]; }

    // A malformed first line is left for `next` to report, so that the rest is still read.
    void require_size_of_map() {
        text::split(line_, ' ', fields_);
        if (fields_.size() < 9 || !text::has_digit(from_right(7)) || !text::has_digit(from_right(6))) return;
        const Point size{parse_whole(from_right(7)), parse_whole(from_right(6))};
        if (size == size_) return;
        throw InputError(Message{"the scenario is for a map of size ", Message::Size{size.x, size.y},
                                 ", and this map is ", Message::Size{size_.x, size_.y},
                                 "; give the map that it was made for"});
    }

    TripLine parse_scenario_line() {
        require_size_of_map();
        if (fields_.size() < 9) {
            throw InputError("this line has " + count_of(fields_.size(), "field") + "; a scenario's has bucket, map, " +
                             "width, height, start x and y, goal x and y, and length");
        }
        const auto whole = [this](std::size_t place) { return parse_whole(from_right(place)); };
        if (Point{whole(7), whole(6)} != size_) throw InputError("the map's size is missing; correct the line");
        const std::string_view length = from_right(1);
        const std::size_t point = length.find_first_of(".,");
        return {.trip = {{whole(5), whole(4)}, {whole(3), whole(2)}},
                .line = scanner_.line(),
                .length = parse_real(length),
                .decimals = point == std::string_view::npos ? 0 : static_cast<int>(length.size() - point - 1)};
    }

    TripLine parse_table_line() {
        text::split(line_, separator_, fields_);
        // A faulty first line may have shown the wrong separator, and NumPy's header has its own.
        if (fields_.size() == 1) {
            const char separator = text::separator_of(line_);
            text::split(line_, separator, fields_);
            if (!has_names_) separator_ = separator;
        }
        while (fields_.size() > width_ && fields_.back().empty()) fields_.pop_back();
        while (!has_names_ && fields_.size() > width_ && fields_.front().empty()) fields_.erase(fields_.begin());
        if (fields_.size() > width_ || fields_.size() <= std::ranges::max(columns_)) {
            throw InputError("this line has " + count_of(fields_.size(), "field") + " instead of " +
                             std::to_string(width_) + "; write sx,sy,gx,gy, or name the columns so in a first line");
        }
        return {.trip = {parse_point(0), parse_point(2)}, .line = line_number_};
    }

    [[nodiscard]] Point parse_point(std::size_t first) const {
        const std::string_view x = fields_[columns_[first]];
        const std::string_view y = fields_[columns_[first + 1]];
        return metres_ ? metres_->to_cell({parse_real(x), parse_real(y)}) : Point{parse_whole(x), parse_whole(y)};
    }

    text::Scanner scanner_;
    Point size_;
    std::optional<World> metres_;
    bool is_scenario_ = false;
    char separator_ = ',';
    trips::TripColumns columns_{0, 1, 2, 3};
    std::size_t width_ = 4;
    bool has_names_ = false;
    std::uint64_t remarks_ = 0;
    std::string_view line_;
    std::uint64_t line_number_ = 0;
    std::string record_;
    /// `line_` was read to find the end of the headings, and is not yet handed out.
    bool has_waiting_line_ = false;
    Fields fields_;
};

TripReader::TripReader(std::istream& input, Point size, std::optional<World> metres)
    : state_(std::make_unique<State>(input, size, metres)) {}
TripReader::TripReader(TripReader&& other) noexcept = default;
TripReader& TripReader::operator=(TripReader&& other) noexcept = default;
TripReader::~TripReader() = default;

bool TripReader::is_scenario() const { return state_->is_scenario(); }

std::uint64_t TripReader::remarks() const { return state_->remarks(); }

std::optional<TripLine> TripReader::next() { return state_->next(); }

}  // namespace mazepath

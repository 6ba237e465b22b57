// Reads a Moving AI scenario, or a table with one place or two on each line.
#pragma once

#include <istream>
#include <optional>
#include <string>

#include "mazepath/trips.hpp"
#include "read/text/scanner.hpp"
#include "read/trips/trip_columns.hpp"

namespace mazepath::detail::read::trips {

/// The member functions behave like those of `TripReader` with the same names.
class TripTable {
public:
    TripTable(std::istream& input, Place size, TripShape shape, std::optional<World> metres);

    [[nodiscard]] bool is_scenario() const { return is_scenario_; }
    [[nodiscard]] std::uint64_t remarks() const { return remarks_; }
    [[nodiscard]] const TripColumns& columns() const { return columns_; }

    std::optional<TripLine> next();
    /// A number in the line that `next` gave. Nothing if the field is empty or absent.
    [[nodiscard]] std::optional<double> number(std::size_t column) const;
    /// The fields of that line.
    [[nodiscard]] const Fields& fields() const { return fields_; }

private:
    bool next_line();
    bool skips_comment();
    void read_headings();
    void check_headings(bool has_any);
    bool read_names(std::string_view line, char separator);
    [[nodiscard]] const std::array<std::size_t, 3>& goal_columns() const {
        return shape_.has_goals ? columns_.goal : columns_.start;
    }
    // The map's name may hold spaces, so the numbers are counted from the right.
    [[nodiscard]] std::string_view from_right(std::size_t place) const { return fields_[fields_.size() - place]; }
    void check_scenarios_map();
    void require_size_of_map();
    TripLine parse_scenario_line();
    TripLine parse_voxel_scenario_line();
    TripLine parse_table_line();
    [[nodiscard]] TripLine trip_in_columns() const;

    Scanner scanner_;
    Point size_;
    TripShape shape_;
    std::optional<World> metres_;
    bool is_scenario_ = false;
    char separator_ = ',';
    TripColumns columns_;
    std::size_t width_;
    bool has_names_ = false;
    /// Why a line that looks like a row of names was not accepted. This is an error unless another line names the
    /// columns.
    std::optional<Message> unknown_names_;
    std::uint64_t remarks_ = 0;
    std::string_view line_;
    std::uint64_t line_number_ = 0;
    std::string record_;
    /// `line_` was read to find the end of the headings, and is not yet handed out.
    bool has_waiting_line_ = false;
    Fields fields_;
};

}  // namespace mazepath::detail::read::trips

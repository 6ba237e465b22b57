// A result as a line of JSON or CSV.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/option_table.hpp"
#include "output/notation.hpp"

namespace mazepath::cli::inline output {

/// What is printed of one query.
struct Answer {
    const MapResult& result;
    double seconds;
    /// The query's ends, which are printed if there is no path.
    std::optional<MapTrip> asked{};
    /// Set only in a list of routes: whether this route is a shortest one.
    std::optional<bool> shortest{};
    /// The query's ends, if they were given as positions.
    std::optional<std::array<Position, 2>> positions{};
    /// The names of the features at the ends and the stops, if vector files gave them.
    std::string start_name{};
    std::string goal_name{};
    std::vector<std::string> stop_names{};
};

inline constexpr detail::OptionInfo poses_option{
    .keyword = "poses",
    .kind = detail::OptionKind::number,
    .value_name = "SPACING",
    .help = "With `world` and `json`, also give the path as poses of x, y and yaw, at most this far apart."};

/// Writes an array of cells, or of positions if the notation has a world. `Spot` is `Place` or `Vertex`.
template <class Spot>
void write_json_places(detail::JsonWriter& json, const std::vector<Spot>& places, const Notation& notation);

class AnswerFormat {
public:
    /// The query must outlive the format. If the notation has a world, places are also written as positions.
    /// With a `pose_spacing`, JSON has the path as poses too.
    AnswerFormat(const MapQuery& query, const Notation& notation, std::optional<double> pose_spacing = {});

    /// Each writes one line, and flushes `text`.
    void write_json(detail::TextWriter text, const Answer& answer) const;
    void write_csv(detail::TextWriter text, const Answer& answer) const;

    [[nodiscard]] std::string csv_header() const;
    /// The row of a query that could not be read.
    [[nodiscard]] std::string invalid_csv() const;
    [[nodiscard]] static std::string invalid_json();

private:
    void write_json_metres(detail::JsonWriter& json, const Answer& answer, const World& world,
                           std::optional<MapTrip> ends) const;

    const MapQuery& query_;
    bool has_path_ = query_.path_form != PathForm::none;
    bool has_stops_ = !query_.via.empty() || !query_.via_areas.empty();
    Notation notation_;
    std::optional<double> pose_spacing_;
};

}  // namespace mazepath::cli::inline output

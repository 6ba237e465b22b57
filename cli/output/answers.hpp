// A result as a line of JSON or CSV.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "output/notation.hpp"

namespace mazepath::cli::inline output {

/// What is printed of one query.
struct Answer {
    const MapResult& result;
    double seconds;
    /// The ends that were asked for, which stand in for those of a missing path.
    std::optional<MapTrip> asked{};
    /// Whether it is a shortest one, where it is one of many routes.
    std::optional<bool> shortest{};
    /// The asked ends, where they were given as positions.
    std::optional<std::array<Position, 2>> positions{};
};

class AnswerFormat {
public:
    /// With metres, the points are given in that world too.
    AnswerFormat(const MapQuery& query, const Notation& notation)
        : has_path_(query.path_form != PathForm::none),
          has_waypoints_(query.smooth),
          has_letters_(query.letters),
          has_stops_(!query.via.empty()),
          snaps_(query.snap || query.snap_within),
          notation_(notation) {}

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

    bool has_path_;
    bool has_waypoints_;
    bool has_letters_;
    bool has_stops_;
    bool snaps_;
    Notation notation_;
};

}  // namespace mazepath::cli::inline output

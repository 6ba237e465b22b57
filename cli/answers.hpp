// A result as a line of JSON or CSV.
#pragma once

#include <optional>
#include <ostream>
#include <string>

#include "mazepath/frame.hpp"
#include "mazepath/result.hpp"

namespace mazepath::cli {

/// What is printed of one query. The result is in the user's coordinates.
struct Answer {
    const Result& result;
    double seconds;
    /// The ends that were asked for, which stand in for those of a missing path.
    std::optional<Trip> asked{};
    /// Whether it is a shortest one, where it is one of many routes.
    std::optional<bool> shortest{};
};

class AnswerFormat {
public:
    /// With `metres`, the cost and the points are given in that world too.
    AnswerFormat(const Query& query, std::optional<World> metres)
        : has_path_(query.path_form != PathForm::none), has_waypoints_(query.smooth), metres_(metres) {}

    /// Appends a line to `text`. With `overflow`, a long line is moved there piece by piece.
    void append_json(std::string& text, const Answer& answer, std::ostream* overflow = nullptr) const;

    [[nodiscard]] std::string csv_header() const;
    void append_csv(std::string& text, const Answer& answer) const;
    /// The row of a query that could not be read.
    [[nodiscard]] std::string invalid_csv() const;

private:
    bool has_path_;
    bool has_waypoints_;
    std::optional<World> metres_;
};

}  // namespace mazepath::cli

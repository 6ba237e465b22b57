#include "output/tally.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazepath::cli::inline output {
namespace {

bool matches(const TripLine& query, double published, Status status, double cost) {
    if (published == 0 && query.start != query.goal) return status == Status::no_path || status == Status::blocked;
    // Scenarios give two decimals or six digits, without trailing zeros, and some were summed in single precision.
    const double slack = std::pow(10.0, -std::max(query.decimals, 2)) + 1e-5 * published;
    return status == Status::found && std::abs(cost - published) <= slack;
}

}  // namespace

void Tally::add(const TripLine& query, Status status, double cost) {
    ++count_;
    ++by_status_[status];
    if (!query.length) return;
    ++published_;
    if (matches(query, *query.length, status, cost)) {
        ++matching_;
    } else if (first_mismatch_ == 0) {
        first_mismatch_ = query.line;
    }
}

std::string Tally::summary(std::uint64_t remarks) const {
    std::string text = fmt::format("{} {}", count_, count_ == 1 ? "query" : "queries");
    const char* separator = ":";
    for (const auto& [status, count] : by_status_) {
        text += fmt::format("{} {} {}", separator, count, to_string(status));
        separator = ",";
    }
    if (has_invalid()) text += fmt::format("{} {} invalid", separator, invalid_);
    if (published_ > 0) text += fmt::format(". {} of {} lengths match the published ones", matching_, published_);
    if (first_mismatch_ > 0) text += fmt::format("; the first that differs is on line {}", first_mismatch_);
    if (remarks > 0) text += fmt::format(". {} {} skipped", remarks, remarks == 1 ? "remark" : "remarks");
    return text + ".\n";
}

}  // namespace mazepath::cli::inline output

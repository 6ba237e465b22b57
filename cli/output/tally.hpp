// Counts the outcomes of a batch, and compares a scenario's lengths with the published ones.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "mazepath/result.hpp"
#include "mazepath/trips.hpp"

namespace mazepath::cli::inline output {

class Tally {
public:
    void add(const TripLine& query, Status status, double cost);
    void add_invalid() { ++count_, ++invalid_; }

    [[nodiscard]] std::uint64_t count() const { return count_; }
    [[nodiscard]] bool has_invalid() const { return invalid_ > 0; }
    [[nodiscard]] std::string summary(std::uint64_t remarks) const;

private:
    std::uint64_t count_ = 0;
    std::uint64_t invalid_ = 0;
    std::map<Status, std::uint64_t> by_status_;
    std::uint64_t published_ = 0;
    std::uint64_t matching_ = 0;
    std::uint64_t first_mismatch_ = 0;
};

}  // namespace mazepath::cli::inline output

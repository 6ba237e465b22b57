// A guide for each thread.
#pragma once

#include <deque>
#include <functional>

#include "solver/guide.hpp"

namespace mazepath::detail::solver {

/// Does the job of this number, with a guide that is its own meanwhile.
using Job = std::function<Batch::Delivery(const Guide& guide, std::size_t number, const Control& control)>;
/// Does so many jobs, and makes their deliveries in order. A job that has none returns an empty one.
using Share = std::function<void(std::size_t count, const Job& job)>;

class Crew {
public:
    Crew(const Map& map, const MapRules& rules, unsigned threads) : guide(map, rules, threads), threads_(threads) {}

    [[nodiscard]] unsigned size() const;
    /// On all the threads. The control must outlive what they return.
    [[nodiscard]] Share together(const Control& control);
    [[nodiscard]] static Share alone(const Guide& guide, const Control& control);

    /// That of the calling thread.
    Guide guide;

private:
    unsigned threads_;
    std::deque<Guide> others_;
};

}  // namespace mazepath::detail::solver

// Many queries on one map, on all cores.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "mazepath/control.hpp"
#include "mazepath/grid.hpp"
#include "mazepath/index.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "mazepath/rules.hpp"

namespace mazepath {

/// Keeps a solver for each thread from one call to the next. Answers do not depend on the number of threads.
/// A trip with an end on a wall or off the grid gets `Status::blocked`, and the others go on.
class Batch {
public:
    /// 0 threads is one for each core. The grid must outlive the batch, and may be edited between calls.
    explicit Batch(const Grid& grid, const Rules& rules = {}, unsigned threads = 0);
    explicit Batch(const Grid&& grid, const Rules& rules = {}, unsigned threads = 0) = delete;
    explicit Batch(const Index& index, unsigned threads = 0);
    Batch(Batch&& other) noexcept;
    Batch& operator=(Batch&& other) noexcept;
    ~Batch();

    /// The results in the order of the trips. `options` applies to each; its own ends are ignored.
    [[nodiscard]] std::vector<Result> find_paths(std::span<const Trip> trips, const Query& options = {},
                                                 const Control& control = {});

    /// Called on the thread that called `stream`, in the order of the trips.
    using Delivery = std::function<void()>;
    /// Called on any thread, as soon as a trip is answered: the place for work such as formatting. It gets the
    /// trip's index, the result, and the seconds that it took.
    using Preparation = std::function<Delivery(std::size_t, Result, double)>;

    /// As `find_paths`, holding only a bounded number of results at a time.
    void stream(std::span<const Trip> trips, const Query& options, const Preparation& prepare,
                const Control& control = {});

private:
    class Workers;
    std::unique_ptr<Workers> workers_;
};

}  // namespace mazepath

// An index, kept in step with a grid's edits for as long as it survives them.
#pragma once

#include <mutex>

#include "mazepath/index.hpp"

namespace mazepath::detail::solver {

class LiveIndex {
public:
    /// The grid must outlive this. Both throw as `Index::updated` does.
    LiveIndex(const Index& index, const Grid& grid, const Rules& rules)
        : built_(index),
          grid_(grid),
          first_(index.updated(grid, rules)),
          first_at_(grid.journal().now()),
          latest_(first_),
          latest_at_(first_at_) {}

    /// Any number of threads may ask at once. It lasts until the next edit.
    [[nodiscard]] const Index& now() const {
        // A map that is never edited needs no lock, which a forked process could have inherited shut.
        if (grid_.journal().now() == first_at_) return first_;
        const std::scoped_lock lock(mutex_);
        if (grid_.journal().now() != latest_at_) {
            latest_ = built_.updated(grid_);
            latest_at_ = grid_.journal().now();
        }
        return latest_;
    }

private:
    Index built_;
    const Grid& grid_;
    Index first_;
    Journal::Mark first_at_;
    mutable std::mutex mutex_;
    mutable Index latest_;
    mutable Journal::Mark latest_at_;
};

}  // namespace mazepath::detail::solver

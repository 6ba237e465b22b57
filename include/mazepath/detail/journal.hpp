// The latest edits of a grid. Solvers use them to update their caches.
#pragma once

#include <cstdint>
#include <vector>

#include "mazepath/point.hpp"

namespace mazepath::detail {

class Journal {
public:
    /// A moment in one grid's history. Copying, moving or refilling a grid starts a new history.
    struct Mark {
        std::uint64_t history = 0;
        std::uint64_t edits = 0;
        friend bool operator==(Mark, Mark) = default;
    };

    Journal() noexcept { restart(); }
    Journal(const Journal& /*other*/) noexcept : Journal() {}
    Journal& operator=(const Journal& other) noexcept {
        if (this != &other) restart();
        return *this;
    }
    ~Journal() = default;

    void restart() noexcept;
    void record(Point edited);

    [[nodiscard]] Mark now() const { return now_; }

    /// Calls `visit` with each cell edited since `mark`. False if the journal does not reach back that far.
    template <class Visit>
    [[nodiscard]] bool replay(Mark mark, Visit visit) const {
        if (mark.history != now_.history || now_.edits - mark.edits > capacity) return false;
        for (std::uint64_t edit = mark.edits; edit < now_.edits; ++edit) visit(ring_[edit % capacity]);
        return true;
    }

private:
    static constexpr std::uint64_t capacity = 4096;

    Mark now_;
    std::vector<Point> ring_;
};

}  // namespace mazepath::detail

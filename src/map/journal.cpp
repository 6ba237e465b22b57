// Recording edits.
#include "mazepath/detail/journal.hpp"

#include <atomic>

namespace mazepath::detail {

void Journal::restart() noexcept {
    static std::atomic<std::uint64_t> histories{0};
    now_ = {.history = ++histories, .edits = 0};
    ring_.clear();
}

void Journal::record(Point edited) {
    if (ring_.size() < capacity) {
        ring_.push_back(edited);
    } else {
        ring_[now_.edits % capacity] = edited;
    }
    ++now_.edits;
}

}  // namespace mazepath::detail

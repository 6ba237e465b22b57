// The locks that keep objects consistent while threads share them, and across a fork.
//
// Nobody waits for a lock while holding the GIL, so work that holds a lock can always take the GIL back.
#pragma once

#include <cstdint>
#include <mutex>
#include <utility>

#include "work.hpp"

namespace mazepath::python {

/// Many readers or one writer. Unlike `std::shared_mutex`, it does not let readers starve a writer, and in a forked
/// child it is free, since the threads that held it are not there.
class Lock {
public:
    /// Whether a writer held the lock at a fork, so that the guarded data may be half changed. This clears the mark,
    /// and only the holder may call it.
    [[nodiscard]] bool take_abandoned() { return std::exchange(abandoned_, false); }

private:
    friend class Hold;
    int readers_ = 0;
    int waiting_writers_ = 0;
    bool written_ = false;
    bool abandoned_ = false;
    // The fork count of the process that last used the lock.
    unsigned forks_ = 0;
};

enum class Access : std::uint8_t { read, write };

/// Holds a lock for its life. Ctrl-C ends the wait.
class Hold {
public:
    Hold(Lock& lock, Access access, Work& work);
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;
    ~Hold();

private:
    Lock& lock_;
    Access access_;
    unsigned forks_ = 0;
};

/// A fork waits until the returned lock is released.
[[nodiscard]] std::unique_lock<std::mutex> keep_from_forking();

/// Call once, before any lock is held.
void renew_locks_at_fork();

}  // namespace mazepath::python

#include "locks.hpp"

#include <chrono>
#include <condition_variable>

#if __has_include(<pthread.h>)
#include <pthread.h>
#endif

namespace mazepath::python {
namespace {

// What all the locks of a process share. A child leaves its parent's alone, whatever state that is in.
struct Process {
    std::mutex mutex{};  // guards the fields of every lock
    std::condition_variable released{};
    std::mutex no_fork{};
    unsigned forks = 0;
};

// Never destroyed, since daemon threads may use it at exit.
Process*& process() {
    static auto* current = new Process;
    return current;
}

}  // namespace

Hold::Hold(Lock& lock, Access access, Work& work) : lock_(lock), access_(access) {
    const int writer = access == Access::write ? 1 : 0;
    // A nested reader passes waiting writers, since they may be waiting for this very thread.
    const auto is_free = [&] {
        return !lock.written_ && (writer == 1 ? lock.readers_ == 0 : lock.waiting_writers_ == 0 || Work::is_nested());
    };
    for (;; work.check_signals()) {
        std::unique_lock guard(process()->mutex);
        forks_ = process()->forks;
        if (std::exchange(lock.forks_, forks_) != forks_) {
            lock.abandoned_ = lock.abandoned_ || lock.written_;
            lock.written_ = false;
            lock.readers_ = lock.waiting_writers_ = 0;
        }
        if (!is_free()) {
            if (Work::is_nested()) {
                throw InputError("a progress callback or a signal handler cannot use an object that is at work");
            }
            lock.waiting_writers_ += writer;
            const bool freed = process()->released.wait_for(guard, Work::poll_interval, is_free);
            lock.waiting_writers_ -= writer;
            if (!freed) continue;
        }
        lock.written_ = writer == 1;
        lock.readers_ += 1 - writer;
        return;
    }
}

Hold::~Hold() {
    const std::scoped_lock guard(process()->mutex);
    if (lock_.forks_ != forks_) return;  // a callback forked, and the child has freed the lock
    lock_.written_ = false;
    lock_.readers_ -= access_ == Access::read ? 1 : 0;
    process()->released.notify_all();
}

std::unique_lock<std::mutex> keep_from_forking() { return std::unique_lock(process()->no_fork); }

void renew_locks_at_fork() {
#if __has_include(<pthread.h>)
    pthread_atfork([] { process()->no_fork.lock(); }, [] { process()->no_fork.unlock(); },
                   // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): held locks cannot be destroyed
                   [] { process() = new Process{.forks = process()->forks + 1}; });
#endif
}

}  // namespace mazepath::python

// Running the library without the GIL: Ctrl-C, progress, and the locks that keep shared objects whole.
//
// Nobody waits for a lock while holding the GIL, so work that holds a lock can always take the GIL back.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <condition_variable>
#include <mutex>

#include "mazepath/control.hpp"

namespace mazepath::python {

namespace nb = nanobind;

/// While one lives, this thread does not hold the GIL. Its control runs Python's signal handlers now and then,
/// so that Ctrl-C ends the work, and calls `progress` unless that is None.
class Work {
public:
    explicit Work(nb::handle progress = nb::none());
    Work(const Work&) = delete;
    Work& operator=(const Work&) = delete;
    ~Work();

    [[nodiscard]] const Control& control() const { return control_; }
    /// As `control().poll`, where there is no progress to tell.
    void check_signals() { poll(nullptr); }

private:
    void poll(const std::pair<std::uint64_t, std::uint64_t>* progress);

    nb::handle progress_;
    Control control_;
    std::chrono::steady_clock::time_point next_poll_;
    PyThreadState* thread_;
};

/// Returns what `task(work)` does.
template <class Task>
auto without_gil(Task task, nb::handle progress = nb::none()) {
    Work work(progress);
    return task(work);
}

/// Many readers or one writer. Unlike `std::shared_mutex`, it does not let readers starve a writer.
class Lock {
    friend class Hold;
    std::mutex mutex_;
    std::condition_variable released_;
    int readers_ = 0;
    int waiting_writers_ = 0;
    bool written_ = false;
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
};

}  // namespace mazepath::python

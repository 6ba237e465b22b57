// Running the library without the GIL, with Ctrl-C and progress.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>

#include "mazepath/control.hpp"

namespace mazepath::python {

namespace nb = nanobind;

/// While a `Work` exists, its thread does not hold the GIL. Its control runs Python's signal handlers now and then,
/// so that Ctrl-C ends the work, and calls `progress` unless that is None.
class Work {
public:
    /// Taking the GIL from a busy thread costs milliseconds, so it must be rare.
    static constexpr std::chrono::milliseconds poll_interval{50};

    explicit Work(nb::handle progress = nb::none());
    Work(const Work&) = delete;
    Work& operator=(const Work&) = delete;
    ~Work();

    [[nodiscard]] const Control& control() const { return control_; }
    /// Runs the signal handlers, without reporting progress.
    void check_signals() { poll(nullptr); }
    /// Whether the current work was begun by a progress callback or a signal handler of other work on this thread.
    [[nodiscard]] static bool is_nested();

private:
    void poll(const std::pair<std::uint64_t, std::uint64_t>* progress);

    nb::handle progress_;
    Control control_;
    std::chrono::steady_clock::time_point next_poll_;
    PyThreadState* thread_;
};

/// Returns `task(work)`, run without the GIL.
template <class Task>
auto without_gil(Task task, nb::handle progress = nb::none()) {
    Work work(progress);
    return task(work);
}

}  // namespace mazepath::python

#include "work.hpp"

#include <thread>

#include "base/simd.hpp"

namespace mazepath::python {
namespace {

using namespace std::chrono_literals;

// More than 1 inside a progress callback or a signal handler that calls us again.
thread_local int nesting = 0;

// Before 3.14, Python ends a daemon thread that asks for the GIL at exit by unwinding its stack, which
// aborts the process at the first destructor. This parks the thread instead, as later versions do.
MAZEPATH_NOINLINE void take_gil(PyThreadState* thread) {
    struct Parking {
        bool unwinding = true;
        ~Parking() {
            while (unwinding) std::this_thread::sleep_for(1h);
        }
    } parking;
    PyEval_RestoreThread(thread);
    parking.unwinding = false;
}

class WithGil {
public:
    explicit WithGil(PyThreadState* thread) { take_gil(thread); }
    WithGil(const WithGil&) = delete;
    WithGil& operator=(const WithGil&) = delete;
    ~WithGil() { PyEval_SaveThread(); }
};

}  // namespace

Work::Work(nb::handle progress)
    : progress_(progress),
      control_{.progress =
                   [this](std::uint64_t done, std::uint64_t total) {
                       const std::pair told(done, total);
                       poll(progress_.is_none() ? nullptr : &told);
                   }},
      thread_(PyEval_SaveThread()) {
    ++nesting;
}

Work::~Work() {
    --nesting;
    take_gil(thread_);
}

void Work::poll(const std::pair<std::uint64_t, std::uint64_t>* progress) {
    const auto now = std::chrono::steady_clock::now();
    if (next_poll_ == decltype(now){}) next_poll_ = now + poll_interval;
    if (now < next_poll_ && (progress == nullptr || progress->first != progress->second)) return;
    next_poll_ = now + poll_interval;
    const WithGil gil(thread_);
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (progress != nullptr) progress_(progress->first, progress->second);
}

bool Work::is_nested() { return nesting > 1; }

}  // namespace mazepath::python

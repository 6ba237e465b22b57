#include "work.hpp"

#include <thread>

namespace mazepath::python {
namespace {

using namespace std::chrono_literals;

// Taking the GIL from a busy thread costs milliseconds, so it must be rare.
constexpr auto poll_interval = 50ms;

// More than 1 inside a progress callback or a signal handler that calls us again.
thread_local int nesting = 0;

// Before 3.14, Python ends a daemon thread that asks for the GIL at exit by unwinding its stack, which
// aborts the process at the first destructor. This parks the thread instead, as later versions do.
[[gnu::noinline]] void take_gil(PyThreadState* thread) {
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

Hold::Hold(Lock& lock, Access access, Work& work) : lock_(lock), access_(access) {
    const int writer = access == Access::write ? 1 : 0;
    // A nested reader passes waiting writers, since they may be waiting for this very thread.
    const auto is_free = [&] {
        return !lock.written_ && (writer == 1 ? lock.readers_ == 0 : lock.waiting_writers_ == 0 || nesting > 1);
    };
    std::unique_lock guard(lock.mutex_);
    while (!is_free()) {
        if (nesting > 1)
            throw InputError("a progress callback or a signal handler cannot use an object that is at work");
        lock.waiting_writers_ += writer;
        const bool freed = lock.released_.wait_for(guard, poll_interval, is_free);
        lock.waiting_writers_ -= writer;
        if (freed) break;
        guard.unlock();
        work.check_signals();
        guard.lock();
    }
    lock.written_ = writer == 1;
    lock.readers_ += 1 - writer;
}

Hold::~Hold() {
    const std::scoped_lock guard(lock_.mutex_);
    lock_.written_ = false;
    lock_.readers_ -= access_ == Access::read ? 1 : 0;
    lock_.released_.notify_all();
}

}  // namespace mazepath::python

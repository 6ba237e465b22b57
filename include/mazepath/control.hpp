// Progress reports and cancellation for long work.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "mazepath/error.hpp"

namespace mazepath {

/// The most threads that the library uses, however many are asked for.
inline constexpr unsigned max_threads = 1024;

struct Control {
    /// Once a stop is requested, the work soon throws `Stopped`. The objects involved stay usable.
    std::stop_token stop{};
    /// Called now and then on the thread that started the work. `total` is 0 if it is not known. An exception from this
    /// function ends the work and reaches the caller.
    std::function<void(std::uint64_t done, std::uint64_t total)> progress{};

    /// Reports progress, then throws `Stopped` if a stop was requested.
    void poll(std::uint64_t done, std::uint64_t total) const {
        if (progress) progress(done, total);
        if (stop.stop_requested()) throw Stopped();
    }
};

}  // namespace mazepath

// Runs work on several threads. No other code starts a thread.
#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

#include "mazepath/control.hpp"

namespace mazepath::detail::inline base {

/// How many threads to use when `wanted` are asked for. 0 asks for one for each core.
[[nodiscard]] unsigned thread_count(unsigned wanted);

/// Calls `work(worker, stop)` for each worker below `workers`, all at once, and waits for them. The calling thread is
/// worker 0. The first exception requests the stop, and is thrown again here. Throws an `Error` with the code
/// `out_of_threads` if the system has too few.
void run_on_threads(unsigned workers, const std::function<void(unsigned, const std::stop_token&)>& work);

/// A job returns an empty delivery if it has nothing to deliver.
using Delivery = std::function<void()>;
/// Does job number `index` on the thread `worker`. It must poll the control that it is given.
using Job = std::function<Delivery(unsigned worker, std::size_t index, const Control& control)>;

/// The calling thread is worker 0, and also makes the deliveries and reports progress. An exception from a job,
/// a delivery or `control` stops the others, and is thrown again here.
void run_in_order(std::size_t jobs, unsigned workers, const Job& job, const Control& control);

}  // namespace mazepath::detail::inline base

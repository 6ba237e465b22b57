// The one place that starts threads.
#pragma once

#include <functional>
#include <stop_token>

namespace mazepath::detail::inline base {

/// How many threads to use when `wanted` are asked for. 0 asks for one for each core.
[[nodiscard]] unsigned thread_count(unsigned wanted);

/// Calls `work(worker, stop)` for each worker below `workers`, all at once, and waits for them. The calling thread is
/// worker 0. The first exception requests the stop, and is thrown again here. Throws an `Error` with the code
/// `out_of_threads` if the system has too few.
void run_on_threads(unsigned workers, const std::function<void(unsigned, const std::stop_token&)>& work);

}  // namespace mazepath::detail::inline base

// Runs jobs on several threads, and delivers what they make in order.
#pragma once

#include <cstddef>
#include <functional>

#include "mazepath/control.hpp"

namespace mazepath::detail::inline base {

/// A job returns an empty delivery if it has nothing to deliver.
using Delivery = std::function<void()>;
/// Does job number `index` on the thread `worker`. It must poll the control that it is given.
using Job = std::function<Delivery(unsigned worker, std::size_t index, const Control& control)>;

/// The calling thread is worker 0, and also makes the deliveries and reports progress. An exception from a job,
/// a delivery or `control` stops the others, and is thrown again here.
void run_in_order(std::size_t jobs, unsigned workers, const Job& job, const Control& control);

}  // namespace mazepath::detail::inline base

// Makes a plan cheaper.
#pragma once

#include <vector>

#include "mapf/effort.hpp"
#include "mapf/instance.hpp"

namespace mazepath::detail::mapf {

/// Goes on until the allowance is spent or the cost is `lower_bound`. `paths` is the best plan so far even if this
/// throws. On one thread and with no seconds allowed, the result is always the same.
void improve(const Instance& instance, std::vector<Path>& paths, std::int64_t lower_bound, Allowance allowance,
             unsigned threads, const Control& control);

/// About the memory that each thread of `improve` takes.
[[nodiscard]] std::uint64_t bytes_to_improve(const Instance& instance, std::span<const Path> paths);

}  // namespace mazepath::detail::mapf

// Builds the fastest tables that a budget has room for.
#pragma once

#include "index/hubs/build/build_threads.hpp"
#include "index/hubs/index_tables.hpp"
#include "mazepath/detail/bits.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail::index::hubs::build {

/// Sizes in bytes, not counting the size of empty tables.
struct Budget {
    std::uint64_t most;
    /// Labels fill the tables up to this size. If the other tables leave little of it, labels may still take half as
    /// much as those tables.
    std::uint64_t usual;
};

/// The tables are empty if none fit.
[[nodiscard]] Tables build_tables(const Bits& usable, Moves moves, Budget budget, BuildThreads& workers);

}  // namespace mazepath::detail::index::hubs::build

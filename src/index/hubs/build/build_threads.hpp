// Spreads the loops of a build over threads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "mazepath/control.hpp"

namespace mazepath::detail::index::hubs::build {

class BuildThreads {
public:
    /// A `threads` of 0 uses every core.
    BuildThreads(unsigned threads, const Control& control);

    [[nodiscard]] unsigned size() const { return threads_; }

    /// Reports progress to the caller of the build. The reported progress never decreases.
    void report(std::uint64_t done, std::uint64_t total);

    /// Calls `work(worker, item)` for each item below `count`, handing them out `grain` at a time. `worker` is
    /// below `size()` and picks scratch memory; it must not affect the result. Throws what `work` throws.
    void for_each(std::size_t count, std::size_t grain, const std::function<void(unsigned, std::size_t)>& work) const;

private:
    unsigned threads_;
    const Control& control_;
    std::uint64_t done_ = 0;
    std::uint64_t total_ = 0;
};

/// A fixed hash, for choices that should look random and be the same in every build.
inline std::uint32_t scramble(std::uint32_t value) {
    value *= 0x9e3779b1U;
    return (value ^ (value >> 15U)) * 0x85ebca6bU;
}

}  // namespace mazepath::detail::index::hubs::build

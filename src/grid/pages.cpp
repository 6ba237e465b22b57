// The hint for large pages, on the systems that take one.
#include "grid/pages.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace mazepath::detail {

void expect_full_use([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t large_page = std::size_t{2} << 20;
    if (std::align(large_page, large_page, memory, bytes) != nullptr) {
        madvise(memory, bytes / large_page * large_page, MADV_HUGEPAGE);
    }
#endif
}

}  // namespace mazepath::detail

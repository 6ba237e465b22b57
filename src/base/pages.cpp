// Zeroed pages and huge pages, on the systems that offer them.
#include "base/pages.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace mazepath::detail::inline base {

#ifdef __linux__

// calloc may reuse freed memory of tens of megabytes, and then clears all of it at once.
constexpr std::size_t mapped_from = std::size_t{1} << 20;

namespace {

// Linux starts a mapping at a huge page if its size is a whole number of them.
std::size_t mapped_size(std::size_t bytes) {
    constexpr std::size_t huge_page = std::size_t{1} << 21;
    return std::max(bytes, (bytes + huge_page - 1) / huge_page * huge_page);
}

void advise(void* memory, std::size_t bytes, int advice) {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    if (std::align(page, page, memory, bytes) != nullptr) madvise(memory, bytes / page * page, advice);
}

}  // namespace

void* allocate_zeros(std::size_t bytes) {
    void* const memory = bytes < mapped_from ? std::calloc(bytes, 1)
                                             : mmap(nullptr, mapped_size(bytes), PROT_READ | PROT_WRITE,
                                                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED || (memory == nullptr && bytes > 0)) throw std::bad_alloc();
    return memory;
}

void free_zeros(void* memory, std::size_t bytes) noexcept {
    if (bytes < mapped_from) {
        std::free(memory);
    } else {
        munmap(memory, mapped_size(bytes));
    }
}

void release_pages(void* memory, std::size_t bytes) { advise(memory, bytes, MADV_DONTNEED); }

void expect_full_use(void* memory, std::size_t bytes) {
    if (bytes >= 2 * mapped_from) advise(memory, bytes, MADV_HUGEPAGE);
}

#else

void* allocate_zeros(std::size_t bytes) {
    void* const memory = std::calloc(bytes, 1);
    if (memory == nullptr && bytes > 0) throw std::bad_alloc();
    return memory;
}

void free_zeros(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

void release_pages(void* /*memory*/, std::size_t /*bytes*/) {}

void expect_full_use(void* /*memory*/, std::size_t /*bytes*/) {}

#endif

}  // namespace mazepath::detail::inline base

// Large arrays that take physical memory only where they are touched.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

namespace mazepath::detail::inline base {

/// Tells the system that all of this memory is about to be used, so that huge pages avoid most page faults.
void expect_full_use(void* memory, std::size_t bytes);

/// Reserves room for `size` values that are about to be written.
template <class T>
void reserve_for_full_use(std::vector<T>& values, std::size_t size) {
    values.reserve(size);
    expect_full_use(values.data(), size * sizeof(T));
}

/// Throws `std::bad_alloc`.
[[nodiscard]] void* allocate_zeros(std::size_t bytes);
void free_zeros(void* memory, std::size_t bytes) noexcept;
/// Returns the whole pages among these bytes to the system, if it can. Each page then holds zeros or its old contents.
void release_pages(void* memory, std::size_t bytes);

/// An array of zeros. The system supplies large ones a page at a time, as they are first touched.
template <class T>
class ZeroPages {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    ZeroPages() = default;
    explicit ZeroPages(std::size_t size)
        : values_(static_cast<T*>(allocate_zeros(size <= SIZE_MAX / sizeof(T) ? size * sizeof(T) : SIZE_MAX)),
                  Free{size * sizeof(T)}),
          size_(size) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] T* data() const { return values_.get(); }
    T& operator[](std::size_t i) const { return values_.get()[i]; }

    void expect_full_use() const { detail::expect_full_use(data(), size_ * sizeof(T)); }
    void release(std::size_t first, std::size_t end) const { release_pages(data() + first, (end - first) * sizeof(T)); }

private:
    struct Free {
        std::size_t bytes;
        void operator()(T* values) const { free_zeros(static_cast<void*>(values), bytes); }
    };

    std::unique_ptr<T, Free> values_{nullptr, Free{0}};
    std::size_t size_ = 0;
};

}  // namespace mazepath::detail::inline base

// A list for inner loops, which can afford neither an allocation nor a branch for each value.
#pragma once

#include <cstddef>
#include <vector>

#include "base/simd.hpp"

namespace mazepath::detail::inline base {

/// A buffer never frees memory before it is destroyed. Call `make_room` first, and then write that many values
/// unchecked.
template <class T>
class Buffer {
public:
    /// Makes room for `count` more values, and returns where they go. `keep_up_to` then adds the written values to the
    /// list.
    T* make_room(std::size_t count) {
        if (size_ + count > capacity_) [[unlikely]]
            grow(size_ + count);
        return end();
    }
    void keep_up_to(const T* last) { size_ = static_cast<std::size_t>(last - values_.data()); }
    /// Writes the value even if `keep` is false, so there must be room for it.
    void push_if(bool keep, const T& value) {
        values_[size_] = value;
        size_ += keep ? 1 : 0;
    }
    void push_back(const T& value) {
        *make_room(1) = value;
        ++size_;
    }
    T pop() { return values_[--size_]; }
    void clear() { size_ = 0; }

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t size() const { return size_; }
    T* begin() { return values_.data(); }
    T* end() { return values_.data() + size_; }
    [[nodiscard]] const T* begin() const { return values_.data(); }
    [[nodiscard]] const T* end() const { return values_.data() + size_; }
    T& operator[](std::size_t i) { return values_[i]; }
    const T& operator[](std::size_t i) const { return values_[i]; }

private:
    MAZEPATH_NOINLINE void grow(std::size_t needed) {
        values_.resize(2 * needed);
        capacity_ = values_.size();
    }

    std::vector<T> values_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace mazepath::detail::inline base

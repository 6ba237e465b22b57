// A list for the inner loops of queries.
#pragma once

#include <cstddef>
#include <vector>

namespace mazepath::detail {

/// Memory that only grows, so that a query neither allocates nor clears any.
template <class T>
class Buffer {
public:
    /// Room for `count` more values. `keep_up_to` then takes in those that were written.
    T* room(std::size_t count) {
        if (size_ + count > values_.size()) values_.resize(2 * (size_ + count));
        return values_.data() + size_;
    }
    void keep_up_to(const T* end) { size_ = static_cast<std::size_t>(end - values_.data()); }
    void push_back(const T& value) {
        *room(1) = value;
        ++size_;
    }
    void clear() { size_ = 0; }

    [[nodiscard]] std::size_t size() const { return size_; }
    T* begin() { return values_.data(); }
    T* end() { return values_.data() + size_; }
    [[nodiscard]] const T* begin() const { return values_.data(); }
    [[nodiscard]] const T* end() const { return values_.data() + size_; }
    T& operator[](std::size_t i) { return values_[i]; }
    const T& operator[](std::size_t i) const { return values_[i]; }

private:
    std::vector<T> values_;
    std::size_t size_ = 0;
};

}  // namespace mazepath::detail

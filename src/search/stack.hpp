// A stack for loops that cannot afford a branch for each push.
#pragma once

#include <cstddef>
#include <vector>

namespace mazepath::detail {

template <class T>
class Stack {
public:
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] T* data() { return values_.data(); }

    void make_room(std::size_t pushes) {
        if (size_ + pushes > room_) [[unlikely]]
            grow(size_ + pushes);
    }
    /// Always writes, so it needs room either way.
    void push_if(bool keep, const T& value) {
        values_[size_] = value;
        size_ += keep ? 1 : 0;
    }
    T pop() { return values_[--size_]; }
    /// Keeps the first `size` values, which may have been written through `data`.
    void set_size(std::size_t size) { size_ = size; }

private:
    [[gnu::noinline]] void grow(std::size_t needed) {
        values_.resize(2 * needed);
        room_ = values_.size();
    }

    std::vector<T> values_;
    std::size_t size_ = 0;
    std::size_t room_ = 0;
};

}  // namespace mazepath::detail

// Seeded random numbers. The standard library's distributions differ between platforms; these do not.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace mazepath::detail::inline base {

/// SplitMix64 (Steele, Lea and Flood, "Fast splittable pseudorandom number generators", 2014).
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 to `bound` - 1: the whole part of `bound` times a 64-bit fraction.
    std::uint32_t below(std::uint64_t bound) {
        const std::uint64_t fraction = bits();
        return static_cast<std::uint32_t>(((fraction >> 32U) * bound + ((fraction & 0xffffffff) * bound >> 32U)) >>
                                          32U);
    }

    bool chance(double share) { return static_cast<double>(bits() >> 11U) * 0x1p-53 < share; }

    template <class T>
    void shuffle(std::span<T> values) {
        for (std::size_t left = values.size(); left > 1; --left) std::swap(values[left - 1], values[below(left)]);
    }

private:
    std::uint64_t state_;
};

}  // namespace mazepath::detail::inline base

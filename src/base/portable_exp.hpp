// An exponential function that gives the same bits on every processor.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numbers>

#include "base/simd.hpp"

namespace mazepath::detail::inline base {

/// The first terms of e to the power of `x`, by Horner's rule.
template <int terms>
constexpr double exp_series(double x) {
    double sum = 1;
    MAZEPATH_UNROLL
    for (int n = terms - 1; n > 0; --n) sum = 1 + sum * (x * (1.0 / n));
    return sum;
}

/// For 0 to 700. The system's differs in the last bit from one processor to another.
inline double portable_exp(double power) {
    // The power is a whole number of these, for which there is a table, and a small rest.
    constexpr int parts = 256;
    constexpr double part = std::numbers::ln2 / parts;
    static constexpr std::array<double, parts> table = [] {
        std::array<double, parts> all{};
        for (int i = 0; i < parts; ++i) all[i] = exp_series<20>(i * part);
        return all;
    }();
    const auto whole = static_cast<std::int64_t>(power * (1 / part));
    const auto bits = static_cast<std::uint64_t>(whole);
    return exp_series<5>(power - static_cast<double>(whole) * part) *
           (table[bits % parts] * std::bit_cast<double>((bits / parts + 1023) << 52U));
}

}  // namespace mazepath::detail::inline base

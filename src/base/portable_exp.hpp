// An exponential function that gives the same bits on every processor.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numbers>

#include "base/simd.hpp"

namespace mazepath::detail::inline base {

/// The first terms of the Taylor series of exp(x), by Horner's rule.
template <int terms>
constexpr double exp_series(double x) {
    double sum = 1;
    MAZEPATH_UNROLL
    for (int n = terms - 1; n > 0; --n) sum = 1 + sum * (x * (1.0 / n));
    return sum;
}

/// exp(power), for a power from 0 to 700. `std::exp` differs in the last bit from one processor to another.
/// A stored index holds costs that were inflated with this function, so its bits must never change.
inline double portable_exp(double power) {
    // The power is split into a multiple of `part`, which is looked up in the table, and a small remainder.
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

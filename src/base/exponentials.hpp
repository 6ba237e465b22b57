// Exponentials in a form that compilers turn into vector code. They have the same bits on every processor.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numbers>

namespace mazepath::detail::inline base {

/// exp(x) and exp(-x) for each of some numbers, which are from -700 to 700, or NaN.
template <std::size_t count>
struct Exponentials {
    using Numbers = std::array<double, count>;

    // Each stage has its own loop. In one loop, the processor would mostly wait for the long chain of results.
    explicit Exponentials(Numbers x) {
        // Adding this rounds a number to a whole one, which the lowest bits of the sum then hold.
        constexpr double rounder = 0x1.8p52;
        Numbers doublings;
        for (std::size_t i = 0; i < count; ++i) {
            doublings[i] = x[i] * std::numbers::log2e + rounder;
            x[i] -= (doublings[i] - rounder) * std::numbers::ln2;
        }
        // The Padé approximant of degree 5 is within 1e-15 of the exponential of the rest.
        Numbers even;
        Numbers odd;
        for (std::size_t i = 0; i < count; ++i) {
            const double square = x[i] * x[i];
            even[i] = (square * 30 + 3360) * square + 30240;
            odd[i] = ((square + 420) * square + 15120) * x[i];
        }
        for (std::size_t i = 0; i < count; ++i) {
            constexpr auto one = std::bit_cast<std::uint64_t>(1.0);
            const std::uint64_t exponent = std::bit_cast<std::uint64_t>(doublings[i]) << 52U;
            of_positive[i] = (even[i] + odd[i]) / (even[i] - odd[i]) * std::bit_cast<double>(one + exponent);
            of_negative[i] = (even[i] - odd[i]) / (even[i] + odd[i]) * std::bit_cast<double>(one - exponent);
        }
    }

    Numbers of_positive;
    Numbers of_negative;
};

}  // namespace mazepath::detail::inline base

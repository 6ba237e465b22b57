// Every compiler extension that the project uses, each with a plain C++ form that gives the same results.
// Defining MAZEPATH_PLAIN_CPP selects the plain forms.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <utility>

#if (defined(__clang__) || __GNUC__ >= 12) && !defined(MAZEPATH_PLAIN_CPP)
#define MAZEPATH_EXTENSIONS
#define MAZEPATH_NOINLINE [[gnu::noinline]]
#define MAZEPATH_FLATTEN [[gnu::flatten]]
#define MAZEPATH_RESTRICT __restrict
#define MAZEPATH_UNROLL _Pragma("GCC unroll 8")
#else
#define MAZEPATH_NOINLINE
#define MAZEPATH_FLATTEN
#define MAZEPATH_RESTRICT
#define MAZEPATH_UNROLL
#endif

namespace mazepath::detail::inline base {

#ifdef MAZEPATH_EXTENSIONS

/// A vector of four numbers. A comparison gives all ones in each lane where it holds. A scalar operand is used in all
/// four lanes.
template <class T>
using Four [[gnu::vector_size(4 * sizeof(T))]] = T;

inline void prefetch(const void* address) {
    __builtin_prefetch(address);
    // GCC drops the calls of a function that does nothing else.
    __asm__ volatile("");
}

/// Keeps the lower number in each lane. An offer that is NaN is ignored.
inline void keep_lower(Four<double>& known, const Four<double>& offer) { known = offer < known ? offer : known; }

inline void mark_where_equal(Four<double>& marks, double mark, const Four<double>& a, const Four<double>& b) {
    marks = a == b ? Four<double>{mark, mark, mark, mark} : marks;
}

/// Rows become columns.
inline void transpose(Four<double>& a, Four<double>& b, Four<double>& c, Four<double>& d) {
    const Four<double> ab_even = __builtin_shufflevector(a, b, 0, 4, 2, 6);
    const Four<double> ab_odd = __builtin_shufflevector(a, b, 1, 5, 3, 7);
    const Four<double> cd_even = __builtin_shufflevector(c, d, 0, 4, 2, 6);
    const Four<double> cd_odd = __builtin_shufflevector(c, d, 1, 5, 3, 7);
    a = __builtin_shufflevector(ab_even, cd_even, 0, 1, 4, 5);
    b = __builtin_shufflevector(ab_odd, cd_odd, 0, 1, 4, 5);
    c = __builtin_shufflevector(ab_even, cd_even, 2, 3, 6, 7);
    d = __builtin_shufflevector(ab_odd, cd_odd, 2, 3, 6, 7);
}

#else

template <class T>
class Four {
public:
    Four() = default;
    Four(T all) : Four(all, all, all, all) {}
    Four(T a, T b, T c, T d) : lanes_{a, b, c, d} {}

    T& operator[](std::size_t lane) { return lanes_[lane]; }
    T operator[](std::size_t lane) const { return lanes_[lane]; }

    friend Four operator+(Four a, Four b) { return each(a, b, std::plus<>{}); }
    friend Four operator-(Four a, Four b) { return each(a, b, std::minus<>{}); }
    friend Four operator*(Four a, Four b) { return each(a, b, std::multiplies<>{}); }
    friend Four operator/(Four a, Four b) { return each(a, b, std::divides<>{}); }
    friend Four operator&(Four a, Four b) { return each(a, b, std::bit_and<>{}); }
    friend Four operator|(Four a, Four b) { return each(a, b, std::bit_or<>{}); }
    friend Four operator^(Four a, Four b) { return each(a, b, std::bit_xor<>{}); }
    friend Four operator<(Four a, Four b) { return Four(0) - each(a, b, std::less<>{}); }

private:
    template <class Operation>
    static Four each(Four a, Four b, Operation operation) {
        for (std::size_t lane = 0; lane < 4; ++lane) a[lane] = static_cast<T>(operation(a[lane], b[lane]));
        return a;
    }

    std::array<T, 4> lanes_;
};

inline void prefetch(const void* /*address*/) {}

inline void keep_lower(Four<double>& known, const Four<double>& offer) {
    for (std::size_t lane = 0; lane < 4; ++lane) known[lane] = offer[lane] < known[lane] ? offer[lane] : known[lane];
}

inline void mark_where_equal(Four<double>& marks, double mark, const Four<double>& a, const Four<double>& b) {
    for (std::size_t lane = 0; lane < 4; ++lane) marks[lane] = a[lane] == b[lane] ? mark : marks[lane];
}

inline void transpose(Four<double>& a, Four<double>& b, Four<double>& c, Four<double>& d) {
    const std::array rows{&a, &b, &c, &d};
    for (std::size_t y = 0; y < 4; ++y) {
        for (std::size_t x = 0; x < y; ++x) std::swap((*rows[y])[x], (*rows[x])[y]);
    }
}

#endif

/// An unaligned load of four doubles. It is a struct because the ABI for returning a bare vector depends on the
/// processor.
struct Fetched {
    explicit Fetched(const double* first) { std::memcpy(static_cast<void*>(&four), first, sizeof four); }

    Four<double> four;
};

/// `wide` is AVX2 with the bit instructions that come with it. `run_on` compiles its work for both, and both give
/// the same answers.
enum class Processor : std::uint8_t { portable, wide };

#if defined(MAZEPATH_EXTENSIONS) && defined(__x86_64__)

inline Processor best_processor() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? Processor::wide : Processor::portable;
}

template <class Work>
[[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt"), gnu::flatten]] auto run_wide(Work& work) {
    return work();
}

template <class Work>
auto run_on(Processor processor, Work work) {
    return processor == Processor::wide ? run_wide(work) : work();
}

#else

inline Processor best_processor() { return Processor::portable; }

template <class Work>
auto run_on(Processor /*processor*/, Work work) {
    return work();
}

#endif

}  // namespace mazepath::detail::inline base

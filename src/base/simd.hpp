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

/// Sets `mark` in each lane where `a <= b`.
inline void mark_unless_above(Four<double>& marks, double mark, const Four<double>& a, const Four<double>& b) {
    marks = a <= b ? Four<double>{mark, mark, mark, mark} : marks;
}

/// Sets the `bits` of each lane where `a < b`.
inline void mark_where_lower(Four<std::int64_t>& marks, const Four<std::int64_t>& bits, const Four<double>& a,
                             const Four<double>& b) {
    marks |= bits & __builtin_convertvector(a < b, Four<std::int64_t>);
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

inline void mark_unless_above(Four<double>& marks, double mark, const Four<double>& a, const Four<double>& b) {
    for (std::size_t lane = 0; lane < 4; ++lane) marks[lane] = a[lane] <= b[lane] ? mark : marks[lane];
}

inline void mark_where_lower(Four<std::int64_t>& marks, const Four<std::int64_t>& bits, const Four<double>& a,
                             const Four<double>& b) {
    for (std::size_t lane = 0; lane < 4; ++lane) marks[lane] |= a[lane] < b[lane] ? bits[lane] : 0;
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
    explicit Fetched(const Four<double>& numbers) : four(numbers) {}

    Four<double> four;
};

inline void store_four(const Four<double>& four, double* first) { std::memcpy(first, &four, sizeof four); }

/// Transposes a square of four by four numbers. In both arrays, the rows are `a_row` apart.
inline void transpose_four(const double* from, double* to, std::ptrdiff_t a_row) {
    Fetched a(from);
    Fetched b(from + a_row);
    Fetched c(from + 2 * a_row);
    Fetched d(from + 3 * a_row);
    transpose(a.four, b.four, c.four, d.four);
    store_four(a.four, to);
    store_four(b.four, to + a_row);
    store_four(c.four, to + 2 * a_row);
    store_four(d.four, to + 3 * a_row);
}

/// `wide` is AVX2 with the bit instructions that come with it, and `widest` is AVX-512. `run_on` compiles its work for
/// the first two processors. `run_widest_on` compiles it for all three, which pays for plain loops of much arithmetic.
/// All give the same answers.
enum class Processor : std::uint8_t { portable, wide, widest };

#if defined(MAZEPATH_EXTENSIONS) && defined(__x86_64__)

inline Processor best_processor() {
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return Processor::portable;
    return __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") ? Processor::widest
                                                                                    : Processor::wide;
}

template <class Work>
[[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt"), gnu::flatten]] auto run_wide(Work& work) {
    return work();
}

template <class Work>
[[gnu::target("avx512vl,avx512dq,bmi,bmi2,lzcnt,popcnt"), gnu::flatten]] auto run_widest(Work& work) {
    return work();
}

template <class Work>
auto run_on(Processor processor, Work work) {
    return processor != Processor::portable ? run_wide(work) : work();
}

template <class Work>
auto run_widest_on(Processor processor, Work work) {
    return processor == Processor::widest ? run_widest(work) : run_on(processor, work);
}

#else

inline Processor best_processor() { return Processor::portable; }

template <class Work>
auto run_on(Processor /*processor*/, Work work) {
    return work();
}

template <class Work>
auto run_widest_on(Processor /*processor*/, Work work) {
    return work();
}

#endif

}  // namespace mazepath::detail::inline base

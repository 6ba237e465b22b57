// Compiles a piece of code twice, and picks the form that suits the processor once an operation.
#pragma once

#include <cstdint>

namespace mazepath::detail {

/// `wide` is AVX2 with the bit instructions that come with it. Both forms give the same answers.
enum class Processor : std::uint8_t { portable, wide };

#if defined(__x86_64__) && defined(__GNUC__)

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

}  // namespace mazepath::detail

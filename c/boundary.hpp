// What every function of the C interface does at its edge: it checks pointers, and lets no exception out.
#pragma once

#include <span>
#include <string>

#include "mazepath.h"
#include "mazepath/error.hpp"

namespace mazepath::c {

/// The message's text, with the options' names in C.
[[nodiscard]] std::string spelled(const Message& message);

/// The caller frees the result with `mazepath_free_bytes`.
[[nodiscard]] const mazepath_bytes* new_bytes(std::string text);

/// Call this in a catch block. It keeps the exception's message, and returns its code.
mazepath_code note_failure() noexcept;

template <class Work>
mazepath_code guarded(const Work& work) noexcept {
    try {
        work();
        return MAZEPATH_OK;
    } catch (...) {
        return note_failure();
    }
}

template <class Value>
Value& required(Value* pointer) {
    if (pointer == nullptr) throw InputError("an argument is NULL; give it a value");
    return *pointer;
}

/// Sets `*output` to `make()`, which runs only if there is an output.
template <class Output, class Make>
mazepath_code answer(Output* output, const Make& make) noexcept {
    return guarded([&] {
        Output& target = required(output);
        target = make();
    });
}

template <class Value>
std::span<Value> items_at(Value* first, std::size_t count) {
    return {count > 0 ? &required(first) : first, count};
}

inline std::string text_at(const void* first, std::size_t count) {
    const std::span bytes = items_at(static_cast<const char*>(first), count);
    return {bytes.begin(), bytes.end()};
}

inline Place to_cpp(mazepath_place place) { return {place.x, place.y, place.z}; }
inline mazepath_place to_c(Place place) { return {place.x, place.y, place.z}; }

}  // namespace mazepath::c

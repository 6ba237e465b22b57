// The messages of errors, for tests that check what a refusal says.
#pragma once

#include <string>

#include "mazepath/error.hpp"

namespace mazepath::test {

/// The message of the error that `work` throws, or "no error".
template <class Thrown = InputError, class Work>
std::string message_of(const Work& work) {
    try {
        static_cast<void>(work());
    } catch (const Thrown& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace mazepath::test

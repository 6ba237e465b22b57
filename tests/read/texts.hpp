// Reading maps from strings, and checking refusals.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <initializer_list>
#include <sstream>
#include <string>

#include "mazepath/read.hpp"
#include "support/grids.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {

using Points = std::vector<Point>;
using Words = std::initializer_list<std::string_view>;

inline Map read_text(const std::string& text, const ReadOptions& options = {}) {
    std::istringstream input(text);
    return read_map(input, options);
}

/// Passes if `work` throws an `InputError` whose message has all of `words`.
template <class Work>
testing::AssertionResult refuses(const Work& work, Words words) {
    try {
        static_cast<void>(work());
    } catch (const InputError& error) {
        for (const std::string_view word : words) {
            if (!contains(error.what(), word)) return testing::AssertionFailure() << error.what() << " lacks " << word;
        }
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "it was accepted";
}

inline testing::AssertionResult is_refused(const std::string& text, Words words, const ReadOptions& options = {}) {
    return refuses([&] { return read_text(text, options); }, words);
}

}  // namespace mazepath::test

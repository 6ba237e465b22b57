// The library's errors as Python's, with keywords for options and the row before the column.
#pragma once

#include <exception>
#include <vector>

#include "mazepath/message.hpp"

namespace mazepath::python {

/// A nanobind translator. It runs no Python code, in which a waiting Ctrl-C would become another error.
void raise_in_python(const std::exception_ptr& exception, void* payload);

/// Gives each message to Python's `warnings`.
void warn(const std::vector<Message>& warnings);

/// The message's text, with points and options as Python writes them.
[[nodiscard]] std::string spelled(const Message& message);

}  // namespace mazepath::python

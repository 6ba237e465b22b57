// The exceptions that mazepath throws. "No path" is a status, never an exception.
#pragma once

#include <stdexcept>

namespace mazepath {

/// The base of them all. A message gives the cause and, where there is one, the remedy.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Data or an argument that makes no sense, is ambiguous, or is past a stated limit.
class InputError : public Error {
public:
    using Error::Error;
};

/// A point that is not on the grid.
class OutsideError : public InputError {
public:
    using InputError::InputError;
};

/// A start or goal on a wall, or too near one for the radius.
class BlockedError : public InputError {
public:
    using InputError::InputError;
};

/// Rules or options that the chosen algorithm, index or map cannot serve exactly.
class UnsupportedError : public InputError {
public:
    using InputError::InputError;
};

/// A file that the system could not open, read or write.
class FileError : public Error {
public:
    using Error::Error;
};

/// Work that was ended through its stop token.
class Stopped : public Error {
public:
    Stopped() : Error("stopped before the work was done") {}
};

}  // namespace mazepath

// The exceptions that mazepath throws. "No path" is a status, never an exception.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "mazepath/message.hpp"

namespace mazepath {

/// Later releases may add codes, and may replace `bad_input` with a more exact code.
enum class ErrorCode : std::uint8_t {
    bad_input,       ///< Input that is malformed or ambiguous.
    too_large,       ///< Input that exceeds a documented limit.
    outside,         ///< A place that is not on the map.
    on_wall,         ///< A start or a goal on a wall.
    near_wall,       ///< A start or a goal too near a wall for `Rules::radius` or `Rules::unit`.
    unknown_ends,    ///< Neither the query nor the map gives the start or the goal.
    unsupported,     ///< An option that does not work with the algorithm, the index or the map.
    not_an_index,    ///< A file that is not an index.
    damaged_index,   ///< An index file that is truncated or corrupt.
    wrong_index,     ///< An index for another map or other rules, or in a newer format.
    file,            ///< A file that the system could not open, read or write.
    out_of_threads,  ///< The system would not start another thread.
    stopped,         ///< Work that was cancelled through `Control::stop`.
    out_of_states,   ///< A field that needs more search states than the memory limit allows.
    map_edited,      ///< A sliced search whose map was edited after it began.
};

/// The base class of the library's exceptions. A message gives the cause and, if there is one, the remedy. `what`
/// writes places and options as the command does, as in "3,7" and "--radius".
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    /// Without a `code`, the error has the usual code of its class.
    explicit Error(Message message, std::optional<ErrorCode> code = {});
    /// A copy keeps the code, even if it is sliced to a plain `Error`.
    Error(const Error& other) noexcept;
    Error& operator=(const Error& other) noexcept;
    ~Error() override = default;

    [[nodiscard]] ErrorCode code() const { return code_.value_or(code_of_class()); }
    [[nodiscard]] Message message() const;

    /// The facts that the message mentions. If it mentions several, these are the innermost file and the first line,
    /// place and option.
    [[nodiscard]] std::optional<std::string> file() const;
    [[nodiscard]] std::optional<std::uint64_t> line() const;
    [[nodiscard]] std::optional<Place> place() const;
    [[nodiscard]] std::optional<Option> option() const;

private:
    [[nodiscard]] virtual ErrorCode code_of_class() const { return ErrorCode::bad_input; }

    // Shared, since copying an exception must not throw.
    std::shared_ptr<const Message> message_;
    std::optional<ErrorCode> code_;
};

/// Data or an argument that is malformed or ambiguous, or exceeds a documented limit.
class InputError : public Error {
public:
    using Error::Error;
};

/// A point that is not on the grid.
class OutsideError : public InputError {
public:
    using InputError::InputError;

private:
    [[nodiscard]] ErrorCode code_of_class() const override { return ErrorCode::outside; }
};

/// A start or goal on a wall, or too near one for the radius.
class BlockedError : public InputError {
public:
    using InputError::InputError;

private:
    [[nodiscard]] ErrorCode code_of_class() const override { return ErrorCode::on_wall; }
};

/// Rules or options that do not work with the chosen algorithm, index or map.
class UnsupportedError : public InputError {
public:
    using InputError::InputError;

private:
    [[nodiscard]] ErrorCode code_of_class() const override { return ErrorCode::unsupported; }
};

/// A file that the system could not open, read or write.
class FileError : public Error {
public:
    using Error::Error;

private:
    [[nodiscard]] ErrorCode code_of_class() const override { return ErrorCode::file; }
};

/// Work that was cancelled through `Control::stop`.
class Stopped : public Error {
public:
    Stopped() : Error("stopped before the work was done") {}

private:
    [[nodiscard]] ErrorCode code_of_class() const override { return ErrorCode::stopped; }
};

}  // namespace mazepath

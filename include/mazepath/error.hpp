// The exceptions that mazepath throws. "No path" is a status, never an exception.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "mazepath/message.hpp"

namespace mazepath {

/// Later releases may add codes, and give a `bad_input` a more exact one.
enum class ErrorCode : std::uint8_t {
    bad_input,
    too_large,       ///< Input past a stated limit.
    outside,         ///< A place that is not on the map.
    on_wall,         ///< An end on a wall.
    near_wall,       ///< An end too near a wall for the radius or the unit.
    unknown_ends,    ///< Neither the query nor the map gives the start or the goal.
    unsupported,     ///< An option that the algorithm, the index or the map cannot serve.
    not_an_index,    ///< A file that is no index at all.
    damaged_index,   ///< One that is cut off or changed.
    wrong_index,     ///< One of another map, of other rules, or of a newer format.
    file,            ///< A file that the system could not open, read or write.
    out_of_threads,  ///< The system would not start another thread.
    stopped,
    out_of_states,  ///< A field whose walker has more states than the limit allows.
    map_edited,     ///< A sliced search whose map was edited after it began.
};

/// The base of them all. A message gives the cause and, where there is one, the remedy. `what` spells it as the
/// command does.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    /// Without a `code`, it has that of its class.
    explicit Error(Message message, std::optional<ErrorCode> code = {});
    /// A copy keeps the code, even as a plain `Error`.
    Error(const Error& other) noexcept;
    Error& operator=(const Error& other) noexcept;
    ~Error() override = default;

    [[nodiscard]] ErrorCode code() const { return code_.value_or(code_of_class()); }
    [[nodiscard]] Message message() const;

    /// The facts in the message. Of several files this is the innermost, and of places or options the first.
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

/// Data or an argument that makes no sense, is ambiguous, or is past a stated limit.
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

/// Rules or options that the chosen algorithm, index or map cannot serve exactly.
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

/// Work that was ended through its stop token.
class Stopped : public Error {
public:
    Stopped() : Error("stopped before the work was done") {}

private:
    [[nodiscard]] ErrorCode code_of_class() const override { return ErrorCode::stopped; }
};

}  // namespace mazepath

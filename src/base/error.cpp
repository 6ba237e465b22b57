// An error's message, and the facts in it.
#include "mazepath/error.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace mazepath {
namespace {

template <class Fact, class Read>
auto first_fact(const std::vector<Message::Part>& parts, Read read) {
    const auto found = std::ranges::find_if(parts, [](const auto& part) { return std::holds_alternative<Fact>(part); });
    return found == parts.end() ? std::nullopt : std::optional(std::invoke(read, std::get<Fact>(*found)));
}

}  // namespace

Error::Error(Message message, std::optional<ErrorCode> code)
    : std::runtime_error(message.text()), message_(std::make_shared<const Message>(std::move(message))), code_(code) {}

Error::Error(const Error& other) noexcept : std::runtime_error(other), message_(other.message_), code_(other.code()) {}

Error& Error::operator=(const Error& other) noexcept {
    if (this == &other) return *this;
    std::runtime_error::operator=(other);
    message_ = other.message_;
    code_ = other.code();
    return *this;
}

Message Error::message() const { return message_ ? *message_ : Message{what()}; }

std::optional<std::string> Error::file() const {
    const Message whole = message();
    return first_fact<Message::File>({whole.parts().rbegin(), whole.parts().rend()}, &Message::File::name);
}

std::optional<std::uint64_t> Error::line() const {
    return first_fact<Message::Line>(message().parts(), &Message::Line::number);
}

std::optional<Place> Error::place() const { return first_fact<Place>(message().parts(), std::identity{}); }

std::optional<Option> Error::option() const {
    return first_fact<Message::Setting>(message().parts(), &Message::Setting::option);
}

}  // namespace mazepath

// The text of an error or a warning. Files, places and options are kept apart from the words, so that the command,
// Python and C can each write them in their own notation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "mazepath/option.hpp"
#include "mazepath/place.hpp"

namespace mazepath {

/// A copy of `text` that is safe to print: each control character, and each byte that is not UTF-8, becomes '?'.
[[nodiscard]] std::string printable(std::string_view text);

class Message {
public:
    struct File {
        std::string name;
    };
    /// A line of a file, counted from 1.
    struct Line {
        std::uint64_t number = 0;
    };
    /// An agent of a plan or a crowd, counted from 0.
    struct Agent {
        std::size_t number = 0;
    };
    struct Size {
        std::int64_t width = 0;
        std::int64_t height = 0;
        /// 0 on a flat map.
        std::int64_t floors = 0;
    };
    /// An option's name, and its value unless `value` is empty.
    struct Setting {
        Setting(Option which, std::string given = {}) : option(which), value(std::move(given)) {}

        Option option;
        std::string value;
    };
    /// A reminder of which coordinate comes first.
    struct AxisOrder {};
    /// Prints nothing. It marks a message whose places are on a map with floors.
    struct Floors {};

    using Part = std::variant<std::string, File, Line, Agent, Place, Size, Setting, AxisOrder, Floors>;

    /// Writes the facts in the command's notation. Override its functions for another notation.
    class Spelling {
    public:
        virtual ~Spelling() = default;

        [[nodiscard]] virtual std::string place(Place place, bool has_floors) const;
        [[nodiscard]] virtual std::string agent(Agent agent) const;
        [[nodiscard]] virtual std::string size(Size size) const;
        [[nodiscard]] virtual std::string setting(const Setting& setting) const;
        [[nodiscard]] virtual std::string axis_order(bool has_floors) const;
    };

    Message(std::initializer_list<Part> parts) : parts_(parts) {}
    Message& operator+=(const Message& more);

    [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
    /// The message as one line that is safe to print.
    [[nodiscard]] std::string text(const Spelling& spelling = Spelling()) const;

private:
    std::vector<Part> parts_;
};

}  // namespace mazepath

// A sentence with its facts kept apart from its words, so that each front end can spell them its own way.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "mazepath/option.hpp"
#include "mazepath/place.hpp"

namespace mazepath {

/// `text` with '?' for each character that could steer a terminal, and for each byte that is not UTF-8.
[[nodiscard]] std::string printable(std::string_view text);

class Message {
public:
    struct File {
        std::string name;
    };
    /// From 1.
    struct Line {
        std::uint64_t number = 0;
    };
    struct Size {
        std::int64_t width = 0;
        std::int64_t height = 0;
        /// 0 on a flat map.
        std::int64_t floors = 0;
    };
    /// An option, by itself or with a value.
    struct Setting {
        Setting(Option which, std::string given = {}) : option(which), value(std::move(given)) {}

        Option option;
        std::string value;
    };
    /// A reminder of which coordinate comes first.
    struct AxisOrder {};
    /// Has no words. It says that the message's places are on a map with floors.
    struct Floors {};

    using Part = std::variant<std::string, File, Line, Place, Size, Setting, AxisOrder, Floors>;

    /// Spells facts as the command does. A front end overrides those that it spells otherwise.
    class Spelling {
    public:
        virtual ~Spelling() = default;

        [[nodiscard]] virtual std::string place(Place place, bool has_floors) const;
        [[nodiscard]] virtual std::string size(Size size) const;
        [[nodiscard]] virtual std::string setting(const Setting& setting) const;
        [[nodiscard]] virtual std::string axis_order(bool has_floors) const;
    };

    Message(std::initializer_list<Part> parts) : parts_(parts) {}
    Message& operator+=(const Message& more);

    [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
    /// One line, and `printable`.
    [[nodiscard]] std::string text(const Spelling& spelling = Spelling()) const;

private:
    std::vector<Part> parts_;
};

}  // namespace mazepath

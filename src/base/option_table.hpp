// One row for each option. The command, Python and C read options through these rows, messages take their names from
// them, and scripts/generate-options makes the types, the page's forms and docs/options.md from them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "mazepath/option.hpp"
#include "mazepath/place.hpp"

namespace mazepath::detail::inline base {

/// One of an option's named values.
struct Choice {
    std::size_t index = 0;
    std::string_view name{};
};

/// A value as a front end has parsed it. The list of numbers has two or three.
using OptionValue =
    std::variant<bool, double, std::uint64_t, Choice, std::string, std::vector<double>, std::vector<Place>>;
/// Which of those types an option takes.
enum class OptionKind : std::uint8_t { flag, number, whole, choice, text, numbers, places };

struct OptionInfo {
    Option option{};
    /// Its name in Python, C and JavaScript.
    std::string_view keyword;
    OptionKind kind;
    /// What the help calls its value, as in "X,Y".
    std::string_view value_name{};
    /// The values that have a name, in the order of their enumeration.
    std::span<const std::string_view> choices{};
    /// The lowest whole number that it takes.
    std::uint64_t least = 0;
    /// Its default in words, if that needs saying.
    std::string_view usual{};
    /// Whole sentences, with the keywords of other options in backticks.
    std::string_view help{};
    /// Its label in the page's forms. An option without a label is not on the page.
    std::string_view label{};
    /// The command's flag, if that is not simply the keyword with hyphens. It is empty if the command has no flag.
    std::optional<std::string_view> own_flag{};
    /// Whether its text is a list with commas, which a front end also takes item by item.
    bool is_list = false;

    [[nodiscard]] std::string flag() const;
    [[nodiscard]] std::optional<Choice> find_choice(std::string_view name) const;
    /// The value as it is typed after a flag, or nothing if the text is no such value. It is not for places.
    [[nodiscard]] std::optional<OptionValue> parse(std::string_view text) const;
};

/// An option that is a member of the struct `Owner`.
template <class Owner>
struct OptionRow : OptionInfo {
    void (*assign)(Owner& owner, const OptionValue& value);
    /// The member's default as a number, or NaN if it has none.
    double (*usual_number)();
    /// Only the rows of `Rules` have this.
    bool (*has_default)(const Owner& owner);

    /// The value must be of the row's kind.
    void store(Owner& owner, const OptionValue& value) const {
        assign(owner, value);
        if constexpr (requires { owner.given; }) owner.given.bits |= bit();
    }
    /// Whether the user has left a rule out. A rule that `store` has set to its default is not left out.
    [[nodiscard]] bool is_left_out(const Owner& rules) const {
        return (rules.given.bits & bit()) == 0 && has_default(rules);
    }

private:
    [[nodiscard]] std::uint64_t bit() const { return std::uint64_t{1} << static_cast<unsigned>(option); }
};

/// `Owner` is `ReadOptions`, `Rules`, `MapQuery` or `GenerateOptions`.
template <class Owner>
[[nodiscard]] std::span<const OptionRow<Owner>> option_rows();

/// Null if `Owner` has no such option.
template <class Owner>
[[nodiscard]] const OptionRow<Owner>* find_option(std::string_view keyword) {
    for (const OptionRow<Owner>& row : option_rows<Owner>()) {
        if (row.keyword == keyword) return &row;
    }
    return nullptr;
}

[[nodiscard]] const OptionInfo& option_info(Option option);

/// The name of an enumerator among the option's choices.
template <class Enumeration>
[[nodiscard]] std::string choice_name(Option option, Enumeration value) {
    return std::string(option_info(option).choices[static_cast<std::size_t>(value)]);
}

/// In the order of `Algorithm`.
inline constexpr std::array<std::string_view, 9> algorithm_names{"auto", "flood", "bfs",       "dijkstra", "astar",
                                                                 "jps",  "dfs",   "backtrack", "plain-dfs"};

}  // namespace mazepath::detail::inline base

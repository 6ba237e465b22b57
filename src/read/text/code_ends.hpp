// Finds the ends that code or JSON sets beside its maze.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "read/text/tokens.hpp"
#include "read/text/written_ends.hpp"

namespace mazepath::detail::read::inline text {

/// Recognises `start = (1, 2)`, `exit = new Point(1, 2)`, `"goal": {"row": 1, "col": 2}` and `start_x = 1`.
class CodeEnds {
public:
    void see(const Token& token);
    /// The `plain_name` that was last assigned to.
    [[nodiscard]] const std::string& last_name() const { return assigned_; }

    /// If `map` has no marks, sets its ends or its `doubt_about_ends`. With `axes_are_moved` the file's coordinates
    /// differ from the map's, so the ends are always in doubt.
    void apply(Map& map, bool axes_are_moved = false) const;

private:
    struct Setting {
        std::string name{};
        /// By `Axis` if the file names its axes, and otherwise as written.
        std::array<std::optional<std::int32_t>, 2> numbers{};
        bool names_axes = false;
        /// Whether the end is set to two different values, or to variables.
        bool is_unclear = false;
    };

    void see_value(const Token& token);
    void close_pair();
    void set(End end, const std::string& name, std::size_t place, std::string_view number, bool names_axis);

    std::array<Setting, 2> ends_{};
    std::string word_;
    std::string assigned_;
    bool expects_value_ = false;
    /// The end whose brackets are open, its name, and the values so far, each with the axis that is named for it.
    std::optional<End> open_;
    std::string open_name_;
    std::vector<std::pair<std::optional<Axis>, std::string>> values_;
};

}  // namespace mazepath::detail::read::inline text

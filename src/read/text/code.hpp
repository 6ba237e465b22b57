// Reads the code around a maze: its tokens, the values that it sets, and the changes that it makes to the cells.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "read/text/end_marks.hpp"
#include "read/text/scanner.hpp"
#include "read/text/written_ends.hpp"

namespace mazepath::detail::read::inline text {

struct Token {
    enum class Kind : std::uint8_t { open, close, word, string, assign, semicolon, define, end };

    Kind kind = Kind::end;
    /// A word, a string's content, or a bracket. The name of a function goes before its "(". For C's #define, it is
    /// the rest of the line.
    std::string text{};
    bool starts_line = false;
};

/// Reads the next token into `token`. Commas and comments are skipped.
void next_token(Scanner& scanner, Token& token);

/// The length of a flat list that goes on past the part of the file that is in view.
inline constexpr std::size_t uncounted_cells = INT32_MAX;

/// Recognises `n = 5`, `#define SX 1`, `start = (1, n - 2)`, `exit = new Point(1, 2)` and `"goal": {"row": 1, "col":
/// 2}`.
class CodeValues {
public:
    void see(const Token& token);
    /// The `plain_name` that was last assigned to.
    [[nodiscard]] std::string last_name() const { return plain_name(name_); }
    /// The text that a constant was set to, or that follows a quote. Any other text is returned unchanged.
    [[nodiscard]] std::string_view resolve(std::string_view text) const;
    /// The length of the rows of a flat list of `cells` that starts here, or 0 if the code does not state it.
    [[nodiscard]] std::size_t stated_width(std::size_t cells) const;

    /// If `map` has no marks, sets its ends or its `doubt_about_ends`. With `axes_are_moved` the file's coordinates
    /// differ from the map's, so the ends are always in doubt.
    void apply_ends(Map& map, bool axes_are_moved = false) const;

private:
    void see_value(const Token& token);
    void see_subscript(const Token& token, const std::string& last);
    void see_define(std::string_view line);
    void see_index(std::string& subscript);
    void close_pair();
    void set(const std::string& name, const std::string& text);
    [[nodiscard]] std::optional<std::int32_t> evaluate(std::string_view sum) const;
    [[nodiscard]] bool names_end(End end, std::u32string_view letters) const;

    /// The different texts that each name is set to. The parts of a pair get the pair's name and then their key, or #1
    /// and #2 if they have no keys.
    std::map<std::string, std::vector<std::string>, std::less<>> values_;
    std::string word_;
    std::string name_;
    bool expects_value_ = false;
    /// The name of the end whose brackets are open. The keys and values since then, or else the one value being read.
    std::string pair_;
    std::vector<std::pair<std::string, std::string>> waiting_;
    /// What stood in the last row of square brackets, such as the sizes of `maze[3][4]`.
    std::vector<std::string> subscripts_;
    bool is_in_subscript_ = false;
    std::string last_text_;
    /// How much more often the code writes `[x][y]` than `[y][x]`.
    std::int64_t lead_of_x_ = 0;
    char first_axis_ = 0;
    /// Whether one subscript holds both, as in `[x * 9 + y]`.
    bool mixes_axes_ = false;
};

/// Recognises `maze[1][2] = 1`, `maze[0].fill(1)`, `maze = 1 - maze` and similar statements, also where they reach the
/// cells through a copy, a row or a function's first parameter.
class CodeChanges {
public:
    /// Takes a token from outside the array, and passes it on to `values`.
    void see(const Token& token, std::uint64_t line);
    /// Takes the array's first token, which stands for the whole array.
    void see_array(const Token& opener, std::uint64_t line);

    /// Throws `InputError` with the line of the first change, if there is one. Call it after the last token.
    /// `role_of` says what a value means as a cell. With it, a search may mark the cells that it visits with a new
    /// value.
    void require_none(const std::function<Role(std::string_view)>& role_of = {});

    CodeValues values;

private:
    void end_statement();
    void see_assignment(std::size_t at, bool is_nested);
    void see_call(std::size_t at);
    void see_loop(std::size_t at);
    void note_change(const Token& variable);
    void note_copy(const Token& variable, std::size_t from);

    std::vector<Token> statement_;
    std::uint64_t line_ = 0;
    bool holds_array_ = false;
    std::string array_name_;
    /// The first line that changes each variable.
    std::map<std::string, std::uint64_t> changes_;
    /// The changes that write one plain value at a computed place: by the variable, each value's first line.
    std::map<std::string, std::map<std::string, std::uint64_t>> writes_;
    /// For each variable, the variables that hold a copy or a part of it.
    std::multimap<std::string, std::string> copies_;
};

}  // namespace mazepath::detail::read::inline text

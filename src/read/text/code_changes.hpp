// Finds the code that changes a maze after its cells are written out.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "read/text/tokens.hpp"

namespace mazepath::detail::read::inline text {

/// Recognises `maze[1][2] = 1`, `maze[0].fill(1)`, `maze = 1 - maze` and similar statements, also where they reach the
/// cells through a copy, a row or a function's first parameter.
class CodeChanges {
public:
    /// Takes a token from outside the array.
    void see(const Token& token, std::uint64_t line);
    /// Takes the array's first token, which stands for the whole array.
    void see_array(const Token& opener, std::uint64_t line);

    /// Throws `InputError` with the line of the first change, if there is one. Call it after the last token.
    void require_none();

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
    /// For each variable, the variables that hold a copy or a part of it.
    std::multimap<std::string, std::string> copies_;
};

}  // namespace mazepath::detail::read::inline text

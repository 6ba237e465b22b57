// The terminal: colour, width, errors and progress.
#pragma once

#include <chrono>
#include <string>

#include "mazepath/control.hpp"
#include "output/signals.hpp"

namespace mazepath::cli::inline output {

/// Standard output is a terminal, and NO_COLOR is not set.
[[nodiscard]] bool use_colour();

/// The width of the terminal, or a usual one where standard output is none.
[[nodiscard]] int terminal_columns();

/// Throws `FileError` if anything written to standard output was lost, as on a full disk.
void flush_output();

/// One line on standard error.
void print_error(const Message& message);

/// While one lives, Ctrl-C makes its `control` throw `Stopped`, so that files and lines are left whole; a
/// second Ctrl-C ends the process at once. Work that takes a while gets a bar, if standard error is a terminal.
class Progress {
public:
    explicit Progress(std::string label);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    [[nodiscard]] const Control& control() const { return control_; }
    /// Takes the bar off the screen, before other output. It comes back with the next progress.
    void erase();
    /// As `erase`, if standard output shares the terminal.
    void erase_before_output();
    [[nodiscard]] bool is_visible() const { return on_terminal_; }

private:
    void show(std::uint64_t done, std::uint64_t total);

    NoteInterrupts interrupts_;
    std::string label_;
    Control control_;
    std::chrono::steady_clock::time_point next_draw_;
    bool on_terminal_;
    bool drawn_ = false;
};

}  // namespace mazepath::cli::inline output

// The terminal: colour, width, errors and progress.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "mazepath/control.hpp"
#include "mazepath/draw.hpp"
#include "output/signals.hpp"

namespace mazepath::cli::inline output {

enum class Stream : std::uint8_t { input, output, error };

/// Makes the standard streams fast and binary. A write past a file's size limit then fails, as on a full disk.
void prepare_streams();

[[nodiscard]] bool is_terminal(Stream stream);

/// If standard output is a terminal, these have its width, and colour unless NO_COLOR is set.
[[nodiscard]] TextOptions terminal_options();

/// Throws `FileError` if anything written to standard output was lost, as on a full disk.
void flush_output();

/// Prints one line on standard error.
void print_error(const Message& message);

/// While a `Progress` exists, Ctrl-C makes its `control` throw `Stopped`, so that no file or line is left half written.
/// A second Ctrl-C ends the process at once. Slow work gets a progress bar if standard error is a terminal.
class Progress {
public:
    explicit Progress(std::string label);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { erase(); }

    [[nodiscard]] const Control& control() const { return control_; }
    /// Takes the bar off the screen, before other output. It comes back with the next progress.
    void erase();
    /// Like `erase`, but only if standard output is a terminal too.
    void erase_before_output();
    [[nodiscard]] bool is_visible() const { return on_terminal_; }

private:
    void show(std::uint64_t done, std::uint64_t total);

    SignalScope interrupts_ = note_interrupts();
    std::string label_;
    Control control_;
    std::chrono::steady_clock::time_point next_draw_;
    bool on_terminal_;
    bool drawn_ = false;
};

}  // namespace mazepath::cli::inline output

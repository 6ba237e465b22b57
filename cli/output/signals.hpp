// What Ctrl-C and other signals do, so that no file or line is left half written.
#pragma once

#include <filesystem>
#include <functional>
#include <utility>

namespace mazepath::cli::inline output {

/// Each function below changes how signals are handled, until the scope that it returns is destroyed.
class [[nodiscard]] SignalScope {
public:
    explicit SignalScope(std::function<void()> restore) : restore_(std::move(restore)) {}
    SignalScope(const SignalScope&) = delete;
    SignalScope& operator=(const SignalScope&) = delete;
    ~SignalScope() { restore_(); }

private:
    std::function<void()> restore_;
};

/// The first Ctrl-C or request to terminate only makes `was_interrupted` true. A second one ends the process at once.
SignalScope note_interrupts();
[[nodiscard]] bool was_interrupted();

/// Ctrl-C or a request to terminate ends the process at once. Use it inside `note_interrupts`, while waiting for input
/// with all output flushed.
SignalScope end_on_interrupt();

/// A signal that ends the process first removes this file. The name may be empty.
SignalScope remove_on_signal(const std::filesystem::path& file);

/// Signals that end the process are delayed, on the systems that can delay them.
SignalScope delay_signals();

}  // namespace mazepath::cli::inline output

// What Ctrl-C and other signals do, so that files and lines are left whole.
#pragma once

#include <csignal>
#include <filesystem>
#include <string>

namespace mazepath::cli::inline output {

/// While one lives, Ctrl-C or a request to terminate is only noted. A second one ends the process at once.
class NoteInterrupts {
public:
    NoteInterrupts();
    NoteInterrupts(const NoteInterrupts&) = delete;
    NoteInterrupts& operator=(const NoteInterrupts&) = delete;
    ~NoteInterrupts();

    [[nodiscard]] static bool was_interrupted();
};

/// For a wait within `NoteInterrupts`, with all output flushed: while one lives, those two end the process at once.
class EndOnInterrupt {
public:
    EndOnInterrupt();
    EndOnInterrupt(const EndOnInterrupt&) = delete;
    EndOnInterrupt& operator=(const EndOnInterrupt&) = delete;
    ~EndOnInterrupt();
};

/// While one lives, a signal that ends the process first removes this file, if the name is not empty.
class RemoveOnSignal {
public:
    explicit RemoveOnSignal(const std::filesystem::path& file);
    RemoveOnSignal(const RemoveOnSignal&) = delete;
    RemoveOnSignal& operator=(const RemoveOnSignal&) = delete;
    ~RemoveOnSignal();

private:
    std::string file_;
};

/// While one lives, those signals wait, on the systems that can delay them.
class DelaySignals {
public:
    DelaySignals();
    DelaySignals(const DelaySignals&) = delete;
    DelaySignals& operator=(const DelaySignals&) = delete;
    ~DelaySignals();

#ifndef _WIN32
private:
    sigset_t before_{};
#endif
};

}  // namespace mazepath::cli::inline output

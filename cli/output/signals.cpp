#include "output/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <span>
#include <string>

#include "options/parser.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mazepath::cli::inline output {
namespace {

constexpr std::array interrupts{SIGINT, SIGTERM};
#ifdef _WIN32
constexpr std::array endings = interrupts;
#else
constexpr std::array endings{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2};
#endif

std::atomic<bool> interrupted = false;
std::atomic<const char*> file_to_remove = nullptr;

void note_interrupt(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

void end_as_interrupted(int /*signal*/) { std::_Exit(static_cast<int>(Exit::interrupted)); }

void remove_file_and_end(int signal) {
    unlink(file_to_remove);
    if (signal == SIGINT || signal == SIGTERM) end_as_interrupted(signal);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

// A signal that the parent set to be ignored, as for a background job or under nohup, stays ignored.
void handle(std::span<const int> signals, void (*handler)(int)) {
    for (const int signal : signals) {
        if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

}  // namespace

SignalScope note_interrupts() {
    handle(interrupts, note_interrupt);
    return SignalScope([] { handle(interrupts, SIG_DFL); });
}

bool was_interrupted() { return interrupted; }

SignalScope end_on_interrupt() {
    handle(interrupts, end_as_interrupted);
    if (interrupted) end_as_interrupted(SIGINT);
    return SignalScope([] { handle(interrupts, note_interrupt); });
}

SignalScope remove_on_signal(const std::filesystem::path& file) {
    static std::string name;
    name = file.string();
    file_to_remove = name.c_str();
    handle(endings, remove_file_and_end);
    return SignalScope([] { handle(endings, SIG_DFL); });
}

SignalScope delay_signals() {
#ifdef _WIN32
    return SignalScope([] {});
#else
    sigset_t delayed;
    sigset_t before;
    sigemptyset(&delayed);
    for (const int signal : endings) sigaddset(&delayed, signal);
    sigprocmask(SIG_BLOCK, &delayed, &before);
    return SignalScope([before] { sigprocmask(SIG_SETMASK, &before, nullptr); });
#endif
}

}  // namespace mazepath::cli::inline output

#include "output/console.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>

// Declared here, since <windows.h> defines common words as macros.
extern "C" __declspec(dllimport) int __stdcall SetConsoleOutputCP(unsigned int code_page);
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace mazepath::cli::inline output {

using namespace std::chrono_literals;

void prepare_streams() {
#ifdef _WIN32
    constexpr unsigned utf8 = 65001;
    SetConsoleOutputCP(utf8);
    for (const Stream stream : {Stream::input, Stream::output}) _setmode(static_cast<int>(stream), _O_BINARY);
#else
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    std::ios::sync_with_stdio(false);
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

TextOptions terminal_options() {
    const char* const no_colour = std::getenv("NO_COLOR");
    TextOptions options{.colour = is_terminal(Stream::output) && (no_colour == nullptr || *no_colour == '\0')};
#ifndef _WIN32
    if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) options.columns = size.ws_col;
#endif
    return options;
}

void flush_output() {
    if (std::cout.flush()) return;
    throw FileError(
        Message{Message::File{"standard output"}, ": cannot write: " + std::generic_category().message(errno)});
}

void print_error(const Message& message) { std::cerr << "mazepath: " + message.text() + '\n'; }

Progress::Progress(std::string label)
    : label_(std::move(label)),
      next_draw_(std::chrono::steady_clock::now() + 300ms),
      on_terminal_(is_terminal(Stream::error)) {
    control_.progress = [this](std::uint64_t done, std::uint64_t total) {
        if (was_interrupted()) throw Stopped();
        if (on_terminal_) show(done, total);
    };
}

void Progress::erase() {
    if (std::exchange(drawn_, false)) std::cerr << "\r\x1b[K";
}

void Progress::erase_before_output() {
    static const bool shares_terminal = is_terminal(Stream::output);
    if (shares_terminal) erase();
}

void Progress::show(std::uint64_t done, std::uint64_t total) {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_draw_) return;
    next_draw_ = now + 100ms;
    std::string line = "\r" + label_ + " ";
    if (total == 0) {
        line += std::to_string(done);
    } else {
        constexpr std::size_t width = 30;
        const double share = std::min(1.0, static_cast<double>(done) / static_cast<double>(total));
        const auto filled = static_cast<std::size_t>(share * width);
        line.append("[").append(filled, '#').append(width - filled, '.').append("] ");
        line.append(std::to_string(static_cast<int>(share * 100))).append("%");
    }
    std::cerr << line + "\x1b[K";
    drawn_ = true;
}

}  // namespace mazepath::cli::inline output

#include "output/console.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <iostream>
#include <system_error>
#include <utility>

#include "output/streams.hpp"

namespace mazepath::cli::inline output {

using namespace std::chrono_literals;

bool use_colour() {
    const char* const no_colour = std::getenv("NO_COLOR");
    return is_terminal(Stream::output) && (no_colour == nullptr || *no_colour == '\0');
}

int terminal_columns() { return terminal_width().value_or(120); }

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
        if (NoteInterrupts::was_interrupted()) throw Stopped();
        if (on_terminal_) show(done, total);
    };
}

Progress::~Progress() { erase(); }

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

#include "output/streams.hpp"

#include <csignal>
#include <ios>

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

#ifdef _WIN32

void prepare_streams() {
    constexpr unsigned utf8 = 65001;
    SetConsoleOutputCP(utf8);
    for (const Stream stream : {Stream::input, Stream::output}) _setmode(static_cast<int>(stream), _O_BINARY);
    std::ios::sync_with_stdio(false);
}

bool is_terminal(Stream stream) { return _isatty(static_cast<int>(stream)) != 0; }

std::optional<int> terminal_width() { return std::nullopt; }

#else

void prepare_streams() {
    std::signal(SIGXFSZ, SIG_IGN);
    std::ios::sync_with_stdio(false);
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::optional<int> terminal_width() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? std::optional<int>(size.ws_col)
                                                                           : std::nullopt;
}

#endif

}  // namespace mazepath::cli::inline output

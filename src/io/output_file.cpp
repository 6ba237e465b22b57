// Writing to a temporary name, then renaming.
#include "mazepath/output_file.hpp"

#include <cerrno>
#include <random>
#include <string>
#include <system_error>
#include <tuple>
#include <utility>

#include "mazepath/error.hpp"

#if __has_include(<unistd.h>)
#include <fcntl.h>
#include <unistd.h>
#endif

namespace mazepath {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& path,
                       std::error_code cause = {errno != 0 ? errno : EIO, std::generic_category()}) {
    throw FileError(path.string() + ": cannot write: " + cause.message());
}

// Without this, a power cut could keep the rename and lose the content.
bool flush_to_disk([[maybe_unused]] const fs::path& path) {
#if __has_include(<unistd.h>)
    const int file = ::open(path.c_str(), O_WRONLY);
    if (file < 0) return false;
    const bool flushed = ::fsync(file) == 0;
    ::close(file);
    return flushed;
#else
    return true;
#endif
}

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), target_(path_) {
    std::error_code error;
    const fs::file_status status = fs::status(path_, error);
    if (fs::is_regular_file(status)) target_ = fs::canonical(path_);  // through links
    if (fs::is_regular_file(status) || !fs::exists(status)) {
        temporary_ = target_.parent_path() / (".mazepath-" + std::to_string(std::random_device()()) + ".part");
    }
    std::ignore = stream();
    if (temporary_.empty()) return;
    stream_.close();
    fs::remove(temporary_, error);
}

std::ostream& OutputFile::stream() {
    if (!stream_.is_open()) {
        stream_.open(temporary_.empty() ? target_ : temporary_, std::ios::binary);
        if (!stream_) fail(path_);
    }
    return stream_;
}

OutputFile::~OutputFile() {
    if (temporary_.empty()) return;
    stream_.close();
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void OutputFile::commit() {
    std::ignore = stream();
    stream_.close();
    if (!stream_) fail(path_);
    if (temporary_.empty()) return;
    if (!flush_to_disk(temporary_)) fail(path_);
    std::error_code error;
    if (const fs::file_status old = fs::status(target_, error); fs::exists(old)) {
        fs::permissions(temporary_, old.permissions(), error);
    }
    fs::rename(temporary_, target_, error);
    if (error) fail(path_, error);
    temporary_.clear();
}

}  // namespace mazepath

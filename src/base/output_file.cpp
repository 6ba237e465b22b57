// Writing to a temporary name, then renaming.
#include "base/output_file.hpp"

#include <cerrno>
#include <charconv>
#include <cstdio>
#include <random>
#include <string>
#include <system_error>
#include <tuple>
#include <utility>

#if defined(__unix__) || defined(__APPLE__)
#include <fcntl.h>
#include <unistd.h>
#endif

#include "mazepath/error.hpp"

namespace mazepath::detail::inline base {
namespace {

namespace fs = std::filesystem;

#if defined(__unix__) || defined(__APPLE__)

class StdioBuffer : public std::streambuf {
public:
    explicit StdioBuffer(std::FILE* file) : file_(file) {}
    StdioBuffer(const StdioBuffer&) = delete;
    StdioBuffer& operator=(const StdioBuffer&) = delete;
    ~StdioBuffer() override { std::fclose(file_); }

protected:
    int_type overflow(int_type byte) override { return std::fputc(byte, file_); }
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        return static_cast<std::streamsize>(std::fwrite(bytes, 1, count, file_));
    }
    int sync() override { return std::fflush(file_); }

private:
    std::FILE* file_;
};

// N for /dev/fd/N, under any name of that folder.
std::optional<int> descriptor_named_by(const fs::path& path) {
    std::error_code missing;
    if (!fs::equivalent(path.parent_path(), "/dev/fd", missing)) return std::nullopt;
    const std::string name = path.filename().string();
    int descriptor = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), descriptor);
    if (error != std::errc{} || end != name.data() + name.size()) return std::nullopt;
    return descriptor;
}

// Continues at the descriptor's position, where opening its path would start from 0. Null if it cannot be written.
std::unique_ptr<std::streambuf> open_descriptor(int descriptor) {
    const int own = ::dup(descriptor);
    if (own < 0) return nullptr;
    if (std::FILE* const file = ::fdopen(own, "wb")) return std::make_unique<StdioBuffer>(file);
    ::close(own);
    return nullptr;
}

// Without this, a power cut could keep a file's new name and lose its content.
bool flush_to_disk(const fs::path& path) {
    const int file = ::open(path.c_str(), O_WRONLY);
    if (file < 0) return false;
    const bool flushed = ::fsync(file) == 0;
    ::close(file);
    return flushed;
}

#else

// On other systems no path names a descriptor, and the system decides when to flush.
std::optional<int> descriptor_named_by(const fs::path& /*path*/) { return std::nullopt; }
std::unique_ptr<std::streambuf> open_descriptor(int /*descriptor*/) { return nullptr; }
bool flush_to_disk(const fs::path& /*path*/) { return true; }

#endif

[[noreturn]] void fail_to_write(const fs::path& path,
                                std::error_code cause = {errno != 0 ? errno : EIO, std::generic_category()}) {
    throw FileError(Message{Message::File{path.string()}, ": cannot write: " + cause.message()});
}

// Unlike `fs::canonical`, this also works if the target does not exist yet, and it stops at an open descriptor.
fs::path follow_links(const fs::path& path) {
    constexpr int most_links = 40;
    fs::path target = path;
    std::error_code error;
    for (int links = 0; !descriptor_named_by(target) && fs::is_symlink(target, error); ++links) {
        if (links == most_links) fail_to_write(path, std::make_error_code(std::errc::too_many_symbolic_link_levels));
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    return target;
}

}  // namespace

OutputFile::OutputFile(fs::path path)
    : path_(std::move(path)), target_(follow_links(path_)), descriptor_(descriptor_named_by(target_)) {
    std::error_code error;
    const fs::file_status status = fs::status(path_, error);
    if (!descriptor_ && (fs::is_regular_file(status) || !fs::exists(status))) {
        temporary_ = target_.parent_path() / (".mazepath-" + std::to_string(std::random_device()()) + ".part");
    }
    std::ignore = stream();
    if (temporary_.empty()) return;
    file_.close();
    fs::remove(temporary_, error);
}

std::ostream& OutputFile::stream() {
    if (descriptor_buffer_ || file_.is_open()) return stream_;
    if (descriptor_) {
        descriptor_buffer_ = open_descriptor(*descriptor_);
        stream_.rdbuf(descriptor_buffer_.get());
    } else {
        stream_.rdbuf(file_.open(temporary_.empty() ? path_ : temporary_, std::ios::out | std::ios::binary));
    }
    if (!stream_) fail_to_write(path_);
    return stream_;
}

OutputFile::~OutputFile() {
    if (temporary_.empty()) return;
    file_.close();
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void OutputFile::commit() {
    if (!stream().flush() || (file_.is_open() && file_.close() == nullptr)) fail_to_write(path_);
    if (temporary_.empty()) return;
    if (!flush_to_disk(temporary_)) fail_to_write(path_);
    std::error_code error;
    if (const fs::file_status old = fs::status(target_, error); fs::exists(old)) {
        fs::permissions(temporary_, old.permissions(), error);
    }
    fs::rename(temporary_, target_, error);
    if (error) fail_to_write(path_, error);
    temporary_.clear();
}

}  // namespace mazepath::detail::inline base

#include "base/descriptors.hpp"

#include <charconv>
#include <cstdio>
#include <string>

#if defined(__unix__) || defined(__APPLE__)
#include <fcntl.h>
#include <unistd.h>
#endif

namespace mazepath::detail::inline base {

#if defined(__unix__) || defined(__APPLE__)

namespace {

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

}  // namespace

std::optional<int> descriptor_named_by(const std::filesystem::path& path) {
    std::error_code missing;
    if (!std::filesystem::equivalent(path.parent_path(), "/dev/fd", missing)) return std::nullopt;
    const std::string name = path.filename().string();
    int descriptor = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), descriptor);
    if (error != std::errc{} || end != name.data() + name.size()) return std::nullopt;
    return descriptor;
}

std::unique_ptr<std::streambuf> open_descriptor(int descriptor) {
    const int own = ::dup(descriptor);
    if (own < 0) return nullptr;
    if (std::FILE* const file = ::fdopen(own, "wb")) return std::make_unique<StdioBuffer>(file);
    ::close(own);
    return nullptr;
}

bool flush_to_disk(const std::filesystem::path& path) {
    const int file = ::open(path.c_str(), O_WRONLY);
    if (file < 0) return false;
    const bool flushed = ::fsync(file) == 0;
    ::close(file);
    return flushed;
}

#else

std::optional<int> descriptor_named_by(const std::filesystem::path& /*path*/) { return std::nullopt; }

std::unique_ptr<std::streambuf> open_descriptor(int /*descriptor*/) { return nullptr; }

bool flush_to_disk(const std::filesystem::path& /*path*/) { return true; }

#endif

}  // namespace mazepath::detail::inline base

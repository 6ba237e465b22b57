#include "files/tiff_calls.hpp"

#include <array>
#include <cstdio>

namespace mazepath::detail::files {
namespace {

int note_failure(TIFF* /*file*/, void* failure, const char* /*module*/, const char* format, va_list values) {
    std::array<char, 200> text{};
    std::vsnprintf(text.data(), text.size(), format, values);
    *static_cast<std::string*>(failure) = text.data();
    return 1;
}

std::streambuf& buffer_of(thandle_t handle) { return *static_cast<std::streambuf*>(handle); }

template <std::ios::openmode side>
toff_t seek_in(thandle_t handle, toff_t offset, int from) {
    const auto way =
        from == SEEK_SET ? std::ios::beg : std::array{std::ios::cur, std::ios::end}.at(from == SEEK_END ? 1 : 0);
    return buffer_of(handle).pubseekoff(static_cast<std::streamoff>(offset), way, side);
}

// libtiff seeks past the end to write there, which a buffer in memory does not allow.
toff_t seek_to_write(thandle_t handle, toff_t offset, int from) {
    for (toff_t end = from == SEEK_SET ? seek_in<std::ios::out>(handle, 0, SEEK_END) : offset; end < offset; ++end)
        buffer_of(handle).sputc(0);
    return seek_in<std::ios::out>(handle, offset, from);
}

toff_t size_of(thandle_t handle) {
    const toff_t now = seek_in<std::ios::in>(handle, 0, SEEK_CUR);
    const toff_t size = seek_in<std::ios::in>(handle, 0, SEEK_END);
    seek_in<std::ios::in>(handle, now, SEEK_SET);
    return size;
}

}  // namespace

const Libtiff& libtiff() {
    static const Libtiff loaded;
    return loaded;
}

TiffHandle open_tiff(std::streambuf& bytes, const char* mode, std::string& failure) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(libtiff().TIFFOpenOptionsAlloc(),
                                                                               libtiff().TIFFOpenOptionsFree);
    if (!options) throw std::bad_alloc();
    libtiff().TIFFOpenOptionsSetErrorHandlerExtR(options.get(), note_failure, &failure);
    libtiff().TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note_failure, &failure);
    const auto read = [](thandle_t handle, void* out, tmsize_t size) -> tmsize_t {
        try {
            return buffer_of(handle).sgetn(static_cast<char*>(out), size);
        } catch (const std::ios::failure&) {
            return -1;
        }
    };
    const auto write = [](thandle_t handle, void* in, tmsize_t size) -> tmsize_t {
        return buffer_of(handle).sputn(static_cast<char*>(in), size);
    };
    const auto seek = *mode == 'r' ? seek_in<std::ios::in> : seek_to_write;
    return {
        libtiff().TIFFClientOpenExt(
            "", mode, &bytes, read, write, seek, [](thandle_t) { return 0; }, size_of, nullptr, nullptr, options.get()),
        libtiff().TIFFClose};
}

}  // namespace mazepath::detail::files

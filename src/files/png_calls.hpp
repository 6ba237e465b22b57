// Calls libpng, which reports errors by `longjmp`, and turns them into exceptions.
#pragma once

#include <png.h>

#include <array>
#include <csetjmp>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <new>

namespace mazepath::detail::files {

/// Owns the state of one reading or writing.
class Png {
public:
    enum class Mode : std::uint8_t { read, write };

    explicit Png(Mode mode)
        : mode_(mode),
          png_((mode == Mode::read ? png_create_read_struct_2 : png_create_write_struct_2)(
              PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {}, this, allocate,
              [](png_structp, png_voidp memory) { std::free(memory); })),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) {
            destroy();
            throw std::bad_alloc();
        }
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // ours give better messages
    }
    Png(const Png&) = delete;
    Png& operator=(const Png&) = delete;
    ~Png() { destroy(); }

    /// Returns false if libpng failed, or throws `std::bad_alloc` if it ran out of memory. `longjmp` skips destructors,
    /// so `calls` must own nothing.
    template <class Calls>
    [[nodiscard]] bool attempt(const Calls& calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            if (is_out_of_memory_) throw std::bad_alloc();
            return false;
        }
        calls(png_, info_);
        return true;
    }
    [[nodiscard]] const char* failure() const { return failure_.data(); }

private:
    static png_voidp allocate(png_structp png, png_alloc_size_t bytes) {
        void* const memory = std::malloc(bytes);
        if (memory == nullptr) static_cast<Png*>(png_get_mem_ptr(png))->is_out_of_memory_ = true;
        return memory;
    }

    static void fail(png_structp png, png_const_charp message) {
        auto& failure = static_cast<Png*>(png_get_error_ptr(png))->failure_;
        std::snprintf(failure.data(), failure.size(), "%s", message);
        png_longjmp(png, 1);
    }

    void destroy() {
        if (mode_ == Mode::read) png_destroy_read_struct(&png_, &info_, nullptr);
        if (mode_ == Mode::write) png_destroy_write_struct(&png_, &info_);
    }

    Mode mode_;
    bool is_out_of_memory_ = false;
    std::array<char, 200> failure_{};
    png_structp png_;
    png_infop info_;
};

}  // namespace mazepath::detail::files

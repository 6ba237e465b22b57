// A library that is loaded on first use. Linked as usual, the codecs would make every start ten times slower.
#pragma once

#include <dlfcn.h>

#include <new>
#include <string>
#include <string_view>

#include "mazepath/error.hpp"

/// In a struct with a `SharedLibrary library`, declares a member that calls that library's function of this name.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name
#define MAZEPATH_IMPORT(name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(library.find(#name))

namespace mazepath::detail::files {

/// It stays loaded until the program ends.
class SharedLibrary {
public:
    explicit SharedLibrary(const char* path) : handle_(checked(dlopen(path, RTLD_LAZY))) {}

    [[nodiscard]] void* find(const char* name) const { return checked(dlsym(handle_, name)); }

private:
    static void* checked(void* address) {
        if (address != nullptr) return address;
        const std::string cause = dlerror();
        // The loader says only in words that the address space is full.
        if (cause.find(" map ") != std::string::npos || cause.find("allocate") != std::string::npos)
            throw std::bad_alloc();
        throw UnsupportedError("the library for this kind of file cannot be loaded (" + printable(cause) +
                               "); install it");
    }

    void* handle_;
};

}  // namespace mazepath::detail::files

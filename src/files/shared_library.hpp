// A library that is loaded on first use. Linked as usual, the codecs would make every start ten times slower.
#pragma once

/// In a struct with a `SharedLibrary library`, declares a member that calls that library's function of this name.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name
#define MAZEPATH_IMPORT(name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(library.find(#name))

namespace mazepath::detail::files {

/// The library stays loaded until the program ends.
class SharedLibrary {
public:
    /// Both throw `UnsupportedError` if the library or the function is missing.
    explicit SharedLibrary(const char* path);
    [[nodiscard]] void* find(const char* name) const;

private:
    void* handle_;
};

}  // namespace mazepath::detail::files

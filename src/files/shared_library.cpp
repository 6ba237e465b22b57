#include "files/shared_library.hpp"

#include <new>
#include <string>

#include "mazepath/error.hpp"

#ifdef _WIN32
#include <libloaderapi.h>
#else
#include <dlfcn.h>
#endif

namespace mazepath::detail::files {
namespace {

[[noreturn]] void refuse_library(const std::string& cause) {
    throw UnsupportedError("the library for this kind of file cannot be loaded (" + printable(cause) + "); install it");
}

#ifdef _WIN32

void* load_library(const char* path) {
    void* const library = LoadLibraryExA(path, nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (library == nullptr) refuse_library(path);
    return library;
}

void* find_function(void* library, const char* name) {
    const FARPROC function = GetProcAddress(static_cast<HMODULE>(library), name);
    if (function == nullptr) refuse_library(std::string("it has no ") + name);
    return reinterpret_cast<void*>(function);
}

#else

void* loaded(void* address) {
    if (address != nullptr) return address;
    const std::string cause = dlerror();
    // The loader has no error code for a full address space, only this text.
    if (cause.find(" map ") != std::string::npos || cause.find("allocate") != std::string::npos) throw std::bad_alloc();
    refuse_library(cause);
}

void* load_library(const char* path) { return loaded(dlopen(path, RTLD_LAZY)); }

void* find_function(void* library, const char* name) { return loaded(dlsym(library, name)); }

#endif

}  // namespace

SharedLibrary::SharedLibrary(const char* path) : handle_(load_library(path)) {}

void* SharedLibrary::find(const char* name) const { return find_function(handle_, name); }

}  // namespace mazepath::detail::files

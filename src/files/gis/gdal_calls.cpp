#include "files/gis/gdal_calls.hpp"

#include <atomic>
#include <new>

#include "mazepath/detail/rasters.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::files::gis {
namespace {

CPLHTTPResult* refuse_fetch(const char* address, CSLConstList /*options*/, GDALProgressFunc /*progress*/,
                            void* /*progress_data*/, CPLHTTPFetchWriteFunc /*write*/, void* /*write_data*/,
                            void* refused) {
    *static_cast<std::string*>(refused) = address;
    auto* const result = static_cast<CPLHTTPResult*>(gdal().CPLCalloc(1, sizeof(CPLHTTPResult)));
    result->nStatus = 1;
    return result;
}

void note_damage(CPLErr level, CPLErrorNum /*number*/, const char* message) {
    if (level != CE_Debug && reports_damage(message))
        *static_cast<std::string*>(gdal().CPLGetErrorHandlerUserData()) = message;
}

}  // namespace

Gdal::Gdal() {
    const bool is_shared = GDALGetDriverCount() > 0;
    GDALAllRegister();
    if (!is_shared) OSRSetPROJEnableNetwork(0);
    for (int i = is_shared ? 0 : GDALGetDriverCount(); i-- > 0;) {
        GDALDriverH driver = GDALGetDriver(i);
        const std::string_view name = GDALGetDriverShortName(driver);
        using read::text::is_one_of;
        // Other drivers work in memory through these two.
        if (name == "MEM" || name == "Memory") continue;
        if (is_one_of(name, local_raster_drivers()) || is_one_of(name, vector_drivers)) continue;
        GDALDeregisterDriver(driver);
        GDALDestroyDriver(driver);
    }
}

const Gdal& gdal() {
    static const Gdal loaded;
    return loaded;
}

QuietGdal::QuietGdal() {
    for (const auto& [key, value] : gdal_settings()) {
        const char* const earlier = gdal().CPLGetThreadLocalConfigOption(key, nullptr);
        earlier_settings_.push_back(earlier != nullptr ? std::optional<std::string>(earlier) : std::nullopt);
        gdal().CPLSetThreadLocalConfigOption(key, value);
    }
    gdal().CPLPushErrorHandlerEx(note_damage, &damage_);
    gdal().CPLHTTPPushFetchCallback(refuse_fetch, &address_);
    gdal().CPLErrorReset();
}

// NOLINTNEXTLINE(bugprone-exception-escape): the constructor has loaded GDAL
QuietGdal::~QuietGdal() {
    gdal().CPLHTTPPopFetchCallback();
    gdal().CPLPopErrorHandler();
    for (std::size_t i = 0; const std::optional<std::string>& earlier : earlier_settings_)
        gdal().CPLSetThreadLocalConfigOption(gdal_settings()[i++][0], earlier ? earlier->c_str() : nullptr);
}

void QuietGdal::require_no_fetch() const {
    if (address_.empty()) return;
    throw InputError("the file refers to " + read::text::quote(address_) +
                     ", and only local data is read; if you trust it, convert it with GDAL's own tools");
}

void QuietGdal::require_no_damage() const {
    if (damage_.empty()) return;
    throw InputError("the file cannot be decoded (" + read::text::excerpt(damage_, 300) +
                     "); it may be cut off, so download it again");
}

void refuse_with_cause(const std::string& what, const std::string& remedy) {
    const std::string cause = read::text::excerpt(gdal().CPLGetLastErrorMsg(), 300);
    // A later error may quote the lack of memory under another number.
    if (gdal().CPLGetLastErrorNo() == CPLE_OutOfMemory || read::text::contains(cause, "cannot allocate"))
        throw std::bad_alloc();
    throw InputError(what + (cause.empty() ? "" : " (" + cause + ")") + "; " + remedy);
}

Handle open_dataset(const std::string& name, unsigned kind, std::span<const char* const> drivers, const char* option) {
    std::vector<const char*> allowed(drivers.begin(), drivers.end());
    allowed.push_back(nullptr);
    const std::array<const char*, 2> options{option, nullptr};
    GDALDatasetH dataset = gdal().GDALOpenEx(name.c_str(), kind, allowed.data(), options.data(), nullptr);
    return dataset != nullptr ? Handle(dataset, gdal().GDALClose) : nullptr;
}

std::vector<std::string> files_of(const Handle& dataset) {
    const std::unique_ptr<char*, void (*)(char**)> list(gdal().GDALGetFileList(dataset.get()), gdal().CSLDestroy);
    std::vector<std::string> files;
    for (char* const* name = list.get(); name != nullptr && *name != nullptr; ++name) files.emplace_back(*name);
    return files;
}

MemoryFile::MemoryFile(const char* extension) {
    static std::atomic<std::uint64_t> count;
    folder_ = "/vsimem/mazepath-" + std::to_string(++count);
    name_ = folder_ + "/file" + extension;
}

MemoryFile::MemoryFile(std::string bytes) : MemoryFile("") {
    bytes_ = std::move(bytes);
    gdal().VSIFCloseL(
        gdal().VSIFileFromMemBuffer(name_.c_str(), reinterpret_cast<GByte*>(bytes_.data()), bytes_.size(), 0));
}

// NOLINTNEXTLINE(bugprone-exception-escape): the constructor has loaded GDAL
MemoryFile::~MemoryFile() { gdal().VSIRmdirRecursive(folder_.c_str()); }

std::string_view MemoryFile::contents(const std::string& ending) const {
    vsi_l_offset size = 0;
    const GByte* const bytes = gdal().VSIGetMemFileBuffer((name_ + ending).c_str(), &size, 0);
    return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

}  // namespace mazepath::detail::files::gis

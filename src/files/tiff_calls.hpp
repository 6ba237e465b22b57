// Calls libtiff on a stream, so that it opens no file itself.
#pragma once

#include <tiffio.h>

#include <memory>
#include <streambuf>
#include <string>

#include "files/shared_library.hpp"

namespace mazepath::detail::files {

struct Libtiff {
    SharedLibrary library{MAZEPATH_TIFF};
    MAZEPATH_IMPORT(TIFFOpenOptionsAlloc);
    MAZEPATH_IMPORT(TIFFOpenOptionsFree);
    MAZEPATH_IMPORT(TIFFOpenOptionsSetErrorHandlerExtR);
    MAZEPATH_IMPORT(TIFFOpenOptionsSetWarningHandlerExtR);
    MAZEPATH_IMPORT(TIFFClientOpenExt);
    MAZEPATH_IMPORT(TIFFClose);
    MAZEPATH_IMPORT(TIFFGetField);
    MAZEPATH_IMPORT(TIFFGetFieldDefaulted);
    MAZEPATH_IMPORT(TIFFFindField);
    MAZEPATH_IMPORT(TIFFFieldDataType);
    MAZEPATH_IMPORT(TIFFFieldSetGetCountSize);
    MAZEPATH_IMPORT(TIFFLastDirectory);
    MAZEPATH_IMPORT(TIFFReadDirectory);
    MAZEPATH_IMPORT(TIFFIsTiled);
    MAZEPATH_IMPORT(TIFFGetStrileByteCount);
    MAZEPATH_IMPORT(TIFFGetStrileOffset);
    MAZEPATH_IMPORT(TIFFReadEncodedStrip);
    MAZEPATH_IMPORT(TIFFReadEncodedTile);
    MAZEPATH_IMPORT(TIFFMergeFieldInfo);
    MAZEPATH_IMPORT(TIFFSetField);
    MAZEPATH_IMPORT(TIFFWriteScanline);
    MAZEPATH_IMPORT(TIFFFlush);
};

const Libtiff& libtiff();

using TiffHandle = std::unique_ptr<TIFF, void (*)(TIFF*)>;

/// Returns null on failure. `bytes` must be able to seek. `failure` receives libtiff's last error. Both must outlive
/// the handle.
[[nodiscard]] TiffHandle open_tiff(std::streambuf& bytes, const char* mode, std::string& failure);

/// The tags that GeoTIFF and GDAL add.
inline constexpr std::uint32_t pixel_scale_tag = 33550;
inline constexpr std::uint32_t tie_points_tag = 33922;
inline constexpr std::uint32_t transform_tag = 34264;
inline constexpr std::uint32_t geo_keys_tag = 34735;
inline constexpr std::uint32_t geo_numbers_tag = 34736;
inline constexpr std::uint32_t geo_text_tag = 34737;
inline constexpr std::uint32_t gdal_metadata_tag = 42112;
inline constexpr std::uint32_t no_data_tag = 42113;

}  // namespace mazepath::detail::files

// Calls GDAL, which is loaded only for a file that needs it.
#pragma once

#include <cpl_conv.h>
#include <cpl_http.h>
#include <gdal.h>
#include <ogr_api.h>
#include <ogr_srs_api.h>

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "files/shared_library.hpp"

namespace mazepath::detail::files::gis {

struct Gdal {
    SharedLibrary library{MAZEPATH_GDAL};
    MAZEPATH_IMPORT(CPLErrorReset);
    MAZEPATH_IMPORT(CPLGetLastErrorMsg);
    MAZEPATH_IMPORT(CPLGetLastErrorNo);
    MAZEPATH_IMPORT(CPLGetLastErrorType);
    MAZEPATH_IMPORT(CPLPushErrorHandlerEx);
    MAZEPATH_IMPORT(CPLPopErrorHandler);
    MAZEPATH_IMPORT(CPLGetErrorHandlerUserData);
    MAZEPATH_IMPORT(CPLGetThreadLocalConfigOption);
    MAZEPATH_IMPORT(CPLSetThreadLocalConfigOption);
    MAZEPATH_IMPORT(CPLHTTPPushFetchCallback);
    MAZEPATH_IMPORT(CPLHTTPPopFetchCallback);
    MAZEPATH_IMPORT(CPLCalloc);
    MAZEPATH_IMPORT(CSLDestroy);
    MAZEPATH_IMPORT(VSIFree);
    MAZEPATH_IMPORT(VSIFileFromMemBuffer);
    MAZEPATH_IMPORT(VSIFCloseL);
    MAZEPATH_IMPORT(VSIGetMemFileBuffer);
    MAZEPATH_IMPORT(VSIRmdirRecursive);
    MAZEPATH_IMPORT(VSIStdoutSetRedirection);
    MAZEPATH_IMPORT(GDALAllRegister);
    MAZEPATH_IMPORT(GDALGetDriverCount);
    MAZEPATH_IMPORT(GDALGetDriver);
    MAZEPATH_IMPORT(GDALGetDriverByName);
    MAZEPATH_IMPORT(GDALGetDriverShortName);
    MAZEPATH_IMPORT(GDALDeregisterDriver);
    MAZEPATH_IMPORT(GDALDestroyDriver);
    MAZEPATH_IMPORT(GDALOpenEx);
    MAZEPATH_IMPORT(GDALCreate);
    MAZEPATH_IMPORT(GDALClose);
    MAZEPATH_IMPORT(GDALFlushCache);
    MAZEPATH_IMPORT(GDALGetDatasetDriver);
    MAZEPATH_IMPORT(GDALGetDescription);
    MAZEPATH_IMPORT(GDALGetFileList);
    MAZEPATH_IMPORT(GDALGetMetadata);
    MAZEPATH_IMPORT(GDALGetMetadataItem);
    MAZEPATH_IMPORT(GDALGetGeoTransform);
    MAZEPATH_IMPORT(GDALSetGeoTransform);
    MAZEPATH_IMPORT(GDALGetGCPCount);
    MAZEPATH_IMPORT(GDALGetSpatialRef);
    MAZEPATH_IMPORT(GDALSetProjection);
    MAZEPATH_IMPORT(GDALGetRasterXSize);
    MAZEPATH_IMPORT(GDALGetRasterYSize);
    MAZEPATH_IMPORT(GDALGetRasterCount);
    MAZEPATH_IMPORT(GDALGetRasterBand);
    MAZEPATH_IMPORT(GDALGetBandNumber);
    MAZEPATH_IMPORT(GDALGetBlockSize);
    MAZEPATH_IMPORT(GDALGetRasterDataType);
    MAZEPATH_IMPORT(GDALGetDataTypeSizeBits);
    MAZEPATH_IMPORT(GDALDataTypeIsComplex);
    MAZEPATH_IMPORT(GDALGetRasterColorInterpretation);
    MAZEPATH_IMPORT(GDALGetRasterColorTable);
    MAZEPATH_IMPORT(GDALGetColorEntry);
    MAZEPATH_IMPORT(GDALGetRasterScale);
    MAZEPATH_IMPORT(GDALGetRasterOffset);
    MAZEPATH_IMPORT(GDALGetRasterUnitType);
    MAZEPATH_IMPORT(GDALSetRasterUnitType);
    MAZEPATH_IMPORT(GDALGetRasterNoDataValue);
    MAZEPATH_IMPORT(GDALSetRasterNoDataValue);
    MAZEPATH_IMPORT(GDALGetMaskFlags);
    MAZEPATH_IMPORT(GDALGetMaskBand);
    MAZEPATH_IMPORT(GDALRasterIO);
    MAZEPATH_IMPORT(GDALWriteBlock);
    MAZEPATH_IMPORT(GDALDatasetGetLayerCount);
    MAZEPATH_IMPORT(GDALDatasetGetLayer);
    MAZEPATH_IMPORT(GDALDatasetCreateLayer);
    MAZEPATH_IMPORT(GDALDatasetStartTransaction);
    MAZEPATH_IMPORT(GDALDatasetCommitTransaction);
    MAZEPATH_IMPORT(OSRNewSpatialReference);
    MAZEPATH_IMPORT(OSRClone);
    MAZEPATH_IMPORT(OSRCloneGeogCS);
    MAZEPATH_IMPORT(OSRRelease);
    MAZEPATH_IMPORT(OSRSetAxisMappingStrategy);
    MAZEPATH_IMPORT(OSRExportToWktEx);
    MAZEPATH_IMPORT(OSRDemoteTo2D);
    MAZEPATH_IMPORT(OSRIsSame);
    MAZEPATH_IMPORT(OSRIsGeographic);
    MAZEPATH_IMPORT(OSRIsProjected);
    MAZEPATH_IMPORT(OSRIsCompound);
    MAZEPATH_IMPORT(OSRGetAxis);
    MAZEPATH_IMPORT(OSRGetAngularUnits);
    MAZEPATH_IMPORT(OSRGetLinearUnits);
    MAZEPATH_IMPORT(OSRGetTargetLinearUnits);
    MAZEPATH_IMPORT(OSRGetSemiMajor);
    MAZEPATH_IMPORT(OSRGetSemiMinor);
    MAZEPATH_IMPORT(OSRGetName);
    MAZEPATH_IMPORT(OSRSetPROJEnableNetwork);
    MAZEPATH_IMPORT(OCTNewCoordinateTransformation);
    MAZEPATH_IMPORT(OCTDestroyCoordinateTransformation);
    MAZEPATH_IMPORT(OCTTransformEx);
    MAZEPATH_IMPORT(OGR_L_GetName);
    MAZEPATH_IMPORT(OGR_L_GetSpatialRef);
    MAZEPATH_IMPORT(OGR_L_GetLayerDefn);
    MAZEPATH_IMPORT(OGR_L_GetNextFeature);
    MAZEPATH_IMPORT(OGR_L_CreateField);
    MAZEPATH_IMPORT(OGR_L_CreateFeature);
    MAZEPATH_IMPORT(OGR_Fld_Create);
    MAZEPATH_IMPORT(OGR_Fld_Destroy);
    MAZEPATH_IMPORT(OGR_Fld_SetSubType);
    MAZEPATH_IMPORT(OGR_F_Create);
    MAZEPATH_IMPORT(OGR_F_Destroy);
    MAZEPATH_IMPORT(OGR_F_GetFID);
    MAZEPATH_IMPORT(OGR_F_GetFieldIndex);
    MAZEPATH_IMPORT(OGR_F_GetFieldAsString);
    MAZEPATH_IMPORT(OGR_F_SetFieldString);
    MAZEPATH_IMPORT(OGR_F_SetFieldDouble);
    MAZEPATH_IMPORT(OGR_F_GetGeometryRef);
    MAZEPATH_IMPORT(OGR_F_SetGeometryDirectly);
    MAZEPATH_IMPORT(OGR_G_CreateGeometry);
    MAZEPATH_IMPORT(OGR_G_DestroyGeometry);
    MAZEPATH_IMPORT(OGR_G_GetLinearGeometry);
    MAZEPATH_IMPORT(OGR_G_GetGeometryType);
    MAZEPATH_IMPORT(OGR_G_GetGeometryCount);
    MAZEPATH_IMPORT(OGR_G_GetGeometryRef);
    MAZEPATH_IMPORT(OGR_G_GetPointCount);
    MAZEPATH_IMPORT(OGR_G_GetX);
    MAZEPATH_IMPORT(OGR_G_GetY);
    MAZEPATH_IMPORT(OGR_G_AddPoint_2D);
    MAZEPATH_IMPORT(OGR_G_AddGeometryDirectly);
    MAZEPATH_IMPORT(OGR_GT_Flatten);

    /// Unless the program uses GDAL itself, only the drivers of local files stay registered, and PROJ fetches no grids.
    Gdal();
};

const Gdal& gdal();

/// Owns an object of GDAL. The deleter may be any of its functions that frees one.
using Handle = std::shared_ptr<void>;

/// The drivers of the vector files that are read.
inline constexpr std::array vector_drivers{"GeoJSON",    "GeoJSONSeq",  "GPKG",        "ESRI Shapefile",
                                           "FlatGeobuf", "TopoJSON",    "OpenFileGDB", "KML",
                                           "GPX",        "MapInfo File"};

/// While it exists, GDAL prints nothing on this thread, fetches nothing, and runs no script.
class QuietGdal {
public:
    QuietGdal();
    QuietGdal(const QuietGdal&) = delete;
    QuietGdal& operator=(const QuietGdal&) = delete;
    ~QuietGdal();

    /// Throws `InputError` if GDAL has tried to fetch something.
    void require_no_fetch() const;
    /// Throws `InputError` if a decoder has warned that it invented samples.
    void require_no_damage() const;

private:
    std::vector<std::optional<std::string>> earlier_settings_;
    // GDAL's callbacks write to these.
    mutable std::string address_;
    mutable std::string damage_;
};

/// Throws an `InputError` with `what` and GDAL's last message, or `std::bad_alloc` if GDAL ran out of memory.
[[noreturn]] void refuse_with_cause(const std::string& what, const std::string& remedy);

/// Null if none of the drivers reads it. `kind` is GDAL_OF_RASTER or GDAL_OF_VECTOR.
[[nodiscard]] Handle open_dataset(const std::string& name, unsigned kind, std::span<const char* const> drivers,
                                  const char* option = nullptr);
/// The names of a data set's files.
[[nodiscard]] std::vector<std::string> files_of(const Handle& dataset);

/// A file in GDAL's memory, which is deleted with this object.
class MemoryFile {
public:
    /// For GDAL to create.
    explicit MemoryFile(const char* extension);
    /// For GDAL to read.
    explicit MemoryFile(std::string bytes);
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile();

    [[nodiscard]] const std::string& name() const { return name_; }
    /// With an `ending`, these are the bytes of that sidecar, which are empty if there is none.
    [[nodiscard]] std::string_view contents(const std::string& ending = "") const;

private:
    std::string folder_;
    std::string name_;
    std::string bytes_;
};

}  // namespace mazepath::detail::files::gis

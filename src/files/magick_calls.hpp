// Calls GraphicsMagick, kept to one thread and to memory: it runs no program, and opens no file or address.
#pragma once

#include <magick/api.h>

#include <memory>

#include "files/shared_library.hpp"

namespace mazepath::detail::files {

struct Magick {
    SharedLibrary library{MAZEPATH_MAGICK};
    MAZEPATH_IMPORT(InitializeMagickEx);
    MAZEPATH_IMPORT(SetMagickResourceLimit);
    MAZEPATH_IMPORT(MagickSetConfirmAccessHandler);
    MAZEPATH_IMPORT(GetExceptionInfo);
    MAZEPATH_IMPORT(DestroyExceptionInfo);
    MAZEPATH_IMPORT(CloneImageInfo);
    MAZEPATH_IMPORT(DestroyImageInfo);
    MAZEPATH_IMPORT(AllocateImage);
    MAZEPATH_IMPORT(DestroyImageList);
    MAZEPATH_IMPORT(PingBlob);
    MAZEPATH_IMPORT(BlobToImage);
    MAZEPATH_IMPORT(GetImageProfile);
    MAZEPATH_IMPORT(SetImageProfile);
    MAZEPATH_IMPORT(GetImageAttribute);
    MAZEPATH_IMPORT(TransformColorspace);
    MAZEPATH_IMPORT(IsGrayImage);
    MAZEPATH_IMPORT(DispatchImage);

    Magick() {
        InitializeMagickEx(nullptr, MAGICK_OPT_NO_SIGNAL_HANDER, nullptr);
        SetMagickResourceLimit(DiskResource, 0);
        SetMagickResourceLimit(ThreadsResource, 1);
        MagickSetConfirmAccessHandler(
            [](ConfirmAccessMode, const char*, ExceptionInfo*) -> MagickPassFail { return MagickFail; });
    }
};

inline const Magick& magick() {
    static const Magick loaded;
    return loaded;
}

/// A picture's frames or pages, in GraphicsMagick's form.
using Frames = std::unique_ptr<::Image, void (*)(::Image*)>;

inline Frames owned(::Image* frames) { return {frames, magick().DestroyImageList}; }

/// The worst error or warning from the calls that received this object.
struct DecoderError : ExceptionInfo {
    DecoderError() : ExceptionInfo{} { magick().GetExceptionInfo(this); }
    DecoderError(const DecoderError&) = delete;
    DecoderError& operator=(const DecoderError&) = delete;
    ~DecoderError() { destroy_(this); }

private:
    void (*destroy_)(ExceptionInfo*) = magick().DestroyExceptionInfo;
};

}  // namespace mazepath::detail::files

// Draws a page of a PDF with Poppler, which runs none of the file's scripts and follows none of its links.
#include <poppler.h>

#include <memory>
#include <mutex>

#include "files/cairo_canvas.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::files {
namespace {

struct Poppler {
    SharedLibrary library{MAZEPATH_POPPLER};
    MAZEPATH_IMPORT(poppler_document_new_from_bytes);
    MAZEPATH_IMPORT(poppler_document_get_n_pages);
    MAZEPATH_IMPORT(poppler_document_get_page);
    MAZEPATH_IMPORT(poppler_page_get_size);
    MAZEPATH_IMPORT(poppler_page_render);
    MAZEPATH_IMPORT(cairo_scale);
    MAZEPATH_IMPORT(cairo_set_source_rgb);
    MAZEPATH_IMPORT(cairo_paint);
    MAZEPATH_IMPORT(g_bytes_new_static);
    MAZEPATH_IMPORT(g_bytes_unref);
    MAZEPATH_IMPORT(g_error_free);
    MAZEPATH_IMPORT(g_object_unref);
    MAZEPATH_IMPORT(g_log_set_handler);
    MAZEPATH_IMPORT(g_log_remove_handler);
};

// Poppler draws what it can of a damaged page, and tells of the rest only in GLib's log. Returns its first complaint.
std::string draw_page(const Poppler& poppler, PopplerPage* page, cairo_t* canvas) {
    // The log has one handler for all threads.
    static std::mutex mutex;
    thread_local std::string fault;
    const auto listen = [](const gchar* /*domain*/, GLogLevelFlags /*level*/, const gchar* message, gpointer /*data*/) {
        const std::string text = read::to_lower(message);
        // A font that is missing leaves out no wall.
        const auto says = [&](const char* words) { return read::contains(text, words); };
        if (fault.empty() && says("syntax error") &&
            !std::ranges::any_of(std::array{"font", "cmap", "language pack"}, says))
            fault = message;
    };
    const std::scoped_lock turn(mutex);
    fault.clear();
    const guint handler = poppler.g_log_set_handler("Poppler", G_LOG_LEVEL_INFO, listen, nullptr);
    poppler.poppler_page_render(page, canvas);
    poppler.g_log_remove_handler("Poppler", handler);
    return fault;
}

}  // namespace

Picture decode_pdf(std::string_view bytes, std::uint64_t page_number) {
    static const Poppler poppler;
    // Poppler would draw what is left of a file that is cut off, and the missing walls would be open.
    if (bytes.find("%%EOF", bytes.size() - std::min<std::size_t>(bytes.size(), 1024)) == std::string_view::npos)
        refuse_damaged("PDF", cut_off);
    const std::unique_ptr<GBytes, void (*)(GBytes*)> data(poppler.g_bytes_new_static(bytes.data(), bytes.size()),
                                                          poppler.g_bytes_unref);
    GError* error = nullptr;
    const std::unique_ptr<PopplerDocument, void (*)(void*)> document(
        poppler.poppler_document_new_from_bytes(data.get(), nullptr, &error), poppler.g_object_unref);
    const std::unique_ptr<GError, void (*)(GError*)> cause(error, poppler.g_error_free);
    if (cause && cause->code == POPPLER_ERROR_ENCRYPTED)
        throw InputError("the PDF needs a password; save it without one");
    if (!document) refuse_damaged("PDF", cause ? cause->message : "it is damaged");

    const auto pages = static_cast<std::uint64_t>(poppler.poppler_document_get_n_pages(document.get()));
    if (page_number < 1 || page_number > pages) {
        throw InputError(Message{"the PDF has " + read::count_of(pages, "page") + "; give ", Option::page,
                                 " the number of one, from 1"});
    }
    const std::unique_ptr<PopplerPage, void (*)(void*)> page(
        poppler.poppler_document_get_page(document.get(), static_cast<int>(page_number - 1)), poppler.g_object_unref);
    if (!page) refuse_damaged("PDF", "the page is damaged");
    double width = 0;
    double height = 0;
    poppler.poppler_page_get_size(page.get(), &width, &height);

    const auto draw = [&](int scale) {
        const double pixels_per_point = scale * 96.0 / 72;
        std::string fault;
        Image image = draw_on_canvas(poppler.library, width * pixels_per_point, height * pixels_per_point,
                                     [&](cairo_t* canvas, const Image&) {
                                         poppler.cairo_set_source_rgb(canvas, 1, 1, 1);
                                         poppler.cairo_paint(canvas);
                                         poppler.cairo_scale(canvas, pixels_per_point, pixels_per_point);
                                         fault = draw_page(poppler, page.get(), canvas);
                                     });
        if (!fault.empty()) refuse_damaged("PDF", read::excerpt(fault, 200));
        return image;
    };
    const int scale = choose_pdf_scale(width, height, draw);
    return {draw(scale), describe_pdf_page(page_number, pages, scale)};
}

}  // namespace mazepath::detail::files

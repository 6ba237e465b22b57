// Drawings of a map with a result, a field or traces.
#include <nanobind/stl/string.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "bindings.hpp"
#include "bytes.hpp"
#include "mazepath/draw.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

// A map and what to show on it, converted while the GIL is held.
class Scene {
public:
    Scene(SharedMap& shared, nb::handle start, nb::handle goal, nb::handle result, nb::handle field) : shared_(shared) {
        const MapQuery ends = to_ends(start, goal);
        query_ = ends.flat();
        if (ends.goal_centre) {
            std::ranges::copy(shared.reading([&](Work&) { return find_centre(shared.map); }),
                              std::back_inserter(query_.goals));
        }
        if (!result.is_none()) result_ = to_result(result);
        if (!field.is_none()) field_ = to_field(field);
    }

    [[nodiscard]] nb::object text(int columns, int lines, bool colour) const {
        const TextOptions options{columns, lines, colour};
        return to_text(shared_.reading([&](Work&) {
            return field_ ? draw_text(shared_.map, *field_, options)
                          : draw_text(shared_.map, query_, result_.value_or(Result{}), options);
        }));
    }

    [[nodiscard]] nb::object image() const {
        return to_python(draw([&](const auto&... subject) { return draw_image(shared_.map, subject...); }));
    }

    [[nodiscard]] nb::object small_image(std::int32_t max_side) const {
        return to_python(shared_.reading([&](Work&) {
            return field_ ? draw_small_image(shared_.map, *field_, max_side)
                          : draw_small_image(shared_.map, query_, result_.value_or(Result{}), max_side);
        }));
    }

    [[nodiscard]] nb::bytes svg(const std::string& title) const {
        std::ostringstream out;
        out.exceptions(std::ios::badbit);
        draw([&](const auto&... subject) { write_svg(out, shared_.map, subject..., title); });
        return to_bytes(out.view());
    }

    [[nodiscard]] nb::bytes replay(const nb::list& recordings, const std::string& title) const {
        std::vector<Trace> traces;
        for (const nb::handle trace : recordings) traces.push_back(to_trace(trace));
        std::ostringstream out;
        out.exceptions(std::ios::badbit);
        shared_.reading([&](Work&) { write_replay(out, shared_.map, query_, traces, title); });
        return to_bytes(out.view());
    }

private:
    template <class Draw>
    std::invoke_result_t<Draw, const Query&> draw(Draw with) const {
        return shared_.reading([&](Work&) {
            if (field_) return with(*field_);
            return result_ ? with(query_, *result_) : with(query_);
        });
    }

    SharedMap& shared_;
    Query query_;
    std::optional<Result> result_;
    std::optional<Field> field_;
};

}  // namespace

void bind_drawing(nb::module_& module) {
    nb::class_<Scene>(module, "Scene")
        .def(nb::init<SharedMap&, nb::handle, nb::handle, nb::handle, nb::handle>(), "map"_a, "start"_a.none(),
             "goal"_a.none(), "result"_a.none(), "field"_a.none(), nb::keep_alive<1, 2>())
        .def("text", &Scene::text)
        .def("image", &Scene::image)
        .def("small_image", &Scene::small_image)
        .def("svg", &Scene::svg)
        .def("replay", &Scene::replay);
}

}  // namespace mazepath::python

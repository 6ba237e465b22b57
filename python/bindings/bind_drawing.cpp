// Drawings of a map with a result, a field, traces or agents.
#include <nanobind/stl/string.h>

#include <algorithm>
#include <iterator>

#include "bindings.hpp"
#include "bytes.hpp"
#include "keywords.hpp"
#include "mazepath/draw.hpp"
#include "read/find_ends.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

// A map and what to show on it, converted while the GIL is held.
class Scene {
public:
    Scene(SharedMap& shared, nb::handle start, nb::handle goal, const nb::dict& keywords, nb::handle result,
          nb::handle field, const nb::list& paths)
        : shared_(shared), ends_(to_query(start, goal, shared, keywords, &rules_)) {
        if (ends_.goal_centre) {
            std::ranges::transform(shared.reading([&](Work&) { return detail::read::find_centre(shared.map); }),
                                   std::back_inserter(ends_.goals), mazepath::to_place);
        }
        if (!result.is_none()) result_ = to_result(result, shared.floors());
        for (const nb::handle path : paths) agents_.push_back(to_places("a path", path, shared.floors()));
        if (field.is_none()) return;
        const FieldView view(field);
        field_ = view.rest;
        if (field_->toward_goals) ends_.avoid.clear();  // The cells of other agents have costs to show.
        field_->costs.assign(view.costs.data(), view.costs.data() + view.costs.size());
        field_->flow.assign(view.flow.data(), view.flow.data() + view.flow.size());
    }

    [[nodiscard]] nb::object text(int columns, int lines, bool colour) const {
        return to_text(shared_.reading([&](Work&) { return drawing().text({columns, lines, colour}); }));
    }

    [[nodiscard]] nb::object image(std::int32_t max_side) const {
        return to_python(shared_.reading([&](Work&) { return drawing().image(max_side); }));
    }

    [[nodiscard]] nb::bytes svg(const std::string& title) const {
        return written([&](std::ostream& out) { drawing().write_svg(out, title); });
    }

    [[nodiscard]] nb::bytes replay(const nb::list& recordings, const std::string& title) const {
        std::vector<MapTrace> traces;
        for (const nb::handle trace : recordings) traces.push_back(to_trace(trace, shared_.floors()));
        return written([&](std::ostream& out) { drawing().write_replay(out, traces, title); });
    }

private:
    [[nodiscard]] Drawing drawing() const {
        return {shared_.map, rules_, ends_, result_ ? &*result_ : nullptr, field_ ? &*field_ : nullptr, {}, agents_};
    }

    [[nodiscard]] nb::bytes written(const std::function<void(std::ostream&)>& write) const {
        return bytes_written([&](std::ostream& out) { shared_.reading([&](Work&) { write(out); }); });
    }

    SharedMap& shared_;
    MapRules rules_;
    MapQuery ends_;
    std::optional<MapResult> result_;
    std::optional<Field> field_;
    std::vector<std::vector<Place>> agents_;
};

}  // namespace

void bind_drawing(nb::module_& module) {
    nb::class_<Scene>(module, "Scene")
        .def(nb::init<SharedMap&, nb::handle, nb::handle, const nb::dict&, nb::handle, nb::handle, const nb::list&>(),
             "map"_a, "start"_a.none(), "goal"_a.none(), "keywords"_a, "result"_a.none(), "field"_a.none(),
             "paths"_a = nb::list(), nb::keep_alive<1, 2>())
        .def("text", &Scene::text)
        .def("image", &Scene::image, "max_side"_a = 1 << 30)
        .def("svg", &Scene::svg)
        .def("replay", &Scene::replay);
}

}  // namespace mazepath::python

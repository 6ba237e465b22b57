// The public index. It has a solver of its own on its copy of the cells, for the queries that need one.
#include "mazepath/index.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "base/locate.hpp"
#include "base/output_file.hpp"
#include "mazepath/solver.hpp"
#include "solver/pipeline.hpp"

namespace mazepath {

using detail::index::IndexData;

struct Index::State {
    explicit State(IndexData::Shared contents) : data(std::move(contents)), solver(data->file.grid, data->file.rules) {
        solver.pipeline_->index = data;
    }

    IndexData::Shared data;
    Solver solver;
};

Index::Index(IndexData::Shared data) : state_(std::make_shared<State>(std::move(data))) {}

const IndexData::Shared& Index::data() const { return state_->data; }

Index Index::build(const Grid& grid, const Rules& rules, const IndexOptions& options, const Control& control) {
    return Solver(grid, rules, options.threads).build_index(options.max_bytes, control);
}

Index Index::updated(const Grid& grid, const std::optional<Rules>& rules) const {
    Solver solver(grid, rules.value_or(this->rules()));
    solver.use_index(*this);
    const IndexData::Shared& data = solver.pipeline_->index;
    return Index(matches(solver.seen_grid()) ? data : data->with(solver.seen_grid(), data->file.rules));
}

Index Index::read(std::istream& in) {
    detail::index::file::IndexFile file = detail::index::file::read_index(in);
    return file.has_outdated_tables ? build(file.grid, file.rules)
                                    : Index(std::make_shared<IndexData>(std::move(file)));
}

Index Index::read(std::istream& in, const Grid& grid, const std::optional<Rules>& rules) {
    return read(in).updated(grid, rules);
}

Index Index::load(const std::filesystem::path& path) {
    return detail::about_file(path.string(), [&] {
        std::ifstream in(path, std::ios::binary);
        in.peek();
        if (!in) throw FileError("cannot read the index: " + std::generic_category().message(errno));
        Index index = read(in);
        if (in.peek() != std::ifstream::traits_type::eof()) detail::index::hubs::throw_damaged();
        return index;
    });
}

Index Index::load(const std::filesystem::path& path, const Grid& grid, const std::optional<Rules>& rules) {
    return detail::about_file(path.string(), [&] { return load(path).updated(grid, rules); });
}

void Index::write(std::ostream& out) const { write_index(out, state_->data->file); }

void Index::save(const std::filesystem::path& path) const {
    detail::OutputFile file(path);
    write(file.stream());
    file.commit();
}

double Index::distance(Point start, Point goal) const { return find_path(start, goal, PathForm::none).cost; }

Result Index::find_path(Point start, Point goal, PathForm form) const {
    if (is_usable(start) && is_usable(goal)) {
        if (std::optional<Result> result = state_->data->backend->look_up(start, goal, form)) return std::move(*result);
    }
    return find_path({.starts = {start}, .goals = {goal}, .path_form = form});
}

Result Index::find_path(const Query& query, const Control& control) const {
    return state_->solver.find_path(query, control);
}

std::vector<double> Index::distances(std::span<const Point> starts, std::span<const Point> goals,
                                     const Control& control) const {
    return state_->solver.distances(starts, goals, {}, control);
}

bool Index::is_usable(Point cell) const { return state_->data->terrain.is_usable(cell); }

const Grid& Index::grid() const { return state_->data->file.grid; }

Rules Index::rules() const { return state_->data->file.rules; }

std::uint64_t Index::bytes() const { return file_bytes(state_->data->file); }

bool Index::matches(const Grid& grid) const { return grid == this->grid(); }

}  // namespace mazepath

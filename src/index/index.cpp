// The public face of the index: checks what comes in, and hands it to the tables or, without any, to a search.
#include "mazepath/index.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <fstream>
#include <list>
#include <mutex>
#include <system_error>
#include <utility>

#include "base/output_file.hpp"
#include "index/file/index_file.hpp"
#include "index/hubs/build/build_tables.hpp"
#include "index/hubs/query/lookup.hpp"
#include "index/index_limits.hpp"
#include "index/landmarks/place_landmarks.hpp"
#include "map/checked_ends.hpp"
#include "map/cost_limit.hpp"
#include "search/algorithm_table.hpp"
#include "search/costs/path_costs.hpp"
#include "search/fields/whole_field.hpp"
#include "search/planner.hpp"

namespace mazepath {
namespace {

// `fixed` is the size of the index with empty tables.
detail::index::hubs::build::Budget table_budget(std::uint64_t max_bytes, std::uint64_t fixed) {
    constexpr std::uint64_t usual = 60'000'000;
    constexpr std::uint64_t most = 1'000'000'000;
    // Places in the tables have 32 bits.
    constexpr std::uint64_t addressable = 16'000'000'000;
    if (max_bytes == 0) return {.most = most - std::min(fixed, most), .usual = usual - std::min(fixed, usual)};
    if (max_bytes < fixed) {
        throw InputError(Message{"an index of this map takes at least " + std::to_string(fixed) + " bytes; raise ",
                                 Option::index_size});
    }
    const std::uint64_t room = std::min(max_bytes - fixed, addressable);
    return {.most = room, .usual = room};
}

template <class Read>
Index read_index_file(const std::filesystem::path& path, Read read) {
    return detail::about_file(path.string(), [&] {
        std::ifstream in(path, std::ios::binary);
        in.peek();
        if (!in) throw FileError("cannot read the index: " + std::generic_category().message(errno));
        Index index = read(in);
        if (in.peek() != std::ifstream::traits_type::eof()) detail::index::throw_damaged();
        return index;
    });
}

}  // namespace

class Index::Data {
public:
    explicit Data(detail::index::file::IndexFile contents)
        : file(std::move(contents)), terrain(file.grid, file.rules) {}

    [[nodiscard]] detail::index::hubs::query::Lookup lookup() const {
        return {*file.tables, terrain.usable(), file.rules.moves};
    }

    [[nodiscard]] bool is_weighted() const { return terrain.is_weighted() || file.landmarks->lanes > 0; }

    // The user's cost of a length from the tables, which is infinite where there is no path.
    [[nodiscard]] double scaled(double length) const {
        if (std::isinf(length)) return length;
        detail::search::costs::require_finite(length * unit);
        return length * unit;
    }

    [[nodiscard]] Result search(const Query& query, const Control& control) const {
        Result result = on_own_workspace(
            [&](detail::search::Workspace& own) { return detail::search::plan(own, query, control, nullptr); });
        result.algorithm = Algorithm::index;
        return result;
    }

    // Adds the costs from a start to the goals, by a search for each until a field is less work.
    void search_row(Point start, std::span<const Point> goals, const Control& control,
                    std::vector<double>& costs) const {
        const auto cells = static_cast<std::size_t>(file.grid.width()) * file.grid.height();
        while (!goals.empty()) {
            const Result result =
                search({.starts = {start}, .goals = {goals.front()}, .path_form = PathForm::none}, control);
            control.poll(0, 0);
            costs.push_back(result.cost);
            goals = goals.subspan(1);
            if (!detail::search::fields::is_worth_a_field(result, goals.size(), cells)) continue;
            const Field field = on_own_workspace([&](detail::search::Workspace& own) {
                return detail::search::fields::whole_field(own, {.starts = {start}}, 1, control);
            });
            for (const Point goal : std::exchange(goals, {})) costs.push_back(field.cost(goal));
        }
    }

    detail::index::file::IndexFile file;
    detail::Terrain terrain;
    double unit = terrain.cost_scale();

private:
    // No other thread is using that workspace. This never waits for the list of idle ones, since a forked process may
    // have inherited that locked.
    template <class Work>
    auto on_own_workspace(Work work) const -> std::invoke_result_t<Work, detail::search::Workspace&> {
        std::list<detail::search::Workspace> own;
        if (const std::unique_lock lock(mutex_, std::try_to_lock); lock && !idle_.empty()) {
            own.splice(own.end(), idle_, idle_.begin());
        }
        if (own.empty()) {
            own.emplace_back(file.grid, file.rules)
                .use_landmarks(file.landmarks->lanes > 0 ? file.landmarks.get() : nullptr);
        }
        auto answer = work(own.front());
        if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) idle_.splice(idle_.begin(), own);
        return answer;
    }

    mutable std::mutex mutex_;
    mutable std::list<detail::search::Workspace> idle_;
};

Index::Index(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Index Index::build(const Grid& grid, const Rules& rules, const IndexOptions& options, const Control& control) {
    const auto data = std::make_shared<Data>(detail::index::file::IndexFile{
        .grid = grid.is_plain() ? Grid(grid.bits()) : grid,
        .rules = detail::index::indexable_rules(rules, detail::is_weighted(grid, rules))});
    const detail::index::hubs::build::Budget budget =
        table_budget(options.max_bytes, detail::index::file::file_bytes(data->file));
    if (data->terrain.is_weighted()) {
        data->file.landmarks = std::make_shared<detail::search::Landmarks>(
            detail::index::landmarks::place_landmarks(data->terrain, budget.most, options.threads, control));
    } else if (!data->terrain.cuts_corners()) {
        detail::index::hubs::build::BuildThreads workers(options.threads, control);
        data->file.tables = std::make_shared<detail::index::Tables>(
            detail::index::hubs::build::build_tables(data->lookup().usable, rules.moves, budget, workers));
    }
    return Index(data);
}

Index Index::updated(const Grid& grid, const std::optional<Rules>& rules) const {
    using detail::index::Edits;
    const bool is_same = matches(grid);
    const Edits allowed = data_->is_weighted() ? Edits::blocked_or_costlier : Edits::none;
    if (!is_same) detail::index::require_same_grid(this->grid(), grid, allowed);
    const Rules wanted = rules ? detail::index::indexable_rules(*rules, data_->is_weighted()) : this->rules();
    detail::index::require_same_rules(this->rules(), wanted);
    if (is_same && wanted == this->rules()) return *this;
    return Index(std::make_shared<Data>(
        detail::index::file::IndexFile{grid, wanted, data_->file.tables, data_->file.landmarks}));
}

Index Index::read(std::istream& in) {
    detail::index::file::IndexFile file = detail::index::file::read_index(in);
    return file.has_outdated_tables ? build(file.grid, file.rules) : Index(std::make_shared<Data>(std::move(file)));
}

Index Index::read(std::istream& in, const Grid& grid, const std::optional<Rules>& rules) {
    return read(in).updated(grid, rules);
}

Index Index::load(const std::filesystem::path& path) {
    return read_index_file(path, [](std::istream& in) { return read(in); });
}

Index Index::load(const std::filesystem::path& path, const Grid& grid, const std::optional<Rules>& rules) {
    return read_index_file(path, [&](std::istream& in) { return read(in, grid, rules); });
}

void Index::write(std::ostream& out) const { detail::index::file::write_index(out, data_->file); }

void Index::save(const std::filesystem::path& path) const {
    detail::OutputFile file(path);
    write(file.stream());
    file.commit();
}

double Index::distance(Point start, Point goal) const { return find_path(start, goal, PathForm::none).cost; }

Result Index::find_path(Point start, Point goal, PathForm form) const {
    detail::require_usable(data_->terrain, "the start", start);
    detail::require_usable(data_->terrain, "the goal", goal);
    if (data_->file.tables->empty()) return data_->search({.starts = {start}, .goals = {goal}, .path_form = form}, {});
    Result result = detail::index::hubs::query::look_up_path(data_->lookup(), start, goal, form);
    result.length = result.cost * data_->terrain.lengths().scale();
    result.cost = data_->scaled(result.cost);
    result.exact = result.found();
    return result;
}

void Index::check_options(const Query& query) {
    if (const std::optional<Option> unserved = detail::search::search_option(query)) {
        throw UnsupportedError(
            Message{"an index cannot serve ", *unserved, "; leave that out, or search without an index"});
    }
}

Result Index::find_path(const Query& query, const Control& control) const {
    check_options(query);
    if (data_->file.tables->empty()) {
        return data_->search({.starts = query.starts,
                              .goals = query.goals,
                              .goal_edges = query.goal_edges,
                              .max_cost = query.max_cost,
                              .path_form = query.path_form},
                             control);
    }
    const detail::CostLimit limit(query.max_cost);
    const std::vector<Point> goals = detail::checked_goals(data_->terrain, query);
    if (goals.empty()) return {.algorithm = Algorithm::index};
    std::size_t best = 0;
    if (query.starts.size() * goals.size() > 1) {
        const std::vector<double> costs = distances(query.starts, goals, control);
        best = static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
    }
    Result result = find_path(query.starts[best / goals.size()], goals[best % goals.size()], query.path_form);
    if (!limit.allows(result.cost)) return {.algorithm = Algorithm::index};
    return result;
}

std::vector<double> Index::distances(std::span<const Point> starts, std::span<const Point> goals,
                                     const Control& control) const {
    for (const Point start : starts) detail::require_usable(data_->terrain, "the start", start);
    for (const Point goal : goals) detail::require_usable(data_->terrain, "the goal", goal);
    std::vector<double> costs;
    if (!data_->file.tables->empty()) {
        costs = detail::index::hubs::query::look_up_distances(data_->lookup(), starts, goals, control);
        for (double& cost : costs) cost = data_->scaled(cost);
        return costs;
    }
    for (std::size_t row = 0; row < starts.size(); ++row) {
        const Control watch{.progress = [&](std::uint64_t, std::uint64_t) { control.poll(row, starts.size()); }};
        data_->search_row(starts[row], goals, watch, costs);
    }
    return costs;
}

bool Index::is_usable(Point cell) const { return data_->terrain.is_usable(cell); }

const Grid& Index::grid() const { return data_->file.grid; }

const Rules& Index::rules() const { return data_->file.rules; }

std::uint64_t Index::bytes() const { return detail::index::file::file_bytes(data_->file); }

bool Index::matches(const Grid& grid) const { return grid == data_->file.grid; }

}  // namespace mazepath

// The public face of the index: checks what comes in, and hands it to the tables or, without any, to a solver.
#include "mazepath/index.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <mutex>
#include <system_error>

#include "grid/clearance.hpp"
#include "index/build.hpp"
#include "index/file.hpp"
#include "index/fit.hpp"
#include "index/lookup.hpp"
#include "mazepath/output_file.hpp"
#include "mazepath/solver.hpp"

namespace mazepath {
namespace {

// `fixed` is the size of the index with empty tables.
detail::Budget table_budget(std::uint64_t max_bytes, std::uint64_t fixed) {
    constexpr std::uint64_t usual = 60'000'000;
    constexpr std::uint64_t most = 1'000'000'000;
    // Places in the tables have 32 bits.
    constexpr std::uint64_t addressable = 16'000'000'000;
    if (max_bytes == 0) return {.most = most - std::min(fixed, most), .usual = usual - std::min(fixed, usual)};
    if (max_bytes < fixed) {
        throw InputError("an index of this map takes at least " + std::to_string(fixed) + " bytes; raise --max-mb");
    }
    const std::uint64_t room = std::min(max_bytes - fixed, addressable);
    return {.most = room, .usual = room};
}

template <class Read>
Index read_file(const std::filesystem::path& path, Read read) {
    std::ifstream in(path, std::ios::binary);
    in.peek();
    if (!in) throw FileError(path.string() + ": cannot read the index: " + std::generic_category().message(errno));
    try {
        Index index = read(in);
        if (in.peek() != std::ifstream::traits_type::eof()) detail::throw_damaged();
        return index;
    } catch (const UnsupportedError&) {
        throw;
    } catch (const InputError& error) {
        throw InputError(path.string() + ": " + error.what());
    }
}

}  // namespace

class Index::Data {
public:
    explicit Data(detail::IndexFile contents)
        : file(std::move(contents)),
          usable_(file.rules.radius < 1 ? file.grid.bits() : detail::clear_cells(file.grid.bits(), file.rules.radius)) {
    }

    [[nodiscard]] detail::Lookup lookup() const { return {file.tables, usable_, file.rules.moves}; }

    void require_usable(std::string_view what, Point end) const {
        if (!usable_.contains(end) || !usable_.test(end)) detail::require_usable(what, end, file.grid.bits(), usable_);
    }

    // Runs `work` on a solver that no other thread is using.
    template <class Work>
    auto with_solver(Work work) const {
        std::unique_lock lock(mutex_);
        if (idle_solvers_.empty()) idle_solvers_.emplace_back(file.grid, file.rules);
        Solver solver = std::move(idle_solvers_.back());
        idle_solvers_.pop_back();
        lock.unlock();
        auto answer = work(solver);
        lock.lock();
        idle_solvers_.push_back(std::move(solver));
        return answer;
    }

    detail::IndexFile file;

private:
    detail::Bits usable_;
    mutable std::mutex mutex_;
    mutable std::vector<Solver> idle_solvers_;
};

Index::Index(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Index Index::build(const Grid& grid, const Rules& rules, const IndexOptions& options, const Control& control) {
    detail::require_no_costs(grid);
    const auto data = std::make_shared<Data>(
        detail::IndexFile{.grid = Grid(grid.bits()), .rules = detail::indexable_rules(rules), .tables = {}});
    const detail::Budget budget = table_budget(options.max_bytes, detail::file_bytes(data->file));
    detail::Workers workers(options.threads, control);
    data->file.tables = detail::build_tables(data->lookup().usable, rules.moves, budget, workers);
    return Index(data);
}

Index Index::read(std::istream& in) { return Index(std::make_shared<Data>(detail::read_index(in))); }

Index Index::read(std::istream& in, const Grid& grid, const std::optional<Rules>& rules) {
    Index index = read(in);
    detail::require_same_grid(index.grid(), grid);
    if (rules) detail::require_same_rules(index.rules(), *rules);
    return index;
}

Index Index::load(const std::filesystem::path& path) {
    return read_file(path, [](std::istream& in) { return read(in); });
}

Index Index::load(const std::filesystem::path& path, const Grid& grid, const std::optional<Rules>& rules) {
    return read_file(path, [&](std::istream& in) { return read(in, grid, rules); });
}

void Index::write(std::ostream& out) const { detail::write_index(out, data_->file); }

void Index::save(const std::filesystem::path& path) const {
    OutputFile file(path);
    write(file.stream());
    file.commit();
}

double Index::distance(Point start, Point goal) const { return find_path(start, goal, PathForm::none).cost; }

Result Index::find_path(Point start, Point goal, PathForm form) const {
    data_->require_usable("the start", start);
    data_->require_usable("the goal", goal);
    if (!data_->file.tables.empty()) return detail::look_up_path(data_->lookup(), start, goal, form);
    return data_->with_solver([&](Solver& solver) {
        Result result = solver.find_path({.starts = {start}, .goals = {goal}, .path_form = form});
        result.algorithm = Algorithm::index;
        return result;
    });
}

std::vector<double> Index::distances(std::span<const Point> starts, std::span<const Point> goals,
                                     const Control& control) const {
    for (const Point start : starts) data_->require_usable("the start", start);
    for (const Point goal : goals) data_->require_usable("the goal", goal);
    if (!data_->file.tables.empty()) return detail::look_up_distances(data_->lookup(), starts, goals, control);
    std::vector<double> costs;
    for (const Point start : starts) {
        for (const Point goal : goals) {
            control.poll(costs.size() / goals.size(), starts.size());
            costs.push_back(distance(start, goal));
        }
    }
    return costs;
}

bool Index::is_usable(Point cell) const { return grid().contains(cell) && data_->lookup().usable.test(cell); }

const Grid& Index::grid() const { return data_->file.grid; }

const Rules& Index::rules() const { return data_->file.rules; }

std::uint64_t Index::bytes() const { return detail::file_bytes(data_->file); }

bool Index::matches(const Grid& grid) const { return !grid.has_costs() && grid.bits() == data_->file.grid.bits(); }

}  // namespace mazepath

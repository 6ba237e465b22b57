// The legend is asked once about each plain symbol; after that, whole rows go through a table.
#include "read/text/cell_sink.hpp"

#include <cmath>
#include <limits>

namespace mazepath::detail::read::inline text {
namespace {

constexpr bool is_plain(Meaning meaning) { return meaning <= Meaning::wall; }

}  // namespace

CellSink::CellSink(Scanner& scanner, const ReadOptions& options, ShortRows short_rows)
    : scanner_(&scanner),
      options_(options),
      has_costs_(options.costs || options.tiles),
      legend_(options),
      rows_(short_rows) {
    plain_bytes_.fill(Meaning::unseen);
}

void CellSink::add_field(std::string_view field) {
    if (field.empty()) return options_.tiles ? add_tile(0) : add(legend_.of_nothing());
    if (field.size() == 1 && is_digit(field[0])) return add_number(field[0] - '0');
    if (const std::optional<double> number = parse_number(field)) {
        decimal_marks_.see(field);
        return add_number(*number);
    }
    const std::u32string symbols = decode(field);
    if (symbols.size() != 1)
        throw InputError(quote(field) + " is neither a number nor one symbol; correct or delete it");
    add_symbol(symbols[0]);
}

// Returns whether the cell was noted, as a mark or a sign.
template <class Ask>
bool CellSink::add_possible_end(char32_t symbol, const Ask& ask_legend) {
    const Point at = next_cell();
    Meaning meaning{};
    try {
        meaning = ask_legend();
    } catch (const InputError& refusal) {
        marks_.add_unknown(symbol, at, refusal, scanner_->line());
        add(Meaning::open);
        return true;
    }
    add(meaning, meaning == Meaning::cost ? symbol - U'0' : 1);
    if (meaning == Meaning::sign) signs_.emplace_back(at, static_cast<char>(symbol));
    return meaning == Meaning::sign ||
           ((meaning == Meaning::mark || meaning == Meaning::open) && marks_.add(symbol, at));
}

void CellSink::add_number_tile(double number) {
    if (!std::isfinite(number)) return add_wall();
    if (number == std::floor(number) && std::abs(number) < symbol_tile(0)) return add_tile(static_cast<Tile>(number));
    throw InputError(
        Message{"a kind of tile is a symbol, or a whole number of up to nine digits; correct the cell, or leave out ",
                Option::tiles});
}

void CellSink::add_symbol_tile(char32_t symbol) {
    if (symbol < ' ' || symbol > 0x10ffff)
        throw InputError(quote(symbol) + " is a control character, not a cell; delete it");
    if (is_sign(symbol, options_)) {
        signs_.emplace_back(next_cell(), static_cast<char>(symbol));
    } else if (is_among(symbol, U"SEG")) {
        marks_.add(symbol, next_cell());
    }
    add_tile(is_digit(symbol) ? static_cast<Tile>(symbol - '0') : symbol_tile(symbol));
}

void CellSink::add_number(double number) {
    if (options_.tiles) return add_number_tile(number);
    if (has_costs_ || number < 0 || number > 9 || number != std::floor(number)) {
        add(legend_.of_number(number), number);
    } else if (number > 1) {
        add_possible_end(U'0' + static_cast<char32_t>(number), [&] { return legend_.of_number(number); });
    } else {
        Meaning& meaning = plain_bits_[static_cast<std::size_t>(number)];
        if (meaning == Meaning::unseen) meaning = legend_.of_number(number);
        add(meaning);
    }
}

void CellSink::add_symbol(char32_t symbol) {
    if (options_.tiles) return add_symbol_tile(symbol);
    const bool is_noted = add_possible_end(symbol, [&] { return legend_.of_symbol(symbol); });
    if (!is_noted && !has_costs_ && symbol < 0x80) plain_bytes_[symbol] = Meaning{walls_.back()};
}

void CellSink::add_symbols(std::string_view text) {
    const std::size_t before = walls_.size();
    walls_.resize(before + text.size());
    std::uint8_t* const walls = walls_.data() + before;
    std::uint8_t all = 0;
    for (std::size_t x = 0; x < text.size(); ++x) {
        walls[x] = static_cast<std::uint8_t>(plain_bytes_[static_cast<unsigned char>(text[x])]);
        all |= walls[x];
    }
    if (is_plain(Meaning{all})) return;
    walls_.resize(before);
    for (const char32_t symbol : decode(text)) add_symbol(symbol);
}

bool CellSink::add_bits(std::string_view text, char separator) {
    if (!is_plain(plain_bits_[0]) || !is_plain(plain_bits_[1]) || text.size() % 2 == 0) return false;
    const auto zero = static_cast<std::uint8_t>(plain_bits_[0]);
    const auto one = static_cast<std::uint8_t>(plain_bits_[1]);
    const std::size_t before = walls_.size();
    const std::size_t pairs = text.size() / 2;
    walls_.resize(before + pairs + 1);
    std::uint8_t* const walls = walls_.data() + before;
    // With no branch in it, the compiler turns this loop into vector code.
    auto stray = static_cast<std::uint8_t>((text.back() | 1) ^ '1');
    for (std::size_t x = 0; x < pairs; ++x) {
        stray |= static_cast<std::uint8_t>(((text[2 * x] | 1) ^ '1') | (text[2 * x + 1] ^ separator));
        walls[x] = text[2 * x] == '1' ? one : zero;
    }
    walls[pairs] = text.back() == '1' ? one : zero;
    if (stray != 0) walls_.resize(before);
    return stray == 0;
}

void CellSink::end_row() {
    if (has_costs_) {
        rows_.add(costs_);
        if (options_.heights) heights_.insert(heights_.end(), costs_.begin(), costs_.end());
    } else {
        rows_.add(walls_);
    }
    scanner_->found_data();
    walls_.clear();
    costs_.clear();
}

Map CellSink::finish(const std::string& format) {
    Map map{.grid = rows_.finish(options_.control, symbol_tile(' ')), .format = format};
    map.report.false_gaps = rows_.false_gaps(map.grid);
    if (options_.tiles) {
        map.notes.emplace_back("each cell is a kind of tile");
        marks_.apply_to_tiles(map);
    } else {
        legend_.explain(map, marks_);
    }
    add_signs(map);
    // The grid may have dropped empty columns.
    const std::size_t given_width = heights_.size() / map.grid.height();
    for (std::size_t i = 0; i < heights_.size(); ++i) {
        if (i % given_width < static_cast<std::size_t>(map.grid.width())) map.heights.push_back(heights_[i]);
    }
    return map;
}

void CellSink::add_signs(Map& map) const {
    if (options_.arrows) map.arrows.assign(count_cells(map.size()), ' ');
    if (options_.keys) map.keys.assign(count_cells(map.size()), ' ');
    for (const auto& [cell, sign] : signs_) {
        if (sign == '@' || sign == '$') {
            (sign == '@' ? map.starts : map.goals).push_back(cell);
        } else {
            (options_.arrows && is_among(sign, U"^v<>") ? map.arrows : map.keys)[map.index(to_place(cell))] = sign;
        }
    }
    if (options_.arrows) map.notes.emplace_back("arrows are one-way cells");
    if (options_.keys) map.notes.emplace_back("small letters are keys, and capitals doors");
}

void CellSink::add(Meaning meaning, double cost) {
    if (has_costs_) {
        costs_.push_back(meaning == Meaning::wall ? std::numeric_limits<double>::infinity() : cost);
    } else {
        walls_.push_back(meaning == Meaning::wall ? 1 : 0);
    }
    const std::int64_t width = std::ssize(walls_) + std::ssize(costs_);
    if (width > Grid::max_side) Grid::check_size(width, rows_.height() + 1);
}

}  // namespace mazepath::detail::read::inline text

// Reads NumPy's .npy files: a magic string, a header that is a Python dictionary, then the raw values.
#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

#include "read/formats/formats.hpp"
#include "read/text/cell_sink.hpp"

namespace mazepath::detail::read::formats {
namespace {

constexpr std::string_view magic = "\x93NUMPY";

struct Type {
    /// NumPy's letter: b, i, u or f, or S or U for one symbol.
    char kind = 0;
    std::size_t size = 0;
    bool big_endian = false;
};

[[noreturn]] void refuse_damage(const std::string& cause) {
    throw InputError("this .npy file " + cause + "; save it again with numpy.save");
}

std::string_view take(Scanner& scanner, std::size_t size) {
    const std::string_view bytes = scanner.head(size);
    if (bytes.size() < size) refuse_damage("is cut off");
    scanner.skip(size);
    scanner.found_data();
    return bytes;
}

std::uint64_t to_unsigned(std::string_view bytes, bool big_endian) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        value = value << 8 | static_cast<unsigned char>(bytes[big_endian ? i : bytes.size() - 1 - i]);
    }
    return value;
}

std::string read_dictionary(Scanner& scanner) {
    const char version = take(scanner, magic.size() + 2)[magic.size()];
    const std::uint64_t size = to_unsigned(take(scanner, version == 1 ? 2 : 4), false);
    if (version < 1 || version > 3 || size > Scanner::block) refuse_damage("has a damaged header");
    std::string header(take(scanner, size));
    std::erase(header, ' ');
    std::ranges::replace(header, '"', '\'');
    return header;
}

// What follows `key` in the header, up to `closer`.
std::string_view entry(std::string_view header, std::string_view key, char closer) {
    const std::size_t at = header.find(key);
    if (at == std::string_view::npos) refuse_damage("holds no plain array");
    header.remove_prefix(at + key.size());
    return header.substr(0, header.find(closer));
}

Type parse_type(std::string_view name) {
    constexpr std::string_view known = " b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 S1 U1 ";
    if (name.size() != 3 || known.find(' ' + std::string(name.substr(1)) + ' ') == std::string_view::npos) {
        throw InputError("the array's type " + quote(name) + " is not bool, integer or float; convert it with astype");
    }
    return {name[1], name[1] == 'U' ? 4 : static_cast<std::size_t>(name[2] - '0'), name[0] == '>'};
}

Point parse_size(std::string_view shape) {
    Fields sides = split(shape, ',');
    std::erase(sides, "");
    if (sides.size() != 2) {
        throw InputError("the array has " + count_of(sides.size(), "dimension") + "; save one of rows and columns");
    }
    const auto parse = [](std::string_view text) {
        std::int64_t side = std::numeric_limits<std::int64_t>::max();
        const std::errc error = std::from_chars(text.data(), text.data() + text.size(), side).ec;
        if (error == std::errc::invalid_argument) refuse_damage("has a damaged shape");
        return side;
    };
    Grid::check_size(parse(sides[1]), parse(sides[0]));
    return {static_cast<std::int32_t>(parse(sides[1])), static_cast<std::int32_t>(parse(sides[0]))};
}

// A sign, five bits of exponent and ten of fraction.
double from_half(std::uint64_t bits) {
    const auto exponent = static_cast<int>(bits >> 10 & 31);
    const auto fraction = static_cast<double>(bits & 1023);
    if (exponent == 31) return std::numeric_limits<double>::quiet_NaN();
    const double size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
    return bits >> 15 == 0 ? size : -size;
}

double to_number(std::uint64_t bits, Type type) {
    if (type.kind == 'i') {
        const std::size_t spare = 64 - 8 * type.size;
        return static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare);
    }
    if (type.kind != 'f') return static_cast<double>(bits);
    if (type.size == 2) return from_half(bits);
    return type.size == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
}

void read_row(Scanner& scanner, Type type, std::size_t length, CellSink& cells) {
    for (std::size_t left = length * type.size; left > 0;) {
        const std::string_view bytes = take(scanner, std::min(left, Scanner::block));
        for (std::size_t at = 0; at < bytes.size(); at += type.size) {
            const std::uint64_t bits = to_unsigned(bytes.substr(at, type.size), type.big_endian);
            if (type.kind == 'S' || type.kind == 'U') {
                cells.add_symbol(static_cast<char32_t>(bits));
            } else {
                cells.add_number(to_number(bits, type));
            }
        }
        left -= bytes.size();
    }
    cells.end_row();
}

void transpose(Map& map, const Control& control) {
    const Grid& from = map.grid;
    Grid to(from.height(), from.width());
    std::vector<double> costs(from.has_costs() ? to.width() : 0);
    std::vector<std::uint8_t> walls(to.width());
    for (std::int32_t y = 0; y < to.height(); ++y) {
        control.poll(y, to.height());
        if (from.has_costs()) {
            for (std::int32_t x = 0; x < to.width(); ++x) costs[x] = from.cost({y, x});
            to.set_cost_row(y, costs);
        } else {
            for (std::int32_t x = 0; x < to.width(); ++x) walls[x] = from.is_open({y, x}) ? 0 : 1;
            to.set_wall_row(y, walls);
        }
    }
    map.grid = std::move(to);
    for (std::vector<Point>* ends : {&map.starts, &map.goals}) {
        for (Point& end : *ends) std::swap(end.x, end.y);
    }
}

}  // namespace

bool is_npy(std::string_view head, const ReadOptions& /*options*/) { return head.starts_with(magic); }

Map read_npy(Scanner& scanner, const ReadOptions& options) {
    const std::string header = read_dictionary(scanner);
    const Type type = parse_type(entry(header, "'descr':'", '\''));
    const bool by_columns = entry(header, "'fortran_order':", ',').starts_with("True");
    Point size = parse_size(entry(header, "'shape':(", ')'));
    if (by_columns) std::swap(size.x, size.y);

    CellSink cells(scanner, options);
    for (std::int32_t y = 0; y < size.y; ++y) read_row(scanner, type, size.x, cells);
    if (!scanner.head(1).empty()) refuse_damage("goes on after its array");
    Map map = cells.finish("NumPy array");
    if (by_columns) transpose(map, options.control);
    return map;
}

}  // namespace mazepath::detail::read::formats

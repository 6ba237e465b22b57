#include "field_formats.hpp"

#include <fmt/compile.h>

#include <array>
#include <cmath>
#include <string>
#include <string_view>

namespace mazepath::cli {
namespace {

// By direction code, `no_flow` last.
using FlowNames = std::array<std::string_view, 9>;
constexpr FlowNames json_steps{"[0, -1]", "[-1, 0]", "[0, 1]",  "[1, 0]", "[-1, -1]",
                               "[-1, 1]", "[1, 1]",  "[1, -1]", "null"};
constexpr FlowNames words{"up", "left", "down", "right", "up-left", "down-left", "down-right", "up-right", ""};
constexpr FlowNames arrows{"↑", "←", "↓", "→", "↖", "↙", "↘", "↗", "S"};

struct Punctuation {
    std::string_view between_cells, between_rows;
};

template <class AppendCell>
void write_rows(std::ostream& out, const Field& field, Punctuation marks, AppendCell append_cell) {
    std::string text;
    for (std::size_t i = 0, x = 0; i < field.costs.size(); ++i, ++x) {
        if (x == static_cast<std::size_t>(field.width)) x = 0;
        if (i > 0) text += x == 0 ? marks.between_rows : marks.between_cells;
        append_cell(text, i);
        if (text.size() < 1 << 16) continue;
        out << text;
        text.clear();
    }
    out << text;
}

void append_cost(std::string& text, double cost, std::string_view missing) {
    std::array<char, 32> digits{};
    if (std::isfinite(cost)) {
        text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), cost));
    } else {
        text += missing;
    }
}

void write_npy_header(std::ostream& out, std::string_view type, const std::string& shape) {
    constexpr std::string_view magic_version_and_length("\x93NUMPY\x01\x00\x76\x00", 10);
    out << magic_version_and_length
        << fmt::format("{:117}\n",
                       fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}), }}", type, shape));
}

}  // namespace

void write_field_json(std::ostream& out, const Field& field, bool flow) {
    constexpr Punctuation lists{", ", "], ["};
    out << R"({"cost": [[)";
    write_rows(out, field, lists, [&](std::string& text, std::size_t i) { append_cost(text, field.costs[i], "null"); });
    if (flow) {
        out << R"(]], "flow": [[)";
        write_rows(out, field, lists, [&](std::string& text, std::size_t i) { text += json_steps[field.flow[i]]; });
    }
    out << "]]}\n";
}

void write_field_csv(std::ostream& out, const Field& field, bool flow) {
    write_rows(out, field, {",", "\n"}, [&](std::string& text, std::size_t i) {
        if (flow) {
            text += words[field.flow[i]];
        } else {
            append_cost(text, field.costs[i], "inf");
        }
    });
    out << '\n';
}

void write_field_npy(std::ostream& out, const Field& field, bool flow) {
    write_npy_header(out, flow ? "|i1" : "<f8", fmt::format("{}, {}{}", field.height, field.width, flow ? ", 2" : ""));
    if (!flow) {
        out.write(reinterpret_cast<const char*>(field.costs.data()), std::ssize(field.costs) * std::streamsize{8});
        return;
    }
    write_rows(out, field, {}, [&](std::string& bytes, std::size_t i) {
        const Point step = field.flow[i] == Field::no_flow ? Point{} : directions[field.flow[i]];
        bytes += {static_cast<char>(step.x), static_cast<char>(step.y)};
    });
}

void write_field_arrows(std::ostream& out, const Field& field) {
    write_rows(out, field, {" ", "\n"}, [&](std::string& text, std::size_t i) {
        text += std::isfinite(field.costs[i]) ? arrows[field.flow[i]] : "·";
    });
    out << '\n';
}

}  // namespace mazepath::cli

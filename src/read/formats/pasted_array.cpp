// Reads an array that was pasted from a program or printed by one, and skips the code around it.
#include <algorithm>
#include <array>

#include "read/formats/formats.hpp"
#include "read/text/array_start.hpp"
#include "read/text/cell_sink.hpp"
#include "read/text/tokens.hpp"

namespace mazepath::detail::read::formats {
namespace {

using Kind = Token::Kind;

class ArrayReader {
public:
    ArrayReader(Scanner& scanner, const ReadOptions& options)
        : scanner_(&scanner), options_(&options), cells_(options) {}

    void read(ArrayStart start) {
        for (std::size_t i = 0; i <= start.skipped; ++i) next_outside();
        const Token opener = token_;
        if (start.is_flat) {
            read_flat();
        } else {
            read_rows(opener.kind == Kind::assign ? Kind::semicolon : Kind::close);
        }
        while (next_outside() != Kind::end) {
            // As in `maze.append([0, 1])`, once for each row.
            if (opener.text.size() > 1 && token_.text == opener.text) read_rows(Kind::close);
            if (letters_.ends_with("[[ccc")) throw InputError("a second array starts here; keep only the maze's");
        }
    }

    Map finish() {
        Map map = cells_.finish("pasted array");
        if (named_ends_.empty() || !map.starts.empty() || !map.goals.empty()) return map;
        // A start at 0,0 shows that the code counts from 0, and a point on the diagonal has no order.
        const NamedEnd& first = named_ends_.front();
        const NamedEnd& last = named_ends_.back();
        if (named_ends_.size() == 2 && first.is_start && first.diagonal == 0 && !last.is_start && last.diagonal) {
            map.starts = {{0, 0}};
            map.goals = {{*last.diagonal, *last.diagonal}};
        } else {
            map.doubt_about_ends = "the file sets " + quote(last.name) + ", with the row or the column first";
        }
        return map;
    }

private:
    struct NamedEnd {
        std::string name;
        bool is_start = false;
        /// Its row and column, if they are the same.
        std::optional<std::int32_t> diagonal{};
    };

    Kind next_outside() {
        if (token_.kind == Kind::word || token_.kind == Kind::string) words_ = {words_[1], token_.text.substr(0, 16)};
        next_token(*scanner_, token_);
        letters_ = letters_.substr(1) + letter_of(token_, *options_);
        if (letters_.ends_with('=')) assigned_name_ = to_lower(words_[1]);
        if (letters_.ends_with("=[cc]")) note_pair();
        return token_.kind;
    }

    void note_pair() {
        constexpr std::array<std::string_view, 6> names{"start", "source", "goal", "end", "exit", "target"};
        const auto* const name = std::ranges::find(names, assigned_name_);
        if (name == names.end()) return;
        NamedEnd end{.name = assigned_name_, .is_start = name - names.begin() < 2};
        const std::string& digits = words_[0];
        const bool is_whole = !digits.empty() && digits.size() < 9 && std::ranges::all_of(digits, is_digit);
        if (is_whole && digits == words_[1]) end.diagonal = std::stoi(digits);
        named_ends_.push_back(end);
    }

    Kind next_inside() {
        next_token(*scanner_, token_);
        if (token_.kind == Kind::end) throw InputError("the array is never closed; the file may be cut off");
        if (token_.kind == Kind::word && token_.text == "...") {
            throw InputError("'...' stands for cells that were not printed; save the array with numpy.save instead");
        }
        return token_.kind;
    }

    void read_rows(Kind closer) {
        while (next_inside() != closer) read_row();
    }

    void read_row() {
        if (token_.kind == Kind::string) {
            add_string();
        } else if (token_.kind == Kind::open) {
            const bool is_call = token_.text.size() > 1;
            while (next_inside() != Kind::close) {
                if (is_call && token_.kind == Kind::string) {
                    add_string();
                } else {
                    add_cell();
                }
            }
        } else {
            throw InputError(quote(token_.text) + " stands where a row should; paste the rows alone, written out");
        }
        cells_.end_row();
    }

    void read_flat() {
        bool row_has_cells = false;
        do {
            while (true) {
                const Kind kind = next_inside();
                const bool is_cell = kind != Kind::close && kind != Kind::semicolon;
                if (row_has_cells && (!is_cell || token_.starts_line)) cells_.end_row();
                row_has_cells = is_cell;
                if (is_cell) add_cell();
                if (kind == Kind::close) break;
            }
        } while (next_outside() == Kind::open);
        if (cells_.rows().height() == 1) {
            throw InputError("this list does not show where its rows end; put each row in brackets of its own");
        }
    }

    void add_cell() {
        if (token_.kind == Kind::open) throw InputError("the array has more than two dimensions; give rows of cells");
        cells_.add_field(without_suffix(token_.text));
    }

    // Between digits, spaces and commas only part the cells.
    void add_string() {
        if (has_digit(token_.text) && token_.text.find('#') == std::string::npos) {
            const Fields fields = split(token_.text, separator_of(token_.text));
            for (std::size_t x = 0; x < fields.size() && fields.size() > 1; ++x) cells_.add_field(fields[x]);
            if (fields.size() > 1) return;
        }
        cells_.add_symbols(token_.text);
    }

    Scanner* scanner_;
    const ReadOptions* options_;
    CellSink cells_;
    Token token_;
    /// The last few tokens outside the array, and the names among them.
    std::string letters_ = "wwwww";
    std::array<std::string, 2> words_;
    std::string assigned_name_;
    std::vector<NamedEnd> named_ends_;
};

}  // namespace

bool is_pasted_array(std::string_view head, const ReadOptions& options) {
    return find_array(head, options).has_value();
}

Map read_pasted_array(Scanner& scanner, const ReadOptions& options) {
    const ArrayStart start = find_array(scanner.head(Scanner::block), options).value_or(ArrayStart{});
    ArrayReader reader(scanner, options);
    scanner.locating([&] { reader.read(start); });
    return reader.finish();
}

}  // namespace mazepath::detail::read::formats

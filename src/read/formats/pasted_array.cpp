// Reads an array that was pasted from a program or printed by one, and skips the code around it.
#include "read/formats/formats.hpp"
#include "read/text/array_start.hpp"
#include "read/text/cell_sink.hpp"
#include "read/text/code_changes.hpp"
#include "read/text/code_ends.hpp"
#include "read/text/tokens.hpp"

namespace mazepath::detail::read::formats {
namespace {

using Kind = Token::Kind;

class ArrayReader {
public:
    ArrayReader(Scanner& scanner, const ReadOptions& options)
        : scanner_(&scanner), options_(&options), cells_(scanner, options) {}

    void read(ArrayStart start) {
        for (std::size_t i = 0; i < start.skipped; ++i) {
            next_outside();
            changes_.see(token_, scanner_->line());
        }
        next_outside();
        const Token opener = token_;
        changes_.see_array(opener, scanner_->line());
        if (start.is_flat) {
            read_flat();
        } else {
            read_rows(opener.kind == Kind::assign ? Kind::semicolon : Kind::close);
            if (token_.kind == Kind::semicolon) changes_.see(token_, scanner_->line());
        }
        while (next_outside() != Kind::end) {
            // As in `maze.append([0, 1])`, once for each row.
            if (opener.text.size() > 1 && token_.text == opener.text) {
                read_rows(Kind::close);
            } else {
                changes_.see(token_, scanner_->line());
            }
            const bool is_rival = letters_.ends_with("[[ccc") && (!start.is_named || names_a_maze(ends_.last_name()));
            if (is_rival) throw InputError("a second array starts here; keep only the maze's");
        }
        changes_.require_none();
    }

    Map finish() {
        Map map = cells_.finish("pasted array");
        ends_.apply(map);
        return map;
    }

private:
    Kind next_outside() {
        next_token(*scanner_, token_);
        letters_ = letters_.substr(1) + letter_of(token_, *options_);
        ends_.see(token_);
        return token_.kind;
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
        changes_.see(token_, scanner_->line());
        if (cells_.rows().height() == 1) {
            throw InputError("this list does not show where its rows end; put each row in brackets of its own");
        }
    }

    void add_cell() {
        if (token_.kind == Kind::open) throw InputError("the array has more than two dimensions; give rows of cells");
        cells_.add_field(without_suffix(token_.text));
    }

    // Between digits, spaces and commas only separate the cells.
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
    /// The last few tokens outside the array.
    std::string letters_ = "wwwww";
    CodeEnds ends_;
    CodeChanges changes_;
};

}  // namespace

bool is_pasted_array(std::string_view head, const ReadOptions& options) {
    return find_array(head, options).has_value();
}

Map read_pasted_array(Scanner& scanner, const ReadOptions& options) {
    const ArrayStart start = find_array(scanner.head(Scanner::block), options).value_or(ArrayStart{});
    if (start.is_doubtful) {
        throw InputError("no array in this JSON is plainly the maze; put its rows under the key \"maze\"");
    }
    ArrayReader reader(scanner, options);
    scanner.locating([&] { reader.read(start); });
    return reader.finish();
}

}  // namespace mazepath::detail::read::formats

// The tokens of pasted source.
#include "read/tokens.hpp"

#include <array>
#include <charconv>

#include "read/text.hpp"

namespace mazepath::detail {
namespace {

constexpr std::array<bool, 256> ends_word = [] {
    std::array<bool, 256> table{};
    for (const unsigned char c : std::string_view(" \t\n,;:=[]{}()\"'#/")) table[c] = true;
    return table;
}();

void append(std::string& text, int byte) {
    if (text.size() > Source::max_line) throw InputError("a word or string here is past the limit; check the file");
    text += static_cast<char>(byte);
}

void skip_line(Source& source) {
    while (source.peek() != '\n' && source.peek() != Source::end) source.get();
}

void skip_block_comment(Source& source) {
    source.get();
    for (int byte = source.get(); byte != Source::end; byte = source.get()) {
        if (byte == '*' && source.peek() == '/') break;
    }
    source.get();
}

// JSON writers spell all but ASCII as \uXXXX.
void append_escape(Source& source, std::string& text) {
    const int byte = source.get();
    if (byte == 'n') return;
    if (byte != 'u') return append(text, byte);
    const std::string_view digits = source.head(4);
    std::uint32_t code = 0;
    source.skip(std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr - digits.data());
    text += encode(std::u32string(1, code));
}

// A string ends with its line at the latest, so that an apostrophe in a title swallows nothing more.
void read_string(Source& source, int closer, std::string& text) {
    while (source.peek() != '\n' && source.peek() != Source::end) {
        const int byte = source.get();
        if (byte == closer) return;
        if (byte == '\\') {
            append_escape(source, text);
        } else {
            append(text, byte);
        }
    }
}

Token::Kind read_word(Source& source, std::string& text) {
    while (source.peek() != Source::end && !ends_word[source.peek()]) append(text, source.get());
    const bool is_call = source.peek() == '(' || (text.ends_with('!') && source.peek() == '[');
    if (!is_call) return Token::Kind::word;
    append(text, source.get());
    return Token::Kind::open;
}

// Takes the rest of a comment that starts with `byte`. Java prints a list of walls as [#, #], which is none.
bool skip_comment(Source& source, int byte) {
    if (byte == '/' && source.peek() == '*') {
        skip_block_comment(source);
    } else if ((byte == '/' && source.peek() == '/') || (byte == '#' && source.peek() != ',' && source.peek() != ']')) {
        skip_line(source);
    } else {
        return false;
    }
    return true;
}

}  // namespace

void next_token(Source& source, Token& token) {
    const std::uint64_t line = source.line();
    int byte = source.get();
    while (byte == ' ' || byte == ',' || byte == '\n' || byte == '\t' || skip_comment(source, byte))
        byte = source.get();
    token.starts_line = source.line() != line;
    token.text.clear();
    if (byte == '"' || byte == '\'') {
        token.kind = Token::Kind::string;
        return read_string(source, byte, token.text);
    }
    token.text += static_cast<char>(byte);
    switch (byte) {
        case Source::end:
            token.kind = Token::Kind::end;
            break;
        case '[':
        case '{':
        case '(':
            token.kind = Token::Kind::open;
            break;
        case ']':
        case '}':
        case ')':
            token.kind = Token::Kind::close;
            break;
        case '=':
        case ':':
            token.kind = Token::Kind::assign;
            break;
        case ';':
            token.kind = Token::Kind::semicolon;
            break;
        default:
            token.kind = read_word(source, token.text);
    }
}

}  // namespace mazepath::detail

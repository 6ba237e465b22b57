// Spelling a message, and making text safe to print.
#include "mazepath/message.hpp"

#include <algorithm>

#include "base/option_table.hpp"
#include "base/utf8.hpp"

namespace mazepath {
namespace {

bool is_unprintable(char32_t c) {
    const bool is_control = c < ' ' || (c >= 0x7f && c < 0xa0);
    const bool turns_text = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    // GCC 12's decoder lets surrogates through.
    const bool is_no_character = (c >= 0xd800 && c <= 0xdfff) || c == 0xfffe || c == 0xffff;
    return is_control || turns_text || is_no_character;
}

struct Speller {
    const Message::Spelling& spelling;
    bool has_floors;

    std::string operator()(const std::string& words) const { return words; }
    std::string operator()(const Message::File& file) const { return file.name; }
    std::string operator()(Message::Line line) const { return "line " + std::to_string(line.number); }
    std::string operator()(Message::Agent agent) const { return spelling.agent(agent); }
    std::string operator()(Place place) const { return spelling.place(place, has_floors); }
    std::string operator()(Message::Size size) const { return spelling.size(size); }
    std::string operator()(const Message::Setting& setting) const { return spelling.setting(setting); }
    std::string operator()(Message::AxisOrder /*order*/) const { return spelling.axis_order(has_floors); }
    std::string operator()(Message::Floors /*floors*/) const { return ""; }
};

}  // namespace

std::string printable(std::string_view text) {
    const std::u8string bytes(text.begin(), text.end());
    std::u32string symbols;
    for (std::u8string_view rest = bytes; !rest.empty();) {
        if (detail::decode_utf8(rest, symbols) == detail::Utf8::ok) break;
        symbols += '?';
        rest.remove_prefix(1);
    }
    std::ranges::replace_if(symbols, is_unprintable, U'?');
    return detail::encode_utf8(symbols);
}

std::string Message::Spelling::place(Place place, bool has_floors) const { return to_string(place, has_floors); }

std::string Message::Spelling::agent(Agent agent) const { return "agent " + std::to_string(agent.number); }

std::string Message::Spelling::size(Size size) const {
    return std::to_string(size.width) + 'x' + std::to_string(size.height) +
           (size.floors > 0 ? 'x' + std::to_string(size.floors) : "");
}

std::string Message::Spelling::setting(const Setting& setting) const {
    // The command reads tiles whenever it is given their costs.
    const std::string flag =
        detail::option_info(setting.option == Option::tiles ? Option::tile_costs : setting.option).flag();
    if (setting.value.empty())
        return setting.option == Option::start || setting.option == Option::goal ? flag + " X,Y" : flag;
    return flag + (setting.value.starts_with('-') ? '=' : ' ') + setting.value;
}

std::string Message::Spelling::axis_order(bool has_floors) const {
    return has_floors ? "X,Y,Z is column, row, then floor" : "X,Y is column then row";
}

Message& Message::operator+=(const Message& more) {
    parts_.insert(parts_.end(), more.parts_.begin(), more.parts_.end());
    return *this;
}

std::string Message::text(const Spelling& spelling) const {
    const auto is_floors = [](const Part& part) { return std::holds_alternative<Floors>(part); };
    const Speller speller{spelling, std::ranges::any_of(parts_, is_floors)};
    std::string text;
    for (const Part& part : parts_) text += std::visit(speller, part);
    return printable(text);
}

}  // namespace mazepath

// Prints the option rows and the capability table as JSON, for generate_options.py.
#include <iostream>

#include "base/capabilities.hpp"
#include "base/json_writer.hpp"
#include "base/option_table.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/read.hpp"

using namespace mazepath;
using namespace mazepath::detail;

namespace {

template <class Owner>
void write_rows(JsonWriter& json) {
    constexpr std::array kinds{"flag", "number", "whole", "choice", "text", "numbers", "places"};
    json.array(option_rows<Owner>(), [&](const OptionInfo& row) {
        json.object([&] {
            json.key("keyword").value(row.keyword);
            json.key("flag").value(row.flag());
            json.key("kind").value(kinds.at(static_cast<std::size_t>(row.kind)));
            json.key("value_name").value(row.value_name);
            json.key("choices").array(row.choices, [&](std::string_view choice) { json.value(choice); });
            json.key("least").value(row.least);
            json.key("usual").value(row.usual);
            json.key("help").value(row.help);
            json.key("label").value(row.label);
            json.key("for_paths").value(is_used_by(row.option, Feature::path));
            json.key("for_fields").value(is_used_by(row.option, Feature::field));
        });
    });
}

void write_features(JsonWriter& json, Features features) {
    json.array(features.list(), [&](Features::Member feature) { json.value(name_of(feature).text()); });
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): a failure may end this tool
    TextWriter text(std::cout);
    JsonWriter json(text);
    json.object([&] {
        write_rows<ReadOptions>(json.key("read_options"));
        write_rows<Rules>(json.key("rules"));
        write_rows<MapQuery>(json.key("query"));
        write_rows<GenerateOptions>(json.key("generate_options"));
        json.key("algorithms").array(algorithms(), [&](const AlgorithmInfo& info) {
            json.tuple(info.name, info.title, info.summary);
        });
        json.key("clashes").array(clashes(), [&](const Clash& clash) {
            json.array([&] {
                write_features(json, clash.these);
                write_features(json, clash.those);
            });
        });
    });
    text.flush();
}

// Small levels as text, and a fixture that reads them.
#pragma once

#include <gtest/gtest.h>

#include "mazepath/files.hpp"
#include "mazepath/mazepath.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {

inline std::string tmx(const std::string& layers, const std::string& attributes = R"(width="3" height="2")") {
    return R"(<?xml version="1.0"?><map tilewidth="8" )" + attributes +
           R"(><tileset firstgid="1" source="absent.tsx"/>)" + layers + "</map>";
}

inline std::string ldtk_level(const std::string& name, const std::string& numbers) {
    return R"({"identifier": ")" + name + R"(", "layerInstances": [
        {"__identifier": "things", "__type": "Entities", "__cWid": 2, "__cHei": 1},
        {"__identifier": "walls", "__type": "IntGrid", "__cWid": 2, "__cHei": 1, "intGridCsv": [)" +
           numbers + "]}]}";
}

inline std::string tile_layer(const std::string& name, const std::string& numbers) {
    return "<layer name='" + name + "'><data encoding='csv'>" + numbers + "</data></layer>";
}

// Tile 1 is grass, 2 collides, 3 is water, and 4 has a shape.
inline std::string town(const std::string& layers) {
    return "<map width='4' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='8' tileheight='8'>"
           "<tile id='0' type='grass'/><tile id='1'><properties><property name='isSolid' "
           "value='true'/></properties></tile>"
           "<tile id='2' class='water'><properties><property name='depth' value='2'/></properties></tile>"
           "<tile id='3'><objectgroup><object x='2' y='2' width='1' height='1'/></objectgroup></tile></tileset>" +
           layers + "</map>";
}

class Levels : public testing::Test {
protected:
    [[nodiscard]] Map read(const std::string& text, const ReadOptions& options = {}) const {
        box.write("level", text);
        return read_map(box.path("level"), options);
    }

    // The tiles with a slash after each row, or the message.
    [[nodiscard]] std::string tiles(const std::string& text, const ReadOptions& options = {}) const {
        try {
            const Map map = read(text, options);
            std::string rows;
            for (std::size_t i = 0; i < map.tiles.size(); ++i)
                rows += tile_name(map.tiles[i]) + ((i + 1) % map.size().x == 0 ? "/" : "");
            return rows;
        } catch (const Error& error) {
            return error.what();
        }
    }

    // The walls with a slash after each row, or the message.
    [[nodiscard]] std::string walls(const std::string& text, const ReadOptions& options = {},
                                    const Rules& rules = {}) const {
        try {
            const Map map = read(text, options);
            const MapSolver solver(map, rules);
            std::string rows;
            detail::each_cell(map, [&](Place place) {
                rows += solver.is_usable(place) ? '.' : '#';
                if (!map.contains(place + Place{1})) rows += '/';
            });
            return rows;
        } catch (const Error& error) {
            return error.what();
        }
    }

    Sandbox box;
};

}  // namespace mazepath::test

// Times pictures from file to path, at one and ten times a usual size, against writing the same PNG. It also times the
// refusal of noise, against reading a photo.
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include "mazepath/files.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "picture/ink.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;

// Walls of 4 pixels, corridors of 20 and a margin. As a photo, it has uneven light and grain.
Image picture_of(const Grid& maze, bool as_photo) {
    constexpr int pitch = 24;
    constexpr int margin = 2 * pitch;
    const auto cell = [](int pixel) { return (pixel / pitch - 2) * 2 + (pixel % pitch < 4 ? 0 : 1); };
    Image image{.width = maze.width() / 2 * pitch + 2 * margin, .height = maze.height() / 2 * pitch + 2 * margin};
    std::minstd_rand random;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Point at{cell(x), cell(y)};
            const int paper = as_photo ? 240 - 120 * x / image.width + static_cast<int>(random() % 4) : 255;
            const int level = maze.contains(at) && !maze.is_open(at) ? paper / 4 : paper;
            image.pixels.insert(image.pixels.end(), 3, static_cast<std::uint8_t>(level));
        }
    }
    return image;
}

void save(const Image& image, const std::filesystem::path& file) {
    std::ofstream output(file, std::ios::binary);
    write_png(output, image);
}

void solve(const std::filesystem::path& file) {
    const Map map = read_map(file);
    Query query;
    find_ends(map, query);
    if (!Solver(map.grid).find_path(query.starts.at(0), query.goals.at(0)).found()) throw Error("no path was found");
}

void print_rows(const std::filesystem::path& file, bool as_photo) {
    double usual = 0;
    for (const Point cells : {Point{49, 36}, Point{163, 121}}) {
        const Image image = picture_of(generate({.width = 2 * cells.x + 1, .height = 2 * cells.y + 1}), as_photo);
        const double writing = bench::best_seconds(2, [&] { save(image, file); });
        const double seconds = bench::best_seconds(2, [&] { solve(file); });
        const double megapixels = 1e-6 * image.width * image.height;
        if (usual == 0) usual = seconds / megapixels;
        std::printf("| %s | %.1f | %.3f | %.2f | %.2f |\n", as_photo ? "photo" : "drawing", megapixels, seconds,
                    seconds / writing, seconds / megapixels / usual);
    }
}

void refuse(const std::filesystem::path& file) {
    try {
        static_cast<void>(read_map(file));
    } catch (const InputError&) {
        return;
    }
    throw Error("noise was read as a maze");
}

void print_noise_rows(const std::filesystem::path& file) {
    Image image = picture_of(generate({.width = 327, .height = 327}), true);
    save(image, file);
    const double reading = bench::best_seconds(2, [&] { static_cast<void>(read_map(file)); });
    std::ranges::generate(image.pixels,
                          [random = std::mt19937()]() mutable { return static_cast<std::uint8_t>(random()); });
    std::puts(
        "\n| Picture | Megapixels | Refusal, s | That over the time to read a photo |\n| --- | --- | --- | --- |");
    for (const char* name : {"noise", "blurred noise"}) {
        save(image, file);
        const double refusing = bench::best_seconds(2, [&] { refuse(file); });
        std::printf("| %s | %.1f | %.3f | %.2f |\n", name, 1e-6 * image.width * image.height, refusing,
                    refusing / reading);
        image = detail::picture::smoothed(detail::picture::smoothed(image));
    }
}

}  // namespace

int main() try {
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / ("mazepath-" + std::to_string(std::random_device()()) + ".png");
    std::puts(
        "| Picture | Megapixels | File to path, s | That over the time to write the PNG | Time a pixel, against the "
        "smaller |");
    std::puts("| --- | --- | --- | --- | --- |");
    for (const bool as_photo : {false, true}) print_rows(file, as_photo);
    print_noise_rows(file);
    std::filesystem::remove(file);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

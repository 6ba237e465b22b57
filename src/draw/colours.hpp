// The colours of pictures. Colour-blind users can read them: each ramp gets steadily darker, and ends have letters.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace mazepath::detail::draw {

using Rgb = std::array<std::uint8_t, 3>;

inline constexpr Rgb paper{255, 255, 255};
/// Marks where there is no cell. The eye cannot tell it from `paper`.
inline constexpr Rgb bare_paper{255, 255, 254};
inline constexpr Rgb ink{36, 44, 60};
/// For walls that are too fine to make out, which would hide the path if they were as dark as `ink`.
inline constexpr Rgb pale_ink{132, 141, 158};
inline constexpr Rgb unreached_colour{226, 228, 233};
inline constexpr Rgb path_colour{226, 76, 8};
inline constexpr Rgb halo_colour{255, 128, 32};
inline constexpr Rgb waypoint_colour{112, 48, 160};
inline constexpr Rgb start_colour{0, 135, 98};
inline constexpr Rgb goal_colour{20, 100, 200};

/// `from` at a share of 0, and `to` at 1.
inline Rgb mix(Rgb from, Rgb to, double share) {
    const int weight = static_cast<int>(share * 256);
    const auto channel = [&](std::size_t i) {
        return static_cast<std::uint8_t>((from[i] * (256 - weight) + to[i] * weight + 128) / 256);
    };
    return {channel(0), channel(1), channel(2)};
}

/// The number 0xRRGGBB.
inline int packed(Rgb colour) { return colour[0] << 16U | colour[1] << 8U | colour[2]; }

/// The outline of a hexagon.
inline Rgb rim_of(Rgb background) { return mix(background, pale_ink, 0.45); }

/// The colour of a key and its door. Letters that are close in the alphabet get colours that are far apart.
inline Rgb key_colour(char letter) {
    constexpr std::array<Rgb, 9> hues{{{214, 39, 60},
                                       {0, 150, 200},
                                       {230, 170, 0},
                                       {150, 70, 200},
                                       {70, 170, 50},
                                       {235, 100, 180},
                                       {140, 90, 50},
                                       {0, 175, 160},
                                       {90, 100, 230}}};
    const int number = (letter | 32) - 'a';
    return mix(hues.at(number % 9), number < 18 ? ink : paper, number < 9 ? 0 : 0.4);
}

/// Each agent's hue is a golden angle from that of the agent before it. The first two are blue and orange.
inline Rgb agent_colour(std::size_t agent) {
    constexpr std::array<Rgb, 7> wheel{
        {{30, 130, 235}, {140, 85, 225}, {230, 80, 180}, {225, 45, 55}, {240, 160, 0}, {30, 165, 85}, {30, 130, 235}}};
    const double along = 6 * std::fmod(static_cast<double>(agent) * (std::numbers::phi - 1), 1);
    const auto stop = static_cast<std::size_t>(along);
    const Rgb hue = mix(wheel.at(stop), wheel.at(stop + 1), along - static_cast<double>(stop));
    // Agents that are five or eight apart have like hues, and so get different shades.
    const std::size_t shade = agent / 5 % 3;
    return mix(hue, shade == 1 ? ink : paper, shade == 0 ? 0 : 0.25);
}

/// An open cell of a cost grid, from the cheapest at 0 to the most expensive at 1.
inline Rgb cost_colour(double share) { return mix(paper, {112, 140, 172}, share); }

/// The ground, from the lowest at 0 to the highest at 1.
inline Rgb height_colour(double share) {
    constexpr Rgb middle{240, 226, 170};
    return share < 0.5 ? mix({150, 196, 140}, middle, 2 * share) : mix(middle, paper, 2 * share - 1);
}

/// A field, from yellow at 0 to indigo at 1.
inline Rgb heat_colour(double share) {
    constexpr std::array<Rgb, 5> stops{
        {{253, 235, 120}, {150, 212, 118}, {58, 174, 156}, {48, 122, 184}, {88, 66, 168}}};
    const double along = share * (stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    return mix(stops[stop], stops[stop + 1], along - static_cast<double>(stop));
}

/// Ink or paper, whichever is easier to read on `background`.
inline Rgb readable_on(Rgb background) {
    return 3 * background[0] + 6 * background[1] + background[2] > 1300 ? ink : paper;
}

}  // namespace mazepath::detail::draw

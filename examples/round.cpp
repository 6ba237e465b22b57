// A robot's round of twelve stops on a ROS map, in the cheapest order: example_round office.yaml round.png
#include <fstream>
#include <iostream>
#include <mazepath/files.hpp>
#include <mazepath/mazepath.hpp>

namespace {

bool plan_round(const char* map_file, const char* picture_file) {
    const mazepath::Map office = mazepath::read_map(map_file);
    const mazepath::MapRules rules{.radius = 0.22, .world = true, .inflate = mazepath::Inflation{0.7, 4}};
    const mazepath::MapSolver robot(office, rules);

    const mazepath::Place dock = office.place_at({0, 0});
    mazepath::MapQuery round{.starts = {dock}, .goals = {dock}, .smooth = true, .any_order = true, .snap_within = 1};
    // Some are on desks, and are snapped to where the robot fits.
    for (const mazepath::Position stop : {mazepath::Position{1, 4},
                                          {16, -4.5},
                                          {6, 3},
                                          {-0.5, -4},
                                          {17, 4.6},
                                          {10, -2.4},
                                          {11, 4.8},
                                          {4, -5},
                                          {17.5, 0},
                                          {7.5, 5},
                                          {13.5, -3},
                                          {14, 2.2}})
        round.via.push_back(office.place_at(stop));
    robot.find_ends(round);
    const mazepath::MapResult result = robot.find_path(round);

    std::ofstream picture(picture_file, std::ios::binary);
    mazepath::write_png(picture, mazepath::Drawing{office, rules, round, &result}.image());
    std::cout << result.order.size() << " stops in " << result.length << " m\n";
    return picture.flush().good();
}

}  // namespace

int main(int argc, char** argv) {
    try {
        if (argc == 3 && plan_round(argv[1], argv[2])) return 0;
        std::cerr << "give a ROS map, and a picture that can be written\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 1;
}

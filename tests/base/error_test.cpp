#include "mazepath/error.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "base/locate.hpp"
#include "mazepath/files.hpp"
#include "mazepath/solver.hpp"
#include "support/grids.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

Error error_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return Error(error.message(), error.code());
    }
    throw std::logic_error("nothing was thrown");
}

TEST(Error, ABadFileHasItsNameLineAndRemedy) {
    const Sandbox box;
    box.write("maze.txt", "0 1 0\n0 7 0\n");
    const Error error = error_of([&] { std::ignore = read_map(box.path("maze.txt")); });
    EXPECT_EQ(error.code(), ErrorCode::bad_input);
    EXPECT_EQ(error.file(), box.path("maze.txt").string());
    EXPECT_EQ(error.line(), 2U);
    EXPECT_EQ(error.option(), Option::costs);
    EXPECT_EQ(error.place(), std::nullopt);
    EXPECT_EQ(error_of([&] { std::ignore = read_map(box.path("missing")); }).code(), ErrorCode::file);
}

TEST(Error, ABadEndHasItsPlaceAndCause) {
    const Grid grid = drawn({"....#", ".....", "....."});
    for (const auto& [goal, code] : {std::pair{Point{5, 0}, ErrorCode::outside},
                                     {Point{4, 0}, ErrorCode::on_wall},
                                     {Point{0, 1}, ErrorCode::near_wall}}) {
        const Error error = error_of([&, end = goal] {
            std::ignore = Solver(grid, {.radius = 1}).find_path({1, 1}, end);
        });
        EXPECT_EQ(error.code(), code);
        EXPECT_EQ(error.place(), to_place(goal));
    }
    EXPECT_EQ(error_of([] { Grid::check_size(1 << 20, 1 << 20); }).code(), ErrorCode::too_large);
}

TEST(Error, ACopyKeepsTheCode) {
    const OutsideError thrown("lost");
    const Error& caught = thrown;
    Error kept = caught;
    EXPECT_EQ(kept.code(), ErrorCode::outside);
    kept = FileError("gone");
    EXPECT_EQ(kept.code(), ErrorCode::file);
}

TEST(Error, KeepsItsClassAndItsInnermostFile) {
    const auto fail_inside = [] { detail::about_file("inner", [] { throw OutsideError("lost"); }); };
    EXPECT_THROW(detail::about_file("outer", fail_inside), OutsideError);
    EXPECT_STREQ(error_of([&] { detail::about_file("outer", fail_inside); }).what(), "inner: lost");
    EXPECT_EQ(error_of([] { detail::about_file("any", [] { throw Stopped(); }); }).file(), std::nullopt);
}

TEST(Message, AFrontEndSpellsTheFactsAndNotTheWords) {
    struct Backward : Message::Spelling {
        [[nodiscard]] std::string place(Place place, bool /*has_floors*/) const override {
            return to_string(Point{place.y, place.x});
        }
    };
    const Message message{"'1,2' is at ", Place{1, 2},  "; give ", Message::Setting(Option::wall, "-"),
                          " or ",         Option::start};
    EXPECT_EQ(message.text(), "'1,2' is at 1,2; give --wall=- or --start X,Y");
    EXPECT_EQ(message.text(Backward()), "'1,2' is at 2,1; give --wall=- or --start X,Y");
}

TEST(Message, NothingSteersATerminal) {
    EXPECT_EQ(printable("a\x1b[2Jb\n\x9b\xc2\x9b\xff é \xe2\x82"), "a?[2Jb???? é ??");
    EXPECT_EQ(Message{Message::File{"\x1b]0;x\a"}}.text(), "?]0;x?");
}

}  // namespace
}  // namespace mazepath::test

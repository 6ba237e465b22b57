// Fields that begin from a file of start costs.
#include "rasters.hpp"

namespace mazepath::test {
namespace {

class StartCosts : public Rasters {
protected:
    StartCosts() {
        sandbox.write("row.csv", "1,1,1,1,1\n1,1,1,1,1\n");
        sandbox.write("starts.csv", "-9,,nan,inf,-7.5\n,,,,\n");
    }

    [[nodiscard]] std::string field(const std::string& options) const {
        return output("mazepath field row.csv --costs --start-costs starts.csv " + options);
    }
};

TEST_F(StartCosts, MayBeNegativeAndEmptyCellsAreNoStart) {
    EXPECT_EQ(field("--csv"), "-9,-8,-7,-6.5,-7.5\n-8,-7,-6,-5.5,-6.5\n");
    EXPECT_PRED2(contains, field(""), "the highest cost is -5.5.");
    EXPECT_PRED2(contains, field("--reached"), "4,0,-7.5\n");
    EXPECT_PRED2(contains, field("--sources --csv"), "0,0,0,1,1\n");
    EXPECT_PRED2(contains, field("--flow --csv"), ",left,left,right,\n");
    EXPECT_PRED2(contains, field("--corridor --goal 2,0 --csv"), "-7,-7,-7,-5.5,-5.5\n");
}

TEST_F(StartCosts, ThatCannotServeAreRefusedWithTheCause) {
    sandbox.write("small.csv", "0.5,2\n3,4\n");
    sandbox.write("none.csv", "nan,nan,nan,nan,nan\nnan,nan,nan,nan,nan\n");
    expect_refusal("mazepath field row.csv --costs --start-costs small.csv", "of size 2x2, and the map is 5x2");
    expect_refusal("mazepath field row.csv --costs --start-costs none.csv", "has no finite number");
    expect_refusal("mazepath field row.csv --costs --start-costs starts.csv -o starts.csv", "starts.csv");
}

TEST_F(StartCosts, OfARasterKeepTheirUnitAndMustLieOnTheMap) {
    const std::string on_map = "mazepath field in.asc --costs --world ";
    run(on_map + "--start 500005,5100005 --max-cost 90 -o near.tif");
    EXPECT_EQ(output(on_map + "--start-costs near.tif --max-cost 0 --reached"),
              output(on_map + "--start 500005,5100005 --max-cost 0 --reached"));
    run("gdal_translate -q -a_ullr 0 180 200 0 near.tif far.tif");
    expect_refusal(on_map + "--start-costs far.tif", "the start costs lie elsewhere than the map");
}

}  // namespace
}  // namespace mazepath::test

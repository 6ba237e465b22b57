#include "base/json_writer.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace mazepath::test {
namespace {

TEST(JsonWriter, PunctuatesAndEscapes) {
    std::string out;
    detail::TextWriter text(out);
    detail::JsonWriter json(text);
    json.object([&] {
        json.key("text").value("\"é\\\n</script>");
        json.key("none").array([] {});
        json.key("mixed").tuple(true, -3, 100000.0, 0.0001, 1.2e-05, 1e16, 0.1 + 0.2, INFINITY * 1.0);
    });
    text.flush();
    EXPECT_EQ(out, R"({"text": "\"é\\\u000a\u003c/script>", "none": [], )"
                   R"("mixed": [true, -3, 100000, 0.0001, 1.2e-05, 1e+16, 0.30000000000000004, null]})");
}

TEST(TextWriter, LosesNothingBetweenBlocks) {
    std::ostringstream out;
    std::string expected(100'000, 'x');
    detail::TextWriter text(out);
    text << expected;
    for (int i = -100; i < 30'000; ++i) {
        text << i << ' ';
        expected += std::to_string(i) + ' ';
    }
    text.flush();
    EXPECT_TRUE(out.str() == expected);
}

}  // namespace
}  // namespace mazepath::test

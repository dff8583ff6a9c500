#include "core/text.hpp"
#include "formula/evaluator.hpp"
#include "formula/parser.hpp"
#include "helpers.hpp"
#include "learners/predict.hpp"

using namespace chalkline;
using namespace chalkline::test;

namespace {

Table sample() {
  return table_of({numbers("y", {1, 3, 2, 5, 7, 4}), numbers("x", {1, 2, 3, 4, 5, 6}),
                   numbers("my z", {-1, 0, 4, 2, 2, not_available}),
                   labels("g", {"a", "b", "c", "a", "b", "c"}),
                   labels("h", {"u", "u", "u", "v", "v", "v"})});
}

Names names_of(const std::string& formula) {
  return Design(training_frame(sample(), formula)).names;
}

std::string refused(const std::string& formula) {
  return refusal([&] { names_of(formula); });
}

}  // namespace

TEST_CASE("terms have R's names and order") {
  CHECK(names_of("y ~ x:h + g + x") == Names{"(Intercept)", "gb", "gc", "x", "x:hv"});
  CHECK(names_of("y ~ g * h") == Names{"(Intercept)", "gb", "gc", "hv", "gb:hv", "gc:hv"});
  CHECK(names_of("y ~ 0 + g + h") == Names{"ga", "gb", "gc", "hv"});
  CHECK(names_of("y ~ h / x") == Names{"(Intercept)", "hv", "hu:x", "hv:x"});
  CHECK(names_of("log(y) ~ . - g - h") == Names{"(Intercept)", "x", "`my z`"});
  CHECK(names_of("y ~ I(x>2) - 1") == Names{"I(x > 2)FALSE", "I(x > 2)TRUE"});
  CHECK(names_of("y ~ poly(x,2,raw=T)-1") == Names{"poly(x, 2, raw = T)1", "poly(x, 2, raw = T)2"});
  CHECK(names_of("y ~ relevel(h, ref = 'v')")[1] == "relevel(h, ref = \"v\")u");
}

TEST_CASE("expressions are spelled and bound as in R") {
  CHECK(deparse(parse_expression("a*b/c+ -d**2.50")) == "a * b/c + -d^2.5");
  CHECK(number_text(100000) == "1e+05");
  CHECK(number_text(123456) == "123456");
  CHECK(number_text(0.0001) == "1e-04");
  CHECK(number_text(0.1 + 0.2) == "0.3");
  const auto value = [](const std::string& text) { return evaluate_column(sample(), text)[1]; };
  CHECK(value("-x^2") == -4);
  CHECK(value("2^3^x") == 512);
  CHECK(value("x^-1") == 0.5);
  CHECK(value("8 / x / 2 - 1 - 1") == 0);
  CHECK(value("!x > 5 & g == 'b'") == 1);
  CHECK(value("g != 'nowhere'") == 1);
}

TEST_CASE("incomplete rows are dropped and counted") {
  CHECK(training_frame(sample(), "y ~ x").dropped == 0);
  CHECK(training_frame(sample(), "y ~ `my z`").rows == Indices{0, 1, 2, 3, 4});
  CHECK(training_frame(sample(), "y ~ . - `my z`").dropped == 1);
  const Table table = table_of({numbers("y", {1, 2, not_available}), labels("g", {"a", "b", "c"})});
  CHECK(Design(training_frame(table, "y ~ g")).names == Names{"(Intercept)", "gb"});
}

TEST_CASE("poly() is learned before rows are dropped, and reused in prediction") {
  const Table table = sample();
  const Design design(training_frame(table, "`my z` ~ poly(x, 2)"));
  // R: poly(1:6, 2)[1, ]
  CHECK_THAT(design.matrix({1})(0, 0), near(-2.5 / std::sqrt(17.5)));
  CHECK_THAT(design.matrix({2})(0, 0), near(5 / std::sqrt(84)));
  const Fit fit = linear(table, "y ~ poly(x, 2) + h");
  const Table one = table_of({numbers("x", {5}), labels("h", {"v"})});
  CHECK_THAT(predict(fit.predictor, one).values.value()[0], near(fit.cases.fitted[4]));
}

TEST_CASE("a faulty formula is refused by name") {
  CHECK_THAT(refused("y ~ my_z"), ContainsSubstring("Did you mean “my z”"));
  CHECK_THAT(refused("y ~ my z"), ContainsSubstring("back-quotes"));
  CHECK_THAT(refused("y x"), ContainsSubstring("~"));
  CHECK_THAT(refused("y ~ x +"), ContainsSubstring("ends there"));
  CHECK_THAT(refused("y ~ (x"), ContainsSubstring("“)”"));
  CHECK_THAT(refused("y ~ x * 2"), ContainsSubstring("I()"));
  CHECK_THAT(refused("y ~ x %in% g"), ContainsSubstring("%in%"));
  CHECK_THAT(refused("y ~ log(offset(x))"), ContainsSubstring("offset()"));
  CHECK_THAT(refused("y ~ log(g)"), ContainsSubstring("“g” holds categories"));
  CHECK_THAT(refused("y ~ I(log(`my z`) > 0)"), ContainsSubstring("row 1, where my z is -1"));
  CHECK_THAT(refused("y ~ I(1 / `my z`)"), ContainsSubstring("infinite in row 2"));
  CHECK_THAT(refused("y ~ poly(x, 6)"), ContainsSubstring("7 different values"));
  CHECK_THAT(refused("y ~ poly(x, y, 2)"), ContainsSubstring("one column"));
  CHECK_THAT(refused("y ~ relevel(g, 'd')"), ContainsSubstring("“a”, “b” and “c”"));
  CHECK_THAT(refused("y ~ 0"), ContainsSubstring("nothing to fit"));
  CHECK_THAT(linear(sample(), "y ~ x^2").notes.at(0), ContainsSubstring("I(x^2)"));
}

TEST_CASE("limits are named, and a long flat formula is within them") {
  CHECK_THAT(refused("y ~ poly(x, 21)"), ContainsSubstring("limit is 20"));
  CHECK_THAT(refused("y ~ " + std::string(65, '(') + "x" + std::string(65, ')')),
             ContainsSubstring("limit is 64"));
  CHECK_THAT(refused("y ~ x" + std::string(10'000, ' ')), ContainsSubstring("limit is 10,000"));
  std::string product = "y ~ x";
  for (int k = 2; k < 40; ++k) product += " * I(x + " + std::to_string(k) + ")";
  CHECK_THAT(refused(product), ContainsSubstring("limit is 500"));
  std::string sum = "y ~ I(x";
  for (int k = 0; k < 4000; ++k) sum += "+x";
  CHECK(names_of(sum + ")").size() == 2);
}

TEST_CASE("a formula has no target where nothing is predicted, and only there") {
  const Table table = table_of({numbers("a", {1, 2, not_available}), labels("g", {"p", "q", "p"})});
  const Design design(unsupervised_frame(table, "~ ."));
  CHECK(design.names == Names{"(Intercept)", "a", "gq"});
  CHECK(design.frame.dropped == 1);
  CHECK(Design(prediction_frame(table, design.frame.recipe))
            .matrix({1, 2})
            .isApprox(Matrix{{1, 0}, {2, 1}}));
  CHECK_THAT(refusal([&] { unsupervised_frame(table, "a ~ g"); }),
             ContainsSubstring("leave out “a”"));
  CHECK_THAT(refusal([&] { training_frame(table, "~ a"); }), ContainsSubstring("needs a target"));
}

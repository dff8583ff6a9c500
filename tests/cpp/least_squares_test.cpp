#include <catch2/generators/catch_generators.hpp>

#include "helpers.hpp"
#include "learners/linear/normal_equations.hpp"
#include "learners/predict.hpp"

using namespace chalkline;
using namespace chalkline::test;

namespace {

Table four_points() { return table_of({numbers("x", {1, 2, 3, 4}), numbers("y", {2, 3, 5, 4})}); }

}  // namespace

TEST_CASE("a line through four points, worked by hand") {
  const Fit fit =
      linear(four_points(), "y ~ x", GENERATE(Linear::Solver::Qr, Linear::Solver::Normal));
  const Coefficient& slope = fit.coefficients[1];
  CHECK_THAT(fit.coefficients[0].estimate, near(1.5));
  CHECK_THAT(slope.estimate, near(0.8));
  CHECK_THAT(slope.se, near(std::sqrt(0.9 / 5)));
  // With two degrees of freedom, p = 1 − |r|.
  CHECK_THAT(slope.p, near(0.2));
  CHECK_THAT(slope.upper, near(0.8 + 4.302652729749462 * std::sqrt(0.18)));
  CHECK_THAT(fit.metrics.rss.value(), near(1.8));
  CHECK_THAT(fit.metrics.mse.value(), near(0.45));
  CHECK_THAT(fit.metrics.r2.value(), near(0.64));

  const NormalEquations equations = normal_equations(four_points(), "y ~ x");
  CHECK(equations.xtx.isApprox(Matrix{{4, 10}, {10, 30}}));
  CHECK(equations.xty.isApprox(Vector{{14, 39}}));
}

TEST_CASE("coefficients keep their digits under residuals a million times their size") {
  // A sixth difference is orthogonal to every polynomial of degree five.
  const std::vector<double> noise{1, -6, 15, -20, 15, -6, 1};
  const Index rows = GENERATE(21, 4200);
  Vector steps(rows);
  Vector y(rows);
  for (Index i = 0; i < rows; ++i) {
    const auto t = static_cast<double>(i % 21);
    steps[i] = t;
    y[i] = 1 + t * (1 + t * (1 + t * (1 + t * (1 + t)))) + 1e7 * noise[i % 7];
  }
  const Fit fit = linear(table_of({{"x", steps}, {"y", y}}), "y ~ poly(x, 5, raw = TRUE)");
  for (const Coefficient& each : fit.coefficients) CHECK_THAT(each.estimate, near(1, 1e-13));
}

TEST_CASE("a high power of a year is not redundant") {
  const Vector year = Vector::LinSpaced(21, 2000, 2020);
  const Vector y = (year.array() - 2010).pow(4);
  const Table table = table_of({{"x", year}, {"y", y}});
  const Fit fit = linear(
      table, GENERATE("y ~ poly(x, 12, raw = TRUE)", "y ~ I(x^4) + I(x * x^2) + I(x^2) + x"));
  CHECK(fit.status == Status::Ok);
  CHECK_THAT(predict(fit.predictor, table_of({numbers("x", {2021})})).values.value()[0],
             near(14'641));
}

TEST_CASE("the later of two redundant columns is named and left out") {
  const Table table =
      table_of({numbers("c", {0.1, 5, 10.7, 20, 33}), numbers("one", {7, 7, 7, 7, 7}),
                numbers("f", {32.18, 41, 51.26, 68, 91.4}), numbers("b", {0, 1, 0, 1, 1}),
                numbers("y", {1, 4, 2, 8, 9})});
  const Fit fit = linear(table, "y ~ one + c + f + b + I(b^2)",
                         GENERATE(Linear::Solver::Qr, Linear::Solver::Normal));
  const Fit without = linear(table, "y ~ c + b");
  CHECK(fit.status == Status::Aliased);
  CHECK(fit.aliased == Names{"one", "f", "I(b^2)"});
  CHECK(std::isnan(fit.coefficients[3].estimate));
  CHECK_THAT(fit.coefficients[2].estimate, near(without.coefficients[1].estimate));
  CHECK_THAT(fit.coefficients[4].se, near(without.coefficients[2].se));
  CHECK_THAT(fit.notes[0], ContainsSubstring("“one”") && ContainsSubstring("same in every row"));
}

TEST_CASE("units do not matter, however extreme") {
  const double unit = GENERATE(1e-150, 1e150);
  Table table = four_points();
  table.columns[0].values *= unit;
  const Fit fit = linear(table, "y ~ x");
  CHECK_THAT(fit.coefficients[1].estimate, near(0.8 / unit));
  CHECK_THAT(fit.coefficients[1].p, near(0.2));
}

TEST_CASE("what cannot be estimated is explained") {
  const Fit exact = linear(table_of({numbers("x", {1, 2}), numbers("y", {3, 5})}), "y ~ x");
  CHECK(std::isnan(exact.coefficients[1].se));
  CHECK_THAT(exact.notes.at(0), ContainsSubstring("as many rows as coefficients"));

  const Fit flat = linear(table_of({numbers("x", {1, 2, 3}), numbers("y", {5, 5, 5})}), "y ~ x");
  CHECK_FALSE(flat.metrics.r2);
  CHECK_THAT(flat.notes.back(), ContainsSubstring("same in every row"));

  CHECK_THAT(refusal([] { linear(table_of({numbers("x", {}), numbers("y", {})}), "y ~ x"); }),
             ContainsSubstring("no rows"));
}

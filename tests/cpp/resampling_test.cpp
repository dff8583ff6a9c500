#include "validate/resampling.hpp"

#include "helpers.hpp"
#include "table/generators.hpp"
#include "validate/pure_noise.hpp"
#include "validate/validation.hpp"

using namespace chalkline;
using namespace chalkline::test;

TEST_CASE("the bootstrap's spread is near the formula's standard error") {
  const Table table = generate(Shape::Hill, 60, 1, 2);
  const Scatter slopes = scatter_of(bootstrap(table, {"y ~ x1", Linear::Options()}, 150, 1).col(1));
  const Coefficient slope = linear(table, "y ~ x1").coefficients[1];
  CHECK_THAT(slopes.sd, near(slope.se, 0.25));
  CHECK(slopes.lower < slope.estimate - slope.se);
  CHECK(slopes.upper > slope.estimate + slope.se);
  CHECK(bin_counts(Vector{{-5, 0.5, 1, not_available, 2}}, 0, 2, 2) == Vector{{2, 2}});
}

TEST_CASE("the leverage gives what leaving each row out does") {
  const Table table = generate(Shape::Wave, 15, 0.5, 1);
  const Spec spec{"y ~ poly(x, 3)", Linear::Options()};
  CHECK_THAT(leave_one_out_error(table, spec), near(cross_validate(table, spec, 15, 1).error));
}

TEST_CASE("with more rows the training error rises, and the held-out error falls") {
  const LearningCurve curve = learning_curve(generate(Shape::Wave, 50, 0.5, 1),
                                             {"y ~ x + I(x^2)", Linear::Options()}, 4, 1);
  const Index last = curve.sizes.size() - 1;
  CHECK(curve.sizes[0] == 4);
  CHECK(curve.sizes[last] == 40);
  CHECK(curve.training[0] < curve.training[last]);
  CHECK(curve.held_out[0] > curve.held_out[last]);
}

TEST_CASE("squared bias and variance add up to the mean squared miss") {
  const Matrix fits{{1, 2, 6}, {0, -1, 4}};
  const Vector truth{{2, 3}};
  const BiasVariance found = bias_variance(fits, truth);
  CHECK(found.squared_bias == 2.5);
  CHECK_THAT(found.squared_bias + found.variance,
             near((fits.colwise() - truth).array().square().mean()));
}

TEST_CASE("noise seems to predict only where the held-out rows had a say") {
  double before = 0;
  double within = 0;
  for (int seed = 1; seed <= 8; ++seed) {
    const NoiseSelection found = select_from_noise(40, 200, seed);
    before += found.chosen_before / 8;
    within += found.chosen_within / 8;
  }
  CHECK(before > 0.8);
  CHECK_THAT(within, WithinAbs(0.5, 0.1));

  const CoinTosses many = best_of_tries(50, 200, 1);
  CHECK(many.scores[many.best] > 0.62);
  CHECK_THAT(many.afterwards, WithinAbs(0.5, 0.05));
  CHECK(many.scores.head(5) == best_of_tries(50, 5, 1).scores);
}

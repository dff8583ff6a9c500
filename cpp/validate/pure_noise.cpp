#include "validate/pure_noise.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/random.hpp"
#include "validate/folds.hpp"

namespace chalkline {
namespace {

constexpr int kept = 10;

/// The features whose means differ most between the classes, which are +1 and −1.
Indices best_features(const Matrix& x, const Vector& sign) {
  const Vector difference = (x.transpose() * (sign.array() - sign.mean()).matrix()).cwiseAbs();
  Indices order = indices_below(x.cols());
  std::ranges::partial_sort(order, order.begin() + kept, std::greater(),
                            [&](int j) { return difference[j]; });
  order.resize(kept);
  return order;
}

/// Each test row gets the class whose training mean it is nearer to.
double count_right(const Matrix& x, const Vector& sign, const Split& split, const Indices& chosen) {
  const Matrix train = x(split.train, chosen);
  const Vector towards =
      train.transpose() * (sign(split.train).array() - sign(split.train).mean()).matrix();
  const Matrix test = x(split.test, chosen).rowwise() - train.colwise().mean();
  return static_cast<double>(((test * towards).array() * sign(split.test).array() > 0).count());
}

}  // namespace

NoiseSelection select_from_noise(int rows, int features, double seed) {
  require_whole(rows, "rows", 20, 1000);
  require_whole(features, "features", kept, 5000);
  Random random(seed);
  Matrix x(rows, features);
  for (double& value : x.reshaped()) value = random.normal();
  // The classes take turns, and each fold has as many of one as of the other.
  const Vector sign = Vector::NullaryExpr(rows, [](Index i) { return i % 2 == 0 ? 1.0 : -1.0; });
  Indices fold_of(rows);
  for (int i = 0; i < rows; ++i) fold_of[i] = i / 2 % 10;

  const Indices chosen_on_all = best_features(x, sign);
  NoiseSelection right;
  for (int fold = 0; fold < 10; ++fold) {
    const Split split = split_at(fold_of, fold);
    const Matrix train = x(split.train, Eigen::placeholders::all);
    right.chosen_before += count_right(x, sign, split, chosen_on_all);
    right.chosen_within += count_right(x, sign, split, best_features(train, sign(split.train)));
  }
  return {right.chosen_before / rows, right.chosen_within / rows};
}

CoinTosses best_of_tries(int rows, int tries, double seed) {
  require_whole(rows, "rows", 1, 1000);
  require_whole(tries, "tries", 1, 5000);
  Random random(seed);
  const auto share_right = [&](int count) {
    double right = 0;
    for (int i = 0; i < count; ++i) right += random.below(2);
    return right / count;
  };
  CoinTosses found{.scores = Vector(tries), .afterwards = share_right(1000)};
  for (double& score : found.scores) score = share_right(rows);
  found.scores.maxCoeff(&found.best);
  return found;
}

}  // namespace chalkline

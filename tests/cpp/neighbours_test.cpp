#include <catch2/generators/catch_generators.hpp>

#include "core/random.hpp"
#include "helpers.hpp"
#include "learners/knn/kd_tree.hpp"
#include "learners/knn/tuned/screened.hpp"
#include "validate/map.hpp"

using namespace chalkline;
using namespace chalkline::test;

namespace {

/// On a coarse lattice, so that ties are everywhere.
Table lattice_sample(int rows) {
  Random random(7);
  const auto column = [&](int values) {
    return Vector::NullaryExpr(rows, [&](Index) { return random.below(values) / 10.0; }).eval();
  };
  return table_of({{"a", column(12)}, {"b", column(20)}, {"y", column(3)}});
}

Fit knn(const Table& table, const std::string& formula, double k,
        Distance distance = Distance::Euclidean) {
  return fit_model(table, {formula, Knn::Options{k, distance}});
}

}  // namespace

TEST_CASE("the k-d tree finds exactly what a full scan does, with fewer distances") {
  const Distance distance = GENERATE(Distance::Euclidean, Distance::Manhattan, Distance::Chebyshev);
  const Neighbours model =
      knn(lattice_sample(150), "y ~ a + b", GENERATE(1, 7), distance).predictor.as<Knn>();
  KdTree tree(model);
  const Matrix queries = grid_points({-0.2, 1.3, 7}, {-0.2, 2.2, 7}).transpose();
  int measured = 0;
  for (const auto query : queries.colwise()) {
    const KdTree::Search& search = tree.search(query.data());
    const auto same = [](const Neighbour& a, const Neighbour& b) {
      return a.row == b.row && a.distance == b.distance && a.weight == b.weight;
    };
    CHECK(std::ranges::equal(search.found, model.scan(query.data()), same));
    measured += search.distances_measured;
  }
  CHECK(measured < model.size() * queries.cols() / 2);
}

TEST_CASE("a map by tiles is what predict gives") {
  const Distance distance = GENERATE(Distance::Euclidean, Distance::Manhattan, Distance::Chebyshev);
  const Fit fit = knn(lattice_sample(80), GENERATE("y ~ a + b", "factor(y) ~ a * b"), 4, distance);
  const GridAxis x{0, 1.1, 23};
  const GridAxis y{0, 1.6, 17};
  const Matrix points = grid_points(x, y);
  const Prediction plain =
      predict(fit.predictor, table_of({{"a", points.col(0)}, {"b", points.col(1)}}));
  const Prediction tiled = decision_map(fit.predictor, {"a", x}, {"b", y}, {});
  CHECK(tiled.codes == plain.codes);
  const auto numbers = [](const Prediction& made) {
    return vector_of(made.values ? *made.values : made.probabilities.value());
  };
  CHECK((numbers(tiled) - numbers(plain)).cwiseAbs().maxCoeff() < 1e-12);
}

TEST_CASE("neighbours tied at the k-th distance share the remaining weight") {
  const Table table =
      table_of({numbers("x", {5.0, 4.9, 5.1, 9}), numbers("y", {10, 20, 40, 1000})});
  const Table probe = table_of({numbers("x", {5})});
  const Fit fit = knn(table, "y ~ x", 2);
  CHECK_THAT(predict(fit.predictor, probe).values.value()[0], near((10 + 30) / 2.0));
  const NeighbourSearch search = search_neighbours(probe, fit.predictor);
  CHECK(search.weights == Vector{{1, 0.5, 0.5}});
  CHECK_THAT(search.reach[0], near(0.1));
}

TEST_CASE("a tied vote goes to the nearest neighbour's class, and only then to the first") {
  const Fit fit = knn(table_of({numbers("x", {1, 5}), labels("y", {"B", "A"})}), "y ~ x", 2);
  CHECK(predict(fit.predictor, table_of({numbers("x", {2, 4, 3})})).codes == Indices{1, 0, 0});
}

TEST_CASE("screening in single precision finds exactly what a full scan does") {
  const int width = GENERATE(1, 30);
  Neighbours model{noise_column(203 * width, 1),
                   uniform_column(width, 2),
                   1,
                   Vector::Zero(203),
                   0,
                   GENERATE(1, 9)};
  if (GENERATE(false, true)) model.points = model.points.array().round() + 1e7;
  model.points[5] *= GENERATE(1.0, 1e30);
  Matrix queries = model.points.head(67 * width).reshaped(width, 67);
  queries.rightCols(30).array() += 0.5;
  int answered = 0;
  tuned::search_screened(model, queries, [&](Index i, const Neighbourhood& found) {
    CHECK(std::ranges::equal(found, model.scan(queries.col(i).data()), {}, &Neighbour::row,
                             &Neighbour::row));
    ++answered;
  });
  CHECK(answered == 67);
}

TEST_CASE("merging rows that are alike changes no answer") {
  const Table table = lattice_sample(3000);
  const Fit fit = knn(table, GENERATE("y ~ a + b", "factor(y) ~ a + b"), GENERATE(1, 40));
  REQUIRE(fit.predictor.as<Knn>().merged().size() <= 720);
  // A row by itself is answered by the plain scan.
  const Answers together = answer(fit.predictor, prediction_frame(table, fit.predictor.recipe));
  for (int row = 0; row < 40; ++row) {
    const Answers alone =
        answer(fit.predictor, prediction_frame(table.subset({row}), fit.predictor.recipe));
    if (alone.labels.empty()) {
      CHECK_THAT(together.values[row], near(alone.values[0]));
      continue;
    }
    CHECK(together.labels[row] == alone.labels[0]);
    CHECK(together.probabilities.row(row).isApprox(alone.probabilities));
  }
}

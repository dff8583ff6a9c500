#include <catch2/generators/catch_generators.hpp>

#include "core/random.hpp"
#include "helpers.hpp"
#include "learners/cart/exact_splitter.hpp"
#include "learners/cart/flattening.hpp"
#include "learners/predict.hpp"
#include "table/generators.hpp"

using namespace chalkline;
using namespace chalkline::test;

namespace {

Fit tree_of(const Table& table, const std::string& formula, const TreeOptions& options = {}) {
  return fit_model(table, {formula, options});
}

/// The least impurity + α × leaves of any subtree, by trying every one.
double least_cost(const FlatTree& tree, int node, double alpha) {
  const double as_leaf = tree.impurity[node] * tree.rows[node] / tree.rows[0] + alpha;
  const int left = tree.left[node];
  return left < 0
             ? as_leaf
             : std::min(as_leaf, least_cost(tree, left, alpha) + least_cost(tree, left + 1, alpha));
}

}  // namespace

TEST_CASE("the three impurities and a split's gain, worked by hand") {
  const Table table = table_of({numbers("x", {1, 2, 3, 4}), labels("y", {"a", "b", "b", "b"})});
  const auto [criterion, impurity] = GENERATE(
      std::pair{Criterion::Gini, 0.375}, std::pair{Criterion::Entropy, 2 - 0.75 * std::log2(3)},
      std::pair{Criterion::Misclassification, 0.25});
  const Spec spec{"y ~ x", TreeOptions{.criterion = criterion}};
  const Fit fit = fit_model(table, spec);
  const FlatTree& tree = fit.predictor.as<Tree>();
  CHECK_THAT(tree.impurity[0], near(impurity));
  CHECK_THAT(tree.gain[0], near(impurity));
  CHECK(tree.threshold[0] == 1.5);
  CHECK(tree.ending == std::vector{Ending::Split, Ending::Pure, Ending::Pure});

  const SplitCandidates candidates = split_candidates(table, spec, fit.predictor, 0).at(0);
  CHECK(candidates.thresholds == Vector{{1.5, 2.5, 3.5}});
  CHECK_THAT(candidates.impurity[1], near(criterion == Criterion::Entropy ? 0.5 : 0.25));
}

TEST_CASE("equal splits go to the earlier feature, then the lower threshold") {
  const Table table =
      table_of({numbers("a", {1, 2, 3}), numbers("b", {3, 2, 1}), numbers("y", {0.1, 0.7, 0.1})});
  const FlatTree tree = tree_of(table, "y ~ b + a").predictor.as<Tree>();
  CHECK(tree.feature[0] == 0);
  CHECK(tree.threshold[0] == 1.5);
}

TEST_CASE("a split that gains nothing is kept only if a later one gains") {
  const Table table = table_of(
      {numbers("a", {0, 0, 1, 1}), numbers("b", {0, 1, 0, 1}), labels("y", {"n", "y", "y", "n"})});
  CHECK(tree_of(table, "y ~ a + b").metrics.accuracy == 1);
  CHECK(tree_of(table, "y ~ a").predictor.as<Tree>().ending == std::vector{Ending::NoGain});
}

TEST_CASE("neighbouring doubles can be split") {
  const Table table =
      table_of({numbers("x", {1, std::nextafter(1.0, 2.0)}), labels("y", {"a", "b"})});
  CHECK(tree_of(table, "y ~ x").metrics.accuracy == 1);
}

TEST_CASE("categories are split into subsets") {
  const Column g = labels("g", {"a", "b", "c", "d", "a", "b", "c", "d", "d"});
  const Column y = GENERATE(labels("y", {"u", "v", "u", "w", "u", "v", "u", "v", "v"}),
                            numbers("y", {1, 9, 2, 8, 1, 9, 2, 8, 8}));
  const FlatTree tree = tree_of(table_of({g, y}), "y ~ g", {.max_depth = 1}).predictor.as<Tree>();
  CHECK(tree.levels == Indices{0, 2});
  CHECK(tree.child(0, 1) == tree.child(0, 3));
  CHECK(tree.child(0, 0) != tree.child(0, 1));
}

TEST_CASE("the pruning path holds the best subtree for every price") {
  const auto [shape, formula] =
      GENERATE(std::pair{Shape::Moons, "class ~ ."}, std::pair{Shape::Hill, "y ~ ."});
  const Table table = generate(shape, 40, 1, 3);
  const Fit full = tree_of(table, formula);
  const PruningPath& path = std::get<Tree::Report>(full.report).pruning;
  REQUIRE(path.alpha.size() > 3);
  CHECK(path.leaves[0] == full.metrics.leaves);
  CHECK(path.leaves.tail(1)[0] == 1);
  for (Index i = 1; i < path.alpha.size(); ++i) {
    const double alpha = path.alpha[i];
    CHECK_THAT(path.impurity[i] + alpha * path.leaves[i],
               near(least_cost(full.predictor.as<Tree>(), 0, alpha)));
    CHECK(tree_of(table, formula, {.alpha = alpha}).metrics.leaves == path.leaves[i]);
    CHECK(tree_of(table, formula, {.alpha = alpha * (1 - 1e-6)}).metrics.leaves ==
          path.leaves[i - 1]);
  }
}

TEST_CASE("a tree grows by its best split first, and a split can be placed by hand") {
  const Table table = table_of({numbers("x", {1, 2, 3, 4}), numbers("y", {0, 1, 100, 110})});
  const Fit two = tree_of(table, "y ~ x", {.max_splits = 2});
  CHECK(std::get<Tree::Report>(two.report).splits == 3);
  CHECK(two.cases.fitted == Vector{{0.5, 0.5, 100, 110}});
  CHECK(two.predictor.as<Tree>().ending[1] == Ending::NotGrown);
  CHECK(tree_path(table_of({numbers("x", {9})}), two.predictor) == Indices{0, 2, 4});

  const Fit moved = tree_of(table, "y ~ x", {.chosen = {{"", 0, 1.2}, {"R", 0, 99}}});
  CHECK(moved.predictor.as<Tree>().threshold[0] == 1.5);
  CHECK(moved.predictor.as<Tree>().threshold[2] == 3.5);
  CHECK(tree_of(table, "y ~ x", {.min_leaf = 2}).predictor.as<Tree>().ending[1] == Ending::MinLeaf);
}

TEST_CASE("a row of weight w counts as w copies of it") {
  const auto [shape, formula] =
      GENERATE(std::pair{Shape::Moons, "class ~ ."}, std::pair{Shape::Hill, "y ~ ."});
  const Table table = generate(shape, 60, 1, 3);
  const Indices drawn = bootstrap_rows(60, GENERATE(1, 2));
  const TreeOptions options{.max_depth = 4, .min_leaf = 3};
  const FlatTree copied = tree_of(table.subset(drawn), formula, options).predictor.as<Tree>();

  const Frame frame = training_frame(table, formula);
  const FitSummary fit = FitSummary::begun(frame, Tree::predicts);
  Targets targets{fit.cases.observed, static_cast<int>(fit.classes.size()), Vector::Zero(60)};
  for (const int row : drawn) ++targets.weights[row];
  const std::vector<Variable> features = variables_of(frame);
  ExactSplitter splitter(features, targets, options);
  GrownNodes nodes = grow(splitter, options.max_depth);
  prune(nodes, 0);
  const FlatTree weighted = flattened(nodes, order_of_growth(nodes, infinity));
  REQUIRE(weighted.feature == copied.feature);
  CHECK(weighted.feature.size() > 5);
  CHECK(weighted.value.isApprox(copied.value));
  CHECK(weighted.impurity.isApprox(copied.impurity));
  CHECK(weighted.leaves_of(features, 60) == copied.leaves_of(features, 60));
}

TEST_CASE("a split chooses among a sample of the features, which a seed repeats") {
  const std::vector<Variable> features{{"weak", {}, Array{{1, 3, 2, 4}}},
                                       {"strong", {}, Array{{1, 2, 3, 4}}}};
  const Targets targets{Vector{{0, 0, 1, 1}}, 2};
  const TreeOptions options;
  const auto roots = [&](int size) {
    FeatureSample sample{size};
    ExactSplitter splitter(features, targets, options, &sample);
    Indices chosen(40);
    for (int& each : chosen) {
      ++sample.seed;
      each = grow(splitter, 1)[0].feature;
    }
    return chosen;
  };
  CHECK(roots(2) == Indices(40, 1));
  CHECK(roots(1) == roots(1));
  CHECK_THAT(static_cast<double>(std::ranges::count(roots(1), 0)), WithinAbs(20, 9));
}

#include "learners/boosting/adaboost.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/progress.hpp"
#include "learners/boosting/residuals.hpp"
#include "learners/cart/exact_splitter.hpp"
#include "learners/cart/flattening.hpp"

namespace chalkline {
namespace {

int side_of(const GrownNodes& nodes, int index) { return 2 * label_of(nodes, index) - 1; }

class AdaBoost {
 public:
  AdaBoost(BoostingFit& fit, const std::vector<Variable>& features,
           const Boosting::Options& options)
      : fit_(fit),
        rate_(options.rate),
        limits_{.max_depth = options.max_depth, .min_leaf = 0},
        targets_{fit.cases.observed, 2},
        splitter_(features, targets_, limits_),
        y_(2 * fit.cases.observed.array() - 1),
        f_(Array::Zero(fit.n)) {}

  /// False if there is nothing more to learn.
  bool next();
  /// F estimates half of them.
  [[nodiscard]] Vector log_odds() const { return 2 * f_; }

 private:
  /// The tree's −1 or 1 for each row.
  [[nodiscard]] Array answers_of(const GrownNodes& nodes) const {
    Indices sides(fit_.n);
    for (int index = 0; index < std::ssize(nodes); ++index) {
      if (nodes[index].left < 0) splitter_.mark_rows(nodes[index], side_of(nodes, index), sides);
    }
    return Eigen::ArrayXi::Map(sides.data(), fit_.n).cast<double>();
  }

  void keep(const GrownNodes& nodes, double error, double say) {
    Ensemble& trees = fit_.state.trees;
    for (const int index : trees.add(nodes, fit_.report.importance))
      trees.values.push_back(2 * say * side_of(nodes, index));
    fit_.report.errors.push_back(error);
    fit_.report.says.push_back(say);
    fit_.report.losses.push_back((-y_ * f_).exp().mean());
  }

  BoostingFit& fit_;
  double rate_;
  TreeOptions limits_;
  Targets targets_;
  ExactSplitter splitter_;
  Array y_;
  Array f_;
};

bool AdaBoost::next() {
  // A weight far below the rest would be lost in their sum.
  targets_.weights = adaboost_weights(log_odds(), targets_.values).cwiseMax(1e-14);
  const GrownNodes tree = grow(splitter_, limits_.max_depth);
  const Array h = answers_of(tree);
  const double error = (h != y_).select(targets_.weights.array(), 0).sum();
  if (error > 0.5 - 1e-12) return false;
  const double say = rate_ * std::log((1 - error) / std::max(error, 1e-14)) / 2;
  f_ += say * h;
  keep(tree, error, say);
  return error > 0;
}

}  // namespace

Matrix adaboost(BoostingFit& fit, const std::vector<Variable>& features,
                const Boosting::Options& options) {
  if (fit.classes.size() != 2 || options.bins || options.min_leaf != 1)
    throw InputError("option",
                     "AdaBoost needs a target with two classes, and has no “bins” or “minLeaf”.");
  fit.state.start = Vector::Zero(1);
  fit.report.losses.push_back(1);
  AdaBoost rounds(fit, features, options);
  for (int round = 0; round < options.trees; ++round) {
    const Stage stage(round, options.trees);
    if (!rounds.next()) break;
  }
  return rounds.log_odds();
}

}  // namespace chalkline

// Compiled for speed: it runs for each row.

#include "learners/boosting/gradient_boosting.hpp"

#include <cmath>
#include <memory>

#include "core/progress.hpp"
#include "learners/boosting/residuals.hpp"
#include "learners/boosting/scores.hpp"
#include "learners/cart/exact_splitter.hpp"
#include "learners/cart/tuned/binned_splitter.hpp"
#include "numeric/moments.hpp"

namespace chalkline {
namespace {

Vector best_constant(const Vector& y, int classes) {
  if (classes == 0) return Vector{{moments_of(y).mean}};
  if (classes == 2) return Vector{{std::log(y.mean() / (1 - y.mean()))}};
  return Vector::NullaryExpr(classes, [&](Index k) {
    return std::log((y.array() == static_cast<double>(k)).cast<double>().mean());
  });
}

/// Gives each leaf of the newest tree its share of Σ r / Σ p(1 − p), or for numbers of the mean r.
void add_newton_steps(Ensemble& trees, const Indices& leaves, const Residuals& residuals, Index k,
                      double share) {
  const auto first = std::ssize(trees.values);
  Eigen::Matrix2Xd sums = Eigen::Matrix2Xd::Zero(2, trees.leaf_count() - first);
  const double* r = residuals.values.col(k).data();
  const double* curvatures =
      residuals.curvatures.size() > 0 ? residuals.curvatures.col(k).data() : nullptr;
  for (size_t row = 0; row < leaves.size(); ++row)
    sums.col(leaves[row] - first) +=
        Eigen::Vector2d(r[row], curvatures == nullptr ? 1 : curvatures[row]);
  for (const auto& sum : sums.colwise())
    trees.values.push_back(sum[1] > 1e-30 ? share * sum[0] / sum[1] : 0);
}

class GradientBoosting {
 public:
  GradientBoosting(BoostingFit& fit, const std::vector<Variable>& features,
                   const Boosting::Options& options)
      : fit_(fit),
        trees_(fit.state.trees),
        classes_(fit.state.classes),
        // Several classes' trees all move at once, so each takes a little less than its Newton
        // step.
        share_(options.rate * (classes_ > 2 ? (classes_ - 1.0) / classes_ : 1)),
        limits_{.max_depth = options.max_depth, .min_leaf = options.min_leaf},
        targets_{fit.cases.observed},
        scores_(starting_scores(fit.state, fit.n)),
        tried_(scores_),
        residuals_(residuals_of(scores_, fit.cases.observed, classes_)),
        leaves_(scores_.cols(), Indices(fit.n)) {
    if (options.bins)
      splitter_ = std::make_unique<tuned::BinnedSplitter>(
          features, targets_.values, static_cast<int>(*options.bins), options.min_leaf);
    else
      splitter_ = std::make_unique<ExactSplitter>(features, targets_, limits_);
    fit.report.losses.push_back(residuals_.loss);
  }

  void next();
  [[nodiscard]] const Matrix& scores() const { return scores_; }

 private:
  /// Also notes each row's leaf.
  void keep(const GrownNodes& tree, Index k) {
    int leaf = trees_.leaf_count();
    for (const int index : trees_.add(tree, fit_.report.importance))
      splitter_->mark_rows(tree[index], leaf++, leaves_[k]);
  }

  /// Whether the newest trees leave the loss no higher.
  bool try_adding() {
    const std::vector<double>& losses = fit_.report.losses;
    const double* values = trees_.values.data();
    for (Index k = 0; k < scores_.cols(); ++k) {
      const int* leaves = leaves_[k].data();
      tried_.col(k) = scores_.col(k) +
                      Vector::NullaryExpr(fit_.n, [=](Index row) { return values[leaves[row]]; });
    }
    residuals_ = residuals_of(tried_, fit_.cases.observed, classes_);
    return classes_ == 0 || residuals_.loss <= losses.back() + 1e-15 * losses.front();
  }

  BoostingFit& fit_;
  Ensemble& trees_;
  int classes_;
  double share_;
  TreeOptions limits_;
  Targets targets_;
  std::unique_ptr<Splitter> splitter_;
  Matrix scores_;
  Matrix tried_;
  Residuals residuals_;
  std::vector<Indices> leaves_;
};

void GradientBoosting::next() {
  const int first_leaf = trees_.leaf_count();
  for (Index k = 0; k < scores_.cols(); ++k) {
    targets_.values = residuals_.values.col(k);
    keep(grow(*splitter_, limits_.max_depth), k);
    add_newton_steps(trees_, leaves_[k], residuals_, k, share_);
  }
  // Where the loss hardly curves, Newton's step can overshoot. It is halved until it does not.
  for (int halvings = 0; !try_adding() && halvings < 200; ++halvings) {
    for (double& value : std::span(trees_.values).subspan(first_leaf)) value /= 2;
  }
  scores_.swap(tried_);
  fit_.report.losses.push_back(residuals_.loss);
}

}  // namespace

Matrix boost_gradient(BoostingFit& fit, const std::vector<Variable>& features,
                      const Boosting::Options& options) {
  fit.state.start = best_constant(fit.cases.observed, fit.state.classes);
  GradientBoosting rounds(fit, features, options);
  for (int round = 0; round < options.trees; ++round) {
    const Stage stage(round, options.trees);
    rounds.next();
  }
  return rounds.scores();
}

}  // namespace chalkline

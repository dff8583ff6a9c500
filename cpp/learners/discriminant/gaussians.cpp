#include "learners/discriminant/gaussians.hpp"

#include <cmath>
#include <optional>
#include <ranges>

#include "core/error.hpp"
#include "core/text.hpp"
#include "learners/priors.hpp"
#include "numeric/gram.hpp"
#include "numeric/model_matrix.hpp"
#include "numeric/tuned/householder.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

/// A column with less than this share of its spread to itself adds nothing.
constexpr double least_new = 1e-6;

/// Those that vary, and cannot be worked out from the earlier ones. The others are named.
Indices informative_columns(FitSummary& fit, const Design& design) {
  const Indices features = design.feature_columns();
  ModelMatrix x = design.view(features);
  x.standardize(0, true);
  Indices kept = features;
  const Indices redundant = null_space(x.gram(Array::Ones(fit.n))).redundant;
  for (const int j : std::views::reverse(redundant)) kept.erase(kept.begin() + j);
  if (kept.empty())
    throw InputError("formula", "Discriminant analysis needs at least one feature that varies.");
  Indices with_intercept = kept;
  if (design.has_intercept()) with_intercept.insert(with_intercept.begin(), 0);
  fit.flag_redundant(design, with_intercept);
  return kept;
}

Matrix covariance_root(const Matrix& centred, Index means, const std::string& where) {
  if (centred.rows() <= means) {
    throw InputError("too-few-rows", "The spread " + where + " needs " + std::to_string(means + 1) +
                                         " rows or more, and has " +
                                         std::to_string(centred.rows()) + ". Add rows.");
  }
  return tuned::qr_root(centred, Matrix(centred.rows(), 0)) / std::sqrt(centred.rows() - means);
}

/// Why this covariance is singular, if it is.
std::optional<std::string> flaw_in(const Matrix& root, const Names& names,
                                   const std::string& where) {
  for (Index j = 0; j < root.cols(); ++j) {
    if (std::abs(root(j, j)) >= least_new / 2) continue;
    return in_quotes(names[j]) +
           (root.col(j).norm() < least_new ? " does not vary "
                                           : " can be worked out from the earlier features ") +
           where;
  }
  return std::nullopt;
}

/// A singular covariance gives no density, so every variance is made a little larger.
void regularise(Gaussians& model, FitSummary& fit, const std::string& flaw) {
  model.ridge = 0.1;
  for (Matrix& root : model.roots) {
    Matrix both(2 * root.rows(), root.cols());
    both << root, std::sqrt(model.ridge) * Matrix::Identity(root.rows(), root.cols());
    root = tuned::qr_root(both, Matrix(both.rows(), 0));
  }
  fit.note(NoteKind::Ridge, flaw +
                                ", so the covariance is singular. To have a density, a tenth of "
                                "each feature’s overall variance is added to its variance within "
                                "each class. This is regularised discriminant analysis.");
}

}  // namespace

Gaussians fit_gaussians(FitSummary& fit, const Design& design, Covariance covariance,
                        const Vector& priors) {
  const std::vector<Indices> members = members_of(fit);
  Gaussians model{.priors = priors_of(fit, priors), .columns = informative_columns(fit, design)};
  for (const int j : model.columns) model.names.push_back(design.names[j]);
  Matrix x = design.matrix(model.columns);
  model.scaling = Scaling::centring(x, true);
  model.scaling.apply(x);
  model.means.resize(x.cols(), model.priors.size());
  std::optional<std::string> flaw;
  const auto add_root = [&](const Matrix& centred, Index means, const std::string& where) {
    model.roots.push_back(covariance_root(centred, means, where));
    if (!flaw) flaw = flaw_in(model.roots.back(), model.names, where);
  };
  for (Index k = 0; k < model.priors.size(); ++k) {
    Matrix own = x(members[k], Eigen::placeholders::all);
    model.means.col(k) = own.colwise().mean();
    own.rowwise() -= model.means.col(k).transpose();
    x(members[k], Eigen::placeholders::all) = own;
    if (covariance == Covariance::Own)
      add_root(own, 1, "where " + in_quotes(fit.target) + " is " + in_quotes(fit.classes[k]));
  }
  if (covariance == Covariance::Pooled)
    add_root(x, model.priors.size(), "within the classes of " + in_quotes(fit.target));
  if (flaw) regularise(model, fit, *flaw);
  fit.measure(model.answers(design));
  return model;
}

Matrix Gaussians::distances(const Design& design) const {
  Matrix x = design.matrix(columns);
  scaling.apply(x);
  Matrix found(x.rows(), priors.size());
  Matrix whitened;
  for (Index k = 0; k < priors.size(); ++k) {
    const auto triangle = root(k).triangularView<Eigen::Upper>();
    const Matrix whitening = triangle.solve(Matrix::Identity(x.cols(), x.cols()));
    if (k < std::ssize(roots)) whitened = x * whitening;
    const Vector centre = whitening.transpose() * means.col(k);
    found.col(k) = (whitened.rowwise() - centre.transpose()).rowwise().squaredNorm();
  }
  if (!found.allFinite())
    throw InputError("not-finite",
                     "A row is too far out to have a density. Stay nearer to the data.");
  return found;
}

// ln Pr(class) + ln f(x | class), without what all the classes share.
Answers Gaussians::answers(const Design& design) const {
  Matrix log_joint = distances(design) / -2;
  for (Index k = 0; k < priors.size(); ++k)
    log_joint.col(k).array() += std::log(priors[k]) - root(k).diagonal().array().abs().log().sum();
  return {.labels = largest_in_each_row(log_joint), .probabilities = softmax(log_joint)};
}

}  // namespace chalkline

#include "learners/discriminant/gaussians.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "learners/priors.hpp"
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
  Matrix x = design.matrix(features);
  Scaling::centring(x, true).apply(x);
  // Cholesky's method, passing over each column that has nothing left.
  Matrix left = ModelMatrix(x).gram(Array::Constant(fit.n, 1.0 / fit.n));
  Indices kept;
  for (Index j = 0; j < left.cols(); ++j) {
    if (left(j, j) < least_new * least_new) continue;
    kept.push_back(features[j]);
    const Vector part = left.col(j) / std::sqrt(left(j, j));
    left -= part * part.transpose();
  }
  if (kept.empty())
    throw InputError("formula", "Discriminant analysis needs at least one feature that varies.");
  Indices with_intercept = kept;
  if (design.has_intercept()) with_intercept.insert(with_intercept.begin(), 0);
  fit.flag_redundant(design, with_intercept);
  return kept;
}

Matrix covariance_root(const Matrix& centred, Index means, const Names& names,
                       const std::string& where, const std::string& advice) {
  const Index freedom = centred.rows() - means;
  if (freedom < centred.cols()) {
    throw InputError("too-few-rows", "The spread " + where + " needs " +
                                         std::to_string(centred.cols() + means) +
                                         " rows or more, for these features, and has " +
                                         std::to_string(centred.rows()) + ". " + advice);
  }
  const Matrix root = tuned::qr_root(centred, Matrix(centred.rows(), 0)) / std::sqrt(freedom);
  Index j = 0;
  while (j < root.cols() && std::abs(root(j, j)) >= least_new / 2) ++j;
  if (j < root.cols()) {
    throw InputError(
        "singular",
        in_quotes(names[j]) +
            (root.col(j).norm() < least_new ? " does not vary "
                                            : " can be worked out from the earlier features ") +
            where + ", so the covariance is singular and there is no density. " + advice);
  }
  return root;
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
  for (Index k = 0; k < model.priors.size(); ++k) {
    Matrix own = x(members[k], Eigen::placeholders::all);
    model.means.col(k) = own.colwise().mean();
    own.rowwise() -= model.means.col(k).transpose();
    x(members[k], Eigen::placeholders::all) = own;
    if (covariance == Covariance::Own)
      model.roots.push_back(
          covariance_root(own, 1, model.names,
                          "where " + in_quotes(fit.target) + " is " + in_quotes(fit.classes[k]),
                          "Leave out a feature, or use LDA."));
  }
  if (covariance == Covariance::Pooled)
    model.roots.push_back(covariance_root(x, model.priors.size(), model.names,
                                          "within the classes of " + in_quotes(fit.target),
                                          "Leave out a feature."));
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

#include "learners/naive-bayes/naive_bayes.hpp"

#include <cmath>
#include <numbers>

#include "core/error.hpp"
#include "core/text.hpp"
#include "data/variables.hpp"
#include "learners/predict.hpp"
#include "learners/priors.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

using Likelihood = NaiveBayes::Likelihood;

/// (count + laplace) / (rows of the class + laplace × levels).
Likelihood category_shares(const Variable& x, const std::vector<Indices>& members, double laplace) {
  Matrix counts = Matrix::Constant(std::ssize(x.levels), std::ssize(members), laplace);
  for (Index k = 0; k < counts.cols(); ++k) {
    for (const int row : members[k]) ++counts(static_cast<Index>(x.values[row]), k);
    counts.col(k) /= counts.col(k).sum();
  }
  return {x.name, x.levels, counts};
}

Likelihood normal_densities(const Variable& x, const std::vector<Indices>& members,
                            FitSummary& fit) {
  const double overall = standard_deviation(x.values);
  if (overall == 0) {
    fit.note(NoteKind::Constant,
             in_quotes(x.name) + " is the same in every row, so it is left out.");
    return {x.name};
  }
  Likelihood found{.feature = x.name, .mean = Vector(members.size()), .sd = Vector(members.size())};
  Names flat;
  for (Index k = 0; k < found.mean.size(); ++k) {
    const Array own = x.values(members[k]);
    found.mean[k] = moments_of(own).mean;
    found.sd[k] = standard_deviation(own);
    if (found.sd[k] > 0) continue;
    found.sd[k] = overall / 1000;
    flat.push_back(fit.classes[k]);
  }
  if (!flat.empty()) {
    fit.note(NoteKind::Constant,
             in_quotes(x.name) + " does not vary where " + in_quotes(fit.target) + " is " +
                 (flat.size() > 1 ? "one of " : "") + quoted_list(flat) +
                 ", so it is given a thousandth of its overall standard deviation there.");
  }
  return found;
}

/// ln Pr(x | class k), without what all the classes share. It is 0 for an x that is not known.
Array log_likelihood(const Likelihood& of, Index k, const Array& x) {
  if (!of.levels.empty()) {
    const Array logs = of.shares.col(k).array().log();
    return x.unaryExpr([&](double code) { return code >= 0 ? logs[static_cast<Index>(code)] : 0; });
  }
  if (of.sd.size() == 0) return Array::Zero(x.size());
  const Array squares = ((x - of.mean[k]) / of.sd[k]).square();
  if (squares.isInf().any()) {
    throw InputError("not-finite",
                     "A value of " + in_quotes(of.feature) +
                         " is too far out to have a density. Stay nearer to the data.");
  }
  return x.isNaN().select(0, -squares / 2 - std::log(of.sd[k] / of.sd[0]));
}

}  // namespace

Trained<NaiveBayes::State, NaiveBayes::Report> NaiveBayes::fit(const Frame& frame,
                                                               const Options& options) {
  if (!std::isfinite(options.laplace) || options.laplace < 0)
    throw InputError("option", "“laplace” must be a number from 0 up.");
  if (frame.terms.has_interaction()) {
    throw InputError("formula",
                     "Naive Bayes takes each feature by itself, so join them with +. To use a "
                     "product, write I(a * b).");
  }
  Trained<State, Report> fit{FitSummary::begun(frame, predicts)};
  const std::vector<Indices> members = members_of(fit);
  fit.state.priors = priors_of(fit, options.priors);
  for (const Variable& x : variables_of(frame)) {
    fit.state.likelihoods.push_back(x.levels.empty()
                                        ? normal_densities(x, members, fit)
                                        : category_shares(x, members, options.laplace));
  }
  fit.measure(predict(fit.state, frame));
  return fit;
}

BayesFactors bayes_factors(const Table& table, const Predictor& predictor) {
  const auto& [priors, likelihoods] = predictor.as<NaiveBayes>();
  const std::vector<Variable> features = variables_of(probe_frame(table, predictor));
  BayesFactors found{.priors = priors, .factors = Matrix(features.size(), priors.size())};
  for (Index j = 0; j < found.factors.rows(); ++j) {
    const NaiveBayes::Likelihood& of = likelihoods.at(j);
    // Predicting leaves out what all the classes' densities share.
    const bool has_density = of.sd.size() > 0 && !std::isnan(features[j].values[0]);
    const double shared = has_density ? std::sqrt(2 * std::numbers::pi) * of.sd[0] : 1;
    found.features.push_back(of.feature);
    for (Index k = 0; k < priors.size(); ++k)
      found.factors(j, k) = std::exp(log_likelihood(of, k, features[j].values)[0]) / shared;
  }
  found.products = priors.cwiseProduct(found.factors.colwise().prod().transpose());
  return found;
}

Answers NaiveBayes::predict(const State& state, const Frame& frame) {
  const std::vector<Variable> features = variables_of(frame);
  const Eigen::RowVectorXd log_priors = state.priors.array().log();
  Matrix log_joint = log_priors.replicate(frame.size(), 1);
  for (size_t j = 0; j < features.size(); ++j) {
    for (Index k = 0; k < log_joint.cols(); ++k)
      log_joint.col(k).array() += log_likelihood(state.likelihoods.at(j), k, features[j].values);
  }
  for (auto row : log_joint.rowwise()) {
    if (row.maxCoeff() == -infinity) row = log_priors;
  }
  return {.labels = largest_in_each_row(log_joint), .probabilities = softmax(log_joint)};
}

}  // namespace chalkline

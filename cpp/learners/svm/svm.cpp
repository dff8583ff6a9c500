#include "learners/svm/svm.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/progress.hpp"
#include "core/text.hpp"
#include "learners/multiclass.hpp"
#include "learners/svm/tuned/working_sets.hpp"

namespace chalkline {
namespace {

using SvmFit = Trained<Svm::State, Svm::Report>;

constexpr double usual_epsilon = 0.1;

void require_positive(double value, const std::string& option) {
  if (!(value > 0) || value > 1e100)
    throw InputError("option", in_quotes(option) + " must be a number above 0.");
}

/// All but the machines.
Svm::State prepared(SvmFit& fit, const Design& design, const Svm::Options& options) {
  require_positive(options.cost, "cost");
  require_positive(options.gamma.value_or(1), "gamma");
  require_from_zero(options.epsilon.value_or(0), "epsilon");
  require_whole(options.degree, "degree", 1, limits::degree.most);
  limits::svm_rows.enforce(fit.n,
                           "A support vector machine compares every two rows, and the table has");
  Svm::State state{.columns = fit.varying_columns(design),
                   .classes = static_cast<int>(fit.classes.size())};
  if (state.columns.empty())
    throw InputError("formula", "A support vector machine needs at least one feature that varies.");
  state.scaling = Scaling::centring(design.matrix(state.columns), options.standardize);
  // Centring keeps digits, and changes the model of no other kernel.
  if (!options.standardize && options.kernel == KernelKind::Polynomial)
    state.scaling.centre.setZero();
  state.kernel = {options.kernel,
                  options.gamma.value_or(1 / static_cast<double>(state.columns.size())),
                  static_cast<int>(options.degree)};
  return state;
}

Vector margins_of(const Kernel& kernel, const Svm::Machine& machine, const Matrix& x) {
  Array margins = Array::Constant(x.rows(), machine.bias);
  if (kernel.kind == KernelKind::Linear)
    return margins + KernelRows(kernel, x).with(machine.vectors.transpose() * machine.weights);
  const Index block = tuned::block_for(x.cols());
  for (Index first = 0; first < x.rows(); first += block) {
    const KernelRows rows(kernel, x.middleRows(first, std::min(block, x.rows() - first)));
    for (Index i = 0; i < machine.weights.size(); ++i) {
      const Array values = rows.with(machine.vectors.row(i));
      tuned::add_product(values.matrix(), machine.weights.segment(i, 1), &margins[first]);
    }
  }
  return margins;
}

Answers answer_by_margins(const Vector& margins) {
  return {.labels = count_in_each_row(margins.array() >= 0), .margins = margins};
}

Svm::Report report_of(const Svm::State& state, const Array& y, const Dual& dual,
                      const Array& margins) {
  const Svm::Machine& machine = state.machines[0];
  Svm::Report report{
      .alphas = machine.weights.cwiseAbs(),
      // A row below its cost is on or outside its margin, whatever rounding says.
      .slacks =
          (dual.weights.abs() < dual.highest - dual.lowest).select(0, (1 - y * margins).max(0)),
      // A score that varies by less than the search can tell is flat: no boundary helps.
      .norm = margins.maxCoeff() - margins.minCoeff() <
                      std::max(1e-9, 10 * dual.gap()) + 1e-5 * margins.abs().maxCoeff()
                  ? 0
                  : std::sqrt(std::max(0.0, (dual.weights * (y - dual.wanted)).sum()))};
  const double norm = report.norm.value_or(0);
  report.margin = 1 / norm;
  report.objective = norm * norm / 2 + (dual.highest - dual.lowest).matrix().dot(report.slacks);
  return report;
}

/// With the linear kernel, f's intercept and slopes.
Vector coefficients_of(const Svm::State& state, const Design& design) {
  const Svm::Machine& machine = state.machines[0];
  const Vector slopes =
      (machine.vectors.transpose() * machine.weights).cwiseQuotient(state.scaling.spread);
  Vector theta = Vector::Zero(std::ssize(design.names));
  const auto features = std::ssize(design.feature_columns());
  theta(state.columns) = slopes;
  Vector all(features + 1);
  all << machine.bias - slopes.dot(state.scaling.centre), theta.tail(features);
  return all;
}

/// The rows whose weight is not 0.
Indices support_among(const Array& weights) {
  Indices rows = indices_below(weights.size());
  std::erase_if(rows, [&](int i) { return weights[i] == 0; });
  return rows;
}

void flag_unsettled(SvmFit& fit, const std::string& what, const Svm::Options& options) {
  fit.flag(Status::StepLimit, what + " Lower the cost" +
                                  (options.standardize ? "." : ", or standardise the features."));
}

void classify(SvmFit& fit, const Design& design, const Svm::Options& options) {
  Svm::State& state = fit.state;
  const Matrix x = state.scaled(design);
  std::set<int> support;
  Names unsettled;
  Vector margins;
  const auto fit_pair = [&](const Classes& two, const std::optional<Indices>& rows) {
    const Stage stage(static_cast<double>(state.machines.size()),
                      state.classes * (state.classes - 1) / 2.0);
    const Indices& own = rows.value();
    const KernelRows points(state.kernel, x(own, Eigen::placeholders::all));
    const Array y = 2 * two.codes.array() - 1;
    Dual dual = Dual::start(y, options.cost);
    tuned::solve_by_working_sets(points, dual);
    if (!(dual.gap() <= tuned::settled_gap)) unsettled.push_back(contest_name(two.names));

    const Indices vectors = support_among(dual.weights);
    for (const int i : vectors) support.insert(own[i]);
    state.machines.push_back(
        {points.x()(vectors, Eigen::placeholders::all), dual.weights(vectors), dual.bias()});
    margins = y - dual.wanted + dual.bias();
    if (state.classes == 2) fit.report = report_of(state, y, dual, margins);
  };
  one_vs_one({fit.classes, fit.cases.observed}, fit_pair);
  fit.report.support.assign(support.begin(), support.end());
  fit.measure(state.classes == 2 ? answer_by_margins(margins) : Svm::predict(state, design));
  if (unsettled.empty()) return;
  flag_unsettled(fit,
                 "The search for the widest margin ran out of steps for " + quoted_list(unsettled) +
                     ", so the boundary is only roughly placed.",
                 options);
}

void regress(SvmFit& fit, const Design& design, const Svm::Options& options) {
  const Array target = fit.cases.observed;
  const double centre = moments_of(target).mean;
  const double spread = standard_deviation(target);
  // The dual is solved in standard deviations, in which its tolerances are set.
  const double unit = spread > 0 ? spread : 1;
  const double given_unit = options.standardize ? unit : 1;
  const double tube = options.epsilon.value_or(usual_epsilon) * given_unit;
  const Matrix x = fit.state.scaled(design);
  const Index n = x.rows();
  Dual dual =
      Dual::start_around((target - centre) / unit, tube / unit, options.cost * given_unit / unit);
  tuned::solve_by_working_sets(KernelRows(fit.state.kernel, x), dual);

  const Array weights = unit * (dual.weights.head(n) + dual.weights.tail(n));
  const Indices vectors = support_among(weights);
  fit.state.machines.push_back(
      {x(vectors, Eigen::placeholders::all), weights(vectors), centre + unit * dual.bias()});
  const Array residuals = tube + unit * (dual.wanted.head(n) - dual.bias());
  fit.report = {.support = vectors,
                .alphas = weights(vectors).abs() / given_unit,
                .slacks = (dual.weights.head(n) < dual.highest.head(n) &&
                           dual.weights.tail(n) > dual.lowest.tail(n))
                              .select(0, (residuals.abs() - tube).max(0)),
                .tube = tube};
  fit.measure({.values = target - residuals});
  if (!(dual.gap() <= tuned::settled_gap))
    flag_unsettled(fit, "The search ran out of steps, so the fit is only roughly right.", options);
}

}  // namespace

Predicts Svm::Options::predicts(const Frame& frame) const {
  const bool has_few = frame.target.kind == Values::Kind::Number && !epsilon &&
                       distinct_values(frame.target.data, 3) < 3;
  return has_few ? Predicts::Classes : Predicts::Either;
}

void Svm::Options::keep_to(const Frame& whole) {
  if (!classifies(predicts(whole), whole)) epsilon = epsilon.value_or(usual_epsilon);
}

Matrix Svm::State::scaled(const Design& design) const {
  Matrix x = design.matrix(columns);
  scaling.apply(x);
  return x;
}

SvmFit Svm::fit(const Design& design, const Options& options) {
  SvmFit fit{FitSummary::begun(design.frame, options.predicts(design.frame))};
  fit.state = prepared(fit, design, options);
  (fit.classes.empty() ? regress : classify)(fit, design, options);
  fit.metrics.support_vectors = static_cast<double>(fit.report.support.size());
  if (fit.state.machines.size() == 1 && options.kernel == KernelKind::Linear)
    fit.report.theta = coefficients_of(fit.state, design);
  if (fit.report.norm == 0 && fit.report.theta.size() > 0)
    fit.report.theta.tail(fit.report.theta.size() - 1).setZero();
  return fit;
}

Answers Svm::predict(const State& state, const Design& design) {
  const Matrix x = state.scaled(design);
  const auto margins = [&](size_t i) { return margins_of(state.kernel, state.machines.at(i), x); };
  if (state.classes == 0) return {.values = margins(0)};
  return state.classes == 2 ? answer_by_margins(margins(0))
                            : answer_by_votes(x.rows(), state.classes, margins);
}

}  // namespace chalkline

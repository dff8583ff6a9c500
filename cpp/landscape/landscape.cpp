#include "landscape/landscape.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "data/target.hpp"
#include "landscape/valleys.hpp"
#include "learners/fit.hpp"
#include "learners/glm/solvers.hpp"
#include "optimize/newton.hpp"

namespace chalkline {
namespace {

/// A landscape's objective, with the data behind it if it has any.
class ChosenLoss {
 public:
  ChosenLoss(const Table& table, const Landscape& landscape) {
    if (landscape.loss == Loss::TwoValleys) example_ = std::make_unique<TwoValleys>();
    if (landscape.loss == Loss::FourValleys) example_ = std::make_unique<FourValleys>();
    if (example_) return;
    const Design design(training_frame(table, landscape.formula));
    Vector y = landscape.loss == Loss::Log ? class_target(design.frame).codes
                                           : numeric_target(design.frame);
    if (landscape.loss == Loss::Log && y.maxCoeff() > 1)
      throw InputError("formula", "The log loss here is for two classes.");
    data_ = std::make_unique<DescentProblem>(
        design, design.all_columns(), std::move(y),
        landscape.loss == Loss::Log ? make_loss<LogLoss> : make_loss<SquaredError>,
        GlmOptions{.standardize = landscape.standardize});
  }

  [[nodiscard]] const TwiceDifferentiable& objective() const {
    return data_ ? *data_->loss : *example_;
  }
  [[nodiscard]] const DescentProblem* data() const { return data_.get(); }
  [[nodiscard]] Scaling scaling() const {
    return data_ ? data_->scaling : Scaling::none(objective().parameters());
  }

 private:
  std::unique_ptr<TwiceDifferentiable> example_;
  std::unique_ptr<DescentProblem> data_;
};

Matrix inverse_of(const Matrix& positive_definite) {
  return positive_definite.llt().solve(
      Matrix::Identity(positive_definite.rows(), positive_definite.cols()));
}

double two_digits(double value) { return std::strtod(number_text(value, 2).c_str(), nullptr); }

void measure_curvature(LossGeometry& found, const Matrix& hessian) {
  found.curvature = largest_curvature(hessian);
  found.stability_limit = 2 / found.curvature;
  found.condition = found.curvature * largest_curvature(inverse_of(hessian));
}

LossGeometry geometry_of_valleys(const TwiceDifferentiable& objective) {
  const Index size = objective.parameters();
  LossGeometry found{.scaling = Scaling::none(size),
                     .from = Vector::Constant(size, -1.7),
                     .to = Vector::Constant(size, 1.7),
                     .start = Vector{{1.55, 0.1}}.head(size)};
  const Matrix corners = grid_points({-1, 1, 2}, {-1, 1, static_cast<double>(size)});
  for (const auto corner : corners.rowwise()) {
    const Vector theta = newton(objective, corner.head(size).transpose()).theta;
    found.minima.push_back({theta, theta, objective.at(theta).loss});
  }
  std::ranges::sort(found.minima, {}, &Minimum::loss);
  measure_curvature(found, objective.hessian(found.minima[0].theta));
  const double limit = found.stability_limit;
  found.step_sizes = {two_digits(limit / 500), two_digits(limit / 8), two_digits(0.9 * limit),
                      two_digits(3 * limit)};
  return found;
}

LossGeometry geometry_of_data(const DescentProblem& problem, const Fit& exact) {
  if (!exact.aliased.empty()) throw InputError("constant-column", exact.notes[0]);
  const Index size = problem.x.cols();
  const Vector coefficients =
      Vector::NullaryExpr(size, [&](Index j) { return exact.coefficients[j].estimate; });
  Vector theta = coefficients.cwiseProduct(problem.scaling.spread);
  theta[0] += coefficients.dot(problem.scaling.centre);

  LossGeometry found{.scaling = problem.scaling, .start = Vector::Zero(size)};
  const bool bounded = exact.status != Status::Separated;
  if (bounded) found.minima = {{theta, coefficients, problem.loss->at(theta).loss}};
  measure_curvature(found, problem.loss->hessian(bounded ? theta : found.start));

  // The box around the contour of squared error that passes through θ = 0, with a margin.
  const Matrix gram = SquaredError(problem.x, problem.y).hessian(theta);
  const double radius = std::max(root_mean_square(problem.x * theta), root_mean_square(problem.y));
  const Vector reach = (radius > 0 ? 1.15 * radius : 1) * inverse_of(gram).diagonal().cwiseSqrt();
  found.from = theta - reach;
  found.to = theta + reach;

  // The log loss is steepest at θ = 0, and flattens so far out that only long steps fail to settle.
  const double safe = 2 / largest_curvature(problem.loss->hessian(found.start));
  const double limit = found.stability_limit;
  if (exact.classes.empty()) {
    found.step_sizes = {two_digits(safe / 400), two_digits(0.15 * safe), two_digits(0.9 * limit),
                        two_digits(1.1 * limit)};
  } else {
    // Any step below the limit may be the quickest, so to overshoot is to be past it. A good step
    // is near the quickest, unless the first one would then leap beyond the minimum.
    const double quickest = limit / (1 + 1 / found.condition);
    const double leap = theta.norm() / problem.loss->at(found.start).gradient.norm();
    const double good = std::max(0.45 * safe, std::min(0.8 * quickest, 1.2 * leap));
    found.step_sizes = {two_digits(safe / 400), two_digits(good), two_digits(1.35 * limit),
                        two_digits(3 * limit)};
  }
  return found;
}

}  // namespace

LossGeometry loss_geometry(const Table& table, const Landscape& landscape) {
  const ChosenLoss chosen(table, landscape);
  if (chosen.data() == nullptr) return geometry_of_valleys(chosen.objective());
  Spec exact{landscape.formula, Linear::Options()};
  if (landscape.loss == Loss::Log) exact.options = Logistic::Options();
  return geometry_of_data(*chosen.data(), fit_model(table, exact));
}

Trajectory trajectory(const Table& table, const Landscape& landscape,
                      const DescentOptions& options) {
  const ChosenLoss chosen(table, landscape);
  Trajectory taken{.run = descend(chosen.objective(), options)};
  const Scaling scaling = chosen.scaling();
  taken.coefficients = taken.run.path.theta;
  for (auto row : taken.coefficients.rowwise()) row = scaling.to_data_units(row.transpose());
  return taken;
}

Vector loss_surface(const Table& table, const Landscape& landscape, const GridAxis& x,
                    const GridAxis& y) {
  const ChosenLoss chosen(table, landscape);
  const TwiceDifferentiable& objective = chosen.objective();
  const Index size = objective.parameters();
  if (size > 2) throw InputError("formula", "A loss can be drawn for two coefficients at most.");
  const Matrix points = grid_points(x, size == 2 ? y : GridAxis{}).leftCols(size);
  if (landscape.loss != Loss::Squared) {
    return Vector::NullaryExpr(
        points.rows(), [&](Index i) { return objective.at(points.row(i).transpose()).loss; });
  }
  // A quadratic equals its Taylor series, which costs the same for any number of rows.
  const Vector middle = points.colwise().mean();
  const auto [loss, gradient] = objective.at(middle);
  const Matrix away = points.rowwise() - middle.transpose();
  const Vector bend = (away * objective.hessian(middle)).cwiseProduct(away).rowwise().sum();
  return ((away * gradient + bend / 2).array() + loss).max(0);
}

GradientWork gradient_work(const Table& table, const Landscape& landscape, const Vector& theta) {
  const ChosenLoss chosen(table, landscape);
  const DescentProblem* data = chosen.data();
  if (data == nullptr || theta.size() != data->x.cols()) {
    throw InputError("option", "This needs a loss over data, and one θ for each column.");
  }
  Vector fitted = data->x * theta;
  if (landscape.loss == Loss::Log) fitted = sigmoid(fitted);
  const Vector error = fitted - data->y;
  const Matrix terms = error.asDiagonal() * data->x;
  const Index shown = std::min<Index>(error.size(), 6);
  return {data->x.topRows(shown), data->y.head(shown),  fitted.head(shown),
          error.head(shown),      terms.topRows(shown), terms.colwise().sum()};
}

}  // namespace chalkline

#include "models/fit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/error.hpp"
#include "data/text.hpp"
#include "models/knn.hpp"
#include "models/least_squares.hpp"
#include "models/logistic.hpp"
#include "models/tree/cart.hpp"

namespace chalkline {

Fit Fit::begun(Model model, const Frame& frame) {
  return {.model = model,
          .n = static_cast<int>(frame.size()),
          .dropped = frame.dropped,
          .target = frame.target_label,
          .notes = frame.terms.notes,
          .cases = {.rows = frame.rows},
          .predictor = {.model = model, .recipe = frame.recipe}};
}

void Fit::set_classes(const Classes& target) {
  predictor.classes = classes = target.names;
  cases.observed = target.codes;
}

void Fit::set_target(const Frame& frame) {
  if (classifies(model, frame)) {
    set_classes(class_target(frame));
  } else {
    cases.observed = numeric_target(frame);
    if (auto note = averaging_note(model, frame)) notes.push_back(std::move(*note));
  }
}

void Fit::measure(const Answers& answers) {
  if (classes.empty()) {
    cases.fitted = answers.values;
    cases.error = cases.observed - answers.values;
    measure_residuals(true);
    return;
  }
  if (classes.size() == 2) cases.fitted = answers.probabilities.col(1);
  for (int i = 0; i < n; ++i) {
    if (answers.labels[i] != cases.observed[i]) cases.mistakes.push_back(i);
  }
  metrics.accuracy = static_cast<double>(n - std::ssize(cases.mistakes)) / n;
}

void Fit::measure_residuals(bool about_mean) {
  const Array y = cases.observed;
  if (cases.fitted.size() == 0) cases.fitted = cases.observed - cases.error;
  const double rss = cases.error.squaredNorm();
  double tss = y.square().sum();
  if (about_mean) tss = standard_deviation(y) == 0 ? 0 : (y - y.mean()).square().sum();

  metrics.rss = rss;
  metrics.mse = rss / n;
  metrics.rmse = std::sqrt(rss / n);
  metrics.tss = tss;
  if (tss == 0) {
    notes.push_back("The target " + in_quotes(target) +
                    " is the same in every row, so there is no variation to explain and no R².");
    return;
  }
  // Two sums that are equal still differ by their rounding.
  metrics.r2 = std::abs(tss - rss) < 1e-13 * tss ? 0 : 1 - rss / tss;
  if (!about_mean) {
    notes.emplace_back(
        "With no intercept, R² is uncentred: it compares the fit with 0, not "
        "with the mean.");
  }
}

void Fit::measure_likelihood(const Vector& losses) {
  cases.error = losses;
  metrics.log_loss = losses.mean();
  metrics.log_likelihood = -losses.sum();
  metrics.deviance = 2 * losses.sum();
}

void Fit::flag(Status found, std::string note) {
  status = std::max(status, found);
  notes.push_back(std::move(note));
}

void Fit::flag_redundant(const Design& design, const Indices& kept) {
  Names constant;
  Names combined;
  for (const int j : design.all_columns()) {
    if (std::ranges::binary_search(kept, j)) continue;
    aliased.push_back(design.names[j]);
    const bool varies = standard_deviation(design.frame.values(design.columns[j])) != 0;
    (varies ? combined : constant).push_back(design.names[j]);
  }
  if (!constant.empty()) {
    flag(Status::Aliased, "No coefficient can be estimated for " + quoted_list(constant) +
                              ": a column that is the same in every row explains nothing. " +
                              "Use a column that varies, or add rows.");
  }
  if (!combined.empty()) {
    flag(Status::Aliased, "No coefficient can be estimated for " + quoted_list(combined) +
                              ": a column that can be worked out from the earlier ones is " +
                              "redundant, and is left out.");
  }
}

bool classifies(Model model, const Frame& frame) {
  return model == Model::Logistic ||
         (model != Model::Linear && frame.target.kind != Values::Kind::Number);
}

std::optional<std::string> averaging_note(Model model, const Frame& frame) {
  if (classifies(model, frame) || distinct_values(frame.target.data, 3) != 2) return std::nullopt;
  const std::string remedy =
      model == Model::Linear ? "fit a logistic model" : "write factor(" + frame.target_label + ")";
  return "The target " + in_quotes(frame.target_label) +
         " has two values, but is predicted as a number, so the error is a mean squared error and "
         "not a share of mistakes. To classify, " +
         remedy + ".";
}

Fit fit_model(const Table& table, const Spec& spec) {
  return fit_sample(table, spec, Sample::Whole);
}

Fit fit_sample(const Table& table, const Spec& spec, Sample sample) {
  if (!std::isfinite(spec.ridge) || spec.ridge < 0)
    throw InputError("option", "“ridge” must be a number from 0 up.");
  Frame frame = training_frame(table, spec.formula, spec.basis, sample);
  if (spec.model == Model::Tree) return fit_tree(frame, spec);
  const Design design(std::move(frame));
  if (spec.model == Model::Knn) return fit_knn(design, spec);
  Fit fit =
      spec.model == Model::Linear ? fit_least_squares(design, spec) : fit_logistic(design, spec);
  if (spec.ridge > 0 && spec.solver != Solver::Given) {
    fit.notes.push_back("A ridge penalty (λ = " + number_text(spec.ridge, 3) +
                        " on standardised columns) pulls the coefficients towards 0, so they have "
                        "no standard errors.");
  }
  return fit;
}

}  // namespace chalkline

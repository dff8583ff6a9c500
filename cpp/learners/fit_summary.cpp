#include "learners/fit_summary.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.hpp"

namespace chalkline {

FitSummary FitSummary::begun(const Frame& frame, Predicts predicts) {
  if (classifies(predicts, frame)) return begun(frame, class_target(frame));
  FitSummary fit = begun(frame, {{}, numeric_target(frame)});
  if (predicts == Predicts::Numbers) return fit;
  if (auto note = averaging_note(predicts, frame)) fit.notes.push_back(std::move(*note));
  return fit;
}

FitSummary FitSummary::begun(const Frame& frame, const Classes& target) {
  return {.n = static_cast<int>(frame.size()),
          .dropped = frame.dropped,
          .target = frame.target_label,
          .classes = target.names,
          .notes = frame.terms.notes,
          .cases = {.rows = frame.rows, .observed = target.codes}};
}

void FitSummary::measure(const Answers& answers) {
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

void FitSummary::measure_residuals(bool about_mean) {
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

void FitSummary::measure_likelihood(const Vector& losses) {
  cases.error = losses;
  metrics.log_loss = losses.mean();
  metrics.log_likelihood = -losses.sum();
  metrics.deviance = 2 * losses.sum();
}

void FitSummary::flag(Status found, std::string note) {
  status = std::max(status, found);
  notes.push_back(std::move(note));
}

void FitSummary::flag_redundant(const Design& design, const Indices& kept) {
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

bool classifies(Predicts predicts, const Frame& frame) {
  return predicts == Predicts::Classes ||
         (predicts == Predicts::Either && frame.target.kind != Values::Kind::Number);
}

std::optional<std::string> averaging_note(Predicts predicts, const Frame& frame) {
  if (classifies(predicts, frame) || distinct_values(frame.target.data, 3) != 2)
    return std::nullopt;
  const std::string remedy = predicts == Predicts::Numbers
                                 ? "fit a logistic model"
                                 : "write factor(" + frame.target_label + ")";
  return "The target " + in_quotes(frame.target_label) +
         " has two values, but is predicted as a number, so the error is a mean squared error and "
         "not a share of mistakes. To classify, " +
         remedy + ".";
}

}  // namespace chalkline

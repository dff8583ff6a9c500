#include "learners/fit_summary.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/text.hpp"

namespace chalkline {
namespace {

void measure_r2(FitSummary& fit, double rss, double tss, bool about_mean) {
  if (tss == 0) {
    fit.note(NoteKind::Constant,
             "The target " + in_quotes(fit.target) +
                 " is the same in every row, so there is no variation to explain and no R².");
    return;
  }
  // Two sums that are equal still differ by their rounding.
  fit.metrics.r2 = std::abs(tss - rss) < 1e-13 * tss ? 0 : 1 - rss / tss;
  if (!about_mean) {
    fit.note(NoteKind::Uncentred,
             "With no intercept, R² is uncentred: it compares the fit with 0, not "
             "with the mean.");
  }
}

}  // namespace

FitSummary FitSummary::begun(const Frame& frame, Predicts predicts) {
  if (classifies(predicts, frame)) return begun(frame, class_target(frame));
  FitSummary fit = begun(frame, {{}, numeric_target(frame)});
  if (predicts == Predicts::Numbers) return fit;
  if (auto note = averaging_note(predicts, frame)) fit.note(NoteKind::Averaged, std::move(*note));
  return fit;
}

FitSummary FitSummary::begun(const Frame& frame, const Classes& target) {
  FitSummary fit{.n = static_cast<int>(frame.size()),
                 .dropped = frame.dropped,
                 .target = frame.target_label,
                 .classes = target.names,
                 .notes = frame.terms.notes,
                 .note_kinds = std::vector(frame.terms.notes.size(), NoteKind::Formula),
                 .cases = {.rows = frame.rows, .observed = target.codes, .weights = frame.weights}};
  if (!frame.gaps_note.empty()) fit.note(NoteKind::Gaps, frame.gaps_note);
  return fit;
}

Array FitSummary::row_weights() const {
  return cases.weights.size() > 0 ? cases.weights.array().eval() : Array::Ones(n).eval();
}

void FitSummary::measure(const Answers& answers) {
  if (classes.empty()) {
    cases.fitted = answers.values;
    cases.error = cases.observed - answers.values;
    measure_residuals(cases.observed, true);
    return;
  }
  if (classes.size() == 2)
    cases.fitted = answers.margins.size() > 0 ? answers.margins : answers.probabilities.col(1);
  const Array weights = row_weights();
  double right = 0;
  for (int i = 0; i < n; ++i) {
    // A row of counts is partly of each class.
    const double miss = std::min(1.0, std::abs(answers.labels[i] - cases.observed[i]));
    if (miss > 0.5) cases.mistakes.push_back(i);
    right += weights[i] * (1 - miss);
  }
  metrics.accuracy = right / weights.sum();
}

void FitSummary::measure_residuals(const Array& explained, bool about_mean) {
  if (cases.fitted.size() == 0) cases.fitted = cases.observed - cases.error;
  const Array w = row_weights();
  const double centre = about_mean ? (w * explained).sum() / w.sum() : 0;
  const bool is_constant = about_mean && standard_deviation(explained) == 0;
  const double rss = (w * cases.error.array().square()).sum();
  const double tss = is_constant ? 0 : (w * (explained - centre).square()).sum();
  metrics.rss = rss;
  metrics.mse = rss / w.sum();
  metrics.rmse = std::sqrt(rss / w.sum());
  metrics.tss = tss;
  measure_r2(*this, rss, tss, about_mean);
}

void FitSummary::measure_likelihood(const Vector& losses) {
  cases.error = losses;
  const Array weights = row_weights();
  const double total = (weights * losses.array()).sum();
  metrics.log_loss = total / weights.sum();
  metrics.log_likelihood = -total;
  metrics.deviance = 2 * total;
}

void FitSummary::note(NoteKind kind, std::string text) {
  notes.push_back(std::move(text));
  note_kinds.push_back(kind);
}

void FitSummary::flag(Status found, std::string text) {
  static const std::map<Status, NoteKind> kinds{{Status::StepLimit, NoteKind::StepLimit},
                                                {Status::Aliased, NoteKind::Aliased},
                                                {Status::Separated, NoteKind::Separated},
                                                {Status::Diverged, NoteKind::Diverged}};
  status = std::max(status, found);
  note(kinds.at(found), std::move(text));
}

Indices FitSummary::varying_columns(const Design& design) {
  Indices varying;
  for (const int j : design.feature_columns()) {
    if (standard_deviation(design.matrix({j}).col(0)) > 0)
      varying.push_back(j);
    else
      note(NoteKind::Constant,
           in_quotes(design.names[j]) + " is the same in every row, so it is left out.");
  }
  return varying;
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

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "data/target.hpp"
#include "learners/answers.hpp"
#include "numeric/scaling.hpp"
#include "optimize/descent.hpp"
#include "stats/inference.hpp"

namespace chalkline {

/// When several apply, a fit reports the one listed last.
enum class Status : std::uint8_t { Ok, StepLimit, Aliased, Separated, Diverged };

/// What a note is about, for a program, which must not read its English.
enum class NoteKind : std::uint8_t {
  Formula,
  Gaps,
  Constant,
  Uncentred,
  Averaged,
  Perfect,
  Solver,
  Ridge,
  Lasso,
  Unscored,
  DeadUnits,
  StepLimit,
  Aliased,
  Separated,
  Diverged
};

struct Metrics {
  std::optional<double> rss;
  std::optional<double> mse;
  std::optional<double> rmse;
  /// About the mean, or about 0 without an intercept.
  std::optional<double> tss;
  std::optional<double> r2;
  std::optional<double> adjusted_r2;
  /// The residual standard error, and the F test of all the features together.
  std::optional<double> sigma;
  std::optional<double> f;
  std::optional<double> f_p;
  /// The rows less the coefficients, and the same for the model with no features.
  std::optional<double> residual_df;
  std::optional<double> null_df;
  std::optional<double> aic;
  std::optional<double> bic;
  std::optional<double> deviance;
  std::optional<double> null_deviance;
  /// The mean over rows.
  std::optional<double> log_loss;
  std::optional<double> log_likelihood;
  std::optional<double> accuracy;
  std::optional<double> leaves;
  /// Of a forest: the mean squared error or share of mistakes, by the trees that left each row out.
  std::optional<double> oob_error;
  std::optional<double> support_vectors;
};

/// The training rows, one entry each.
struct Cases {
  /// Positions in the table.
  Indices rows;
  /// The target, or its class's position; for counts, the event's share.
  Vector observed;
  /// The prediction or, for two classes, the event's probability or else the margin.
  Vector fitted;
  /// The residual, or the log loss.
  Vector error;
  /// The entries that are misclassified.
  Indices mistakes;
  /// Empty if every row counts the same.
  Vector weights;
};

struct DescentReport {
  /// In the coordinates that were descended.
  Descent run;
  Scaling scaling;
};

/// With `Either`, a text, logical or factor() target is classified, and a number is regressed.
enum class Predicts : std::uint8_t { Numbers, Classes, Either };

/// What a fit tells, whichever learner made it. Whatever does not apply is empty.
struct FitSummary {
  Status status = Status::Ok;
  int n = 0;
  int dropped = 0;
  std::string target;
  /// The second of two is the event.
  Names classes;
  Coefficients coefficients;
  /// Terms left out as redundant.
  Names aliased;
  Metrics metrics;
  /// Whatever a reader of the numbers ought to know, in sentences.
  Names notes;
  std::vector<NoteKind> note_kinds;
  Cases cases;
  std::optional<DescentReport> descent;

  /// Takes the rows and the target from the frame.
  static FitSummary begun(const Frame& frame, Predicts predicts);
  /// The same for classes that stand in for the frame's target.
  static FitSummary begun(const Frame& frame, const Classes& target);
  /// Each row's weight, 1 unless they were given.
  [[nodiscard]] Array row_weights() const;
  /// Fills in the cases and metrics from the model's answers for its training rows.
  void measure(const Answers& answers);
  /// The same from `cases.error`, for a regression. `explained` is the target less any offset.
  void measure_residuals(const Array& explained, bool about_mean);
  void measure_likelihood(const Vector& losses);
  void note(NoteKind kind, std::string text);
  /// Sets the status, with a note of the same kind.
  void flag(Status found, std::string text);
  /// The design's features that are not the same in every row. The others are noted.
  Indices varying_columns(const Design& design);
  /// Names the columns of the design that are not among `kept`.
  void flag_redundant(const Design& design, const Indices& kept);
};

bool classifies(Predicts predicts, const Frame& frame);

/// Says so if a learner averages a target of two numbers, which looks like two classes.
std::optional<std::string> averaging_note(Predicts predicts, const Frame& frame);

}  // namespace chalkline

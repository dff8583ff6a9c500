#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "data/scaling.hpp"
#include "data/target.hpp"
#include "models/inference.hpp"
#include "models/predictor.hpp"
#include "models/tree/pruning.hpp"

namespace chalkline {

/// When several apply, a fit reports the one listed last.
enum class Status : std::uint8_t { Ok, StepLimit, Aliased, Separated, Diverged };

struct Metrics {
  std::optional<double> rss;
  std::optional<double> mse;
  std::optional<double> rmse;
  /// About the mean, or about 0 without an intercept.
  std::optional<double> tss;
  std::optional<double> r2;
  std::optional<double> deviance;
  /// The mean over rows.
  std::optional<double> log_loss;
  std::optional<double> log_likelihood;
  std::optional<double> accuracy;
  std::optional<double> leaves;
};

/// The training rows, one entry each.
struct Cases {
  /// Positions in the table.
  Indices rows;
  /// The target, or its class's position.
  Vector observed;
  /// The prediction or, for two classes, the event's probability.
  Vector fitted;
  /// The residual, or the log loss.
  Vector error;
  /// The entries that are misclassified.
  Indices mistakes;
};

struct DescentReport {
  /// In the coordinates that were descended.
  Descent run;
  Scaling scaling;
};

/// The nodes themselves are in the predictor.
struct TreeReport {
  Names features;
  /// Of each feature; empty for numbers.
  std::vector<Names> levels;
  PruningPath pruning;
  /// How many splits there would be without `max_splits`.
  int splits = 0;
};

/// One of the two-class models within a multi-class fit.
struct Part {
  std::string name;
  Status status = Status::Ok;
  Coefficients coefficients;
  Predictor predictor;
};

struct Fit {
  Model model = Model::Linear;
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
  Cases cases;
  std::optional<DescentReport> descent;
  std::optional<TreeReport> tree;
  std::vector<Part> parts;
  Predictor predictor;

  static Fit begun(Model model, const Frame& frame);
  void set_classes(const Classes& target);
  /// As classes or as numbers, whichever the model makes of it.
  void set_target(const Frame& frame);
  /// Fills in the cases and metrics from the model's answers for its training rows.
  void measure(const Answers& answers);
  /// The same from `cases.error`, for a regression.
  void measure_residuals(bool about_mean);
  void measure_likelihood(const Vector& losses);
  void flag(Status found, std::string note);
  /// Names the columns of the design that are not among `kept`.
  void flag_redundant(const Design& design, const Indices& kept);
};

/// Nearest neighbours and trees classify a text, logical or factor() target, and regress a number.
bool classifies(Model model, const Frame& frame);

/// Says so if a model averages a target of two numbers, which looks like two classes.
std::optional<std::string> averaging_note(Model model, const Frame& frame);

Fit fit_model(const Table& table, const Spec& spec);

Fit fit_sample(const Table& table, const Spec& spec, Sample sample);

}  // namespace chalkline

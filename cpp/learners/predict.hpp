#pragma once

#include <map>

#include "learners/fit.hpp"

namespace chalkline {

/// `Answers` for every row of a table, with matrices laid out row by row. A row that lacks a needed
/// value gets NaN, and the code −1.
struct Prediction {
  /// Boost.PFR cannot reflect an optional `Vector`.
  using Flat = std::optional<std::vector<double>>;

  Flat values;
  /// Positions in the fit's classes.
  std::optional<Indices> codes;
  Flat probabilities;
  Flat scores;
  Flat strengths;
  std::optional<Indices> claims;
  /// For a support vector machine of two classes: positive for the event.
  Flat margins;
  /// For a logistic model of two classes: Θᵀx, and e to that power.
  Flat log_odds;
  Flat odds;
  /// The 95 % interval, if one was asked for: of the value, or of the event's probability.
  Flat lower;
  Flat upper;
  /// If there are any: the rows with a category that no training row had, and a sentence on each
  /// such column.
  std::optional<Indices> unseen;
  std::optional<Names> notes;
};

/// Of the mean at a row, or of one new case there.
enum class IntervalKind : std::uint8_t { Confidence, Prediction };

struct PredictOptions {
  std::optional<IntervalKind> interval;
};

Prediction predict(const Predictor& predictor, const Table& table,
                   const PredictOptions& options = {});

/// One sentence on the rows with a category that training lacked, if there are any. `counts` has
/// how many for each feature, and `row` is what one is called, as in "held-out row".
Names unseen_notes(const std::map<std::string, double>& counts, const std::string& row,
                   const std::string& treatment);

/// What becomes of such a row. `held` is a learner's options or state.
template <class Variant>
std::string treatment_of_unseen(const Variant& held) {
  return with_learner(held, [](auto learner, const auto&) { return learner.unseen_category; });
}

/// For explaining one prediction: refuses a table without a complete row.
Frame probe_frame(const Table& table, const Predictor& predictor);

/// `predict` for a table that is a grid of that width, or 0 if it is none.
Prediction predict_grid(const Predictor& predictor, const Table& table, Index width);

}  // namespace chalkline

#pragma once

#include <optional>

#include "numeric/moments.hpp"

namespace chalkline {

/// What comes of predicting the event wherever its score is at least a threshold.
struct Decisions {
  int true_positives = 0;
  int false_positives = 0;
  int false_negatives = 0;
  int true_negatives = 0;
  int mistakes = 0;
  double accuracy = 0;
  double true_positive_rate = 0;
  double false_positive_rate = 0;
};

/// `observed` holds both 0 and 1.
Decisions decide(const Vector& observed, const Vector& scores, double threshold);

/// A point for each distinct score, from (0, 0) at a threshold of ∞ up to (1, 1).
struct Roc {
  Vector threshold;
  Vector false_positive_rate;
  Vector true_positive_rate;
  double area = 0;
};

Roc roc_curve(const Vector& observed, const Vector& scores);

/// At each point of the ROC curve: what comes of predicting the event from that threshold up.
struct ThresholdCurve {
  Roc roc;
  Vector true_positives;
  Vector false_positives;
  /// The share of the rows that are predicted as events, and the share of those that are.
  Vector flagged;
  Vector precision;
  Vector error;
  /// The precision, averaged over the events.
  double average_precision = 0;
};

ThresholdCurve threshold_curve(const Vector& observed, const Vector& scores);

/// ln(p / (1 − p)).
double logit(double probability);

/// The x at which θ₀ + θ₁x reaches `level`, unless the line is flat.
std::optional<double> crossing(const Vector& theta, double level);

/// How far to move each class along a column to pull them apart: not at all for an `amount` of 0,
/// and until there is a clear gap for 1. Incomplete rows are passed over.
Vector separating_shifts(const Vector& column, const Vector& outcomes, double amount);

}  // namespace chalkline

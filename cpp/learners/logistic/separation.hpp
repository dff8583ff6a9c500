#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "learners/logistic/margins.hpp"

namespace chalkline {

/// The classes are separated if some direction widens a margin and narrows none, for it can be
/// followed for ever. This tries a direction on every row.
class SeparationCheck {
 public:
  explicit SeparationCheck(const ExactMargins& exact) : exact_(exact) {}

  [[nodiscard]] bool separates(const DoubleDoubleVector& direction);

 private:
  const ExactMargins& exact_;
  /// Made-up rows, spread over the middle of the data.
  std::optional<Frame> ordinary_;
};

/// Reads from Newton's steps whether the likelihood has a maximum. Neither sign depends on units.
///
/// A step that narrows no margin suggests a separating direction, to be checked. A step that
/// changes none by much proves that there is none, because the residuals it predicts keep their
/// signs and still sum to zero against every column.
class SeparationWatch {
 public:
  /// Whether so much of the present coefficients, plus so much of the step, separates the classes.
  using Check = std::function<bool(double of_coefficients, double of_step)>;

  /// `certain` has the margin past which each row has no say: one number, less any offset.
  explicit SeparationWatch(Array certain) : certain_(std::move(certain)) {}

  /// Whether this step should be the last. Separation is followed until each margin is certain or
  /// has stopped changing, or else all are clearly above 0.
  bool is_last(const Array& margins, const Array& change, const Check& separates);

  /// Both are false until there is proof.
  [[nodiscard]] bool separated() const { return separated_; }
  [[nodiscard]] bool converged() const { return converged_; }
  /// How many directions have looked separating, and failed the check.
  [[nodiscard]] int false_alarms() const { return false_alarms_; }

 private:
  Array certain_;
  bool overlap_ = false;
  bool separated_ = false;
  bool converged_ = false;
  int false_alarms_ = 0;
  double last_size_ = infinity;
};

/// For a fit with proof of neither a maximum nor separation.
std::string unsettled_note();

}  // namespace chalkline

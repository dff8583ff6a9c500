#pragma once

#include <optional>
#include <vector>

#include "learners/learner.hpp"
#include "learners/svm/explain.hpp"
#include "learners/svm/kernel.hpp"

namespace chalkline {

/// The support vector machine: the least ½‖w‖² + C Σ max(0, 1 − yᵢ f(xᵢ)). With three classes or
/// more, there is one for each pair, and they vote. For a number, the loss is max(0, |yᵢ − f(xᵢ)| −
/// ε).
struct Svm {
  static constexpr auto name = "svm";
  static constexpr auto predicts = Predicts::Either;
  static constexpr auto unseen_category = as_average_category;
  using Input = Design;
  using Explanations = Calls<kernel_terms, street_of, margin_losses>;

  struct Options {
    KernelKind kernel = KernelKind::Radial;
    double cost = 1;
    /// Unless given, 1 over the number of columns that vary.
    std::optional<double> gamma;
    double degree = 3;
    /// For a regression, this scales the target too.
    bool standardize = true;
    /// How large a residual costs nothing: 0.1 unless given. If it is given, even a target of two
    /// numbers is predicted as a number.
    std::optional<double> epsilon;

    [[nodiscard]] Predicts predicts(const Frame& frame) const;
    void keep_to(const Frame& whole);
  };
  /// f(x) = Σ weight · K(vector, x) + bias.
  struct Machine {
    /// In scaled units, with a row for each.
    Matrix vectors;
    Vector weights;
    double bias = 0;
  };
  struct State {
    Kernel kernel;
    /// The design's columns that vary, and how they are scaled.
    Indices columns;
    Scaling scaling;
    /// 0 for a regression, whose one machine is in the target's units.
    int classes = 2;
    /// One for each pair (0, 1), (0, 2), … (1, 2), …
    std::vector<Machine> machines;

    [[nodiscard]] Matrix scaled(const Design& design) const;
  };
  struct Report {
    /// The entries of `cases` that are support vectors, of any machine.
    Indices support;
    /// For two classes or a regression: their α, and each row's loss.
    Vector alphas;
    Vector slacks;
    /// For two classes: ‖w‖ in the kernel's space.
    std::optional<double> norm;
    /// For a regression: ε in the target's units.
    std::optional<double> tube;
    /// The margin 1 / ‖w‖, and ½‖w‖² + C Σ slacks.
    std::optional<double> margin;
    std::optional<double> objective;
    /// For one machine with the linear kernel: f's intercept and slopes, in the data's units.
    Vector theta;
  };

  static Trained<State, Report> fit(const Design& design, const Options& options);
  /// A margin of exactly 0 predicts the event.
  static Answers predict(const State& state, const Design& design);
};

}  // namespace chalkline

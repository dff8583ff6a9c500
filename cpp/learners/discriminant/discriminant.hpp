#pragma once

#include "learners/discriminant/explain.hpp"
#include "learners/discriminant/gaussians.hpp"

namespace chalkline {

/// Linear discriminant analysis: each class is normal, and all have the same covariance.
struct Lda {
  static constexpr auto name = "lda";
  static constexpr auto predicts = Predicts::Classes;
  static constexpr auto unseen_category = as_average_category;
  using Input = Design;
  using Explanations = Calls<class_densities, class_shapes>;

  struct Options {
    /// Unless given, each class's share of the rows.
    Vector priors;
  };
  struct State {
    Gaussians gaussians;
  };
  struct Report {};

  static Trained<State, Report> fit(const Design& design, const Options& options);
  static Answers predict(const State& state, const Design& design) {
    return state.gaussians.answers(design);
  }
};

/// Quadratic discriminant analysis: each class has a covariance of its own.
struct Qda {
  static constexpr auto name = "qda";
  static constexpr auto predicts = Predicts::Classes;
  static constexpr auto unseen_category = as_average_category;
  using Input = Design;
  using Explanations = Calls<>;

  struct Options {
    /// Unless given, each class's share of the rows.
    Vector priors;
  };
  struct State {
    Gaussians gaussians;
  };
  struct Report {};

  static Trained<State, Report> fit(const Design& design, const Options& options);
  static Answers predict(const State& state, const Design& design) {
    return state.gaussians.answers(design);
  }
};

}  // namespace chalkline

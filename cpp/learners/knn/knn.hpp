#pragma once

#include "learners/knn/explain.hpp"
#include "learners/knn/neighbours.hpp"
#include "learners/learner.hpp"

namespace chalkline {

/// k nearest neighbours over the model's columns, dummies included.
struct Knn {
  static constexpr auto name = "knn";
  static constexpr auto predicts = Predicts::Either;
  static constexpr auto unseen_category = as_average_category;
  using Input = Design;
  using Explanations = Calls<search_neighbours>;

  struct Options {
    double k = 5;
    Distance distance = Distance::Euclidean;
    bool standardize = true;
    /// Whether to score the training rows, which is most of the work of a fit.
    bool scored = true;
  };
  using State = Neighbours;
  struct Report {};

  static Trained<State, Report> fit(const Design& design, const Options& options);
  /// The neighbours' mean, or the share of them in each class. A tied vote goes to the class with
  /// the nearest neighbour, and only then to the earlier class.
  static Answers predict(const State& model, const Design& design);
};

/// A column for each row of the design, without the intercept.
Matrix feature_columns(const Design& design);

}  // namespace chalkline

#pragma once

#include <optional>

#include "learners/cart/ensemble.hpp"
#include "learners/learner.hpp"

namespace chalkline {

/// Each tree's own answer for the first row of the table: a number, or a class's position.
Vector forest_votes(const Table& table, const Predictor& predictor);

/// Breiman's random forest: the average of trees, each grown on a bootstrap sample and offered only
/// some of the features at each split.
struct Forest {
  static constexpr auto name = "forest";
  static constexpr auto predicts = Predicts::Either;
  static constexpr auto unseen_category = as_most_rows;
  using Input = Frame;
  using Explanations = Calls<forest_votes>;

  struct Options {
    double trees = 100;
    /// Unless given, √m of the m features that vary, or m / 3 for a numeric target, rounded down.
    std::optional<double> features;
    /// Otherwise every tree has every row once.
    bool bootstrap = true;
    double seed = 1;
    TreeOptions tree;
  };
  struct State {
    /// A leaf has its mean, or each class's share.
    Ensemble trees;
    int classes = 0;
    /// Each leaf's class.
    Indices labels;
  };
  struct Report {
    Names features;
    /// How many of them each split could choose from.
    int tried = 0;
    /// What the splits on each feature take off the impurity, in the average tree.
    Vector importance;
    /// Each tree's sample is `bootstrap_rows` with its seed.
    Vector seeds;
    /// After each tree, the error of answering each row by the trees so far that left it out.
    Vector oob_errors;
    /// Of each tree alone, on the rows that it left out.
    Vector tree_errors;
  };

  static Trained<State, Report> fit(const Frame& frame, const Options& options);
  /// The mean of the leaves. Equal shares go to the class that more trees name, then the earlier.
  static Answers predict(const State& state, const Frame& frame);
};

}  // namespace chalkline

#pragma once

#include <cstdint>
#include <optional>

#include "learners/boosting/explain.hpp"
#include "learners/cart/ensemble.hpp"
#include "learners/learner.hpp"

namespace chalkline {

/// A sum of small trees, each grown to put right what those before it got wrong.
struct Boosting {
  static constexpr auto name = "boosting";
  static constexpr auto predicts = Predicts::Either;
  static constexpr auto unseen_category = as_most_rows;
  using Input = Frame;
  using Explanations = Calls<boosting_round, boosting_steps>;

  /// Friedman's, which fits residuals; or Freund and Schapire's, which weighs the rows.
  enum class Method : std::uint8_t { Gradient, Adaboost };

  struct Options {
    /// Rounds. With three classes or more, a round has a tree for each.
    double trees = 100;
    /// The share of each tree that is added.
    double rate = 0.1;
    double max_depth = 3;
    double min_leaf = 1;
    /// Splits only between so many stretches of each feature, with about as many rows in each.
    std::optional<double> bins;
    Method method = Method::Gradient;
  };
  struct State {
    /// The score before any tree: the mean, the log-odds, or the log of each class's share.
    Vector start;
    /// A leaf has what it adds to the score.
    Ensemble trees;
    int classes = 0;
  };
  struct Report {
    Names features;
    /// Each feature's share of what all the splits gain.
    Vector importance;
    /// On the training rows, at the start and after each round: the mean squared error, the mean
    /// log loss, or AdaBoost's mean exponential loss.
    std::vector<double> losses;
    /// Of AdaBoost's trees: the weighted error ε, and the say α = rate · ½ ln((1 − ε) / ε).
    std::vector<double> errors;
    std::vector<double> says;
  };

  static Trained<State, Report> fit(const Frame& frame, const Options& options);
  static Answers predict(const State& state, const Frame& frame);
};

using BoostingFit = Trained<Boosting::State, Boosting::Report>;

}  // namespace chalkline

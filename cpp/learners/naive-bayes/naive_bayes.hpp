#pragma once

#include <vector>

#include "learners/learner.hpp"

namespace chalkline {

/// What is multiplied together for one row. Each has an entry, or a column, for each class.
struct BayesFactors {
  Vector priors;
  Names features;
  /// A row for each feature: its share, or its density.
  Matrix factors;
  Vector products;
};

/// For the first row of the table.
BayesFactors bayes_factors(const Table& table, const Predictor& predictor);

/// Pr(class | x) ∝ Pr(class) · Π Pr(xⱼ | class): within a class, the features count as independent.
struct NaiveBayes {
  static constexpr auto name = "naive-bayes";
  static constexpr auto predicts = Predicts::Classes;
  static constexpr auto unseen_category = "Such a row is scored by its other features.";
  using Input = Frame;
  using Explanations = Calls<bayes_factors>;

  struct Options {
    /// Added to the count of each category in each class.
    double laplace = 1;
    /// Unless given, each class's share of the rows.
    Vector priors;

    static Preparation preparation() { return {.predicts_past_gaps = true}; }
  };

  /// Pr(xⱼ | class) for one feature. One that is the same in every row has none of the numbers.
  struct Likelihood {
    std::string feature;
    /// For a category: its share of each class, with a row for each level.
    Names levels;
    Matrix shares;
    /// For a number: its normal density in each class. The standard deviation divides by n − 1.
    Vector mean;
    Vector sd;
  };

  struct State {
    Vector priors;
    std::vector<Likelihood> likelihoods;
  };
  struct Report {};

  static Trained<State, Report> fit(const Frame& frame, const Options& options);
  /// A feature that a row lacks is left out of its product. A row that every class rules out gets
  /// the priors. A tie goes to the earlier class.
  static Answers predict(const State& state, const Frame& frame);
};

}  // namespace chalkline

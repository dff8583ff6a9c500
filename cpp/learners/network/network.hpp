#pragma once

#include <vector>

#include "learners/learner.hpp"
#include "learners/network/drawn_digit.hpp"
#include "learners/network/explain.hpp"

namespace chalkline {

/// A fully connected network, trained by backpropagation on half the squared error or on the log
/// loss.
struct Network {
  static constexpr auto name = "network";
  static constexpr auto predicts = Predicts::Either;
  static constexpr auto unseen_category = as_average_category;
  using Input = Design;
  using Explanations = Calls<train_further, unit_values, pass_of_row, pixels_of_strokes>;

  struct Options {
    /// How many units each hidden layer has.
    std::vector<double> hidden{8};
    Activation activation = Activation::Tanh;
    TrainingOptions training;
    double epochs = 100;
    double seed = 1;
    /// Of the features. A numeric target always is.
    bool standardize = true;
    /// Weights to begin with, in place of random ones.
    Vector start;
  };

  struct State {
    Layers layers;
    Vector weights;
    /// The design's columns that vary, and how they are scaled.
    Indices columns;
    Scaling scaling;
    /// A number is predicted as centre + spread × the score.
    double centre = 0;
    double spread = 1;

    /// With a column for each row.
    [[nodiscard]] Matrix inputs(const Design& design) const;
    [[nodiscard]] Vector scaled(const Vector& y) const;
  };

  struct Report {
    Names inputs;
    /// For each epoch, the mean of its batches' losses, with any penalty.
    std::vector<double> losses;
    /// ReLU units that give 0 for every training row. Hidden units are counted from 0, layer by
    /// layer.
    Indices dead;
    /// The generator's first state, with which a script can make the same draws.
    int first_draw = 1;
    /// To go on from, in `train_further`.
    Training training;
  };

  static Trained<State, Report> fit(const Design& design, const Options& options);
  static Answers predict(const State& state, const Design& design);
};

}  // namespace chalkline

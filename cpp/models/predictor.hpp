#pragma once

#include <optional>
#include <vector>

#include "data/basis.hpp"
#include "models/neighbours/neighbours.hpp"
#include "models/spec.hpp"
#include "models/tree/tree.hpp"

namespace chalkline {

/// The score Θᵀx, held in the basis that it was fitted in.
struct LinearScore {
  Basis basis;
  Vector weights;
  /// What rounding took off the weights, where they cancel too much to do without it.
  Vector remainders;

  static LinearScore of(Basis basis, const WideVector& gamma);
  [[nodiscard]] Vector at(const Frame& frame) const;
};

/// All that predicting needs of a fit.
struct Predictor {
  Model model = Model::Linear;
  /// None for a regression.
  Names classes;
  Recipe recipe;
  Multiclass multiclass = Multiclass::Automatic;
  /// One; or one for each class; or one for each pair (0, 1), (0, 2), … (1, 2), …
  std::vector<LinearScore> scores;
  std::optional<Neighbours> neighbours;
  std::optional<Tree> tree;
};

/// What a model makes of each row of a frame. Matrices have a column for each class.
struct Answers {
  Vector values;
  Indices labels;
  Matrix probabilities;
  /// Each one-vs-all classifier's own probability, or the one-vs-one votes.
  Matrix scores;
  /// Linear scores whose largest is the label, where the model has them.
  Matrix strengths;
  /// How many classes claim the row: those above 0.5, or those with the most votes.
  Indices claims;
};

/// `grid_width` says that the rows are a grid of that width, which nearest neighbours can exploit.
Answers answer(const Predictor& predictor, Frame frame, Index grid_width = 0);

}  // namespace chalkline

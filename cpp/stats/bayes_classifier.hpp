#pragma once

#include "table/generators.hpp"

namespace chalkline {

/// The best that any classifier can do with x1 and x2 of a generated shape, whose densities are
/// known.
struct BayesClassifier {
  /// The grid has so many points each way, from −reach to reach, along x1 first.
  int cells = 0;
  double reach = 0;
  /// At each point: the likeliest class, and the log of each class's prior times its density.
  Indices codes;
  Vector strengths;
  /// The share of all cases that it still gets wrong.
  double error = 0;
};

BayesClassifier bayes_classifier(Shape shape, double noise);

}  // namespace chalkline

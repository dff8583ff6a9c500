#pragma once

#include <vector>

#include "learners/learner.hpp"

namespace chalkline {

/// What Bayes' rule multiplies. The matrices have a row for each row, and a column for each class.
struct ClassDensities {
  Vector priors;
  Matrix densities;
  Matrix products;
};

/// Of LDA or QDA, for a table whose rows are complete.
ClassDensities class_densities(const Table& table, const Predictor& predictor);

/// A class's normal density, in the data's units.
struct ClassShape {
  Vector mean;
  Vector sd;
  Matrix correlation;
};

std::vector<ClassShape> class_shapes(const Predictor& predictor);

}  // namespace chalkline

#pragma once

#include <tuple>

#include "learners/knn/knn.hpp"
#include "learners/linear/linear.hpp"
#include "learners/logistic/logistic.hpp"
#include "learners/naive-bayes/naive_bayes.hpp"
#include "learners/tree/tree.hpp"

namespace chalkline {

using Learners = std::tuple<Linear, Logistic, Knn, Tree, NaiveBayes>;

}  // namespace chalkline

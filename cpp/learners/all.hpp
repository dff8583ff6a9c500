#pragma once

#include <tuple>

#include "learners/boosting/boosting.hpp"
#include "learners/discriminant/discriminant.hpp"
#include "learners/forest/forest.hpp"
#include "learners/knn/knn.hpp"
#include "learners/linear/linear.hpp"
#include "learners/logistic/logistic.hpp"
#include "learners/naive-bayes/naive_bayes.hpp"
#include "learners/network/network.hpp"
#include "learners/svm/svm.hpp"
#include "learners/tree/tree.hpp"

namespace chalkline {

using Learners =
    std::tuple<Linear, Logistic, Knn, Tree, NaiveBayes, Lda, Qda, Svm, Forest, Boosting, Network>;

}  // namespace chalkline

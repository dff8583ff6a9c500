#include "learners/multiclass.hpp"

#include "optimize/losses.hpp"

namespace chalkline {

/// N classifiers, each of one class against all the other rows.
void one_vs_all(const Classes& classes, const FitTwoClasses& fit) {
  for (int k = 0; k < std::ssize(classes.names); ++k) {
    const Vector y = (classes.codes.array() == k).cast<double>();
    fit({{"the rest", classes.names[k]}, y}, std::nullopt);
  }
}

/// N(N − 1)/2 classifiers, each fitted to the rows of just two classes.
void one_vs_one(const Classes& classes, const FitTwoClasses& fit) {
  for (int a = 0; a < std::ssize(classes.names); ++a) {
    for (int b = a + 1; b < std::ssize(classes.names); ++b) {
      Indices rows;
      for (int i = 0; i < classes.codes.size(); ++i) {
        if (classes.codes[i] == a || classes.codes[i] == b) rows.push_back(i);
      }
      const Vector y = (classes.codes(rows).array() == b).cast<double>();
      fit({{classes.names[a], classes.names[b]}, y}, rows);
    }
  }
}

Answers answer_by_largest(const Matrix& scores) {
  return {.labels = largest_in_each_row(scores), .strengths = scores};
}

Answers answer_by_votes(Index rows, Index classes, const ClassifierScores& scores) {
  Eigen::ArrayXXd votes = Eigen::ArrayXXd::Zero(rows, classes);
  Eigen::ArrayXXd confidence = votes;
  size_t pair = 0;
  for (Index a = 0; a < classes; ++a) {
    for (Index b = a + 1; b < classes; ++b) {
      const Array p = sigmoid(scores(pair++));
      votes.col(a) += (p < 0.5).cast<double>();
      votes.col(b) += (p >= 0.5).cast<double>();
      confidence.col(a) += 1 - p;
      confidence.col(b) += p;
    }
  }
  const Eigen::ArrayXX<bool> leading = votes == votes.rowwise().maxCoeff().replicate(1, classes);
  return {.labels = largest_in_each_row(leading.select(confidence, -1)),
          .scores = votes,
          .claims = count_in_each_row(leading)};
}

std::string contest_name(const Names& two) { return two[1] + " against " + two[0]; }

}  // namespace chalkline

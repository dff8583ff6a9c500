#pragma once

#include <functional>
#include <optional>

#include "data/target.hpp"
#include "learners/answers.hpp"

namespace chalkline {

/// Fits one classifier of any learner: to these two classes, on these rows or else on all.
using FitTwoClasses = std::function<void(const Classes& two, const std::optional<Indices>& rows)>;

/// Each row's score from the classifier that was fitted i-th. It is positive for the second class.
using ClassifierScores = std::function<Vector(size_t i)>;

void one_vs_all(const Classes& classes, const FitTwoClasses& fit);
void one_vs_one(const Classes& classes, const FitTwoClasses& fit);

/// The largest score wins. `scores` has a column for each class.
Answers answer_by_largest(const Matrix& scores);

/// The most votes win. A tie goes to the class with the larger sum of g(score).
Answers answer_by_votes(Index rows, Index classes, const ClassifierScores& scores);

/// "b against a".
std::string contest_name(const Names& two);

}  // namespace chalkline

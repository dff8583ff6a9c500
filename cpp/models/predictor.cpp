#include "models/predictor.hpp"

#include <utility>

#include "data/error.hpp"
#include "data/tuned/passes.hpp"
#include "models/knn.hpp"
#include "models/multiclass.hpp"
#include "models/refinement.hpp"
#include "models/tree/cart.hpp"

namespace chalkline {

LinearScore LinearScore::of(Basis basis, const WideVector& gamma) {
  const Index count = cancels_in_doubles(gamma) ? std::ssize(gamma) : 0;
  return {std::move(basis), rounded(gamma),
          Vector::NullaryExpr(count, [&](Index j) { return gamma[j].low; })};
}

Vector LinearScore::at(const Frame& frame) const {
  Array total = basis.times(frame, weights);
  if (remainders.size() > 0) {
    WideVector gamma;
    for (Index j = 0; j < weights.size(); ++j) gamma.emplace_back(weights[j], remainders[j]);
    for (Index i = 0; i < total.size(); ++i)
      total[i] = dot(basis.wide_row(frame, i), gamma.data()).high;
  }
  if (!tuned::all_finite(total)) {
    throw InputError("not-finite", "A prediction is too large to hold. Stay nearer to the data.");
  }
  return total;
}

Answers answer(const Predictor& predictor, Frame frame, Index grid_width) {
  if (predictor.tree) return answer_by_tree(*predictor.tree, frame, !predictor.classes.empty());
  const Design design(std::move(frame));
  if (predictor.neighbours) return answer_by_neighbours(*predictor.neighbours, design, grid_width);
  if (predictor.model == Model::Linear) return {.values = predictor.scores.at(0).at(design.frame)};
  return answer_by_scores(predictor, design.frame);
}

}  // namespace chalkline

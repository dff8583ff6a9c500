#include "models/predictor.hpp"

#include <utility>

#include "data/error.hpp"
#include "data/tuned/passes.hpp"
#include "models/knn.hpp"
#include "models/multiclass.hpp"
#include "models/tree/cart.hpp"

namespace chalkline {

Vector LinearScore::at(const Frame& frame) const {
  const Array total = basis.times(frame, weights);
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

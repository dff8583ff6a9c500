#include "learners/discriminant/explain.hpp"

#include <cmath>
#include <numbers>

#include "learners/predict.hpp"

namespace chalkline {
namespace {

const Gaussians& gaussians_of(const Predictor& predictor) {
  const auto* own = std::get_if<Qda::State>(&predictor.state);
  return own != nullptr ? own->gaussians : predictor.as<Lda>().gaussians;
}

}  // namespace

ClassDensities class_densities(const Table& table, const Predictor& predictor) {
  const Gaussians& model = gaussians_of(predictor);
  Matrix logs = model.distances(Design(probe_frame(table, predictor))) / -2;
  for (Index k = 0; k < logs.cols(); ++k) {
    const Array widths = model.root(k).diagonal().array().abs() * model.scaling.spread.array();
    logs.col(k).array() -= (std::sqrt(2 * std::numbers::pi) * widths).log().sum();
  }
  const Matrix densities = logs.unaryExpr([](double each) { return std::exp(each); });
  return {model.priors, densities, densities * model.priors.asDiagonal()};
}

std::vector<ClassShape> class_shapes(const Predictor& predictor) {
  const Gaussians& model = gaussians_of(predictor);
  const auto& [centre, spread] = model.scaling;
  std::vector<ClassShape> shapes;
  for (Index k = 0; k < model.priors.size(); ++k) {
    const Matrix unit = model.root(k).colwise().normalized();
    shapes.push_back({centre + spread.cwiseProduct(model.means.col(k)),
                      spread.cwiseProduct(model.root(k).colwise().norm().transpose()),
                      unit.transpose() * unit});
  }
  return shapes;
}

}  // namespace chalkline

#include "derive/components.hpp"

#include <cmath>
#include <cstdlib>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "unsupervised/clustering.hpp"
#include "unsupervised/pca.hpp"

namespace chalkline {
namespace {

/// `extra` + Σ weight · z, for the standardised columns z, as a sum of the columns themselves.
std::string weighted_sum(const Names& sources, const Vector& weights, const Scaling& scaling,
                         double extra) {
  std::string terms;
  for (Index j = 0; j < weights.size(); ++j) {
    // Eight digits keep the rule short. The constant allows for their rounding.
    const double weight =
        std::strtod(number_text(weights[j] / scaling.spread[j], 8).c_str(), nullptr);
    extra -= weight * scaling.centre[j];
    terms.append(weight < 0 ? " - " : " + ")
        .append(exact_text(std::abs(weight)))
        .append(" * ")
        .append(sources[j]);
  }
  return exact_text(extra) + terms;
}

std::string within_limit(const std::string& rule) {
  limits::formula_length.enforce(static_cast<double>(rule.size()),
                                 "Written out, a rule in so many columns has");
  return rule;
}

}  // namespace

std::string component_rule(const Table& columns, const Names& sources, double j) {
  const Pca pca = principal_components(columns, {});
  if (j != std::floor(j) || j < 1 || j > static_cast<double>(pca.sd.size()))
    throw InputError(
        "formula",
        "These columns have " + std::to_string(pca.sd.size()) +
            " components, so the first argument of principal_component() must be from 1 to that.");
  const Index m = std::ssize(sources);
  return within_limit(weighted_sum(
      sources, pca.loadings.segment((static_cast<Index>(j) - 1) * m, m), pca.scaling, 0));
}

std::string cluster_rule(const Table& columns, const Names& sources, double k) {
  require_whole(k, "k", 2);
  const Scaling scaling = points_of(columns, "~ .", true).scaling;
  std::string closeness;
  std::string labels;
  int count = 0;
  for (const Vector& centre : cluster(columns, {.k = k}).centres) {
    // The nearest centre c is the one with the greatest c·z − ‖c‖² / 2.
    const Vector c = (centre - scaling.centre).cwiseQuotient(scaling.spread);
    closeness.append(count == 0 ? "" : ", ")
        .append(weighted_sum(sources, c, scaling, -c.squaredNorm() / 2));
    labels.append(count == 0 ? "\"" : ", \"").append(std::to_string(count + 1)).append("\"");
    ++count;
  }
  return within_limit("factor(max.col(cbind(" + closeness +
                      "), \"first\"), 1:" + std::to_string(count) + ", c(" + labels + "))");
}

}  // namespace chalkline

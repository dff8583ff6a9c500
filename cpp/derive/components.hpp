#pragma once

#include <string>

#include "formula/expression.hpp"

namespace chalkline {

// Rules that learn without a target. Each is written out in plain R, for the `columns` of the table
// that hold its `sources`.

/// principal_component(j, a, b, …): the score on the j-th component of the standardised columns.
std::string component_rule(const Table& columns, const Names& sources, double j);

/// k_means(k, a, b, …): the label of the nearest of k centres, in the standardised columns.
std::string cluster_rule(const Table& columns, const Names& sources, double k);

}  // namespace chalkline

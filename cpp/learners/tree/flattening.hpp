#pragma once

#include "learners/tree/growing.hpp"

namespace chalkline {

/// The nodes that are split, in the order of growth. Any past `most` become leaves.
Indices order_of_growth(std::vector<GrownNode>& nodes, double most);

/// Numbers the nodes as they appear, so that a node keeps its number while the tree grows.
FlatTree flattened(const std::vector<GrownNode>& nodes, const Indices& order);

}  // namespace chalkline

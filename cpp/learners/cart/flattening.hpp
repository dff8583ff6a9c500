#pragma once

#include "learners/cart/growing.hpp"

namespace chalkline {

/// The commonest class. A tie goes to the class that the parent favours.
int label_of(const GrownNodes& nodes, int index);

/// The nodes that are split, in the order of growth. Any past `most` become leaves.
Indices order_of_growth(GrownNodes& nodes, double most);

/// Numbers the nodes as they appear, so that a node keeps its number while the tree grows.
FlatTree flattened(const GrownNodes& nodes, const Indices& order);

}  // namespace chalkline

// Compiled for speed: it runs for each row.

#include "learners/cart/growing.hpp"

#include "core/error.hpp"
#include "core/limits.hpp"

namespace chalkline {

GrownNodes grow(Splitter& splitter, double max_depth) {
  GrownNodes nodes{{.last = splitter.start()}};
  for (int index = 0; index < std::ssize(nodes); ++index) {
    splitter.examine(nodes, index, nodes[index].depth < max_depth);
    GrownNode& node = nodes[index];
    if (node.ending != Ending::Split) continue;
    node.left = static_cast<int>(nodes.size());
    const int middle = splitter.divide(node, node.depth + 1 < max_depth);
    GrownNode left{index, node.depth + 1, node.first, middle};
    GrownNode right{index, node.depth + 1, middle, node.last};
    nodes.push_back(std::move(left));
    nodes.push_back(std::move(right));
  }
  return nodes;
}

std::vector<Variable> features_to_split(const Frame& frame, const TreeOptions& options) {
  if (frame.terms.has_interaction()) {
    throw InputError("formula",
                     "A tree finds interactions by itself, so join its features with +. To split "
                     "on a product, write I(a * b).");
  }
  std::vector<Variable> features = variables_of(frame);
  require_whole(options.max_depth, "maxDepth", 0);
  require_whole(options.min_leaf, "minLeaf", 1);
  require_whole(options.max_splits, "maxSplits", 0);
  if (!(options.alpha >= 0)) throw InputError("option", "“alpha” must be a number from 0 up.");
  return features;
}

}  // namespace chalkline

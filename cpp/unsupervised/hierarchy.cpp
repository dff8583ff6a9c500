// Compiled for speed: it runs for each row.

#include "unsupervised/hierarchy.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <cmath>
#include <map>
#include <numeric>
#include <vector>

#include "core/progress.hpp"
#include "unsupervised/k_means.hpp"

namespace chalkline {
namespace {

struct Merge {
  /// A point of each group.
  int a;
  int b;
  double height;
};

/// Lance and Williams's rule for the distance from a third group to the union of a and b. Ward's
/// distances are squared.
double to_union(Linkage linkage, double to_a, double to_b, double between,
                const Eigen::Array3d& sizes) {
  switch (linkage) {
    case Linkage::Single: return std::min(to_a, to_b);
    case Linkage::Complete: return std::max(to_a, to_b);
    case Linkage::Average: return (sizes[0] * to_a + sizes[1] * to_b) / (sizes[0] + sizes[1]);
    case Linkage::Ward: break;
  }
  return ((sizes[0] + sizes[2]) * to_a + (sizes[1] + sizes[2]) * to_b - sizes[2] * between) /
         sizes.sum();
}

/// Two groups that are each other's nearest will be joined sooner or later. Following nearest
/// neighbours until two agree finds every merge in n² steps, although not in order.
std::vector<Merge> merges_by_chain(const Matrix& x, Linkage linkage) {
  const auto n = static_cast<int>(x.rows());
  std::vector<Array> below(n);
  for (int i = 1; i < n; ++i) {
    below[i] = squared_distances(x, x.row(i)).head(i);
    if (linkage != Linkage::Ward) below[i] = below[i].sqrt();
  }
  const auto distance = [&](int a, int b) -> double& {
    return below[std::max(a, b)][std::min(a, b)];
  };
  Indices left = indices_below(n);
  Array sizes = Array::Ones(n);
  Indices chain;
  std::vector<Merge> merges;
  while (left.size() > 1) {
    if (chain.empty()) chain.push_back(left[0]);
    const int a = chain.back();
    // A tie goes to the group that led here, or the chain could go round for ever.
    const int previous = chain.size() > 1 ? chain[chain.size() - 2] : -1;
    int b = previous;
    for (const int other : left) {
      if (other != a && (b < 0 || distance(a, other) < distance(a, b))) b = other;
    }
    if (b != previous) {
      chain.push_back(b);
      continue;
    }
    const Stage stage(static_cast<double>(merges.size()), n);
    chain.resize(chain.size() - 2);
    const double between = distance(a, b);
    merges.push_back({a, b, linkage == Linkage::Ward ? std::sqrt(between) : between});
    std::erase(left, a);
    for (const int other : left) {
      // Rounding must not put a later merge below this one.
      if (other != b)
        distance(b, other) =
            std::max(between, to_union(linkage, distance(a, other), distance(b, other), between,
                                       {sizes[a], sizes[b], sizes[other]}));
    }
    sizes[b] += sizes[a];
  }
  return merges;
}

}  // namespace

Hierarchy agglomerate(const Matrix& x, Linkage linkage) {
  const auto n = static_cast<int>(x.rows());
  std::vector<Merge> found = merges_by_chain(x, linkage);
  std::ranges::stable_sort(found, {}, &Merge::height);
  Hierarchy hierarchy{.heights = Vector(n - 1)};
  boost::disjoint_sets_with_storage<> groups(n);
  Indices names(n);
  for (int i = 0; i < n; ++i) names[i] = -1 - i;
  for (int step = 0; step < n - 1; ++step) {
    const auto [a, b, height] = found[step];
    // Points come before merges, and of two alike the earlier is first.
    const auto [first, second] =
        std::ranges::minmax({names[groups.find_set(a)], names[groups.find_set(b)]}, {},
                            [](int name) { return std::pair(name > 0, std::abs(name)); });
    hierarchy.merges.insert(hierarchy.merges.end(), {first, second});
    hierarchy.heights[step] = height;
    groups.union_set(a, b);
    names[groups.find_set(a)] = step + 1;
  }
  return hierarchy;
}

Indices cut_tree(const Hierarchy& hierarchy, int k) {
  const auto n = static_cast<int>(hierarchy.heights.size()) + 1;
  // From the top down, each side of a merge takes the name of the highest merge over it.
  Indices of_merge(n);
  Indices codes(n);
  std::iota(of_merge.begin(), of_merge.end(), 0);
  std::iota(codes.begin(), codes.end(), n);
  for (int place = 2 * (n - k) - 1; place >= 0; --place) {
    const int side = hierarchy.merges[place];
    (side < 0 ? codes[-1 - side] : of_merge[side - 1]) = of_merge[place / 2];
  }
  return numbered_in_order(codes);
}

Indices numbered_in_order(Indices codes) {
  std::map<int, int> numbers;
  for (int& code : codes)
    code = numbers.try_emplace(code, static_cast<int>(numbers.size())).first->second;
  return codes;
}

}  // namespace chalkline

#include "learners/knn/neighbours.hpp"

#include <algorithm>

namespace chalkline {

/// The k nearest rows, and any that tie with the k-th.
Neighbourhood Neighbours::scan(const double* query) const {
  Neighbourhood all(size());
  for (int row = 0; row < size(); ++row) all[row] = {row, between(query, point(row))};
  std::ranges::nth_element(all, all.begin() + k - 1, comes_before);
  const double reach = all[k - 1].distance * tie_margin;
  std::erase_if(all, [&](const Neighbour& each) { return each.distance > reach; });
  std::ranges::sort(all, comes_before);
  share_ties(all, k);
  return all;
}

void share_ties(Neighbourhood& sorted, int k) {
  const double kth = sorted[k - 1].distance;
  const auto tied = std::ranges::partition_point(
      sorted, [&](const Neighbour& each) { return each.distance * tie_margin < kth; });
  const auto closer = static_cast<double>(tied - sorted.begin());
  const double share = (k - closer) / static_cast<double>(sorted.end() - tied);
  std::for_each(tied, sorted.end(), [&](Neighbour& each) { each.weight = share; });
}

}  // namespace chalkline

// Compiled for speed: it runs for each row.

#include "learners/knn/neighbours.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>

namespace chalkline {
namespace {

/// The distance by which there are k votes, if there are so many.
double kth_distance(const Neighbourhood& sorted, int k) {
  double votes = 0;
  for (const Neighbour& each : sorted) {
    votes += each.weight;
    if (votes >= k) return each.distance;
  }
  return infinity;
}

}  // namespace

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

Neighbours Neighbours::merged() const {
  const Index width = weights.size();
  const auto are_alike = [&](int a, int b) {
    return (classes == 0 || targets[a] == targets[b]) &&
           std::equal(point(a), point(a) + width, point(b));
  };
  const auto hash = [&](int row) {
    std::uint64_t mixed = classes == 0 ? 0 : static_cast<std::uint64_t>(targets[row]);
    for (Index j = 0; j < width; ++j)
      mixed = std::rotl(
          (mixed ^ std::bit_cast<std::uint64_t>(point(row)[j] + 0.0)) * 0x9E3779B97F4A7C15U, 23);
    return static_cast<size_t>(mixed ^ (mixed >> 32U));
  };
  std::unordered_map<int, int, decltype(hash), decltype(are_alike)> groups(size(), hash, are_alike);
  Neighbours fewer{{}, weights, unit, Vector::Zero(size()), classes, k, distance};
  Indices firsts;
  for (int row = 0; row < size(); ++row) {
    const auto [entry, is_new] = groups.try_emplace(row, static_cast<int>(firsts.size()));
    if (is_new) firsts.push_back(row);
    if (is_new) fewer.counts.push_back(0);
    const int group = entry->second;
    fewer.targets[group] += (targets[row] - fewer.targets[group]) / ++fewer.counts[group];
  }
  fewer.targets.conservativeResize(std::ssize(firsts));
  fewer.points.resize(std::ssize(firsts) * width);
  for (Index group = 0; group < std::ssize(firsts); ++group)
    std::copy_n(point(firsts[group]), width, &fewer.points[group * width]);
  return fewer;
}

void share_ties(Neighbourhood& sorted, int k) {
  const double kth = kth_distance(sorted, k);
  double closer = 0;
  double tied = 0;
  for (const Neighbour& each : sorted)
    (each.distance * tie_margin < kth ? closer : tied) += each.weight;
  for (Neighbour& each : sorted) {
    if (!(each.distance * tie_margin < kth)) each.weight *= (k - closer) / tied;
  }
}

// They are kept in order as they come, which is quick for the few that get this far.
void Nearest::admit(int row, double distance) {
  size_t place = found_.size();
  for (found_.emplace_back(); place > 0 && found_[place - 1].distance > distance; --place)
    found_[place] = found_[place - 1];
  const bool is_merged = !model_->counts.empty();
  found_[place] = {row, distance, is_merged ? model_->counts[row] : 1.0};
  if (is_merged)
    reach_ = kth_distance(found_, model_->k) * tie_margin;
  else if (std::ssize(found_) >= model_->k)
    reach_ = found_[model_->k - 1].distance * tie_margin;
  while (found_.back().distance > reach_) found_.pop_back();
}

void Nearest::finish(Neighbourhood& found) {
  if (!std::ranges::is_sorted(found_, comes_before)) std::ranges::sort(found_, comes_before);
  share_ties(found_, model_->k);
  found.swap(found_);
  found_.clear();
  reach_ = infinity;
}

}  // namespace chalkline

#include "stats/association.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "formula/values.hpp"
#include "numeric/polynomials.hpp"

namespace chalkline {
namespace {

double correlation(const Array& x, const Array& y) {
  if (x.size() < 2) return not_available;
  const Moments of_x = moments_of(x);
  const Moments of_y = moments_of(y);
  if (of_x.spread == 0 || of_y.spread == 0) return not_available;
  const double r = ((x - of_x.mean) / of_x.spread * (y - of_y.mean) / of_y.spread).mean();
  return std::clamp(r, -1.0, 1.0);
}

/// The correlation of the numbers with their groups' means.
double correlation_ratio(const Values& groups, const Array& numbers) {
  Array sums = Array::Zero(std::ssize(groups.levels));
  Array counts = sums;
  for (Index i = 0; i < numbers.size(); ++i) {
    sums[static_cast<Index>(groups.data[i])] += numbers[i];
    ++counts[static_cast<Index>(groups.data[i])];
  }
  const double spread = moments_of(numbers).spread;
  return spread > 0 ? moments_of(recoded(groups.data, sums / counts)).spread / spread
                    : not_available;
}

/// More rows can fill more bins.
Array binned(const Values& values) {
  const double bins =
      std::clamp(std::floor(std::sqrt(static_cast<double>(values.data.size()) / 10)), 2.0, 12.0);
  const auto few = static_cast<int>(bins);
  if (values.kind == Values::Kind::Category || distinct_values(values.data, few + 1) <= few)
    return values.data;
  const Array sorted = in_order(values.data);
  Array bin = Array::Zero(sorted.size());
  for (int k = 1; k < few; ++k) {
    // Ties at the top would otherwise share a bin with all that is below them.
    const double edge = quantile(sorted, k / bins);
    bin += edge < sorted.maxCoeff() ? (values.data > edge).cast<double>().eval()
                                    : (values.data == edge).cast<double>().eval();
  }
  return bin;
}

/// The share of the rows that has each value of x, of y, and each pair.
struct JointShares {
  std::map<double, double> of_x;
  std::map<double, double> of_y;
  std::map<std::pair<double, double>, double> of_pair;

  JointShares(const Array& x, const Array& y) {
    const double share = 1 / static_cast<double>(x.size());
    for (Index i = 0; i < x.size(); ++i) {
      of_x[x[i]] += share;
      of_y[y[i]] += share;
      of_pair[{x[i], y[i]}] += share;
    }
  }

  [[nodiscard]] double if_independent(const std::pair<double, double>& pair) const {
    return of_x.at(pair.first) * of_y.at(pair.second);
  }
};

/// Σ p(x, y) · log₂(p(x, y) / (p(x) · p(y))).
double mutual_information(const JointShares& shares) {
  double bits = 0;
  for (const auto& [pair, p] : shares.of_pair)
    bits += p * std::log2(p / shares.if_independent(pair));
  return bits > 1e-12 ? bits : 0;
}

double cramers_v(const JointShares& shares) {
  double sum = 0;
  for (const auto& [pair, p] : shares.of_pair) sum += p * p / shares.if_independent(pair);
  const auto fewer = static_cast<double>(std::min(shares.of_x.size(), shares.of_y.size()));
  return std::sqrt(std::max(0.0, sum - 1) / (fewer - 1));
}

}  // namespace

Matrix correlations(const Table& table) {
  const auto count = std::ssize(table.columns);
  Matrix found(count, count);
  for (Index j = 0; j < count; ++j) {
    for (Index k = 0; k <= j; ++k) {
      const Column& a = table.columns[j];
      const Column& b = table.columns[k];
      const Indices rows = table.complete_rows({a.name, b.name});
      found(j, k) = found(k, j) = correlation(a.values(rows), b.values(rows));
    }
  }
  return found;
}

std::vector<Association> associations(const Table& table, const std::string& target) {
  std::vector<Association> all;
  for (const Column& column : table.columns) {
    if (column.name == target) continue;
    Association& found = all.emplace_back(column.name);
    const Indices rows = table.complete_rows({column.name, target});
    if (rows.size() < 2) continue;
    const auto read = [&](const Column& each) {
      const Values values = values_at(each, rows);
      return each.levels ? as_category(values) : values;
    };
    const Values x = read(column);
    const Values y = read(table.column(target));
    const JointShares shares(binned(x), binned(y));
    found.information = mutual_information(shares);
    found.has_sign = x.levels.size() <= 2 && y.levels.size() <= 2;
    if (found.has_sign) {
      found.correlation = correlation(x.data, y.data);
    } else if (x.levels.size() > 2 && y.levels.size() > 2) {
      found.correlation = cramers_v(shares);
    } else {
      found.correlation =
          x.levels.size() > 2 ? correlation_ratio(x, y.data) : correlation_ratio(y, x.data);
    }
  }
  return all;
}

Distances distances_between_rows(const Table& table) {
  Indices rows = table.complete_rows(table.names());
  rows.resize(std::min<size_t>(rows.size(), 200));
  const auto n = std::ssize(rows);
  if (n < 2) return {};
  Matrix points = Matrix::Zero(std::ssize(table.columns), n);
  for (Index j = 0; j < points.rows(); ++j) {
    const Array x = table.columns[j].values(rows);
    const auto [mean, spread] = moments_of(x);
    if (spread > 0) points.row(j) = ((x - mean) / spread).transpose();
  }
  Distances found{Vector(n * (n - 1) / 2), 0};
  for (Index i = 0; i < n; ++i) {
    Vector far = (points.colwise() - points.col(i)).colwise().norm();
    found.relative.segment(i * (i - 1) / 2, i) = far.head(i);
    far[i] = far.maxCoeff();
    found.nearest_to_farthest += far.minCoeff() / far[i] / static_cast<double>(n);
  }
  found.relative /= found.relative.mean();
  return found;
}

}  // namespace chalkline

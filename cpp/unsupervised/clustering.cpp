#include "unsupervised/clustering.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/progress.hpp"
#include "core/text.hpp"
#include "unsupervised/tuned/bounded_k_means.hpp"

namespace chalkline {
namespace {

/// The best of several starts. Most of a long run's rounds move a few rows to little effect, so the
/// starts are compared before those, and only the best is finished.
Indices by_k_means(const Matrix& x, int k, const ClusterOptions& options, Names& notes) {
  if (k == 0) throw InputError("option", "k-means needs “k”, the number of clusters.");
  require_whole(options.starts, "starts", 1, 1000);
  Random random(options.seed);
  const Matrix across = x.transpose();
  const Index few = x.rows() > 2000 ? x.rows() / 250 : 0;
  KMeans best{.within = infinity};
  for (int start = 0; start < options.starts; ++start) {
    const Stage stage(start, options.starts);
    const Matrix centres = spread_out_centres(x, k, random);
    KMeans run =
        x.rows() <= 500 ? lloyd(x, centres) : tuned::bounded_k_means(x, across, centres, few);
    if (run.within < best.within) best = std::move(run);
  }
  if (!best.settled) best = tuned::bounded_k_means(x, across, best.centres);
  if (!best.settled)
    notes.push_back("Rows were still changing clusters after " + count_text(most_k_means_rounds) +
                    " rounds.");
  return numbered_in_order(best.codes);
}

}  // namespace

int checked_k(double k, Index rows) {
  require_whole(k, "k", 1);
  limits::clusters.enforce(k, "There would be");
  if (k > static_cast<double>(rows))
    throw InputError("too-few-rows", "“k” is " + count_text(k) +
                                         ", but the number of complete rows is only " +
                                         std::to_string(rows) + ". Lower k or add rows.");
  return static_cast<int>(k);
}

Clustering cluster(const Table& table, const ClusterOptions& options) {
  const auto [x, rows, columns, scaling, notes] =
      points_of(table, options.formula, options.standardize);
  Clustering found{.rows = rows, .columns = columns, .total_s_s = x.squaredNorm(), .notes = notes};
  const int k = options.k ? checked_k(*options.k, x.rows()) : 0;
  if (options.method == ClusterMethod::KMeans) {
    found.codes = by_k_means(x, k, options, found.notes);
  } else {
    limits::dendrogram_rows.enforce(
        static_cast<double>(x.rows()),
        "Hierarchical clustering compares every two rows, and the table has");
    const Hierarchy hierarchy = agglomerate(x, options.linkage);
    found.merges = hierarchy.merges;
    found.heights = hierarchy.heights;
    if (k == 0) return found;
    found.codes = cut_tree(hierarchy, k);
  }
  Matrix centres(std::ranges::max(found.codes) + 1, x.cols());
  for (Index i = 0; i < x.rows(); ++i) centres.row(found.codes[i]) = x.row(i);
  centres = moved_centres(x, found.codes, centres);
  found.within_s_s = within_sum_of_squares(x, found.codes, centres);
  const Matrix in_units = scaling.undone(centres);
  for (const auto& centre : in_units.rowwise()) found.centres.emplace_back(centre);
  if (centres.rows() < k)
    found.notes.emplace_back(
        "A centre lost all its rows to the others, so there are fewer than “k” clusters. Try more "
        "starts.");
  return found;
}

}  // namespace chalkline

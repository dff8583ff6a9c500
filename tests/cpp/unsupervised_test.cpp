#include <catch2/generators/catch_generators.hpp>

#include "helpers.hpp"
#include "unsupervised/hierarchy.hpp"
#include "unsupervised/tuned/bounded_k_means.hpp"

namespace chalkline::test {

TEST_CASE("k-means with bounds takes the same path as Lloyd's algorithm") {
  const int k = GENERATE(1, 2, 5, 9);
  const int columns = GENERATE(1, 3);
  const Matrix x = noise_column(301 * columns, k).reshaped(301, columns);
  Random random(1);
  const Matrix start = spread_out_centres(x, k, random);
  const KMeans plain = lloyd(x, start);
  const KMeans quick = tuned::bounded_k_means(x, x.transpose(), start);
  CHECK(quick.settled);
  CHECK(quick.codes == plain.codes);
  CHECK_THAT(quick.within, WithinAbs(plain.within, 1e-10));
}

TEST_CASE("k-means that is stopped early and then resumed ends where an unbroken run does") {
  const Matrix x = noise_column(6000, 1).reshaped(2000, 3);
  Random random(1);
  const Matrix start = spread_out_centres(x, 7, random);
  const KMeans early = tuned::bounded_k_means(x, x.transpose(), start, 20);
  CHECK_FALSE(early.settled);
  CHECK(tuned::bounded_k_means(x, x.transpose(), early.centres).codes == lloyd(x, start).codes);
}

TEST_CASE("a centre with no points stays where it is") {
  const Matrix x{{0}, {1}, {4}, {5}};
  const KMeans run = tuned::bounded_k_means(x, x.transpose(), Matrix{{1}, {100}, {4}});
  CHECK(run.centres.isApprox(Matrix{{0.5}, {100}, {4.5}}));
}

TEST_CASE("a hierarchy of four points, by hand") {
  const Matrix x{{7}, {0}, {1}, {3}};
  const Hierarchy average = agglomerate(x, Linkage::Average);
  CHECK(average.merges == Indices{-2, -3, -4, 1, -1, 2});
  CHECK(average.heights.isApprox(Vector{{1, 2.5, 17.0 / 3}}));
  CHECK(agglomerate(x, Linkage::Single).heights == Vector{{1, 2, 4}});
  CHECK(agglomerate(x, Linkage::Complete).heights == Vector{{1, 3, 7}});
  CHECK(cut_tree(average, 1) == Indices{0, 0, 0, 0});
  CHECK(cut_tree(average, 3) == Indices{0, 1, 1, 2});
}

}  // namespace chalkline::test

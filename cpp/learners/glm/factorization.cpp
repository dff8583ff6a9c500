#include "learners/glm/factorization.hpp"

#include <optional>
#include <ranges>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "numeric/gram.hpp"
#include "numeric/tuned/householder.hpp"

namespace chalkline {
namespace {

/// A column is redundant when less than this share of it is new. It is R's threshold, but applies
/// to centred columns, so a large mean does not make a column look redundant.
constexpr double redundancy = 1e-7;

/// ZᵀZ·γ = Zᵀy, by Cholesky's factorization. Nothing if the columns are nearly alike, unless it is
/// sure that some are redundant.
std::optional<TriangularSystem> by_normal_equations(const Reduced& reduced, const Vector& y,
                                                    double least_new) {
  const ModelMatrix& z = reduced.z;
  Array roots = reduced.root_weights;
  if (roots.size() == 0) roots.setOnes(z.rows());
  const Matrix gram = z.gram(roots.square());
  if (const auto r = cholesky_root(gram, least_new)) {
    return TriangularSystem{*r, r->triangularView<Eigen::Upper>().transpose().solve(
                                    z.transposed_times(roots * y.array()))};
  }
  NullSpace null = null_space(gram);
  if (null.redundant.empty()) return std::nullopt;
  for (Index k = 0; k < null.directions.cols(); ++k) {
    const int j = null.redundant[k];
    const double fresh = (roots * z.times(null.directions.col(k)).array()).matrix().norm();
    if (!(fresh <= redundancy * std::sqrt(gram(j, j)))) return std::nullopt;
  }
  return TriangularSystem{.redundant = std::move(null.redundant)};
}

/// Gram–Schmidt on R's columns, which have the same lengths and angles as Z's.
Indices redundant_columns(const Matrix& r) {
  Indices redundant;
  Matrix directions(r.rows(), r.cols());
  Index found = 0;
  for (int j = 0; j < r.cols(); ++j) {
    Vector fresh = r.col(j);
    const auto known = directions.leftCols(found);
    for (int pass = 0; pass < 2; ++pass) fresh -= known * (known.transpose() * fresh).eval();
    if (fresh.norm() > redundancy * r.col(j).norm()) {
      directions.col(found++) = fresh.normalized();
    } else {
      redundant.push_back(j);
    }
  }
  return redundant;
}

/// [Z y] = Q·[R c].
TriangularSystem by_qr(const Matrix& z, const Vector& y) {
  const Index p = z.cols();
  const Matrix triangle = tuned::qr_root(z, y);
  const Matrix r = triangle.topLeftCorner(p, p);
  return {r, triangle.col(p).head(p), redundant_columns(r)};
}

Reduced attempt(const Design& design, const Indices& kept, Basis::Mixing mixing, const Vector& y,
                Factorization method, const Vector& root_weights) {
  Reduced out{.kept = kept,
              .basis = Basis::conditioned(design, kept, mixing),
              .root_weights = root_weights};
  out.z = out.basis.view(design.frame);
  const bool is_asked = method == Factorization::NormalEquations;
  if (is_asked || out.z.rows() * out.z.cols() > 20'000) {
    if (auto system = by_normal_equations(out, y, is_asked ? 3e-4 : 3e-2)) {
      out.system = std::move(*system);
      out.used = Factorization::NormalEquations;
      return out;
    }
  }
  Matrix z = out.z.dense();
  if (root_weights.size() > 0) z.array().colwise() *= root_weights.array();
  out.system = by_qr(z, y);
  return out;
}

}  // namespace

/// R·γ = c, from the last row upwards.
Vector TriangularSystem::solve() const { return r.triangularView<Eigen::Upper>().solve(c); }

Matrix TriangularSystem::inverse() const {
  // The inverse is a triangle too, so each band of its columns needs only the rows above its end.
  Matrix inverse = Matrix::Identity(r.rows(), r.cols());
  for (Index first = 0; first < r.cols(); first += 64) {
    const Index end = std::min(first + 64, r.cols());
    Matrix band = inverse.block(0, first, end, end - first);
    Matrix(r.topLeftCorner(end, end)).triangularView<Eigen::Upper>().solveInPlace(band);
    inverse.block(0, first, end, end - first) = band;
  }
  return inverse;
}

Matrix TriangularSystem::orthonormal(Matrix z) const {
  r.triangularView<Eigen::Upper>().solveInPlace<Eigen::OnTheRight>(z);
  return z;
}

Reduced reduce(const Design& design, const Vector& y, Factorization method,
               const Vector& root_weights) {
  Indices kept = design.all_columns();
  while (!kept.empty()) {
    Indices redundant;
    // Only the second way of mixing tells which column is to blame.
    for (const auto mixing : {Basis::Mixing::Any, Basis::Mixing::Earlier}) {
      Reduced reduced = attempt(design, kept, mixing, y, method, root_weights);
      if (reduced.system.redundant.empty()) return reduced;
      redundant = std::move(reduced.system.redundant);
    }
    for (const int j : std::views::reverse(redundant)) kept.erase(kept.begin() + j);
  }
  throw InputError("constant-column", "There is nothing to fit, because every row is 0 in " +
                                          quoted_list(design.names) + ".");
}

}  // namespace chalkline

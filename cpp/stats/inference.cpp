#include "stats/inference.hpp"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace chalkline {
namespace {

// By default Boost works in long double, which WebAssembly emulates.
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Normal = boost::math::normal_distribution<double, InDoubles>;
using StudentsT = boost::math::students_t_distribution<double, InDoubles>;

template <class Distribution>
void test_each(Coefficients& table, const Indices& kept, const Vector& standard_errors,
               const Distribution& null) {
  const double reach = quantile(null, 0.975);
  for (Index j = 0; j < standard_errors.size(); ++j) {
    Coefficient& row = table[kept[j]];
    row.se = standard_errors[j];
    row.lower = row.estimate - reach * row.se;
    row.upper = row.estimate + reach * row.se;
    if (row.se == 0) continue;
    row.statistic = row.estimate / row.se;
    row.p = 2 * cdf(null, -std::abs(row.statistic));
  }
}

}  // namespace

Coefficients coefficient_table(const Design& design, const Indices& kept, const Vector& estimates) {
  Coefficients table;
  for (const std::string& name : design.names) table.push_back({.term = name});
  for (Index j = estimates.size() - 1; j >= 0; --j) {
    if (!std::isfinite(estimates[j])) refuse_magnitude(design.names[kept[j]]);
    table[kept[j]].estimate = estimates[j];
  }
  return table;
}

void add_inference(Coefficients& table, const Indices& kept, const Vector& standard_errors,
                   std::optional<double> degrees_of_freedom) {
  if (degrees_of_freedom) {
    test_each(table, kept, standard_errors, StudentsT(*degrees_of_freedom));
  } else {
    test_each(table, kept, standard_errors, Normal());
  }
}

double normal_95() { return quantile(Normal(), 0.975); }

}  // namespace chalkline

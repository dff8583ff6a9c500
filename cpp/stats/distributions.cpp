#include "stats/distributions.hpp"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <stdexcept>

// Boost's own errors are worded with streams, which would bring all of <locale> into the page.
namespace boost::math::policies {

template <class T>
T user_domain_error(const char* /*function*/, const char* message, const T& /*value*/) {
  throw std::domain_error(message);
}

template <class T>
T user_pole_error(const char* function, const char* message, const T& value) {
  return user_domain_error(function, message, value);
}

template <class T>
T user_evaluation_error(const char* function, const char* message, const T& value) {
  return user_domain_error(function, message, value);
}

template <class T>
T user_overflow_error(const char* function, const char* /*message*/, const T& value) {
  return user_domain_error(function, "a number is too large", value);
}

template <class T, class Whole>
Whole user_rounding_error(const char* function, const char* message, const T& value,
                          const Whole& /*limit*/) {
  return static_cast<Whole>(user_domain_error(function, message, value));
}

}  // namespace boost::math::policies

namespace chalkline {
namespace {

// By default Boost works in long double, which WebAssembly emulates.
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Normal = boost::math::normal_distribution<double, InDoubles>;
using StudentsT = boost::math::students_t_distribution<double, InDoubles>;

}  // namespace

double critical_value_95(std::optional<double> freedom) {
  return freedom ? quantile(StudentsT(*freedom), 0.975) : quantile(Normal(), 0.975);
}

double two_sided_p(double statistic, std::optional<double> freedom) {
  const double below = -std::abs(statistic);
  return 2 * (freedom ? cdf(StudentsT(*freedom), below) : cdf(Normal(), below));
}

double f_upper_tail(double f, double above, double below) {
  if (std::isinf(f)) return 0;
  return cdf(complement(boost::math::fisher_f_distribution<double, InDoubles>(above, below), f));
}

double chi_squared_upper_tail(double statistic, double freedom) {
  return cdf(
      complement(boost::math::chi_squared_distribution<double, InDoubles>(freedom), statistic));
}

double normal_quantile(double share) { return quantile(Normal(), share); }

}  // namespace chalkline

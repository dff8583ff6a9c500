#include "algebra/functions.hpp"

#include <algorithm>
#include <cmath>

#include "formula/evaluator.hpp"

namespace chalkline::algebra {
namespace {

Array single(double value) { return Array::Constant(1, value); }

Array repeated(const Array& x, Index count) {
  return x.size() == 1 ? Array::Constant(count, x[0]).eval() : x;
}

Array each(const Array& x, double (*f)(double)) { return x.unaryExpr(f); }

template <double (*f)(double)>
Array elementary(const Arguments& x) {
  return each(x[0], f);
}

double sign_of(double x) { return x == 0 ? 0 : x / std::abs(x); }

Array logarithm(const Arguments& x) {
  const Array natural = each(x[0], std::log);
  return x.size() == 1 ? natural : operate(natural, "/", each(x[1], std::log));
}

Array choose(const Arguments& x) {
  const Index count = std::max({x[0].size(), x[1].size(), x[2].size()});
  return (repeated(x[0], count) != 0).select(repeated(x[1], count), repeated(x[2], count));
}

/// Of one list, its greatest; of two, the greater in each row.
Array greatest(const Arguments& x) {
  if (x.size() == 1) return single(x[0].maxCoeff());
  return choose({operate(x[0], ">", x[1]), x[0], x[1]});
}

Array least(const Arguments& x) {
  if (x.size() == 1) return single(x[0].minCoeff());
  return choose({operate(x[0], "<", x[1]), x[0], x[1]});
}

const std::vector<Function> functions{
    {{"exp"}, 1, 1, elementary<std::exp>},
    {{"log", "ln"}, 1, 2, logarithm},
    {{"log2"}, 1, 1, elementary<std::log2>},
    {{"log10"}, 1, 1, elementary<std::log10>},
    {{"log1p"}, 1, 1, elementary<std::log1p>},
    {{"sqrt"}, 1, 1, elementary<std::sqrt>},
    {{"abs", "fabs", "absolute"}, 1, 1, elementary<std::fabs>},
    {{"sign", "sgn"}, 1, 1, elementary<sign_of>},
    {{"sin"}, 1, 1, elementary<std::sin>},
    {{"cos"}, 1, 1, elementary<std::cos>},
    {{"tanh"}, 1, 1, elementary<std::tanh>},
    {{"square"}, 1, 1, [](const Arguments& x) { return operate(x[0], "*", x[0]); }},
    {{"pow", "power"}, 2, 2, [](const Arguments& x) { return operate(x[0], "^", x[1]); }},
    {{"max", "pmax", "maximum"}, 1, 2, greatest},
    {{"min", "pmin", "minimum"}, 1, 2, least},
    {{"ifelse", "where"}, 3, 3, choose},
    {{"sum", "fsum"}, 1, 1, [](const Arguments& x) { return single(x[0].sum()); }},
    {{"mean", "average"}, 1, 1, [](const Arguments& x) { return single(x[0].mean()); }},
    {{"prod"}, 1, 1, [](const Arguments& x) { return single(x[0].prod()); }},
    {{"dot"}, 2, 2, [](const Arguments& x) { return single(operate(x[0], "*", x[1]).sum()); }},
    {{"length", "len"}, 1, 1, [](const Arguments& x) {
       return single(static_cast<double>(x[0].size()));
     }}};

}  // namespace

const Function* function_called(const std::string& name) {
  const auto found = std::ranges::find_if(
      functions, [&](const Function& each) { return std::ranges::count(each.names, name) > 0; });
  return found == functions.end() ? nullptr : &*found;
}

Array operate(const Array& a, const std::string& sign, const Array& b) {
  const Index count = std::max(a.size(), b.size());
  return combine(repeated(a, count), sign, repeated(b, count)).data;
}

}  // namespace chalkline::algebra

#include "core/error.hpp"

#include <cmath>

#include "core/text.hpp"

namespace chalkline {

void require_whole(double value, const std::string& option, double least, double most) {
  if (value >= least && value <= most && value == std::floor(value)) return;
  throw InputError("option", in_quotes(option) + " must be a whole number from " +
                                 count_text(least) +
                                 (std::isinf(most) ? " up" : " to " + count_text(most)) + ", not " +
                                 number_text(value) + ".");
}

void require_from_zero(double value, const std::string& option) {
  if (!std::isfinite(value) || value < 0)
    throw InputError("option", in_quotes(option) + " must be a number from 0 up.");
}

}  // namespace chalkline

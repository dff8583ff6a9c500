#include "core/limits.hpp"

#include <string>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chalkline {

void Limit::enforce(double amount, std::string_view subject) const {
  if (amount <= most) return;
  throw InputError("limit", std::string(subject) + " " + count_text(amount) + " " +
                                std::string(unit) + "; the limit is " + count_text(most) + ".");
}

}  // namespace chalkline

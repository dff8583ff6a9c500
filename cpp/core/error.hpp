#pragma once

#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

namespace chalkline {

/// Bad input. The message is written for a student and names the column or option at fault.
class InputError : public std::runtime_error {
 public:
  InputError(std::string code, const std::string& message)
      : std::runtime_error(message), code_(std::move(code)) {}

  [[nodiscard]] const std::string& code() const { return code_; }

 private:
  std::string code_;
};

/// Refuses an option that is not a whole number in its range.
void require_whole(double value, const std::string& option, double least,
                   double most = std::numeric_limits<double>::infinity());

/// The same for one that must be a finite number from 0 up.
void require_from_zero(double value, const std::string& option);

}  // namespace chalkline

#pragma once

#include "table/table.hpp"

namespace chalkline {

/// What `derive_column` works out, as a pandas series of the frame `d`. TRUE and FALSE are truth
/// values or, where there are gaps, 1 and 0.
std::string python_rule(const Table& table, const std::string& rule);

}  // namespace chalkline

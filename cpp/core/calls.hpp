#pragma once

namespace chalkline {

/// A list of functions that JavaScript may call. `tree_path` is `treePath` there.
template <auto... functions>
struct Calls {};

}  // namespace chalkline

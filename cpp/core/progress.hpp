#pragma once

namespace chalkline {

/// While it lasts, the work under way is the `index`-th of `count` equal parts, and the host is
/// told how much is done. A stage may have stages of its own.
class Stage {
 public:
  Stage(double index, double count);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage();

 private:
  double outer_start_;
  double outer_width_;
};

}  // namespace chalkline

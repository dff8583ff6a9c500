#include "core/progress.hpp"

#include "core/host.hpp"

namespace chalkline {
namespace {

double start = 0;
double width = 1;

}  // namespace

Stage::Stage(double index, double count) : outer_start_(start), outer_width_(width) {
  width /= count;
  start += index * width;
  if (host.report_progress != nullptr) host.report_progress(start);
}

Stage::~Stage() {
  start = outer_start_;
  width = outer_width_;
}

}  // namespace chalkline

#pragma once

#include "runtime/step.hpp"

namespace hyla::steps {

// Puts a failure of potrf's in the place of the eigensolver's info.
struct ReportIndefinite {
  const Int* minor;
  Int order;
  Int* info;

  static Index indices() { return 1; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index /*index*/) const {
    if (lanes.leads() && *minor != 0) *info = order + *minor;
  }
};

}  // namespace hyla::steps

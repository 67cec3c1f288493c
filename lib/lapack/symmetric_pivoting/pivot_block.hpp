#pragma once

#include "core/number.hpp"

namespace hyla {

// Solves with a 2 x 2 pivot [a, above; below, c]. Bunch and Kaufman choose one only where its diagonal is
// small beside the other two entries, so dividing by those first keeps the determinant in range.
template <class N>
class PivotBlock {
 public:
  HYLA_ANYWHERE PivotBlock(N a, N above, N below, N c)
      : above_(above), below_(below), p_(over(a, above)), q_(over(c, below)), determinant_(p_ * q_ - N(1)) {}

  HYLA_ANYWHERE void solve(N& x, N& y) const {
    const N u = over(x, above_);
    const N v = over(y, below_);
    x = over(q_ * u - v, determinant_);
    y = over(p_ * v - u, determinant_);
  }

 private:
  N above_;
  N below_;
  N p_;
  N q_;
  N determinant_;
};

}  // namespace hyla

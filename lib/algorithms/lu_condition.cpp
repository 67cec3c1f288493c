#include "algorithms/lu.hpp"
#include "algorithms/lu_solve.hpp"
#include "algorithms/norm_estimate.hpp"

namespace hyla {

template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, Norm norm, ConstMatrix<T> lu, Real<T> norm_of_a) {
  if (lu.empty()) return 1;
  if (norm_of_a == 0 || !std::isfinite(norm_of_a)) return 0;
  Stream& stream = executor.main();
  const Buffer<T> on_device(stream, lu.rows);
  // Halfway between 1 and A's size, so that neither the vectors nor the solutions leave the range
  // unless A is singular to working precision.
  const Real<T> scale = std::ldexp(Real<T>{1}, std::ilogb(norm_of_a) / 2);
  const double scaled_inverse_norm = estimate_one_norm<T>(lu.rows, [&](std::vector<T>& x, bool adjoint) {
    for (T& entry : x) entry *= scale;
    stream.copy<T>(packed(x.data(), lu.rows), on_device.view());
    const Op op = adjoint == (norm == Norm::one) ? Op::adjoint : Op::none;
    solve_factors(stream.queue<T>(), executor.tuning(), op, lu, on_device.view());
    stream.copy_now<T>(on_device.view(), packed(x.data(), lu.rows));
  });
  return scaled_inverse_norm == 0 ? 0 : Real<T>(scale / norm_of_a / scaled_inverse_norm);
}

#define INSTANTIATE(letter, T) \
  template Real<T> reciprocal_condition<T>(Executor&, Norm, ConstMatrix<T>, Real<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla

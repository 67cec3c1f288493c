#include "lapack/nonsymmetric_eigen/nonsymmetric.hpp"

#include "lapack/hessenberg/hessenberg.hpp"
#include "lapack/nonsymmetric_eigen/balance.hpp"
#include "lapack/nonsymmetric_eigen/conditions.hpp"
#include "lapack/schur/eigenvectors.hpp"

namespace hyla {
namespace {

template <class... Entries>
void make_nan(Stream& stream, Matrix<Entries>... results) {
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  (fill(stream, Part::all, nan, nan, results), ...);
}

// From a balanced matrix to its Schur form, for geev and gees.
template <Scalar T>
class SchurReduction {
 public:
  SchurReduction(Executor& executor, Index order, bool with_vectors)
      : norm(executor.main()),
        balancer(executor, order),
        stream_(executor.main()),
        reducer_(executor, order),
        tau_(stream_, order - 1),
        for_q_(executor, QrWorkspace<T>::Use::apply, with_vectors ? order : 0, order),
        iteration_(executor, order) {}

  // The form is left multiplied by `scaling`, and the eigenvalues are not. Returns info.
  Int run(Matrix<T> a, bool wants_form, Matrix<T> z, Eigenvalues<T> values) {
    const Range block = balancer.block();
    scaling = scale_into_range(stream_, norm, a);
    reducer_.reduce(a, block, tau_.view());
    if (!z.empty()) form_hessenberg_q<T>(for_q_, a, block, tau_.view(), z);
    clear_below_subdiagonal(stream_, a);
    const Index unconverged = iteration_.solve({a, block, wants_form, z.empty() ? z : z.row_block(block)});
    read_eigenvalues(stream_, a, {unconverged, block.end}, 1 / scaling, values);
    return unconverged > block.begin ? Int(unconverged) : 0;
  }

  NormReader<T> norm;
  Balancer<T> balancer;
  Real<T> scaling = 1;

 private:
  Stream& stream_;
  HessenbergReducer<T> reducer_;
  Buffer<T> tau_;
  QrWorkspace<T> for_q_;
  MultishiftQr<T> iteration_;
};

}  // namespace

template <Scalar T>
NonsymmetricOutcome<Real<T>> decompose_nonsymmetric(Executor& executor,
                                                    const NonsymmetricProblem<T>& problem) {
  const auto& [a, permutes, scales, values, left, right, balancing, value_conditions, vector_conditions] =
      problem;
  const Index n = a.rows;
  if (n == 0) return {0, {}, 0};
  Stream& stream = executor.main();
  const Matrix<T> z = right.empty() ? left : right;
  SchurReduction<T> reduction(executor, n, !z.empty());
  EigenvectorSolver<T> vectors(executor, z.empty() ? 0 : n, !left.empty());
  ConditionEstimator<T> conditions(value_conditions, vector_conditions);
  Balancer<T>& balancer = reduction.balancer;

  const bool is_finite = std::isfinite(reduction.norm.largest_part(a));
  if (is_finite && permutes) balancer.permute(a);
  if (is_finite && scales) balancer.scale(a);
  if (!balancing.empty()) put_all(stream, balancer.record(), balancing.data);
  NonsymmetricOutcome<Real<T>> outcome{Int(n), balancer.block(),
                                       balancing.empty() ? 0 : reduction.norm(Norm::one, a)};
  if (is_finite) {
    outcome.info = reduction.run(a, !z.empty() || !vector_conditions.empty(), z, values);
  } else {
    make_nan(stream, a, values.values, values.imaginary_parts);
  }
  if (outcome.info != 0) {
    make_nan(stream, left, right, value_conditions, vector_conditions);
    return outcome;
  }

  const std::array sides{std::pair(Side::left, left), std::pair(Side::right, right)};
  if (!z.empty()) vectors.choose(a);
  if (!right.empty()) copy(stream, Part::all, right, left);
  for (const auto& [side, v] : sides) {
    if (!v.empty()) vectors.solve(side, true, v);
  }
  conditions.estimate(stream, a, left, right, reduction.scaling);
  for (const auto& [side, v] : sides) {
    if (v.empty()) continue;
    vectors.normalize_for_geev(side, balancer.exponents(), v);
    balancer.permute_back(v);
  }
  scale_by<T>(stream, 1 / reduction.scaling, Part::all, {a});
  return outcome;
}

template <Scalar T>
Int find_schur_form(Executor& executor, Matrix<T> a, Eigenvalues<T> values, Matrix<T> z) {
  const Index n = a.rows;
  if (n == 0) return 0;
  Stream& stream = executor.main();
  SchurReduction<T> reduction(executor, n, !z.empty());
  if (!std::isfinite(reduction.norm.largest_part(a))) {
    make_nan(stream, a, values.values, values.imaginary_parts, z);
    return Int(n);
  }
  reduction.balancer.permute(a);
  const Int info = reduction.run(a, true, z, values);
  reduction.balancer.permute_back(z);
  scale_by<T>(stream, 1 / reduction.scaling, Part::all, {a});
  // Underflow may have changed the blocks.
  if (info == 0) read_eigenvalues<T>(stream, a, {0, n}, 1, values);
  return info;
}

template <Scalar T>
Int iterate_on_hessenberg(Executor& executor, const SchurProblem<T>& problem, bool z_starts_as_identity,
                          Eigenvalues<T> values) {
  const auto& [h, block, wants_form, z] = problem;
  Stream& stream = executor.main();
  const NormReader<T> norm(stream);
  MultishiftQr<T> iteration(executor, h.rows);
  clear_below_subdiagonal(stream, h);
  if (!std::isfinite(norm.largest_part(h))) {
    make_nan(stream, h, values.values, values.imaginary_parts, z);
    return Int(h.rows);
  }
  if (z_starts_as_identity) fill(stream, Part::all, 0, 1, z);
  // The rest is only ever multiplied by unitary matrices.
  const Matrix<T> inner = h.block(block, block);
  const Real<T> scaling = scale_into_range(stream, norm, inner);
  const Index unconverged = iteration.solve({h, block, wants_form, z.empty() ? z : z.row_block(block)});
  scale_by<T>(stream, 1 / scaling, Part::all, {inner});
  read_eigenvalues<T>(stream, h, {unconverged, block.end}, 1, values);
  return unconverged > block.begin ? Int(unconverged) : 0;
}

#define INSTANTIATE(letter, T)                                                                            \
  template NonsymmetricOutcome<Real<T>> decompose_nonsymmetric(Executor&, const NonsymmetricProblem<T>&); \
  template Int find_schur_form(Executor&, Matrix<T>, Eigenvalues<T>, Matrix<T>);                          \
  template Int iterate_on_hessenberg(Executor&, const SchurProblem<T>&, bool, Eigenvalues<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla

// A routine's input, its cost, and the check of its result.
#pragma once

#include "cli/matrices/device_copy.hpp"
#include "timing/matrices/generators.hpp"
#include "timing/matrices/known_values.hpp"
#include "timing/matrices/probes.hpp"
#include "timing/timing.hpp"

namespace hyla::timing {

// Named as in Operands.
template <Scalar T>
struct Data {
  Dense<T> a;
  Dense<T> b;
  Dense<T> vectors;
  Dense<Real<T>> values;
  Dense<Int> ipiv;
  Real<T> value = 0;
};

template <Scalar T>
class Problem {
 public:
  Problem(Routine routine, Size size, const Options& options, std::uint64_t seed = 1)
      : routine_(routine),
        uplo_(options.uplo),
        values_only_(options.values_only),
        m_(size.rows),
        n_(size.cols),
        k_(std::min(m_, n_)) {
    input_.ipiv = Dense<Int>(routine.is_lu() ? n_ : (routine.kind == Kind::syevr ? 2 * n_ : 0));
    input_.values = Dense<Real<T>>(routine.is_eigen() || routine.kind >= Kind::gesvd ? 2 * k_ : 0);
    if (is_spectral() && values_only_) {
      make_from_values(options.condition);
      return;
    }
    input_.a = make_matrix(options.condition, seed);
    if (routine.is_svd() || routine.kind == Kind::syevr) input_.b = Dense<T>(m_, k_);
    if (routine.is_svd()) input_.vectors = Dense<T>(k_, n_);
    if (is_spectral()) return;
    make_others(options.nrhs);
    if (routine.is_one_of({Kind::gecon, Kind::pocon, Kind::lange}))
      input_.value = norm_of_a_ = Real<T>(one_norm(input_.a));
    if (routine.is_one_of({Kind::getrs, Kind::getri, Kind::gecon})) factor_first(Kind::getrf);
    if (routine.is_one_of({Kind::potrs, Kind::potri, Kind::pocon})) factor_first(Kind::potrf);
    if (routine.takes_q()) factor_first(Kind::geqrf);
    if (routine.is_one_of({Kind::gecon, Kind::pocon})) call_routine(Interface::lapacke, operands(input_));
  }

  const Data<T>& input() const { return input_; }

  Operands<T> operands(Data<T>& data) const {
    const auto view = [](auto& a) { return packed(a.data(), a.rows(), a.cols()); };
    return {routine_,          uplo_,        view(data.a),     view(data.b), view(data.vectors),
            view(data.values), values_only_, data.ipiv.data(), norm_of_a_,   &data.value};
  }

  // LAPACK's leading terms; 0 where memory sets the pace, or where the methods differ in their work.
  double flops() const {
    return (ComplexScalar<T> ? 4 : 1) * real_flops(m_, n_, input_.b.rows(), input_.b.cols());
  }

  double residual(const Data<T>& result) const {
    const Dense<T>& a = original_.size() > 0 ? original_ : input_.a;
    const T* tau = result.vectors.data();
    if (is_spectral()) return values_only_ ? values_residual(result.values) : spectral_residual(result);
    if (routine_.solves()) return large_solution_residual(a, top_rows(result.b, n_), top_rows(input_.b, m_));
    switch (routine_.kind) {
      case Kind::getrf:
        return lu_residual(a, result.a, result.ipiv);
      case Kind::potrf:
        return cholesky_residual(uplo_, a, result.a);
      case Kind::potri:
        return inverse_residual(a, hermitian_of(uplo_, result.a));
      case Kind::getri:
      case Kind::trtri:
        return inverse_residual(a, result.a);
      case Kind::gecon:
      case Kind::pocon:
        return worse(result.value / input_.value, input_.value / result.value);
      case Kind::geqrf:
        return qr_residual(routine_.form, a, result.a, tau);
      case Kind::orgqr:
        return q_residual(routine_.form, input_.a, tau, result.a);
      case Kind::ormqr: {
        const Dense<T> z = probe<T>(input_.b.cols());
        return distance(product(result.b, z), times_q(routine_.form, input_.a, tau, product(input_.b, z)),
                        z.rows() + k_);
      }
      case Kind::ggrqf:
        return worse(qr_residual(rq, a, result.a, tau),
                     qr_residual({}, input_.b, result.b, tau + k_,
                                 [&](const Dense<T>& z) { return times_q(rq, result.a, tau, z); }));
      case Kind::gglse: {
        const Index p = input_.b.rows();
        const Dense<T> x = block(result.vectors, {m_ + p, m_ + p + n_}, {0, 1});
        return worse(large_solution_residual(a, x, top_rows(input_.vectors, m_)),
                     large_solution_residual(input_.b, x, block(input_.vectors, {m_, m_ + p}, {0, 1})));
      }
      default:
        return std::abs(result.value / input_.value - 1) / (double(m_) * unit_roundoff<T>);
    }
  }

 private:
  bool is_spectral() const { return routine_.is_svd() || routine_.is_eigen(); }

  // Without vectors there is no residual to form, so the matrix is made from the values that it must give.
  void make_from_values(double given_condition) {
    const double condition = given_condition > 1 ? given_condition : 100;
    expected_values_ = known_values<T>(k_, condition);
    if (routine_.is_eigen()) std::reverse(expected_values_.data(), expected_values_.data() + k_);
    input_.a = routine_.is_eigen() ? with_condition<T>(n_, condition, true)
                                   : with_known_values<T>(m_, n_, condition);
  }

  double values_residual(const Dense<Real<T>>& values) const {
    return distance(top_rows(values, k_), expected_values_, spectral_order());
  }

  Index spectral_order() const { return k_ + Index(std::sqrt(m_ + n_)); }

  double spectral_residual(const Data<T>& result) const {
    const Dense<T>& left = result.b.size() > 0 ? result.b : result.a;
    const auto from_right = [&](const Dense<T>& z) {
      return routine_.is_svd() ? product(result.vectors, z) : adjoint_product(left, z);
    };
    const Dense<T> z = probe<T>(n_);
    const Dense<T> y = probe<T>(k_);
    Dense<T> middle = from_right(z);
    for (Index i = 0; i < k_; i++) middle(i) *= result.values(i);
    const Index order = spectral_order();
    const Dense<T> to_right = routine_.is_svd() ? adjoint_product(result.vectors, y) : product(left, y);
    return worse(distance(product(left, middle), product(input_.a, z), order),
                 worse(distance(adjoint_product(left, product(left, y)), y, order),
                       distance(from_right(to_right), y, order)));
  }

  Dense<T> make_matrix(double condition, std::uint64_t seed) const {
    if (routine_.is_eigen()) return positive_definite<T>(n_, seed);
    if (!routine_.takes_triangle())
      return condition > 1 ? ill_conditioned<T>(m_, n_, condition) : random_matrix<T>(m_, n_, seed);
    const bool triangular = routine_.is_one_of({Kind::trtrs, Kind::trtri});
    return triangular ? triangle_of({uplo_}, positive_definite<T>(n_, seed)) : positive_definite<T>(n_, seed);
  }

  // Least-squares data is consistent, so that its residual tells.
  void make_others(Index nrhs) {
    if (routine_.kind == Kind::gglse) {
      const Index p = std::max(n_ - m_, n_ / 4);
      input_.b = random_matrix<T>(p, n_, 2);
      input_.vectors = Dense<T>(m_ + p + n_);
      std::copy_n(product(input_.a, probe<T>(n_)).data(), m_, input_.vectors.data());
      std::copy_n(product(input_.b, probe<T>(n_)).data(), p, input_.vectors.data() + m_);
      return;
    }
    if (routine_.kind >= Kind::geqrf) input_.vectors = Dense<T>(2 * k_);
    if (routine_.kind == Kind::ggrqf) input_.b = random_matrix<T>(m_, n_, 2);
    if (routine_.solves() || routine_.kind == Kind::ormqr)
      input_.b = random_matrix<T>(std::max(m_, n_), nrhs, 2);
    if (routine_.is_least_squares() && m_ > n_) input_.b = product(input_.a, top_rows(input_.b, n_));
  }

  void factor_first(Kind kind) {
    if (!routine_.takes_q()) original_ = input_.a;
    Operands<T> in = operands(input_);
    in.routine.kind = kind;
    checked(call_routine(Interface::host, in));
  }

  // b is p x r.
  double real_flops(double m, double n, double p, double r) const {
    const auto qr = [](double rows, double cols) {
      const double k = std::min(rows, cols);
      return 2 * k * k * (std::max(rows, cols) - k / 3);
    };
    const auto ormqr = [](double rows, double cols, double vectors) {
      const double k = std::min(rows, cols);
      return 2 * k * vectors * (2 * std::max(rows, cols) - k);
    };
    const double third = n * n * n / 3;
    const double solve = std::min(m, n) * std::min(m, n) * r;
    switch (routine_.kind) {
      case Kind::getrf:
      case Kind::gesv:
      case Kind::potri:
        return 2 * third + 2 * solve;
      case Kind::getri:
        return 4 * third;
      case Kind::potrf:
      case Kind::posv:
      case Kind::trtri:
        return third + 2 * solve;
      case Kind::getrs:
      case Kind::potrs:
        return 2 * solve;
      case Kind::trtrs:
        return solve;
      case Kind::geqrf:
      case Kind::orgqr:
        return qr(m, n);
      case Kind::ormqr:
        return ormqr(m, n, r);
      case Kind::gels:
        return qr(m, n) + ormqr(m, n, r) + solve;
      case Kind::ggrqf:
      case Kind::gglse:
        return qr(p, n) + 2 * std::min(p, n) * m * (2 * n - std::min(p, n)) + qr(m, n);
      default:
        return 0;
    }
  }

  Routine routine_;
  char uplo_;
  bool values_only_;
  Index m_;
  Index n_;
  Index k_;
  Data<T> input_;  // its value is the expected one
  Dense<T> original_;
  Real<T> norm_of_a_ = 0;
  Dense<Real<T>> expected_values_;
};

}  // namespace hyla::timing

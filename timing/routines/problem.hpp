// One routine's input at one size, with what is needed to check its result.
#pragma once

#include "timing/routines/routine.hpp"

namespace hyla::timing {

// Owns the arrays that Operands points to, under the same names.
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
  // The routine must be one of routines(), which outlive the problem.
  Problem(const Routine& routine, Size size, const Options& options, std::uint64_t seed = 1)
      : routine(&routine),
        m(size.rows),
        n(size.cols),
        k(std::min(m, n)),
        nrhs(options.nrhs),
        lowest(std::max<Index>(1, n * options.lowest / 100)),
        uplo(options.uplo),
        values_only(options.values_only),
        condition(options.condition),
        matrix(options.matrix),
        seed(seed) {
    routine.functions<T>().make_input(*this);
  }

  // Its `value` is the scalar result that is expected.
  const Data<T>& input() const { return input_; }
  Data<T>& input() { return input_; }

  Operands<T> operands(Data<T>& data) const {
    const auto view = [](auto& a) { return packed(a.data(), a.rows(), a.cols()); };
    return {routine,           uplo,        view(data.a),     view(data.b), view(data.vectors),
            view(data.values), values_only, data.ipiv.data(), norm_of_a,    &data.value};
  }

  double flops() const {
    return routine->flops<T>({double(m), double(n), double(input_.b.rows()), double(input_.b.cols())});
  }

  double residual(const Data<T>& result) const { return routine->functions<T>().residual(*this, result); }

  // What was asked for. A is m x n, and k is the smaller of the two.
  const Routine* routine;
  Index m;
  Index n;
  Index k;
  Index nrhs;
  Index lowest;  // how many eigenvalues, for the routines that select
  char uplo;
  bool values_only;
  double condition;
  std::string matrix;
  std::uint64_t seed;

  // The routine's make_input sets those of these that its call and its residual need.
  Dense<T> unfactored;  // A as it was, where the input holds its factors
  Real<T> norm_of_a = 0;
  Dense<Real<T>> expected_values;

 private:
  Data<T> input_;
};

}  // namespace hyla::timing

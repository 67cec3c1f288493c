// The arguments of dsgesv and dsposv: those of gesv or posv, and then x and iter.
#pragma once

#include "common/cholesky_arguments.hpp"
#include "common/lu_arguments.hpp"

namespace hyla {

template <Scalar T, class Plain>
struct MixedArguments : Plain {
  MixedArguments(const Plain& plain, T* x_data, Int ldx, Int* iter)
      : Plain(plain),
        x(matrix_operand({9, "x"}, "ldx", plain.b.transposed, x_data, plain.b.rows(), plain.b.cols(), ldx)) {
    check_present({11, "iter"}, iter);
  }
  Operand<T> x;
};

// With the precision's letter before it, the routine's name.
template <Scalar T>
constexpr const char* mixed_gesv = ComplexScalar<T> ? "cgesv" : "sgesv";
template <Scalar T>
constexpr const char* mixed_posv = ComplexScalar<T> ? "cposv" : "sposv";

}  // namespace hyla

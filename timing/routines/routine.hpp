// A routine that can be timed, as the rest of the program sees it. Each family's file fills these in.
#pragma once

#include <string_view>
#include <tuple>
#include <vector>

#include "cli/matrices/dense.hpp"
#include "core/view.hpp"
#include "hyla/hyla.h"
#include "timing/timing.hpp"

namespace hyla::timing {

struct Routine;
template <Scalar T>
struct Data;
template <Scalar T>
class Problem;

// The arrays of one call, all in host memory or all in device memory.
template <Scalar T>
struct Operands {
  const Routine* routine;
  char uplo;
  Matrix<T> a;
  Matrix<T> b;             // the second matrix: right-hand sides, or the vectors that a call returns
  Matrix<T> vectors;       // tau, or whatever else a routine needs
  Matrix<Real<T>> values;  // singular values or eigenvalues, with room for as many again
  bool values_only;
  Int* ipiv;  // pivots, or any other integers
  Real<T> norm_of_a;
  Real<T>* value;  // a scalar result, which is always on the host
  bool row_major = false;
};

// These three take the same arguments, but for the first one and the device interface's info.
enum class Interface { lapacke, host, device };

// Operands under LAPACK's names. A is m x n, B is p x nrhs, and k is the smaller of m and n.
template <Scalar T>
struct Arguments : Operands<T> {
  Arguments(Interface interface, const Operands<T>& in, Int* info = nullptr, Index count = 1)
      : Operands<T>(in), interface(interface), info(info), count(count) {}

  Int leading_dimension(Int rows, Int cols) const { return std::max(this->row_major ? cols : rows, 1); }

  Interface interface;
  Int* info;
  Index count;  // The problems of a batch follow each other without gaps.
  int layout = this->row_major ? HYLA_ROW_MAJOR : HYLA_COL_MAJOR;
  Int m = Int(this->a.rows);
  Int n = Int(this->a.cols);
  Int k = std::min(m, n);
  Int p = Int(this->b.rows);
  Int nrhs = Int(this->b.cols);
  Int lda = leading_dimension(m, n);
  Int ldb = leading_dimension(p, nrhs);
  Index stride_a = Index(m) * n;
  Index stride_b = Index(p) * nrhs;
};

// The sizes that a flop count depends on: A is m x n, and B is p x nrhs.
struct Extents {
  double m;
  double n;
  double p;
  double nrhs;
};

// The matrices on which a routine is timed. Tall and wide include square.
enum class Shapes { square, tall, wide, any };

// What a peer on the GPU would be asked to do.
struct PeerCase {
  Contender contender;
  Size size;
  int nrhs;
  bool batch;
};

// The facts about a routine that hold in every precision, with their defaults.
struct Traits {
  std::string_view name;               // without the precision's letter
  std::string_view complex_name = {};  // only where it differs
  Shapes shapes = Shapes::square;
  Orientation form = {};                // QR, LQ, QL or RQ
  bool takes_condition = true;          // whether --condition can shape its matrix
  bool takes_matrix = false;            // whether --matrix can
  bool batch_peer_writes_to_b = false;  // The peer's result goes to B, and Hyla's overwrites A.
  bool is_complex_only = false;         // Its real twin has an entry of its own.
};

// A routine's functions in one precision. entry.hpp says what each does.
template <Scalar T>
struct Functions {
  void (*make_input)(Problem<T>&) = nullptr;
  Int (*call)(const Arguments<T>&) = nullptr;
  double (*residual)(const Problem<T>&, const Data<T>&) = nullptr;
  Int (*call_batch)(const Arguments<T>&) = nullptr;
  Dense<T> (*mixed_matrix)(Index, double) = nullptr;
  Int (*call_mixed)(const Arguments<T>&, T*, Int*) = nullptr;
};

struct Routine : Traits {
  std::string_view family;
  double (*real_flops)(Extents);
  bool (*peer_takes)(const PeerCase&);
  std::tuple<Functions<float>, Functions<double>, Functions<std::complex<float>>,
             Functions<std::complex<double>>>
      precisions;

  template <Scalar T>
  const Functions<T>& functions() const {
    return std::get<Functions<T>>(precisions);
  }

  template <Scalar T>
  double flops(Extents extents) const {
    return (ComplexScalar<T> ? 4 : 1) * real_flops(extents);
  }

  bool takes(Size size) const {
    return size.rows == size.cols || shapes == Shapes::any ||
           shapes == (size.rows > size.cols ? Shapes::tall : Shapes::wide);
  }
};

const std::vector<Routine>& routines();

// Takes the real name without its precision, such as "getrf". Throws std::invalid_argument if there is none.
const Routine& routine_named(std::string_view name);

// Returns LAPACK's info. The device interface writes it to `info` instead, in device memory.
template <Scalar T>
Int call_routine(Interface interface, const Operands<T>& in, Int* info = nullptr) {
  return in.routine->template functions<T>().call({interface, in, info});
}

}  // namespace hyla::timing

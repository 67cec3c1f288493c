// Aggressive early deflation (Braman, Byers and Mathias, 2002), on the CPU: LAPACK's laqr2.
//
// The window is the last rows and columns of a Hessenberg matrix. It is joined to the rest by one subdiagonal
// entry, which becomes a column, the spike, as the window goes to Schur form. Eigenvalues beside negligible
// entries of the spike are final. The others are the next sweep's shifts.
#pragma once

#include <vector>

#include "core/matrix.hpp"

namespace hyla {

// Where the usual shifts stall, a shift is a diagonal entry plus this times the subdiagonal's size there. It
// lies on the unit circle, at an angle that shares no symmetry with a cyclic shift's eigenvalues.
constexpr std::complex<double> exceptional_offset(0.75, 0.6614378277661477);

struct Deflation {
  // How many eigenvalues at the window's end are final.
  Index count = 0;
  // The others, with conjugate pairs adjacent. The smallest come first, which suits graded matrices.
  std::vector<std::complex<double>> shifts;
};

// `h` is the window with the column before it, which is zero but for the joining entry. Unless nothing
// deflates, that becomes U^H h U, which is Hessenberg again, and `u` gets U. Both are in host memory.
template <Scalar T>
Deflation deflate_window(Matrix<T> h, Matrix<T> u);

}  // namespace hyla

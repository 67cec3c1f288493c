#pragma once

#include <type_traits>

#include "core/scalar.hpp"

namespace hyla {

// The function by which gees's caller chooses eigenvalues. A real one takes the two parts separately.
template <Scalar T>
using Selector = std::conditional_t<ComplexScalar<T>, Int (*)(const T*), Int (*)(const T*, const T*)>;

}  // namespace hyla

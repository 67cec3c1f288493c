#pragma once

namespace hyla {

// The singular values of a general matrix, or the eigenvalues of a Hermitian one.
enum class Spectrum { singular, eigen };

}  // namespace hyla

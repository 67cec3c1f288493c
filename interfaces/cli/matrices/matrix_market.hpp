// Matrix Market files, as dense matrices.
#pragma once

#include <iosfwd>
#include <string>
#include <variant>

#include "cli/matrices/dense.hpp"

namespace hyla::cli {

using AnyMatrix = std::variant<Dense<double>, Dense<std::complex<double>>>;

// Throws a message that starts with `name` and the line at fault.
AnyMatrix read_matrix_market(std::istream& in, const std::string& name);
AnyMatrix read_matrix_market(const std::string& path);

// In array format, with enough digits to read back the same bits.
template <Scalar T>
void write_matrix_market(std::ostream& out, const Dense<T>& a);

}  // namespace hyla::cli

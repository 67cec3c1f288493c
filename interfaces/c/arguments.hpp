// The checks that the catalog's generated code is made of. Each throws LAPACKE's code for the argument's
// position.
#pragma once

#include <cmath>
#include <string_view>

#include "c/operand.hpp"
#include "catalog/selector.hpp"
#include "core/error.hpp"

namespace hyla {

template <class... Pieces>
[[noreturn]] void reject(Argument argument, const Pieces&... cause) {
  throw Error(-argument.position, text("argument ", argument.position, " (", argument.name, ") ", cause...));
}

// The kernels, cuBLAS and the system's LAPACK count rows, columns and leading dimensions in 32 bits.
constexpr Index largest_dimension = std::numeric_limits<Int>::max();
// In a whole batch, so that no offset in bytes overflows.
constexpr Index most_entries = std::numeric_limits<Index>::max() / 32;

[[noreturn]] void reject_range(Argument argument, Index value, Index least, Index most);

inline Index check_range(Argument argument, Index value, Index least = 0, Index most = largest_dimension) {
  if (value < least || value > most) reject_range(argument, value, least, most);
  return value;
}

inline void check_present(Argument argument, const void* pointer, bool needed = true) {
  if (needed && pointer == nullptr) reject(argument, "is a null pointer");
}

// The leading dimension is the argument after the matrix. An array that is not `needed` may be null.
template <class T>
void take_matrix(Operand<T>& operand, Argument argument, const char* ld_name, int layout, const T* data,
                 Index rows, Index cols, Index ld, bool needed = true) {
  const bool row_major = layout == HYLA_ROW_MAJOR;
  check_range({argument.position + 1, ld_name}, ld, row_major ? cols : std::max<Index>(1, rows));
  check_present(argument, data, needed && rows > 0 && cols > 0);
  if (row_major) std::swap(rows, cols);
  operand.argument = argument;
  if (needed) operand.given = {{const_cast<T*>(data), rows, cols, ld}, {.transposed = row_major}};
}

template <class T>
void take_vector(Operand<T>& operand, Argument argument, const T* data, Index length) {
  check_present(argument, data, length > 0);
  operand.argument = argument;
  operand.given = {packed(const_cast<T*>(data), length)};
}

inline void take_vector(IntegerOperand& operand, Argument argument, IntegerPointer integers, Index length) {
  take_vector<Int>(operand, argument, integers.low_half(), length);
  operand.is_wide = integers.is_wide;
}

// The distance between a batch's arrays. Problems may share an array that is only read.
template <class T>
void take_step(Operand<T>& operand, Argument argument, Index step, Index count) {
  const Matrix<T> first = operand.given.stored;
  operand.count = count;
  if (count <= 1 || first.empty()) return;
  const Index span = first.stride * (first.cols - 1) + first.rows;
  operand.step = check_range(argument, step, operand.result().empty() ? 0 : span, most_entries / (count - 1));
}

// Returns the layout.
int check_layout(int layout, int position = 1);

// The letter's place in `choices`, in either case.
std::size_t choose(Argument argument, char letter, std::string_view choices);

// The options of the SVD, in the order "ASON", and of syevr, in the order "AVI".
enum class Job { all, thin, overwrite, none };
enum class Selection { all, by_value, by_place };
// Those of geevx, in the orders "NPSB" and "NEVB"; of hseqr, "NIV"; and of trevc, "RLB" and "ABS".
enum class Balancing { none, permute, scale, both };
enum class Sense { none, values, vectors, both };
enum class SchurVectors { none, from_identity, from_given };
enum class Sides { right, left, both };
enum class HowMany { all, transformed, selected };

// The functions that the catalog's extents may use.
using std::max;
using std::min;
inline Index by_side(Side side, Index left, Index right) { return side == Side::left ? left : right; }
inline Index by_op(Op op, Index plain, Index transposed) { return op == Op::none ? plain : transposed; }
inline Index by_jobv(bool wanted, Index count) { return wanted ? count : 0; }
inline Index by_job(Job job, Index all, Index thin) {
  return job == Job::all ? all : (job == Job::thin ? thin : 0);
}

}  // namespace hyla

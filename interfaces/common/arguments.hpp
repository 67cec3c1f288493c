// Checks of single arguments. Each throws LAPACKE's code for the argument's position.
#pragma once

#include <cmath>
#include <string_view>

#include "core/error.hpp"
#include "core/matrix.hpp"

namespace hyla {

struct Argument {
  int position;
  const char* name;
};

template <class... Pieces>
[[noreturn]] void reject(Argument argument, const Pieces&... cause) {
  throw Error(-argument.position, text("argument ", argument.position, " (", argument.name, ") ", cause...));
}

inline void check_size(Argument argument, Index size) {
  if (size < 0) reject(argument, "is ", size, ", but must not be negative");
}

inline void check_at_least(Argument argument, Index value, Index least) {
  if (value < least) reject(argument, "is ", value, ", but must be at least ", least);
}

inline void check_at_most(Argument argument, Index value, Index most) {
  if (value > most) reject(argument, "is ", value, ", but must be at most ", most);
}

inline void check_present(Argument argument, const void* pointer, bool needed = true) {
  if (needed && pointer == nullptr) reject(argument, "is a null pointer");
}

// The last two arguments of gecon and pocon.
template <class R>
void check_estimate(R anorm, const R* rcond) {
  if (anorm < 0 || std::isnan(anorm)) reject({6, "anorm"}, "is ", anorm, ", which no norm can be");
  check_present({7, "rcond"}, rcond);
}

// An array, and the argument that it came as. A leading dimension, if any, is the next argument.
template <class T>
struct Operand : UserMatrix<T> {
  Argument argument;
};

template <class T>
Operand<T> matrix_operand(Argument argument, const char* stride_name, bool row_major, T* data, Index rows,
                          Index cols, Index stride) {
  check_at_least({argument.position + 1, stride_name}, stride, row_major ? cols : std::max<Index>(1, rows));
  check_present(argument, data, rows > 0 && cols > 0);
  return {{{data, row_major ? cols : rows, row_major ? rows : cols, stride}, row_major}, argument};
}

template <class T>
Operand<T> vector_operand(Argument argument, T* data, Index count) {
  check_present(argument, data, count > 0);
  return {{packed(data, count)}, argument};
}

// The letter's place in `choices`, in either case.
std::size_t choose(Argument argument, char letter, std::string_view choices);

// True for row-major.
bool parse_layout(int layout);
inline Op parse_op(Argument argument, char letter) { return Op(choose(argument, letter, "NTC")); }
inline Side parse_side(Argument argument, char letter) { return Side(choose(argument, letter, "LR")); }
inline Uplo parse_half(Argument argument, char letter) { return Uplo(choose(argument, letter, "LU")); }
inline Diagonal parse_diagonal(Argument argument, char letter) {
  return Diagonal(choose(argument, letter, "NU"));
}
Norm parse_norm(Argument argument, char letter);
// Only the 1-norm and the infinity norm.
Norm parse_operator_norm(Argument argument, char letter);

}  // namespace hyla

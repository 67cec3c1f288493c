// Picks a routine's QR, LQ, QL or RQ form.
#pragma once

#include <array>

#include "core/view.hpp"
#include "runtime/host/system_lapack.hpp"

#define HYLA_OF_FORM(PICK, T, prefix, form, qr, lq, ql, rq)                                          \
  std::array{PICK(T, prefix, qr), PICK(T, prefix, lq), PICK(T, prefix, ql), PICK(T, prefix, rq)}.at( \
      (Orientation(form).transposed ? 1 : 0) + (Orientation(form).reversed ? 2 : 0))
#define HYLA_GEQRF(T, prefix, form) HYLA_OF_FORM(HYLA_ROUTINE, T, prefix, form, geqrf, gelqf, geqlf, gerqf)
#define HYLA_ORGQR(T, prefix, form) HYLA_OF_FORM(HYLA_Q_ROUTINE, T, prefix, form, gqr, glq, gql, grq)
#define HYLA_ORMQR(T, prefix, form) HYLA_OF_FORM(HYLA_Q_ROUTINE, T, prefix, form, mqr, mlq, mql, mrq)

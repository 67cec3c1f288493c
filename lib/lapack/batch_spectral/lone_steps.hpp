// How a LoneSolver's results get from the batch kernels to the steps that mend small values.
#pragma once

#include "lapack/batch_spectral/workspace.hpp"
#include "lapack/two_stage/divide_and_conquer/bisection.hpp"

namespace hyla::steps {

// Those steps' arrays, at the scale of the normalized matrix.
struct LoneArrays {
  static constexpr Index longest = SpectralLayout::most_without_record;

  double diagonal[longest];
  double off_diagonal[longest];
  Slot slots[longest];
  double refined[longest];
  Index slot_at[longest];
  Int info;  // of the batch kernels
};

// Fills the first three. It has one index.
template <class R>
struct TakeFromBatch {
  batch::Workspace<R> space;
  const R* values;
  LoneArrays* to;
  Summary* summary;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index /*index*/) const {
    const R* const diagonals = space.diagonals_of(0);
    const int exponent = -space.notes_of(0).exponent;
    lanes.visit({0, space.order}, [&](Index i) {
      to->diagonal[i] = ldexp(double(diagonals[i]), exponent);
      to->off_diagonal[i] = i + 1 < space.order ? ldexp(double(diagonals[space.order + i]), exponent) : 0;
      to->slots[i].value = values[i];
    });
    // An iteration that has not converged is reported as NaN is.
    if (lanes.leads() && to->info != 0) summary->scaling.not_finite = 1;
  }
};

}  // namespace hyla::steps

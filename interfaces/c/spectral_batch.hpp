// The hooks of the batched syevd and gesdd.
#pragma once

#include "c/batch_arguments.hpp"
#include "lapack/batch_spectral/spectral.hpp"
#include "transfer/host_copy.hpp"

namespace hyla::routines {

template <class E>
Batch<E> batch_of(const Operand<E>& operand) {
  return {operand.given, operand.step};
}

template <Scalar T>
SpectralBatch<T> spectral_problem(const BatchedSyevd<T>& in) {
  return {false, in.uplo,           in.count, batch_of(in.a), batch_of(in.w), {in.a.result(), in.a.step},
          {},    batch_of(in.infos)};
}

template <Scalar T>
SpectralBatch<T> spectral_problem(const BatchedGesdd<T>& in) {
  const auto vectors = [&](Job job, const Operand<T>& own) {
    return job == Job::overwrite ? Batch<T>{in.a.result(), in.a.step} : batch_of(own);
  };
  return {true,
          {},
          in.count,
          batch_of(in.a),
          batch_of(in.s),
          vectors(in.jobu, in.u),
          vectors(in.jobvt, in.vt),
          batch_of(in.infos)};
}

template <Scalar T>
Int lapacke_on(const BatchedSyevd<T>& in, Matrix<T> a, Index k) {
  return HYLA_SYSTEM(T, LAPACKE_ssyevd, LAPACKE_dsyevd, LAPACKE_cheevd, LAPACKE_zheevd)(
      in.layout, in.jobz ? 'V' : 'N', letter_of(in.uplo), Int(in.n), a.data, Int(a.stride),
      batch_of(in.w)[k].stored.data);
}

template <Scalar T>
Int lapacke_on(const BatchedGesdd<T>& in, Matrix<T> a, Index k) {
  // In row-major order, LAPACKE checks even the strides of vectors that are not wanted.
  const auto ld = [&](const Operand<T>& vectors) {
    return vectors.empty() ? Int(max<Index>({in.m, in.n, 1})) : vectors.ld();
  };
  return HYLA_LAPACKE(T, gesdd)(in.layout, "ASON"[int(in.jobz)], Int(in.m), Int(in.n), a.data, Int(a.stride),
                                batch_of(in.s)[k].stored.data, batch_of(in.u)[k].stored.data, ld(in.u),
                                batch_of(in.vt)[k].stored.data, ld(in.vt));
}

template <class In>
concept Spectral = requires(const In& in) {
  spectral_problem(in);
};

template <Spectral In>
void compute(In& in, Computation& on) {
  decompose_batch(on.executor, spectral_problem(in));
}

template <Spectral In>
Int on_executor(In& in, HostCall& /*host*/, Staging& staging) {
  decompose_batch_from_host(staging, spectral_problem(in));
  return 0;
}

template <Scalar T>
void fill_results_with_nan(const SpectralBatch<T>& problem, Index k) {
  fill_with_nan(problem.values[k]);
  fill_with_nan(problem.u[k]);
  fill_with_nan(problem.vt[k]);
}

// LAPACK destroys A, so it gets a copy.
template <Spectral In>
Int on_system(In& in, HostCall& host) {
  using T = typename In::Entry;
  const SpectralBatch<T> problem = spectral_problem(in);
  const Matrix<T> shape = in.a.given.stored;
  std::vector<T> entries(entries_for_lapack<T>(shape.rows, shape.cols));
  const Matrix<T> copy = packed(entries.data(), shape.rows, shape.cols);
  for (Index k = 0; k < problem.count; k++) {
    const Matrix<T> a = problem.a[k].stored;
    std::fill(entries.begin(), entries.end(), T{});
    for_each_entry(in.a.given.orientation.stored(problem.part_of_a()), a, [&](Index i, Index j) {
      copy(i, j) = i == j && !problem.is_svd ? T(std::real(a(i, j))) : a(i, j);
    });
    // LAPACK would refuse NaN, and may never end on Inf.
    const Int info = is_finite<T>(copy) ? lapacke_on(in, copy, k) : 1;
    if (info < 0 && k == 0) return info;
    if (info < 0) {
      host.invalidate_results();
      throw Error(HYLA_ERROR_SYSTEM, "the system's LAPACK ran out of memory in the middle of the batch");
    }
    if (!in.a.result().empty()) stream_out(bytes_of(copy), bytes_of(a));
    if (info > 0) fill_results_with_nan(problem, k);
    *problem.info[k].stored.data = std::min(info, 1);
  }
  return 0;
}

}  // namespace hyla::routines

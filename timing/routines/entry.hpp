// How a routine is described. It is one struct in its family's file, named in the Family at that file's end.
//
//   static member            says
//   traits                   its name and shapes
//   make_input(problem)      what it is given
//   call(arguments)          how it is called; returns info
//   residual(problem, data)  how wrong a result is; it passes below 30
//   real_flops(extents)      optional: its operations in real arithmetic
//   call_batch(arguments)    optional: how its batch is called
//   call_mixed(arguments, x, iter) and mixed_matrix(n, condition)
//                            optional: how its mixed-precision solver is called, and on what
//
// Its peers are overloads of cusolver, cusolver_batch and cusolver_mixed in the same file. Only
// peers/cusolver.cpp compiles those, so `hyla tune` and the tests use the entries without linking cuSOLVER.
#pragma once

#include "cli/matrices/device_copy.hpp"
#include "timing/matrices/generators.hpp"
#include "timing/matrices/probes.hpp"
#include "timing/routines/problem.hpp"

#ifdef HYLA_WITH_CUSOLVER
#include "timing/peers/cusolver.hpp"
#endif

namespace hyla::timing {

// The defaults of every entry.
struct Entry {
  // No rate is shown where memory sets the pace, or where the contenders' methods differ in their work.
  static double real_flops(Extents /*sizes*/) { return 0; }

  // Whether the routine's peer, if it has one, can take this case.
  static bool peer_takes(const PeerCase& asked) { return !is_other_svd(asked.contender); }
};

template <class... Entries>
struct Family {
  std::string_view name;
};

template <Scalar T>
auto call_through(const Arguments<T>& in, auto lapacke, auto host, auto device, auto... arguments) {
  if (in.interface == Interface::lapacke) return lapacke(in.layout, arguments...);
  if (in.interface == Interface::host) return host(in.layout, arguments...);
  if constexpr (std::is_invocable_v<decltype(device), hyla_context, decltype(arguments)...>) {
    return device(nullptr, arguments...);
  } else {
    return device(nullptr, arguments..., in.info);
  }
}

// These call a routine in precision T through the interface that `in` names. PICK finds the function from
// the precision, a prefix and the name, as HYLA_ROUTINE does.
#define CALL_BY(PICK, in, name, ...) \
  call_through(in, PICK(T, LAPACKE_, name), PICK(T, hyla_, name), PICK(T, hyla_device_, name), __VA_ARGS__)
#define CALL(in, ...) CALL_BY(HYLA_ROUTINE, in, __VA_ARGS__)
#define MIXED_ROUTINE(T, prefix, name) by_precision<T>(0, prefix##ds##name, 0, prefix##zc##name)
#define CALL_MIXED(in, ...) CALL_BY(MIXED_ROUTINE, in, __VA_ARGS__)
// LAPACKE has no batches.
#define CALL_BATCH(in, ...) CALL_BATCH_BY(HYLA_ROUTINE, in, __VA_ARGS__)
#define CALL_BATCH_BY(PICK, in, name, ...)                                            \
  (in.interface == Interface::device                                                  \
       ? PICK(T, hyla_device_, name##_batch)(nullptr, __VA_ARGS__, in.count, in.info) \
       : PICK(T, hyla_, name##_batch)(in.layout, __VA_ARGS__, in.count, in.info))

// Random, or with about the condition number that was asked for.
template <Scalar T>
Dense<T> general_matrix(const Problem<T>& p) {
  return p.condition > 1 ? ill_conditioned<T>(p.m, p.n, p.condition) : random_matrix<T>(p.m, p.n, p.seed);
}

// B has rows enough for the right-hand sides and for the solution.
template <Scalar T>
void add_right_hand_sides(Problem<T>& p) {
  p.input().b = random_matrix<T>(std::max(p.m, p.n), p.nrhs, 2);
}

// Makes the input of a routine that starts from the factors that Factorization returns.
template <class Factorization, Scalar T>
void make_factors(Problem<T>& p) {
  Factorization::make_input(p);
  p.unfactored = p.input().a;
  checked(Factorization::template call<T>({Interface::host, p.operands(p.input())}));
}

// A routine that overwrites B with the solution of A X = B.
struct Solver : Entry {
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    const Dense<T>& a = p.unfactored.size() > 0 ? p.unfactored : p.input().a;
    return large_solution_residual(a, top_rows(result.b, p.n), top_rows(p.input().b, p.m));
  }
};

// A routine that estimates the condition number from Factorization's factors. The system LAPACK's estimate is
// the reference, and the residual is the ratio of the two.
template <class Self, class Factorization>
struct ConditionEstimator : Entry {
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    make_factors<Factorization>(p);
    p.norm_of_a = Real<T>(one_norm(p.unfactored));
    Self::template call<T>({Interface::lapacke, p.operands(p.input())});
  }

  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return worse(result.value / p.input().value, p.input().value / result.value);
  }
};

}  // namespace hyla::timing

// LU with partial pivoting, and the routines that use its factors.
#pragma once

#include "timing/routines/entry.hpp"

namespace hyla::timing {

struct Getrf : Entry {
  static constexpr Traits traits{.name = "getrf"};
  static double real_flops(Extents e) { return 2 * e.n * e.n * e.n / 3; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.input().a = general_matrix(p);
    p.input().ipiv = Dense<Int>(p.n);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, getrf, in.n, in.n, in.a.data, in.lda, in.ipiv);
  }
  template <Scalar T>
  static Int call_batch(const Arguments<T>& in) {
    return CALL_BATCH(in, getrf, in.n, in.n, in.a.data, in.lda, in.stride_a, in.ipiv, in.n);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return lu_residual(p.input().a, result.a, result.ipiv);
  }
};

struct Getrs : Solver {
  static constexpr Traits traits{.name = "getrs"};
  static double real_flops(Extents e) { return 2 * e.n * e.n * e.nrhs; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    make_factors<Getrf>(p);
    add_right_hand_sides(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, getrs, 'N', in.n, in.nrhs, in.a.data, in.lda, in.ipiv, in.b.data, in.ldb);
  }
  template <Scalar T>
  static Int call_batch(const Arguments<T>& in) {
    return CALL_BATCH(in, getrs, 'N', in.n, in.nrhs, in.a.data, in.lda, in.stride_a, in.ipiv, in.n, in.b.data,
                      in.ldb, in.stride_b);
  }
};

struct Gesv : Solver {
  static constexpr Traits traits{.name = "gesv"};
  static double real_flops(Extents e) { return Getrf::real_flops(e) + Getrs::real_flops(e); }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Getrf::make_input(p);
    add_right_hand_sides(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, gesv, in.n, in.nrhs, in.a.data, in.lda, in.ipiv, in.b.data, in.ldb);
  }
  template <Scalar T>
  static Int call_batch(const Arguments<T>& in) {
    return CALL_BATCH(in, gesv, in.n, in.nrhs, in.a.data, in.lda, in.stride_a, in.ipiv, in.n, in.b.data,
                      in.ldb, in.stride_b);
  }
  template <Scalar T>
  static Dense<T> mixed_matrix(Index n, double condition) {
    return condition > 1 ? with_condition<T>(n, condition, false) : random_matrix<T>(n, n, 1);
  }
  template <Scalar T>
  static Int call_mixed(const Arguments<T>& in, T* x, Int* iter) {
    return CALL_MIXED(in, gesv, in.n, in.nrhs, in.a.data, in.lda, in.ipiv, in.b.data, in.ldb, x, in.ldb,
                      iter);
  }
};

struct Getri : Entry {
  static constexpr Traits traits{.name = "getri", .batch_peer_writes_to_b = true};
  static double real_flops(Extents e) { return 4 * e.n * e.n * e.n / 3; }
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    make_factors<Getrf>(p);
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, getri, in.n, in.a.data, in.lda, in.ipiv);
  }
  template <Scalar T>
  static Int call_batch(const Arguments<T>& in) {
    return CALL_BATCH(in, getri, in.n, in.a.data, in.lda, in.stride_a, in.ipiv, in.n);
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return inverse_residual(p.unfactored, result.a);
  }
};

struct Gecon : ConditionEstimator<Gecon, Getrf> {
  static constexpr Traits traits{.name = "gecon"};
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    return CALL(in, gecon, '1', in.n, in.a.data, in.lda, in.norm_of_a, in.value);
  }
};

constexpr Family<Getrf, Getrs, Gesv, Getri, Gecon> lu_family{"lu"};

#ifdef HYLA_WITH_CUSOLVER

template <Scalar T>
void cusolver(Getrf /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a}, {Array::a, Array::ipiv});
  int entries = 0;
  CUSOLVER(getrf_bufferSize, s.n, s.n, s.a, s.n, &entries);
  s.add(entries, [&s] { CUSOLVER(getrf, s.n, s.n, s.a, s.n, s.work(), s.in.ipiv, s.info()); });
}

template <Scalar T>
void cusolver(Getrs /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a, Array::b, Array::ipiv}, {Array::b});
  s.add(0, [&s] { CUSOLVER(getrs, CUBLAS_OP_N, s.n, s.nrhs, s.a, s.n, s.in.ipiv, s.b, s.n, s.info()); });
}

template <Scalar T>
void cusolver(Gesv /*routine*/, Cusolver<T>& s) {
  cusolver(Getrf{}, s);
  cusolver(Getrs{}, s);
  s.transfer({Array::a, Array::b}, {Array::a, Array::b, Array::ipiv});
}

// cuSOLVER has no getri, so this solves for the identity in the workspace.
template <Scalar T>
void cusolver(Getri /*routine*/, Cusolver<T>& s) {
  s.transfer({Array::a, Array::ipiv}, {Array::a});
  const Index entries = Index(s.n) * s.n;
  const std::shared_ptr<T> ones = allocate<T>(entries);
  cuda_copy(ones.get(), identity<T>(s.n).data(), entries);
  s.add(entries, [&s, ones, entries] {
    cuda_copy(s.work(), native(ones.get()), entries);
    CUSOLVER(getrs, CUBLAS_OP_N, s.n, s.n, s.a, s.n, s.in.ipiv, s.work(), s.n, s.info());
    cuda_copy(s.a, s.work(), entries);
  });
}

template <Scalar T>
void cusolver_batch(Getrf /*routine*/, const BatchPeer<T>& s) {
  CUBLAS(getrfBatched, s.n, s.a.get(), s.n, s.ipiv, s.info, s.count);
}

template <Scalar T>
void cusolver_batch(Getrs /*routine*/, const BatchPeer<T>& s) {
  Int bad_argument = 0;
  CUBLAS(getrsBatched, CUBLAS_OP_N, s.n, s.nrhs, s.a.get(), s.n, s.ipiv, s.b.get(), s.n, &bad_argument,
         s.count);
}

template <Scalar T>
void cusolver_batch(Gesv /*routine*/, const BatchPeer<T>& s) {
  cusolver_batch(Getrf{}, s);
  cusolver_batch(Getrs{}, s);
}

template <Scalar T>
void cusolver_batch(Getri /*routine*/, const BatchPeer<T>& s) {
  CUBLAS(getriBatched, s.n, s.a.get(), s.n, s.ipiv, s.b.get(), s.n, s.info, s.count);
}

// cuSOLVER has a mixed-precision gesv for each precision of the factors.
template <Scalar T>
std::vector<MixedPeer> cusolver_mixed(Gesv /*routine*/, const Operands<T>& in, T* x) {
  const auto n = Int(in.a.rows);
  const auto call = [=](auto routine, auto... rest) {
    require(routine(handles().solver, n, Int(in.b.cols), native(in.a.data), n, in.ipiv, native(in.b.data), n,
                    native(x), n, rest...),
            "cuSOLVER's mixed gesv");
  };
  const auto peer = [&](std::string_view factors, auto query, auto solve) {
    return MixedPeer{factors, [=]() -> std::function<Int()> {
                       std::size_t bytes = 0;
                       call(query, nullptr, &bytes);
                       return [=, work = allocate<std::byte>(Index(bytes)), info = allocate<Int>(1)] {
                         Int iter = 0;
                         call(solve, work.get(), bytes, &iter, info.get());
                         wait_for_gpu();
                         return iter;
                       };
                     }};
  };
#define PEER(factors, letters) peer(factors, cusolverDn##letters##gesv_bufferSize, cusolverDn##letters##gesv)
  if constexpr (ComplexScalar<T>) {
    return {PEER("FP32", ZC), PEER("TF32", ZY), PEER("BF16", ZE), PEER("FP16", ZK)};
  } else {
    return {PEER("FP32", DS), PEER("TF32", DX), PEER("BF16", DB), PEER("FP16", DH)};
  }
#undef PEER
}

#endif

}  // namespace hyla::timing

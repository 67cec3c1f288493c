#include "timing/gpu_peers.hpp"

#include "timing/cusolver_calls.hpp"

namespace hyla::timing {
namespace {

// A routine as a sequence of cuSOLVER's calls, which share one workspace.
template <Scalar T>
class Cusolver {
 public:
  explicit Cusolver(const Operands<T>& in)
      : in_(in),
        m_(in.a.rows),
        n_(in.a.cols),
        nrhs_(in.b.cols),
        a_(native(in.a.data)),
        b_(native(in.b.data)),
        tau_(native(in.vectors.data)),
        uplo_(in.uplo == 'U' ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER) {
    const Routine& routine = in.routine;
    if (routine.is_lu()) add_lu();
    if (routine.takes_triangle()) add_cholesky();
    if (routine.kind == Kind::trtri) add_trtri();
    if (routine.is_svd() || routine.is_eigen()) {
      steps_.push_back(prepare_spectral_peer(Contender::cusolver, in));
    } else if (routine.kind >= Kind::geqrf) {
      add_qr();
    }
    if (routine.is_one_of({Kind::trtrs, Kind::gels}))
      add_trsm(routine.kind == Kind::gels ? CUBLAS_FILL_MODE_UPPER : uplo_);
    memory_ = allocate<T>(std::max<Index>(most_entries_, 1));
    work_ = native(memory_.get());
  }
  Cusolver(const Cusolver&) = delete;
  Cusolver& operator=(const Cusolver&) = delete;
  ~Cusolver() = default;

  void run() const {
    for (const auto& step : steps_) step();
    require(cudaStreamSynchronize(nullptr), "cudaStreamSynchronize");
  }

  void run_from(const Operands<T>& host) const {
    const auto copy = [](auto to, auto from) { cuda_copy(to.data, from.data, to.rows * to.cols); };
    const bool factors_lu = in_.routine.is_one_of({Kind::getrf, Kind::gesv});
    copy(in_.a, host.a);
    if (!in_.routine.is_svd()) copy(in_.b, host.b);
    if (in_.routine.takes_q()) copy(in_.vectors, host.vectors);
    if (in_.routine.is_lu() && !factors_lu) cuda_copy(in_.ipiv, host.ipiv, n_);
    run();
    const bool destroys_a = in_.routine.is_svd() || (in_.routine.is_eigen() && in_.values_only);
    if (!in_.routine.only_reads_a() && !destroys_a) copy(host.a, in_.a);
    copy(host.values, in_.values);
    copy(host.b, in_.b);
    if (in_.routine.kind == Kind::geqrf || in_.routine.is_svd()) copy(host.vectors, in_.vectors);
    if (factors_lu) cuda_copy(host.ipiv, in_.ipiv, n_);
  }

 private:
  using Native = decltype(native<T>(nullptr));

  // The step gets the workspace size that was last asked for.
  void add(const std::function<void(int)>& step) {
    most_entries_ = std::max<Index>(most_entries_, asked_);
    steps_.emplace_back([step, entries = asked_] { step(entries); });
  }

  void add_lu() {
    const auto solve = [this](Int nrhs, Native b) {
      CUSOLVER(getrs, CUBLAS_OP_N, n_, nrhs, a_, n_, in_.ipiv, b, n_, info_.get());
    };
    if (in_.routine.is_one_of({Kind::getrf, Kind::gesv})) {
      CUSOLVER(getrf_bufferSize, n_, n_, a_, n_, &asked_);
      add([this](int) { CUSOLVER(getrf, n_, n_, a_, n_, work_, in_.ipiv, info_.get()); });
    }
    if (in_.routine.solves()) add([this, solve](int) { solve(nrhs_, b_); });
    if (in_.routine.kind != Kind::getri) return;
    most_entries_ = Index(n_) * n_;
    const std::shared_ptr<T> ones = allocate<T>(most_entries_);
    cuda_copy(ones.get(), identity<T>(n_).data(), most_entries_);
    add([this, solve, ones](int) {
      cuda_copy(memory_.get(), ones.get(), most_entries_);
      solve(n_, work_);
      cuda_copy(in_.a.data, memory_.get(), most_entries_);
    });
  }

  void add_cholesky() {
    if (in_.routine.is_one_of({Kind::potrf, Kind::posv})) {
      CUSOLVER(potrf_bufferSize, uplo_, n_, a_, n_, &asked_);
      add([this](int entries) { CUSOLVER(potrf, uplo_, n_, a_, n_, work_, entries, info_.get()); });
    }
    if (in_.routine.is_one_of({Kind::potrs, Kind::posv})) {
      add([this](int) { CUSOLVER(potrs, uplo_, n_, nrhs_, a_, n_, b_, n_, info_.get()); });
    }
    if (in_.routine.kind != Kind::potri) return;
    CUSOLVER(potri_bufferSize, uplo_, n_, a_, n_, &asked_);
    add([this](int entries) { CUSOLVER(potri, uplo_, n_, a_, n_, work_, entries, info_.get()); });
  }

  void add_trtri() {
    constexpr cudaDataType type = data_type<T>;
    std::size_t device_bytes = 0;
    std::size_t host_bytes = 0;
    require(cusolverDnXtrtri_bufferSize(handles().solver, uplo_, CUBLAS_DIAG_NON_UNIT, n_, type, a_, n_,
                                        &device_bytes, &host_bytes),
            "cuSOLVER's trtri_bufferSize");
    most_entries_ = divide_up(Index(device_bytes), sizeof(T));
    add([=, this, host = std::vector<std::byte>(host_bytes)](int) mutable {
      require(cusolverDnXtrtri(handles().solver, uplo_, CUBLAS_DIAG_NON_UNIT, n_, type, a_, n_, work_,
                               device_bytes, host.data(), host_bytes, info_.get()),
              "cuSOLVER's trtri");
    });
  }

  void add_qr() {
    const Kind kind = in_.routine.kind;
    if (!in_.routine.takes_q()) {
      CUSOLVER(geqrf_bufferSize, m_, n_, a_, m_, &asked_);
      add([this](int entries) { CUSOLVER(geqrf, m_, n_, a_, m_, tau_, work_, entries, info_.get()); });
    }
    if (kind == Kind::orgqr) {
      CUSOLVER_AS(orgqr_bufferSize, ungqr_bufferSize, m_, n_, n_, a_, m_, tau_, &asked_);
      add([this](int entries) {
        CUSOLVER_AS(orgqr, ungqr, m_, n_, n_, a_, m_, tau_, work_, entries, info_.get());
      });
    }
    if (kind != Kind::ormqr && kind != Kind::gels) return;
    const cublasOperation_t op =
        kind == Kind::ormqr ? CUBLAS_OP_N : (ComplexScalar<T> ? CUBLAS_OP_C : CUBLAS_OP_T);
    CUSOLVER_AS(ormqr_bufferSize, unmqr_bufferSize, CUBLAS_SIDE_LEFT, op, m_, nrhs_, n_, a_, m_, tau_, b_, m_,
                &asked_);
    add([this, op](int entries) {
      CUSOLVER_AS(ormqr, unmqr, CUBLAS_SIDE_LEFT, op, m_, nrhs_, n_, a_, m_, tau_, b_, m_, work_, entries,
                  info_.get());
    });
  }

  void add_trsm(cublasFillMode_t uplo) {
    add([this, uplo](int) {
      alignas(16) const T one = 1;
      const auto trsm = by_precision<T>(cublasStrsm, cublasDtrsm, cublasCtrsm, cublasZtrsm);
      require(trsm(handles().blas, CUBLAS_SIDE_LEFT, uplo, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, n_, nrhs_,
                   native(&one), a_, m_, b_, m_),
              "cuBLAS's trsm");
    });
  }

  Operands<T> in_;
  Int m_;
  Int n_;
  Int nrhs_;
  Native a_;
  Native b_;
  Native tau_;
  cublasFillMode_t uplo_;
  std::vector<std::function<void()>> steps_;
  int asked_ = 0;
  Index most_entries_ = 0;
  std::shared_ptr<T> memory_;
  Native work_ = nullptr;
  std::shared_ptr<Int> info_ = allocate<Int>(1);
};

}  // namespace

template <Scalar T>
std::function<void()> prepare_cusolver(const Operands<T>& device, const std::optional<Operands<T>>& host) {
  return [peer = std::make_shared<Cusolver<T>>(device), host] { host ? peer->run_from(*host) : peer->run(); };
}

template <Scalar T>
std::function<void()> prepare_gemm(Int n, const T* a, T* c, int repeats) {
  return [=] {
    alignas(16) const T one = 1;
    alignas(16) const T zero = 0;
    const auto gemm = by_precision<T>(cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm);
    for (int i = 0; i < repeats; i++) {
      require(gemm(handles().blas, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, native(&one), native(a), n, native(a),
                   n, native(&zero), native(c), n),
              "cublas?gemm");
    }
    require(cudaStreamSynchronize(nullptr), "cudaStreamSynchronize");
  };
}

#define INSTANTIATE(letter, T)                                                                            \
  template std::function<void()> prepare_cusolver(const Operands<T>&, const std::optional<Operands<T>>&); \
  template std::function<void()> prepare_gemm(Int, const T*, T*, int);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::timing

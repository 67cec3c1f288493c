#include "timing/cusolver_calls.hpp"
#include "timing/gpu_peers.hpp"

namespace hyla::timing {
namespace {

template <Scalar T>
class SpectralPeer {
 public:
  SpectralPeer(Contender contender, const Operands<T>& in)
      : in_(in),
        m_(in.a.rows),
        n_(in.a.cols),
        mode_(in.values_only ? CUSOLVER_EIG_MODE_NOVECTOR : CUSOLVER_EIG_MODE_VECTOR) {
    // Some of them check or write vectors that were not asked for.
    if (in.values_only && is_other_svd(contender)) {
      spare_ = allocate<T>(Index(m_ + n_) * n_);
      in_.b.data = spare_.get();
      in_.vectors.data = spare_.get() + Index(m_) * n_;
    }
    if (in.routine.is_eigen()) {
      prepare_syevd();
    } else if (contender == Contender::gesvdp) {
      prepare_gesvdp();
    } else if (contender == Contender::gesvdj) {
      prepare_gesvdj();
    } else if (contender == Contender::gesvda) {
      prepare_gesvda();
    } else {
      prepare_gesvd();
    }
    work_ = allocate<T>(std::max<Index>({1, entries_, divide_up(Index(device_bytes_), sizeof(T))}));
    on_host_.resize(host_bytes_);
  }
  SpectralPeer(const SpectralPeer&) = delete;
  SpectralPeer& operator=(const SpectralPeer&) = delete;
  ~SpectralPeer() = default;

  void run() const {
    call_();
    require(cudaStreamSynchronize(nullptr), "cudaStreamSynchronize");
  }

 private:
  static constexpr cudaDataType type = data_type<T>;
  static constexpr cudaDataType real_type = data_type<Real<T>>;

  // For cuSOLVER's 64-bit routines, whose size query takes the same leading arguments.
  template <class Query, class Routine, class... Arguments>
  void prepare(const char* name, Query query, Routine routine, Arguments... arguments) {
    require(query(handles().solver, nullptr, arguments..., &device_bytes_, &host_bytes_), name);
    call_ = [=, this] {
      require(routine(handles().solver, nullptr, arguments..., work_.get(), device_bytes_, on_host_.data(),
                      host_bytes_, info_.get()),
              name);
    };
  }

  void prepare_syevd() {
    prepare("cuSOLVER's syevd", cusolverDnXsyevd_bufferSize, cusolverDnXsyevd, mode_,
            in_.uplo == 'U' ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER, n_, type, in_.a.data, n_,
            real_type, in_.values.data, type);
  }

  void prepare_gesvd() {
    const char job = in_.values_only ? 'N' : 'S';
    prepare("cuSOLVER's gesvd", cusolverDnXgesvd_bufferSize, cusolverDnXgesvd, job, job, m_, n_, type,
            in_.a.data, m_, real_type, in_.values.data, type, in_.b.data, m_, type, in_.vectors.data, n_,
            type);
  }

  void prepare_gesvdp() {
    const auto gesvdp = [](auto... arguments) {
      double perturbation = 0;
      return cusolverDnXgesvdp(arguments..., &perturbation);
    };
    prepare("cuSOLVER's gesvdp", cusolverDnXgesvdp_bufferSize, gesvdp, mode_, 1, m_, n_, type, in_.a.data, m_,
            real_type, in_.values.data, type, in_.b.data, m_, type, in_.vectors.data, n_, type);
  }

  void prepare_gesvdj() {
    gesvdjInfo_t made = nullptr;
    require(cusolverDnCreateGesvdjInfo(&made), "cusolverDnCreateGesvdjInfo");
    const std::shared_ptr<gesvdjInfo> settings(made, cusolverDnDestroyGesvdjInfo);
    CUSOLVER(gesvdj_bufferSize, mode_, 1, m_, n_, native(in_.a.data), m_, in_.values.data, native(in_.b.data),
             m_, native(in_.vectors.data), n_, &entries_, made);
    call_ = [this, settings] {
      CUSOLVER(gesvdj, mode_, 1, m_, n_, native(in_.a.data), m_, in_.values.data, native(in_.b.data), m_,
               native(in_.vectors.data), n_, native(work_.get()), entries_, info_.get(), settings.get());
    };
  }

  void prepare_gesvda() {
    const Index tall = Index(m_) * n_;
    const Index square = Index(n_) * n_;
    CUSOLVER(gesvdaStridedBatched_bufferSize, mode_, n_, m_, n_, native(in_.a.data), m_, tall,
             in_.values.data, n_, native(in_.b.data), m_, tall, native(in_.vectors.data), n_, square,
             &entries_, 1);
    call_ = [=, this] {
      CUSOLVER(gesvdaStridedBatched, mode_, n_, m_, n_, native(in_.a.data), m_, tall, in_.values.data, n_,
               native(in_.b.data), m_, tall, native(in_.vectors.data), n_, square, native(work_.get()),
               entries_, info_.get(), nullptr, 1);
    };
  }

  Operands<T> in_;
  Int m_;
  Int n_;
  cusolverEigMode_t mode_;
  std::function<void()> call_;
  int entries_ = 0;
  std::size_t device_bytes_ = 0;
  std::size_t host_bytes_ = 0;
  std::shared_ptr<T> work_;
  std::shared_ptr<T> spare_;
  std::vector<std::byte> on_host_;
  std::shared_ptr<Int> info_ = allocate<Int>(1);
};

}  // namespace

template <Scalar T>
std::function<void()> prepare_spectral_peer(Contender contender, const Operands<T>& device) {
  return [peer = std::make_shared<SpectralPeer<T>>(contender, device)] { peer->run(); };
}

#define INSTANTIATE(letter, T) \
  template std::function<void()> prepare_spectral_peer(Contender, const Operands<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::timing

#include "lapack/refinement/mixed.hpp"

#include "blas/scaling.hpp"
#include "lapack/refinement/gmres.hpp"
#include "lapack/refinement/single_factors.hpp"

namespace hyla {
namespace {

// LAPACK's limit on the steps of refinement. Here each step of GMRES counts too.
constexpr Int most_steps = 30;

template <Scalar T>
bool can_gain(const Executor& executor, const MixedSystem<T>& system) {
  const Tuning& tuning = executor.tuning();
  if (tuning.mixed_from == 0) return true;
  const double from = double(tuning.mixed_from) / (executor.device().has_slow_double() ? 8 : 1);
  const auto n = double(system.a.rows);
  const double work =
      (ComplexScalar<T> ? 2 : 1) * (system.uplo ? 0.75 : 1) * (n - 64 * double(system.b.cols - 1));
  return work >= from;
}

template <Scalar T>
class Refinement {
 public:
  Refinement(Executor& executor, const MixedSystem<T>& system, Int exponent)
      : stream_(executor.main()),
        system_(system),
        factors_(executor, system, exponent),
        residual_(executor.main(), system.b.rows, system.b.cols) {}

  Int run(Int* info) {
    if (std::ranges::max(factors_.sizes_of(system_.b)) > std::numeric_limits<float>::max())
      return fell_back::overflow;
    // LAPACK's bound, less a rounding error, so that it holds however the caller forms the residual.
    const double root = std::sqrt(system_.a.rows);
    tolerance_ =
        factors_.norm_of_a() * std::numeric_limits<double>::epsilon() / 2 * std::max(root - 1, root / 2);
    factors_.factor(info);
    if (stream_.fetch(info) != 0) return fell_back::breakdown;
    clear(stream_, system_.x);
    factors_.add_solution(system_.b, system_.x);

    double before = std::numeric_limits<double>::infinity();
    for (Int steps = 0;;) {
      const std::vector<double> excesses = measure();
      const double worst = std::ranges::max(excesses);
      if (worst <= 1) return steps;
      const bool stalled = gmres_ && !(worst < before / 16);
      if (steps >= most_steps || std::isinf(worst) || stalled) return fell_back::stall;
      // Plain steps serve all columns at once, and GMRES takes a few for each.
      const auto unfinished =
          double(std::ranges::count_if(excesses, [](double excess) { return excess > 1; }));
      if (!gmres_ &&
          worst * std::pow(worst / before, std::min<double>(2 * unfinished, most_steps - steps)) <= 1) {
        factors_.add_solution(residual_.view(), system_.x);
        steps++;
      } else {
        steps += improve_by_gmres(excesses, most_steps - steps);
      }
      before = worst;
    }
  }

 private:
  // Forms the residual. Returns by what factor each column misses LAPACK's test, with infinity for NaN.
  std::vector<double> measure() const {
    copy(stream_, Part::all, system_.b, residual_.view());
    factors_.subtract_product(system_.x, residual_.view());
    std::vector<double> excesses = factors_.sizes_of(residual_.view());
    const std::vector<double> of_x = factors_.sizes_of(system_.x);
    for (std::size_t j = 0; j < of_x.size(); j++) {
      if (excesses[j] != 0) excesses[j] = excesses[j] / tolerance_ / of_x[j];
      if (std::isnan(excesses[j]) || std::isinf(of_x[j]))
        excesses[j] = std::numeric_limits<double>::infinity();
    }
    return excesses;
  }

  Int improve_by_gmres(const std::vector<double>& excesses, Int allowed) {
    if (!gmres_) gmres_.emplace(stream_, system_.a.rows, allowed);
    Index steps = 0;
    for (Index j = 0; j < system_.x.cols; j++) {
      if (excesses[j] <= 1 || steps == allowed) continue;
      // GMRES aims at half of what is needed, since LAPACK's test is in another norm.
      steps += gmres_->improve(factors_, residual_.view().col_block({j, j + 1}),
                               system_.x.col_block({j, j + 1}), 0.5 / excesses[j], allowed - steps);
    }
    return Int(steps);
  }

  Stream& stream_;
  const MixedSystem<T>& system_;
  SingleFactors<T> factors_;
  Buffer<T> residual_;
  std::optional<Gmres<T>> gmres_;
  double tolerance_ = 0;
};

template <Scalar T>
Int try_refinement(Executor& executor, const MixedSystem<T>& system, Int* info) try {
  Stream& stream = executor.main();
  const Buffer<Scaling> found(stream, 1);
  choose_scaling(stream, Target::unit, system.uplo ? part_of(*system.uplo) : Part::all, system.a,
                 found.data());
  const Scaling scaling = stream.fetch(found.data());
  if (scaling.not_finite != 0 || -scaling.exponent >= std::numeric_limits<float>::max_exponent)
    return fell_back::overflow;
  return Refinement<T>(executor, system, scaling.exponent).run(info);
} catch (const Error& error) {
  if (error.code() != HYLA_ERROR_OUT_OF_MEMORY) throw;
  return fell_back::no_gain;
}

}  // namespace

template <Scalar T>
Int solve_mixed(Executor& executor, const MixedSystem<T>& system, Int* info, Overlap* overlap) {
  Int iter = system.a.empty() ? 0 : fell_back::no_gain;
  if (!system.b.empty() && can_gain(executor, system)) {
    if (overlap != nullptr) overlap->await_columns(system.a.cols);
    iter = try_refinement(executor, system, info);
    if (iter >= 0) return iter;
  }
  copy(executor.main(), Part::all, system.b, system.x);
  system.uplo ? solve_positive_system(executor, *system.uplo, system.a, system.x, info, overlap)
              : solve_system(executor, system.a, system.pivots, system.x, info, overlap);
  return iter;
}

#define INSTANTIATE(letters, T) template Int solve_mixed(Executor&, const MixedSystem<T>&, Int*, Overlap*);
HYLA_FOR_EACH_MIXED_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla

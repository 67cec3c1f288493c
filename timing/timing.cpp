#include "timing/timing.hpp"

#include <charconv>
#include <chrono>
#include <iostream>
#include <map>

#include "timing/benchmarks/batch.hpp"
#include "timing/benchmarks/mixed.hpp"
#include "timing/clock.hpp"
#include "timing/gpu_peers.hpp"
#include "timing/report.hpp"
#include "timing/routines/problem.hpp"

namespace hyla::timing {
namespace {

// GEMM's rate on 8192^3, kept up for about as many flops as the timed call has: at its power limit a card
// runs a long job slower than a short one.
template <Scalar T>
double gemm_flops_per_second([[maybe_unused]] double flops) {
  if constexpr (HYLA_HAVE_CUDA) {
    constexpr Int n = 8192;
    constexpr double flops_each = (ComplexScalar<T> ? 8.0 : 2.0) * n * n * n;
    const int repeats = std::max(1, int(flops / flops_each));
    static std::map<int, double> rates;
    if (!rates.contains(repeats)) {
      const Dense<T> entries = random_matrix<T>(n, n, 4);
      const DeviceCopy<T> a(entries);
      const DeviceCopy<T> c(entries);
      // The card rests before each run, as it does while a timed call's input is restored.
      const auto rest = [] { std::this_thread::sleep_for(std::chrono::milliseconds(200)); };
      rates[repeats] =
          repeats * flops_each / median_seconds(3, rest, prepare_gemm(n, a.data(), c.data(), repeats));
    }
    return rates[repeats];
  }
  return 0;
}

std::string full_name(char precision, const Routine& routine) {
  const bool renamed = (routine.takes_q() || routine.is_eigen()) && (precision == 'c' || precision == 'z');
  return renamed ? text(precision, routine.is_eigen() ? "he" : "un", routine.name.substr(2))
                 : text(precision, routine.name);
}

constexpr std::string_view batch_ending = "_batch";
constexpr std::array<std::string_view, 4> mixed_names{"dsgesv", "zcgesv", "dsposv", "zcposv"};

bool is_mixed(const std::string& name) { return std::ranges::count(mixed_names, name) > 0; }

// For a batch or a mixed-precision routine, the plain one.
Routine routine_named(std::string name) {
  if (is_mixed(name)) name.erase(1, 1);
  if (name.ends_with(batch_ending)) name.resize(name.size() - batch_ending.size());
  return *std::find_if(routines.begin(), routines.end(),
                       [&](const Routine& routine) { return full_name(name[0], routine) == name; });
}

// One routine at one size.
template <Scalar T>
class Race {
 public:
  Race(Routine routine, Size size, const Options& options)
      : routine_(routine), options_(options), problem_(routine, size, options), data_(problem_.input()) {}

  bool has_peer(Contender contender) const {
    return cusolver_has(routine_, data_.a.rows(), data_.a.cols()) &&
           (routine_.is_svd() || !is_other_svd(contender));
  }

  std::vector<Row> run(Contender contender) {
    const double seconds = seconds_[contender] = time(contender);
    Row row{.routine = full_name(precision_letter<T>, routine_),
            .size = Size{data_.a.rows(), data_.a.cols()}.name(),
            .contender = std::string(contender_names.at(int(contender))),
            .ran_on = contender == Contender::lapack ? "lapack" : "cuda",
            .seconds = seconds,
            .flops_per_second = problem_.flops() / seconds,
            .residual = problem_.residual(data_),
            .may_fail = is_other_svd(contender)};
    if (contender >= Contender::hyla_device) {
      row.ran_on = hyla_last_route();
      const bool resident = contender == Contender::hyla_device;
      row.against_cusolver = seconds_[resident ? Contender::cusolver : Contender::cusolver_host] / seconds;
      row.against_lapack = seconds_[Contender::lapack] / seconds;
    }
    if (!options_.no_gemm && row.ran_on.starts_with("cuda") && problem_.flops() > 0) {
      row.share_of_gemm = row.flops_per_second / gemm_flops_per_second<T>(problem_.flops());
    }
    return {row};
  }

 private:
  // Between the two layouts. A shape is kept, since the call takes its sizes from it.
  void turn(Data<T>& data, bool to_rows) const {
    for (Dense<T>* each : {&data.a, &data.b, &data.vectors}) {
      const Dense<T> old = *each;
      for_each_column(old.rows(), old.cols(), [&](Index j) {
        for (Index i = 0; i < old.rows(); i++) {
          const Index by_rows = i * old.cols() + j;
          const Index by_columns = j * old.rows() + i;
          (*each)(to_rows ? by_rows : by_columns) = old(to_rows ? by_columns : by_rows);
        }
      });
    }
  }

  double time_on_host(const Data<T>& input, Contender contender, const std::function<void()>& work) {
    const auto restore = [&] {
      data_.a.copy_from(input.a);
      data_.ipiv.copy_from(input.ipiv);
      data_.b.copy_from(input.b);
      data_.vectors.copy_from(input.vectors);
      data_.value = 0;
    };
    return median_seconds(options_.runs, restore, work, contender == Contender::lapack);
  }

  double time_host_call(Contender contender) {
    Operands<T> host = problem_.operands(data_);
    host.row_major = options_.row_major;
    const auto work = [&] {
      contender == Contender::lapack ? call_routine(Interface::lapacke, host)
                                     : checked(call_routine(Interface::host, host));
    };
    if (!host.row_major) return time_on_host(problem_.input(), contender, work);
    Data<T> input = problem_.input();
    turn(input, true);
    const double seconds = time_on_host(input, contender, work);
    turn(data_, false);
    return seconds;
  }

  double time(Contender contender) {
    if (contender == Contender::lapack || contender == Contender::hyla_host) return time_host_call(contender);
    const Data<T>& input = problem_.input();
    const Operands<T> host = problem_.operands(data_);
    const DeviceCopy<T> a(input.a, options_.offset);
    const DeviceCopy<Int> ipiv(input.ipiv);
    const DeviceCopy<T> b(input.b);
    const DeviceCopy<Int> info(Dense<Int>(1));
    const DeviceCopy<T> vectors(input.vectors);
    const DeviceCopy<Real<T>> values(input.values);
    Operands<T> device = host;
    device.a.data = a.data();
    device.b.data = b.data();
    device.vectors.data = vectors.data();
    device.values.data = values.data();
    device.ipiv = ipiv.data();
    std::function<void()> work = [&] {
      checked(call_routine(Interface::device, device, info.data()));
      checked(hyla_context_synchronize(nullptr));
    };
    if constexpr (HYLA_HAVE_CUDA) {
      if (contender == Contender::cusolver_host)
        return time_on_host(input, contender, prepare_cusolver<T>(device, host));
      if (contender == Contender::cusolver) work = prepare_cusolver<T>(device, std::nullopt);
      if (is_other_svd(contender)) work = prepare_spectral_peer(contender, device);
    }
    const auto restore = [&] {
      a.set(input.a);
      b.set(input.b);
      vectors.set(input.vectors);
      data_.value = 0;
    };
    const double seconds = median_seconds(options_.runs, restore, work);
    a.get(data_.a);
    ipiv.get(data_.ipiv);
    b.get(data_.b);
    vectors.get(data_.vectors);
    values.get(data_.values);
    if (const Dense<T>& v = data_.vectors; is_other_svd(contender))
      data_.vectors =
          Dense<T>::from(v.cols(), v.rows(), [&](Index i, Index j) { return conjugate_of(v(j, i)); });
    return seconds;
  }

  Routine routine_;
  const Options& options_;
  Problem<T> problem_;
  Data<T> data_;
  std::map<Contender, double> seconds_;
};

std::vector<Contender> choose_contenders(const Options& options) {
  const bool host_executor = hyla_get_backend() == HYLA_BACKEND_HOST;
  std::vector<Contender> chosen;
  for (std::size_t i = 0; i < contender_names.size(); i++) {
    const auto contender = Contender(i);
    const bool named =
        std::count(options.contenders.begin(), options.contenders.end(), contender_names[i]) > 0;
    if (!named &&
        (!options.contenders.empty() || contender == Contender::gesvdj || contender == Contender::gesvda))
      continue;
    const bool needs_gpu = (contender > Contender::lapack && contender < Contender::hyla_device) ||
                           (contender == Contender::hyla_device && !host_executor);
    if (!needs_gpu || (!host_executor && hyla_gpu_description() != nullptr)) {
      chosen.push_back(contender);
      continue;
    }
    const std::string why =
        text(contender_names[i], " cannot run: ", host_executor ? "HYLA_BACKEND is host" : why_no_gpu());
    if (named) throw Error(HYLA_ERROR_NO_DEVICE, why);
    if (!is_other_svd(contender)) std::cerr << why << '\n';
  }
  return chosen;
}

// A race has `has_peer(contender)`, and `run(contender)`, which returns its rows.
template <class AnyRace>
bool run_races(Routine routine, const Options& options, const std::vector<Contender>& contenders,
               const Sink& sink) {
  bool passed = true;
  for (const std::string& name : options.sizes) {
    AnyRace race(routine, parse_size(name), options);
    const auto report = [&](Contender contender, const std::string& tuning) {
      for (Row& row : race.run(contender)) {
        row.tuning = tuning;
        sink(row);
        passed = passed && (row.residual < residual_threshold || row.may_fail);
      }
    };
    for (const Contender contender : contenders) {
      if (contender >= Contender::hyla_device && !options.tunings.empty()) {
        for (const std::string& tuning : options.tunings) {
          checked(hyla_set_tuning(tuning.c_str()));
          report(contender, tuning);
        }
      } else if (contender == Contender::lapack || contender >= Contender::hyla_device ||
                 race.has_peer(contender)) {
        report(contender, "");
      }
    }
  }
  return passed;
}

template <Scalar T>
bool run_routine(const std::string& name, const Options& options, const std::vector<Contender>& contenders,
                 const Sink& sink) {
  const Routine routine = routine_named(name);
  if constexpr (std::same_as<Real<T>, double>) {
    if (is_mixed(name)) return run_races<MixedRace<T>>(routine, options, contenders, sink);
  }
  return name.ends_with(batch_ending) ? run_races<BatchRace<T>>(routine, options, contenders, sink)
                                      : run_races<Race<T>>(routine, options, contenders, sink);
}

}  // namespace

std::string Size::name() const { return rows == cols ? text(rows) : text(rows, 'x', cols); }

Size parse_size(const std::string& name) {
  Size size{};
  const char* end = name.data() + name.size();
  const char* next = std::from_chars(name.data(), end, size.rows).ptr;
  size.cols = size.rows;
  if (end - next > 1 && (*next == 'x' || *next == 'X')) {
    size.cols = 0;
    next = std::from_chars(next + 1, end, size.cols).ptr;
  }
  if (next != end || size.rows < 1 || size.cols < 1) {
    throw std::invalid_argument(
        text("'", name, "' in --sizes is not N or MxN, with whole numbers from 1 to 2147483647"));
  }
  return size;
}

std::vector<std::string> known_routines() {
  std::vector<std::string> names;
  for (const Routine& routine : routines) {
    for (const char letter : std::string_view("sdcz")) {
      names.push_back(full_name(letter, routine));
      if (has_batch(routine)) names.push_back(text(names.back(), batch_ending));
    }
  }
  names.insert(names.end(), mixed_names.begin(), mixed_names.end());
  return names;
}

void check_options(const Options& options) {
  for (const std::string& name : options.routines) {
    const Routine routine = routine_named(name);
    if ((routine.takes_triangle() || routine.is_eigen()) && options.condition > 1 && !is_mixed(name))
      throw std::invalid_argument(name + " takes no --condition");
    if ((options.row_major || options.offset > 0) && (is_mixed(name) || name.ends_with(batch_ending)))
      throw std::invalid_argument(name + " takes neither --row-major nor --offset");
    for (const std::string& typed : options.sizes) {
      const Size size = parse_size(typed);
      if (size.rows == size.cols) continue;
      if (routine.kind < Kind::lange)
        throw std::invalid_argument(text(name, " is timed on square matrices, not ", typed));
      if (routine.takes_q() && routine.form.transposed != (size.rows < size.cols)) {
        throw std::invalid_argument(
            text(name, " takes a ", routine.form.transposed ? "wide" : "tall", " matrix, not ", typed));
      }
    }
  }
}

bool run(const Options& options, const Sink& sink) {
  for (const std::string& tuning : options.tunings) checked(hyla_set_tuning(tuning.c_str()));
  const std::vector<Contender> contenders = choose_contenders(options);
  bool passed = true;
  for (const std::string& name : options.routines) {
#define RUN_IF_NAMED(letter, T) \
  if (name[0] == precision_letter<T>) passed &= run_routine<T>(name, options, contenders, sink);
    HYLA_FOR_EACH_PRECISION(RUN_IF_NAMED)
  }
  return passed;
}

}  // namespace hyla::timing

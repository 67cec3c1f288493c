#include "c/host/driver.hpp"

#include <list>

#include "c/backend.hpp"
#include "c/host/narrow_copies.hpp"
#include "core/process/untrapped.hpp"
#include "runtime/executor_lease.hpp"
#include "runtime/host/system_lapack.hpp"
#include "transfer/staged_matrix.hpp"

namespace hyla {
namespace {

template <class... Overloads>
struct Overloaded : Overloads... {
  using Overloads::operator()...;
};
template <class... Overloads>
Overloaded(Overloads...) -> Overloaded<Overloads...>;

// Calls one of the two functions on each operand, from the last to the first.
template <class OnNumbers, class OnIntegers>
void for_each_operand(Routine& routine, OnNumbers on_numbers, OnIntegers on_integers) {
  const std::vector<AnyOperand> all = routine.operands();
  const Overloaded visit{[&]<Scalar T>(Operand<T>* operand) { on_numbers(*operand); },
                         [&](IntegerOperand* operand) { on_integers(*operand); }};
  std::for_each(all.rbegin(), all.rend(), [&](const AnyOperand& each) { std::visit(visit, each); });
}

// LAPACK trusts the pivots, and would write outside the matrix.
template <class I>
void check_pivots(const IntegerOperand& operand) {
  const Matrix<I> pivots = operand.columns<I>();
  const bool has_pairs = operand.meaning == IntegerOperand::pivot_blocks;
  Index opened_pair = -1;
  for_each_entry(Part::all, pivots, [&](Index i, Index k) {
    const I pivot = pivots(i, k);
    if (pivot == 0 || pivot < (has_pairs ? -pivots.rows : 1) || pivot > pivots.rows)
      reject(operand.argument, "holds ", pivot, " at index ", i, ", but pivots run from 1 to ", pivots.rows);
    if (pivot > 0 || (i > 0 && opened_pair == i - 1)) return;
    opened_pair = i;
    if (i + 1 == pivots.rows || pivots(i + 1, k) != pivot)
      reject(operand.argument, "holds ", pivot, " at index ", i, ", but negative pivots come in equal pairs");
  });
}

}  // namespace

hyla_int HostCall::run() {
  if (!routine_.has_integers_to_prepare()) return choose_and_run();
  NarrowCopies narrowed;
  for_each_operand(
      routine_, [](auto& /*numbers*/) {},
      [&](IntegerOperand& integers) {
        if (integers.is_read && integers.meaning != IntegerOperand::flags)
          integers.is_wide ? check_pivots<Index>(integers) : check_pivots<Int>(integers);
        if (integers.is_wide) narrowed.add(integers);
      });
  return choose_and_run();
}

hyla_int HostCall::choose_and_run() {
  if (const auto info = try_executors()) return routine_.call_after_executor(*this, *info);
  if (const auto info = routine_.call_instead_of_lapack(*this)) return *info;
  if (Offer* const offer = call.offer(); offer != nullptr && offer->has_fallback) {
    offer->declined = true;
    return 0;
  }
  fetch_inputs();
  const Int info = routine_.call_on_system(*this);
  if (info < 0) explain_lapacke(info);
  return info;
}

std::optional<Int> HostCall::try_executors() {
  const Settings& settings = call.settings();
  settings.require_valid();
  if (settings.backend == HYLA_BACKEND_LAPACK) {
    call.route("lapack", "HYLA_BACKEND=lapack");
    return std::nullopt;
  }
  const bool automatic = settings.backend == HYLA_BACKEND_AUTO;
  if (automatic && routine_.gain(settings.tuning) == Gain::none) {
    call.route("lapack", "too small to gain from a GPU");
  } else if (const char* const why = routine_.call_why_lapack_is_better();
             why != nullptr && !routine_.call_is_extreme()) {
    call.route("lapack", why);
  } else if (const auto info = try_executor(
                 false, automatic ? "large enough to gain"
                                  : std::string("HYLA_BACKEND=") + backend_name(settings.backend))) {
    return info;
  }
  // A call through the drop-in gets what the program's own LAPACK gives.
  return automatic && call.offer() == nullptr && routine_.call_is_extreme() ? run_on_host_executor()
                                                                            : std::nullopt;
}

std::optional<Int> HostCall::run_on_host_executor(const char* why) { return try_executor(true, why); }

Int HostCall::run_next_stage() {
  for (const bool on_host : {false, true}) {
    try {
      if (const auto info =
              on_host ? run_on_host_executor("the GPU could not finish the call") : try_executors())
        return *info;
    } catch (const std::exception&) {
      if (overwritten_) throw;
    }
  }
  invalidate_results();
  throw Error(HYLA_ERROR_SYSTEM, "neither the GPU nor the CPU could finish the call");
}

std::optional<Int> HostCall::try_executor(bool on_host, const std::string& why) {
  const Settings& settings = call.settings();
  Offer* const offer = call.offer();
  call.note_operands(routine_.operands());
  if (routine_.call_can_stream()) call.can_stream();
  overwritten_ = false;
  const Untrapped untrapped;
  try {
    Device& device = on_host ? host_device() : device_for_host_data(settings);
    if (settings.backend == HYLA_BACKEND_AUTO && device.has_slow_double() &&
        routine_.gain(settings.tuning) != Gain::on_any_gpu) {
      call.route("lapack", "too small to gain from a GPU with slow double precision");
      return std::nullopt;
    }
    call.route(device.name(), why);
    const DeviceScope scope(device);
    ExecutorLease lease(device);
    lease.executor().set_tuning(settings.tuning);
    Staging staging{lease.executor(), refuses_nan(), overwritten_};
    const Int info = run_in_or_out_of_core(staging);
    call.note_emulation(lease.executor().main().spare_memory().outcome());
    return info;
  } catch (const NanFound&) {
    // LAPACKE's own check then refuses the call, and knows which argument to blame first.
    call.route("lapack", "the input holds NaN");
  } catch (const std::exception& failure) {
    if (offer != nullptr) {
      offer->failure = code_of(failure);
      offer->overwritten = offer->overwritten || overwritten_;
    }
    if (overwritten_) invalidate_results();
    // The drop-in falls back under every backend, since LAPACK programs do not expect these errors.
    if (overwritten_ || (settings.backend != HYLA_BACKEND_AUTO && offer == nullptr)) throw;
    call.route("lapack", call.cause_of(failure));
  }
  return std::nullopt;
}

Int HostCall::run_in_or_out_of_core(Staging& staging) {
  try {
    return routine_.call_on_executor(*this, staging);
  } catch (const Error& error) {
    if (error.code() != HYLA_ERROR_OUT_OF_MEMORY || staging.overwritten || !routine_.call_can_stream()) throw;
    call.route(staging.executor.device().name(), text("out of core: ", error.what()));
  }
  // What the first try released is free only once the host has seen that.
  staging.executor.main().finish();
  fetch_inputs();
  return routine_.call_out_of_core(staging);
}

Int HostCall::run_staged(Staging& staging) {
  Computation on(call, staging.executor);
  on.may_wait = on.is_staged = true;
  std::list<Buffer<Int>> integer_buffers;
  std::vector<IntegerOperand*> integer_results;
  for_each_operand(
      routine_, [](auto& /*numbers*/) {},
      [&](IntegerOperand& integers) {
        if (integers.is_scalar) return;
        integers.on_device = integer_buffers.emplace_back(on.stream, integers.rows()).view();
        if (integers.is_read) on.stream.copy_now<Int>(integers.given.stored, integers.on_device);
        integer_results.push_back(&integers);
      });

  // The first matrix is the large one, and goes last so that the others do not wait behind it.
  std::list<std::unique_ptr<Staged>> matrices;
  for_each_operand(
      routine_,
      [&]<Scalar T>(Operand<T>& numbers) {
        auto staged = std::make_unique<StagedMatrix<T>>(staging, numbers);
        numbers.on_device = staged->view();
        if (numbers.is_overlapped) on.overlap = staged.get();
        matrices.push_front(std::move(staged));
      },
      [](IntegerOperand& /*integers*/) {});
  for (const auto& each : matrices) {
    if (each.get() != on.overlap) each->await_upload();
  }

  routine_.call_compute(on);

  for (const auto& each : matrices) {
    if (each.get() != on.overlap) each->download_whole();
  }
  // The overlapped matrix comes first, since its blocks are final first, and its upload may yet find NaN.
  for (const auto& each : matrices) each->start_downloads();
  for (const auto& each : matrices) each->await_downloads();
  for (const IntegerOperand* each : integer_results) {
    staging.overwritten = staging.overwritten || (each->is_read && !each->result().empty());
    on.stream.copy<Int>(each->on_device.row_block({0, each->written_rows}), each->result().stored);
  }
  return on.await_info();
}

// The CPU and the out-of-core routines work in place.
void HostCall::fetch_inputs() {
  if (!routine_.has_input_elsewhere()) return;
  for_each_operand(
      routine_,
      [](auto& numbers) {
        if (numbers.input_elsewhere == nullptr) return;
        const auto from = *numbers.input_elsewhere;
        const auto to = numbers.given;
        for_each_entry(to.orientation.stored(numbers.read), to.stored, [&](Index i, Index j) {
          to.stored(i, j) = from.transposed() == to.transposed() ? from.stored(i, j) : from.stored(j, i);
        });
      },
      [](IntegerOperand& /*integers*/) {});
}

bool HostCall::refuses_nan() const {
  return (call.offer() == nullptr || call.offer()->screen) && lapacke_checks_nan();
}

void HostCall::invalidate_results() {
  for_each_operand(
      routine_,
      [](auto& numbers) {
        auto result = numbers.result();
        for (Index k = 0; k < numbers.count && !result.empty(); k++, result.stored.data += numbers.step)
          fill_with_nan(result, numbers.written);
      },
      [](IntegerOperand& integers) {
        const Matrix<Int> all = integers.columns<Int>();
        if (!integers.result().empty())
          for_each_entry(Part::all, all, [&](Index i, Index k) { all(i, k) = Int(i + 1); });
      });
}

// All else has been checked, so LAPACKE can only have found NaN, or no memory.
void HostCall::explain_lapacke(Int info) {
  if (info == LAPACK_WORK_MEMORY_ERROR || info == LAPACK_TRANSPOSE_MEMORY_ERROR) throw std::bad_alloc();
  for_each_operand(
      routine_,
      [&](const auto& numbers) {
        if (numbers.is_read && numbers.argument.position == -info) reject(numbers.argument, "holds NaN");
      },
      [](IntegerOperand& /*integers*/) {});
  throw Error(info, text("the system's LAPACK refused argument ", -info));
}

}  // namespace hyla

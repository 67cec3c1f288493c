#include "lapack/serve.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "core/error.hpp"
#include "core/process/lock.hpp"
#include "core/settings.hpp"
#include "lapack/core.hpp"
#include "lapack/kept_pages.hpp"
#include "lapack/report.hpp"

namespace hyla::drop_in {
namespace {

using Clock = std::chrono::steady_clock;

struct Process {
  Process() {
    if (settings.backend == HYLA_BACKEND_AUTO && !observed()) shortcut_tuning = &settings.tuning;
    if (settings.faults.empty()) return;
    std::fprintf(stderr, "hyla: %s. Every call stays on the CPU.\n", settings.faults.begin()->second.c_str());
  }

  bool observed() const { return settings.log != nullptr || report != nullptr; }

  Settings settings = settings_from_environment();
  Report* report = Report::open(secure_getenv(Report::variable));
  bool expects_gpu = secure_getenv(expects_gpu_variable) != nullptr;
};

[[gnu::noinline]] const Process& process() noexcept {
  return made_once([] { return Process(); });
}

// As NoCancellation, but with no destructor: a cancelled thread unwinds as xerbla's exceptions do.
template <class Work>
void without_cancellation(Work work) {
  int callers_state = PTHREAD_CANCEL_ENABLE;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &callers_state);
  work();
  pthread_setcancelstate(callers_state, nullptr);
}

// A forwarded call comes back under other names: LAPACKE_dgesv calls dgesv_, and that dgetrf_.
struct Forwarding {
  // The stack frame of the outer call. If xerbla has jumped out of that call, the next one that is no deeper
  // clears this.
  const void* frame = nullptr;
  // Whether Hyla has already had its chance at the work.
  bool offered = false;
};
constinit thread_local Forwarding forwarding;

// The time that this thread's calls have put in the report. A call leaves out that of the calls within it, so
// that the rows add up.
constinit thread_local Clock::duration reported{};

class Stopwatch {
 public:
  Clock::duration elapsed() const { return Clock::now() - start_; }
  Clock::duration claim_own_time() const {
    const Clock::duration own = elapsed() - (reported - reported_before_);
    reported += own;
    return own;
  }

 private:
  Clock::time_point start_ = Clock::now();
  Clock::duration reported_before_ = reported;
};

// LAPACK's latdf calls gecon only for the vector that it leaves in its workspace, at orders up to 8.
bool workspace_is_a_result(const Request& request) {
  return request.symbol.is_fortran() && std::string_view(request.symbol.routine).ends_with("gecon") &&
         request.sizes[0].value <= 8;
}

const char* why_not_offered(const Request& request, const Settings& settings) {
  if (!settings.faults.empty()) return "a setting is malformed";
  if (settings.backend == HYLA_BACKEND_LAPACK) return "HYLA_BACKEND=lapack";
  if (settings.backend == HYLA_BACKEND_AUTO && !request.large) return "too small to gain from a GPU";
  if (request.any_space([](const Workspace& space) { return space.given < space.least; }))
    return "lwork is too small";
  if (workspace_is_a_result(request)) return "LAPACK's latdf reads the workspace";
  return nullptr;
}

[[gnu::noinline]] void warn(const Symbol& symbol, const Offer& offer, bool lost) noexcept {
  static constinit std::atomic<bool> warned = false;
  static constinit std::atomic<bool> told_of_no_gpu = false;
  if (lost) {
    std::fprintf(stderr, "hyla: %s failed, and its result is not valid: %s\n", symbol.name, offer.why.data());
    return;
  }
  if (offer.failure == HYLA_ERROR_NO_DEVICE && process().settings.backend == HYLA_BACKEND_AUTO) {
    if (process().expects_gpu && !told_of_no_gpu.exchange(true))
      std::fprintf(stderr, "hyla: large calls stay on the CPU (%s).\n", offer.why.data());
    return;
  }
  if (offer.failure == 0 || warned.exchange(true)) return;
  std::fprintf(stderr, "hyla: %s finishes on the CPU (%s). HYLA_LOG=1 shows any later such call.\n",
               symbol.name, offer.why.data());
}

[[gnu::noinline]] void account(const Request& request, const Offer& offer, const Stopwatch& stopwatch,
                               Index info) noexcept {
  const Clock::duration time = stopwatch.elapsed();
  if (Report* const report = process().report) {
    report->add(request.symbol.number, request.symbol.routine, offer.where.data(), request.large,
                request.sizes, stopwatch.claim_own_time());
  }
  if (const auto& log = process().settings.log) {
    ignoring_errors([&] {
      log->write({.name = request.symbol.name,
                  .sizes = request.sizes,
                  .where = offer.where.data(),
                  .why = offer.why.data(),
                  .time = time,
                  .info = info});
    });
  }
}

// LAPACK leaves the best lwork in work(1), after a query and after a call. With no fallback LAPACK to ask,
// the least valid lwork will do.
Index answer_query(const Request& request, bool has_fallback, bool asked_by_caller) {
  const Index info = has_fallback ? request.fallback(!asked_by_caller) : 0;
  for (const auto& space : request.spaces) {
    if (!space || info != 0) continue;
    // An older LAPACK rounds a large size down on its way into a float.
    const bool too_small =
        !has_fallback || (space->least > 1 << 24 && space->read_size(space->work) < double(space->least));
    if (too_small) space->store_size(space->work, space->least);
  }
  return info;
}

// The info of a call that failed. Fortran has no layout argument, so a bad argument's position is one less
// there.
Index error_of(const Symbol& symbol, const Offer& offer) {
  if (offer.info >= 0) return HYLA_ERROR_SYSTEM;
  return symbol.is_fortran() && offer.info > HYLA_ERROR_NO_DEVICE ? offer.info + 1 : offer.info;
}

}  // namespace

const Settings& settings() noexcept { return process().settings; }

Index serve(const Request& request) {
  const Process& process = drop_in::process();
  const Symbol& symbol = request.symbol;
  const bool has_fallback = request.binding != nullptr;
  if (request.any_space([](const Workspace& space) { return space.given == -1; }))
    return answer_query(request, has_fallback, true);

  const void* const frame = __builtin_frame_address(0);
  const Forwarding outer = std::less()(frame, forwarding.frame) ? forwarding : Forwarding{};
  const char* const why_not = has_fallback ? why_not_offered(request, process.settings) : nullptr;
  if (why_not != nullptr && !process.observed()) return request.fallback(false);
  if (has_fallback && (outer.offered || (outer.frame != nullptr && why_not != nullptr)))
    return request.fallback(false);

  const Stopwatch stopwatch;
  Offer offer{.screen = symbol.kind == Symbol::screened, .has_fallback = has_fallback};
  forwarding = {frame, true};
  bool answered = true;
  if (why_not != nullptr) {
    decline(offer, why_not);
  } else {
    without_cancellation([&] { answered = offer_to_core(request, offer); });
  }
  if (!answered) {
    forwarding = outer;
    return has_fallback ? request.fallback(false) : Index{HYLA_ERROR_SYSTEM};
  }

  Index info = offer.info;
  const bool lost = !offer.taken() && (offer.overwritten || !has_fallback);
  without_cancellation([&] { warn(symbol, offer, lost); });
  if (lost) {
    info = error_of(symbol, offer);
  } else if (offer.taken()) {
    if (request.spaces[0]) answer_query(request, has_fallback, false);
    if (request.large) hyla_private_keep_pages();
  } else {
    // A call with bad arguments goes to the fallback too, so that the program's xerbla hears of them as it
    // would without Hyla.
    const bool valid = why_not == nullptr && (offer.declined || offer.failure != 0);
    keep("lapack", offer.where);
    forwarding = {frame, valid};
    info = request.fallback(false);
  }
  forwarding = outer;
  if (outer.frame == nullptr || offer.taken())
    without_cancellation([&] { account(request, offer, stopwatch, info); });
  return info;
}

Int outside_of_calls(Callback<Int> code) {
  const Forwarding in_progress = std::exchange(forwarding, {});
  const Int result = code();
  forwarding = in_progress;
  return result;
}

void pass_on(const Entry& entry, std::array<SizeArgument, 3> sizes, const void* lwork, void* info,
             Callback<void> fallback) {
  if (entry.binding == nullptr) {
    std::fprintf(stderr, "hyla: the program has loaded no LAPACK with %s.\n", entry.symbol.name);
    return entry.write(HYLA_ERROR_SYSTEM, info);
  }
  Report* const report = process().report;
  const void* const frame = __builtin_frame_address(0);
  const bool is_query = lwork != nullptr && entry.read(lwork) == -1;
  if (report == nullptr || is_query || std::less()(frame, forwarding.frame)) return fallback();
  NamedSizes named{};
  for (std::size_t i = 0; i < sizes.size() && sizes[i].name != nullptr; i++)
    named[i] = {sizes[i].name, entry.read(sizes[i].value)};
  const Stopwatch stopwatch;
  forwarding = {frame, false};
  fallback();
  forwarding = {};
  report->add(entry.symbol.number, entry.symbol.routine, "lapack", true, named, stopwatch.claim_own_time());
}

}  // namespace hyla::drop_in

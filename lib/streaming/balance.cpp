#include "streaming/balance.hpp"

#include <algorithm>

namespace hyla {

double Balance::cpu_part(double probe, bool cpu_may_take_all) const {
  if (ways_[gpu_alone].rate == 0) return 0;
  if (ways_[shared].rate == 0) return probe;

  const auto* const end = ways_.cbegin() + (cpu_may_take_all ? 3 : 2);
  const auto* chosen =
      std::max_element(ways_.cbegin(), end, [](auto& a, auto& b) { return a.rate < b.rate; });
  const double best = chosen->rate;
  for (const auto* way = ways_.cbegin(); way != end; way++) {
    // Rates change, so a loser is tried again, but so seldom that it costs under 2% of the time.
    constexpr double patience = 50;
    if (double(calls_ - way->last_call) > patience * best / way->rate) chosen = way;
  }
  const std::array<double, 3> parts{0, cpu_rate_ / (cpu_rate_ + gpu_rate_), 1};
  return parts[chosen - ways_.cbegin()];
}

void Balance::record(const Outcome& outcome) {
  // The first call also loads kernels and maps memory.
  if (calls_++ == 0) return;
  constexpr double tick = 1e-9;
  const double seconds = std::max({outcome.gpu_seconds, outcome.cpu_seconds, tick});
  const double rate = (outcome.gpu_work + outcome.cpu_work) / seconds;
  if (outcome.cpu_work == 0) return measure(gpu_alone, rate);
  if (outcome.gpu_work == 0) return measure(cpu_alone, rate);

  const bool was_probe = ways_[shared].rate == 0;
  gpu_rate_ = outcome.gpu_work / std::max(outcome.gpu_seconds, tick);
  cpu_rate_ = outcome.cpu_work / std::max(outcome.cpu_seconds, tick);
  if (!was_probe) return measure(shared, rate);
  // Hopeful guesses, which earn a trial only if they would win.
  ways_[shared] = {gpu_rate_ + cpu_rate_, calls_ - 2};
  ways_[cpu_alone] = {3 * cpu_rate_, calls_ - 2};
}

// A run of calls is averaged. What is older than that is stale.
void Balance::measure(Way way, double rate) {
  Record& record = ways_[way];
  const bool continues = record.rate > 0 && record.last_call == calls_ - 1;
  record = {continues ? (record.rate + rate) / 2 : rate, calls_};
}

}  // namespace hyla

#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace hyla::timing {

// The median after a warm-up. Quick calls repeat beyond `runs`, until the clock's noise is gone.
inline double median_seconds(int runs, const std::function<void()>& prepare,
                             const std::function<void()>& work, bool on_cpu = false) {
  using Clock = std::chrono::steady_clock;
  const auto once = [&] {
    prepare();
    const auto start = Clock::now();
    work();
    return std::chrono::duration<double>(Clock::now() - start).count();
  };
  // Beside a long run on the CPU, starting costs nothing.
  if (const double first = once(); on_cpu && runs == 1 && first > 1) return first;
  std::vector<double> times;
  const auto enough = Clock::now() + std::chrono::milliseconds(30);
  while (int(times.size()) < runs || Clock::now() < enough) times.push_back(once());
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

}  // namespace hyla::timing

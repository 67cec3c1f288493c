#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <vector>

namespace hyla {

// Runs the host executor's work: at once, or, for tests, as late as it may and in a seeded random order that
// respects only each stream's own order and the declared waits. A missing dependency then gives a wrong
// answer.
class Scheduler {
 public:
  struct Lane;

  // Reached when its lane has run `count` tasks.
  struct Point {
    std::shared_ptr<Lane> lane;
    std::uint64_t count = 0;
  };

  struct Task {
    Point after;
    std::function<void()> work;
  };

  // The tasks of one stream, in order.
  struct Lane {
    std::deque<Task> held;
    std::uint64_t done = 0;
  };

  // Without a seed, tasks run at once again.
  void shuffle(std::optional<std::uint64_t> seed);
  bool shuffling();

  void submit(const std::shared_ptr<Lane>& lane, Task task);
  Point end_of(const std::shared_ptr<Lane>& lane);
  bool reached(const Point& point);
  void run_until(const Point& point);

 private:
  static bool passed(const Point& point) { return !point.lane || point.lane->done >= point.count; }
  void run_one();

  // Both are under the ProcessLock.
  std::optional<std::mt19937_64> random_;
  // The lanes that hold tasks, the favoured ones first.
  std::vector<std::shared_ptr<Lane>> busy_;
};

}  // namespace hyla

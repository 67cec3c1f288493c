#include "runtime/host/scheduler.hpp"

#include <algorithm>

#include "core/process/lock.hpp"

namespace hyla {

void Scheduler::shuffle(std::optional<std::uint64_t> seed) {
  const ProcessLock lock;
  while (!busy_.empty()) run_one();
  random_.reset();
  if (seed) random_.emplace(*seed);
}

bool Scheduler::shuffling() {
  const ProcessLock lock;
  return random_.has_value();
}

void Scheduler::submit(const std::shared_ptr<Lane>& lane, Task task) {
  if (!shuffling()) return task.work();
  const ProcessLock lock;
  if (lane->held.empty())
    busy_.insert(busy_.begin() + std::ptrdiff_t((*random_)() % (busy_.size() + 1)), lane);
  lane->held.push_back(std::move(task));
}

Scheduler::Point Scheduler::end_of(const std::shared_ptr<Lane>& lane) {
  const ProcessLock lock;
  return {lane, lane->done + lane->held.size()};
}

bool Scheduler::reached(const Point& point) {
  const ProcessLock lock;
  return passed(point);
}

void Scheduler::run_until(const Point& point) {
  const ProcessLock lock;
  while (!passed(point)) run_one();
}

void Scheduler::run_one() {
  // Favours change only now and then, so that one lane can run far ahead of another.
  if ((*random_)() % 24 == 0) std::shuffle(busy_.begin(), busy_.end(), *random_);
  // One is always ready, since a task can wait only for tasks submitted before it.
  const auto ready = std::find_if(busy_.begin(), busy_.end(),
                                  [](const auto& lane) { return passed(lane->held.front().after); });
  const std::shared_ptr<Lane> lane = *ready;
  const Task task = std::move(lane->held.front());
  lane->held.pop_front();
  lane->done++;
  if (lane->held.empty()) busy_.erase(ready);
  task.work();
}

}  // namespace hyla

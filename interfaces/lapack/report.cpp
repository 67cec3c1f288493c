#include "lapack/report.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <iomanip>
#include <ostream>
#include <vector>

#include "core/error.hpp"

namespace hyla::drop_in {
namespace {

void raise_to(std::atomic<std::uint64_t>& most, std::uint64_t value) {
  std::uint64_t seen = most;
  while (seen < value && !most.compare_exchange_weak(seen, value)) {
  }
}

}  // namespace

Report* Report::open(const char* path) {
  const int file = path != nullptr ? ::open(path, O_RDWR | O_CLOEXEC) : -1;
  if (file < 0) return nullptr;
  void* const memory = lseek(file, 0, SEEK_END) == sizeof(Report)
                           ? mmap(nullptr, sizeof(Report), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                           : MAP_FAILED;
  close(file);
  return memory == MAP_FAILED ? nullptr : static_cast<Report*>(memory);
}

void Report::add(int number, const char* routine, std::string_view where, bool large, const NamedSizes& sizes,
                 std::chrono::nanoseconds time) {
  const Place in_lapack = large ? lapack_large : lapack_small;
  Row& row =
      rows_[number * places + (where == "lapack" ? in_lapack : (where.starts_with("host") ? host : gpu))];
  const bool first = row.calls++ == 0;
  if (first) keep(routine, row.routine);
  row.nanoseconds += time.count();
  for (std::size_t i = 0; i < sizes.size() && sizes[i].name != nullptr; i++) {
    if (first) keep(sizes[i].name, row.sizes[i].name);
    const std::uint64_t value = std::max<Index>(0, sizes[i].value);
    raise_to(row.sizes[i].most, value);
    raise_to(row.sizes[i].not_least, ~value);
  }
}

void Report::print(std::ostream& out) const {
  std::vector<const Row*> used;
  for (const Row& row : rows_) {
    if (row.calls > 0) used.push_back(&row);
  }
  if (used.empty()) {
    out << "hyla: the command called none of Hyla's routines through a shared LAPACK library.\n";
    return;
  }
  std::stable_sort(used.begin(), used.end(),
                   [](auto* a, auto* b) { return a->nanoseconds > b->nanoseconds; });

  const auto start_line = [&](auto routine, auto where, auto calls, auto milliseconds) {
    out << std::left << std::setw(9) << routine << std::setw(14) << where << std::right << std::setw(11)
        << calls << std::setw(14) << milliseconds << ' ';
  };
  constexpr std::array<const char*, places> names{"cuda", "host", "lapack, small", "lapack, large"};
  out << std::fixed << std::setprecision(3);
  start_line("routine", "ran on", "calls", "total ms");
  out << " sizes\n";
  for (const Row* row : used) {
    start_line(row->routine.data(), names[(row - rows_.data()) % places], row->calls.load(),
               double(row->nanoseconds) / 1e6);
    for (const Extent& size : row->sizes) {
      if (size.name[0] == 0) break;
      out << ' ' << size.name.data() << '=' << ~size.not_least;
      if (size.most != ~size.not_least) out << ".." << size.most;
    }
    out << '\n';
  }
}

}  // namespace hyla::drop_in

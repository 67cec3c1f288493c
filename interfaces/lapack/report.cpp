#include "lapack/report.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstring>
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

template <class Calls, class Time>
void start_line(std::ostream& out, const char* routine, int width, const char* where, Calls calls,
                Time milliseconds) {
  out << std::left << std::setw(width) << routine << std::setw(14) << where << std::right << std::setw(11)
      << calls << std::setw(14) << milliseconds << ' ';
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

void Report::print_row(std::ostream& out, const Row& row, int width, const char* where) {
  start_line(out, row.routine.data(), width, where, row.calls.load(), double(row.nanoseconds) / 1e6);
  for (const Extent& size : row.sizes) {
    if (size.name[0] == 0) break;
    out << ' ' << size.name.data() << '=' << ~size.not_least;
    if (size.most != ~size.not_least) out << ".." << size.most;
  }
  out << '\n';
}

void Report::print(std::ostream& out, std::chrono::nanoseconds wall_time) const {
  std::vector<const Row*> own;
  std::vector<const Row*> lacking;
  double on_gpu = 0;
  double on_cpu = 0;
  int width = 12;
  for (const Row& row : rows_) {
    const auto index = &row - rows_.data();
    if (row.calls > 0) (index / places < first_lacking_routine ? own : lacking).push_back(&row);
    width = std::max(width, int(std::strlen(row.routine.data())) + 2);
    (index % places == gpu ? on_gpu : on_cpu) += double(row.nanoseconds) / 1e9;
  }
  for (auto* rows : {&own, &lacking})
    std::ranges::stable_sort(*rows, std::greater(), [](const Row* row) { return row->nanoseconds.load(); });

  constexpr std::array<const char*, places> names{"cuda", "host", "lapack, small", "lapack, large"};
  out << std::fixed << std::setprecision(3);
  if (own.empty()) {
    out << "hyla: the command called none of Hyla's routines through a shared LAPACK library.\n";
  } else {
    start_line(out, "routine", width, "ran on", "calls", "total ms");
    out << " sizes\n";
  }
  for (const Row* row : own) print_row(out, *row, width, names[(row - rows_.data()) % places]);

  const double wall = std::chrono::duration<double>(wall_time).count();
  const auto print_share = [&](const char* where, double seconds) {
    out << "LAPACK and BLAS on the " << where << std::setw(10) << seconds << " s" << std::setw(5)
        << std::lround(100 * seconds / wall) << "%\n";
  };
  out << "\nwall time" << std::setw(27) << wall << " s\n";
  print_share("GPU", on_gpu);
  print_share("CPU", on_cpu);
  if (!lacking.empty()) out << "\nHyla lacks these routines, so they ran on the CPU:\n";
  for (const Row* row : lacking) print_row(out, *row, width, "lapack");
}

}  // namespace hyla::drop_in

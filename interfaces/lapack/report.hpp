// The tally behind `hyla run --report`. It lies in a file that every process of the command maps, so that it
// outlasts a crash and costs no system call.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <iosfwd>

#include "core/log.hpp"

namespace hyla::drop_in {

// A file of zeros is an empty report.
class Report {
 public:
  static constexpr const char* variable = "HYLA_REPORT_FILE";
  // The routines are numbered in four runs: BLAS, Hyla's LAPACK, the Python package's functions, and the
  // routines that Hyla lacks. The drop-in does not compile if a run has too many.
  static constexpr int first_lapack_routine = 64;
  static constexpr int first_python_function = 512;
  static constexpr int first_lacking_routine = 576;
  static constexpr int most_routines = 960;

  // Null unless there is a file of a report's size.
  static Report* open(const char* path);

  void add(int number, const char* routine, std::string_view where, bool large, const NamedSizes& sizes,
           std::chrono::nanoseconds time);
  void print(std::ostream& out, std::chrono::nanoseconds wall_time) const;

 private:
  enum Place { gpu, host, lapack_small, lapack_large, places };
  using Name = std::array<char, 32>;

  struct Extent {
    Name name;
    // The least is kept as its complement, so that both start from zero.
    std::atomic<std::uint64_t> most;
    std::atomic<std::uint64_t> not_least;
  };
  struct Row {
    std::atomic<std::uint64_t> calls;
    std::atomic<std::int64_t> nanoseconds;
    Name routine;
    std::array<Extent, NamedSizes().size()> sizes;
  };

  static void print_row(std::ostream& out, const Row& row, int width, const char* where);

  std::array<Row, most_routines * places> rows_;
};

}  // namespace hyla::drop_in

#pragma once

#include <iosfwd>
#include <string>

namespace hyla::timing {

// Figures that do not apply are 0.
struct Row {
  std::string routine;
  std::string size;
  std::string contender;
  std::string ran_on;
  double seconds = 0;
  double flops_per_second = 0;
  double share_of_gemm = 0;
  double against_cusolver = 0;
  double against_lapack = 0;
  double residual = 0;
  // A peer that trades accuracy for speed. Its row shows that.
  bool may_fail = false;
  std::string note = {};
  std::string tuning = {};
};

void print_heading(std::ostream& out, bool csv);
void print_row(std::ostream& out, bool csv, const Row& row);

}  // namespace hyla::timing

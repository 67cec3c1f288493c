// `hyla model`: HPL's time from the rates of a machine's parts. docs/linpack.md has the formula.
#pragma once

#include <array>
#include <iosfwd>
#include <vector>

namespace hyla::cli {

// The defaults are those of an H200 with 16 Xeon cores. The network's are assumed.
struct ModelOptions {
  std::vector<int> sizes{48000};
  int block = 1024;
  std::array<int, 2> grid{4, 4};
  double gemm = 53;     // TFLOP/s
  double link = 54;     // GB/s
  double update = 37;   // GB/s
  double cpu = 36;      // GFLOP/s
  double swap = 0.18;   // GB/s
  double network = 25;  // GB/s
  double latency = 2;   // microseconds
  std::vector<double> fit;
  std::vector<int> nodes{16, 256, 4096};
};

// Throws if the run to fit is faster than the other figures allow.
void print_model(ModelOptions options, std::ostream& out);

}  // namespace hyla::cli

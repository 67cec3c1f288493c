// What a run is asked to do, and what comes of it.
#pragma once

#include <string>

#include "problem.hpp"
#include "ranks.hpp"

namespace wavefront {

struct Options {
  Problem problem = problems[0];
  int iterations = 0;
  int depth = 0;  // 0 leaves it to the solver
  double omega = published_omega;
  bool hyperplanes = false;
  bool no_graphs = false;
  bool no_overlap = false;
  bool csv = false;
};

struct Outcome {
  std::string machine;
  bool hyperplanes;
  int depth;
  double sweep_seconds;
  double right_side_seconds;
  Figures figures;
};

// cpu.cpp and gpu.cu each define it. Rank 0's times count: the sweeps start and end there.
Outcome run(const Options& options, const Ranks& ranks);

}  // namespace wavefront

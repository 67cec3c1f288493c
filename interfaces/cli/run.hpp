#pragma once

namespace hyla::cli {

constexpr const char* run_summary = "Run an unmodified program with its LAPACK calls on the GPU";

// `hyla run`, with argv starting at "run". Ends as the program does.
int run(int argc, char** argv);

}  // namespace hyla::cli

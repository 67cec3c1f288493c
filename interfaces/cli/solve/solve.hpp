#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace hyla::cli {

struct SolveOptions {
  std::string a_path;
  std::string b_path;                         // none: b = A times ones
  std::string output_path;                    // none: X is not written
  std::vector<std::string> constraint_paths;  // none, or C and D
  int random_order = 0;                       // in place of a_path
  bool compare = false;
};

// `hyla solve`. Throws if there is no solution to trust.
void solve(const SolveOptions& options, std::ostream& out);

}  // namespace hyla::cli

#include <string_view>

#include "cli/library.hpp"
#include "cli/program.hpp"
#include "cli/run.hpp"
#include "cli/subcommands.hpp"

namespace {

int dispatch(int argc, char** argv) {
  const std::string_view subcommand = argc > 1 ? argv[1] : "";
  if (subcommand == "run") return hyla::cli::run(argc - 1, argv + 1);
  // Timing is a program of its own, so that no other subcommand loads cuSOLVER.
  if (subcommand == "time") hyla::cli::start_program("hyla-time", {argv + 2, argv + argc});
  const hyla::cli::Library module(HYLA_SUBCOMMANDS_LIBRARY);
  return module.function<decltype(hyla_subcommands)>("hyla_subcommands")(argc, argv);
}

}  // namespace

int main(int argc, char** argv) {
  return hyla::cli::report_errors([&] { return dispatch(argc, argv); });
}

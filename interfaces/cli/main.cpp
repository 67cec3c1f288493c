#include <iostream>
#include <string_view>

#include "cli/library.hpp"
#include "cli/run.hpp"
#include "cli/subcommands.hpp"

namespace {

int dispatch(int argc, char** argv) {
  if (argc > 1 && std::string_view(argv[1]) == "run") return hyla::cli::run(argc - 1, argv + 1);
  const hyla::cli::Library module(HYLA_SUBCOMMANDS_LIBRARY);
  return module.function<decltype(hyla_subcommands)>("hyla_subcommands")(argc, argv);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const int status = dispatch(argc, argv);
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return status;
  } catch (const std::bad_alloc&) {
    std::cerr << "hyla: out of memory\n";
  } catch (const std::exception& error) {
    std::cerr << "hyla: " << error.what() << '\n';
  }
  return 1;
}

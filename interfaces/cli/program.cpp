#include "cli/program.hpp"

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <iostream>
#include <system_error>

namespace hyla::cli {
namespace {

// The folders are relative to the command, so that a build or an installation can be moved.
std::filesystem::path find_program(const std::string& name) {
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  const bool is_build = std::filesystem::exists(folder / HYLA_BUILT_PROGRAMS / name);
  return (folder / (is_build ? HYLA_BUILT_PROGRAMS : HYLA_INSTALLED_PROGRAMS) / name).lexically_normal();
}

}  // namespace

void start_program(const std::string& name, std::vector<std::string> arguments) {
  std::string path = find_program(name);
  std::vector<char*> argv{path.data()};
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);
  execv(path.c_str(), argv.data());
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot start " + path);
}

int report_errors(const std::function<int()>& body) {
  try {
    const int status = body();
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return status;
  } catch (const std::bad_alloc&) {
    std::cerr << "hyla: out of memory\n";
  } catch (const std::exception& error) {
    std::cerr << "hyla: " << error.what() << '\n';
  }
  return 1;
}

}  // namespace hyla::cli

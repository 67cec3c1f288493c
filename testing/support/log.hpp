#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "cli/matrices/device_copy.hpp"

namespace hyla::test {

template <class Work>
std::string log_of(Work work) {
  const std::string path = text(testing::TempDir(), "hyla_log_", getpid());
  checked(hyla_set_log(path.c_str()));
  work();
  checked(hyla_set_log(nullptr));
  std::string lines = text(std::ifstream(path).rdbuf());
  std::filesystem::remove(path);
  return lines;
}

}  // namespace hyla::test

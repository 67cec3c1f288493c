// The drop-in's tests are an ordinary LAPACK program, run under `hyla run`.
#pragma once

#include <dlfcn.h>
#include <gmock/gmock.h>
#include <lapacke.h>
#include <link.h>

#include <cmath>
#include <cstring>
#include <limits>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace drop_in_test {

using testing::HasSubstr;
using testing::Not;
using Variables = std::map<std::string, std::string>;

inline bool is_loaded(const char* part_of_name) {
  const auto matches = [](dl_phdr_info* library, std::size_t /*size*/, void* part) {
    return int(std::strstr(library->dlpi_name, static_cast<const char*>(part)) != nullptr);
  };
  return dl_iterate_phdr(matches, const_cast<char*>(part_of_name)) != 0;
}

// As the log says it.
inline std::string on_backend() { return std::string(" on ") + getenv("HYLA_BACKEND"); }

// The drop-in reads its variables once, so each test needs a process of its own. HYLA_LOG is 1 unless given.
template <class Body>
void expect_in_new_process(Variables variables, const testing::Matcher<const std::string&>& standard_error,
                           Body body) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto run = [&] {
    variables.insert({"HYLA_LOG", "1"});
    for (const auto& [name, value] : variables) setenv(name.c_str(), value.c_str(), 1);
    body();
    const testing::TestResult& result = *testing::UnitTest::GetInstance()->current_test_info()->result();
    for (int i = 0; i < result.total_part_count(); i++) std::cerr << result.GetTestPartResult(i);
    _exit(int(result.Failed()));
  };
  EXPECT_EXIT(run(), testing::ExitedWithCode(0), standard_error);
}

// A x = b, with a copy of each to overwrite.
struct System {
  explicit System(int order) : n(order), a(n * n), b(n), ipiv(n) {
    std::mt19937 random(n);
    std::uniform_real_distribution<double> uniform(-1, 1);
    for (double& entry : a) entry = uniform(random);
    for (double& entry : b) entry = uniform(random);
    factors = a;
    x = b;
  }

  int solve() {
    const int one = 1;
    int info = 0;
    dgesv_(&n, &one, factors.data(), &n, ipiv.data(), x.data(), &n, &info);
    return info;
  }

  // LAPACK's scaled residual is below 30.
  bool solved() const {
    std::vector<double> left = b;
    double a_norm = 0;
    double x_norm = 0;
    double error = 0;
    for (int j = 0; j < n; j++) {
      double column = 0;
      for (int i = 0; i < n; i++) {
        left[i] -= a[j * n + i] * x[j];
        column += std::abs(a[j * n + i]);
      }
      a_norm = std::max(a_norm, column);
      x_norm += std::abs(x[j]);
    }
    for (const double entry : left) error += std::abs(entry);
    return error < 30 * a_norm * x_norm * std::numeric_limits<double>::epsilon() / 2;
  }

  int n;
  std::vector<double> a, b, factors, x;
  std::vector<int> ipiv;
};

inline bool solves(int order) {
  System system(order);
  return system.solve() == 0 && system.solved();
}

}  // namespace drop_in_test

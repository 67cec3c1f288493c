// Real matrices from HYLA_TEST_DATA.
#include <filesystem>

#include "cli/matrix_market.hpp"
#include "testing/support/checks.hpp"

namespace hyla::test {
namespace {

class Data : public testing::TestWithParam<const char*> {};

TEST_P(Data, SquareMatrixIsSolvedThroughEveryInterface) {
  const std::string folder = environment("HYLA_TEST_DATA");
  const std::string path = text(folder, "/matrix-market/", GetParam(), ".mtx");
  if (folder.empty() || !std::filesystem::exists(path)) GTEST_SKIP() << "HYLA_TEST_DATA lacks " << GetParam();
  const auto solve = []<class T>(const Dense<T>& a) {
    const Dense<T> b = product(a, random_matrix<T>(a.rows(), 2, 1));
    for_each_way([&](Way way) {
      expect_solution(a, b, gesv(way, a, b));
      EXPECT_THAT(hyla_last_route(), testing::StartsWith(environment("HYLA_BACKEND")));
    });
  };
  std::visit(solve, cli::read_matrix_market(path));
}

INSTANTIATE_TEST_SUITE_P(MatrixMarket, Data,
                         testing::Values("494_bus", "bcsstk03", "orsirr_1", "qh1484", "west0479", "west2021",
                                         "young1c"));

}  // namespace
}  // namespace hyla::test

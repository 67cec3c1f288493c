// Real matrices from HYLA_TEST_DATA.
#include <filesystem>
#include <fstream>
#include <iterator>

#include "cli/matrices/matrix_market.hpp"
#include "testing/support/cholesky.hpp"
#include "testing/support/nonsymmetric.hpp"
#include "testing/support/qr.hpp"

namespace hyla::test {
namespace {

// The parameter is a file's path within the folder.
class Data : public testing::TestWithParam<const char*> {
 protected:
  static std::string path() { return text(environment("HYLA_TEST_DATA"), '/', GetParam()); }
  static Dense<double> real_matrix() { return std::get<Dense<double>>(cli::read_matrix_market(path())); }

  void SetUp() override {
    if (!std::filesystem::exists(path())) GTEST_SKIP() << "HYLA_TEST_DATA lacks " << GetParam();
  }
  void TearDown() override {
    if (IsSkipped()) return;
    EXPECT_THAT(hyla_last_route(), testing::StartsWith(environment("HYLA_BACKEND")));
  }
};
using SquareData = Data;
using PositiveData = Data;
using TallData = Data;
using RegressionData = Data;

TEST_P(SquareData, IsSolvedThroughEveryInterface) {
  const auto solve = []<class T>(const Dense<T>& a) {
    const Dense<T> b = product(a, random_matrix<T>(a.rows(), 2, 1));
    for_each_way([&](Way way) { expect_solution(a, b, gesv(way, a, b)); });
    expect_factorization(qr_form, a, geqrf(Way::col_major, qr_form, a));
  };
  std::visit(solve, cli::read_matrix_market(path()));
}

TEST_P(SquareData, HasItsSchurFormAndEigenvectorsFound) {
  const auto decompose = []<class T>(const Dense<T>& a) {
    if (hyla_get_backend() == HYLA_BACKEND_HOST && a.rows() > 500) GTEST_SKIP() << "too slow without a GPU";
    expect_schur_form(a, gees(Way::device, a));
    expect_eigenvectors(a, geev(Way::col_major, a));
  };
  std::visit(decompose, cli::read_matrix_market(path()));
}

TEST_P(PositiveData, IsSolvedByCholesky) {
  const Dense<double> a = real_matrix();
  const Dense<double> b = random_matrix<double>(a.rows(), 2, 1);
  for_each_way_and_uplo([&](Way way, char uplo) {
    const TriangleResult<double> solved = posv(way, uplo, a, b);
    expect_cholesky(uplo, a, solved);
    EXPECT_LT(solution_residual(a, solved.x, b), residual_threshold);
  });
}

TEST_P(TallData, IsFitted) {
  const Dense<double> a = real_matrix();
  const Dense<double> b = random_matrix<double>(a.rows(), 2, 1);
  expect_factorization(qr_form, a, geqrf(Way::col_major, qr_form, a));
  for_each_way(
      [&](Way way) { EXPECT_LT(least_squares_residual(a, gels(way, 'N', a, b).x, b), residual_threshold); });
}

struct Regression {
  Dense<double> design;
  Dense<double> y;
  std::vector<double> certified;
};

// NIST's layout: the coefficients B0, B1, ... from line 31, and from line 61 the observations, y first. With
// one predictor the model is a polynomial in it.
Regression read_regression(const std::string& path) {
  std::ifstream file(path);
  std::vector<double> certified;
  std::vector<int> terms;
  std::vector<std::vector<double>> rows;
  int number = 1;
  for (std::string line; std::getline(file, line); number++) {
    std::istringstream fields(line);
    char letter = 0;
    int term = 0;
    double value = 0;
    if (number > 60) {
      const std::vector<double> row{std::istream_iterator<double>(fields), {}};
      if (!row.empty()) rows.push_back(row);
    } else if (number > 30 && fields >> letter >> term >> value && letter == 'B') {
      terms.push_back(term);
      certified.push_back(value);
    }
  }
  const auto entry = [&](Index i, Index j) {
    return rows[i].size() == 2 || terms[j] == 0 ? std::pow(rows[i][1], terms[j]) : rows[i][terms[j]];
  };
  const auto count = Index(rows.size());
  return {Dense<double>::from(count, Index(terms.size()), entry),
          Dense<double>::from(count, 1, [&](Index i, Index) { return rows[i][0]; }), certified};
}

// Of the worst coefficient. The certified values have 15.
double correct_digits(const Dense<double>& x, const std::vector<double>& certified) {
  double error = 1e-15;
  for (Index i = 0; i < x.rows(); i++) error = worse(error, std::abs(x(i) / certified[i] - 1));
  return -std::log10(error);
}

TEST_P(RegressionData, ReachesReferencesCertifiedDigitsLessOne) {
  const Regression r = read_regression(path());
  const double of_reference = correct_digits(reference::gels('N', r.design, r.y).x, r.certified);
  ASSERT_GT(of_reference, 4);
  for_each_way([&](Way way) {
    const double digits = correct_digits(gels(way, 'N', r.design, r.y).x, r.certified);
    EXPECT_GE(digits, of_reference - 1);
    if (way == Way::device)
      std::cout << GetParam() << ": " << digits << " digits, reference " << of_reference << '\n';
  });
}

INSTANTIATE_TEST_SUITE_P(MatrixMarket, SquareData,
                         testing::Values("matrix-market/494_bus.mtx", "matrix-market/bcsstk03.mtx",
                                         "matrix-market/orsirr_1.mtx", "matrix-market/qh1484.mtx",
                                         "matrix-market/west0479.mtx", "matrix-market/west2021.mtx",
                                         "matrix-market/young1c.mtx"));
INSTANTIATE_TEST_SUITE_P(MatrixMarket, PositiveData,
                         testing::Values("matrix-market/494_bus.mtx", "matrix-market/bcsstk03.mtx"));
INSTANTIATE_TEST_SUITE_P(MatrixMarket, TallData,
                         testing::Values("matrix-market/illc1033.mtx", "matrix-market/illc1850.mtx",
                                         "matrix-market/well1033.mtx", "matrix-market/well1850.mtx"));
INSTANTIATE_TEST_SUITE_P(Nist, RegressionData,
                         testing::Values("nist-strd/Filip.dat", "nist-strd/Longley.dat",
                                         "nist-strd/NoInt1.dat", "nist-strd/NoInt2.dat",
                                         "nist-strd/Norris.dat", "nist-strd/Pontius.dat",
                                         "nist-strd/Wampler1.dat", "nist-strd/Wampler2.dat",
                                         "nist-strd/Wampler3.dat", "nist-strd/Wampler4.dat",
                                         "nist-strd/Wampler5.dat"));

}  // namespace
}  // namespace hyla::test

#include "cli/matrices/matrix_market.hpp"

#include "testing/support/checks.hpp"

namespace hyla::test {
namespace {

using Complex = std::complex<double>;

template <class T = double>
Dense<T> parse(const std::string& file) {
  std::istringstream in(file);
  return std::get<Dense<T>>(cli::read_matrix_market(in, "a.mtx"));
}

const std::string banner = "%%MatrixMarket matrix ";

TEST(MatrixMarket, ReadsEveryKind) {
  EXPECT_EQ(parse(banner + "array real general\n2 3\n1\n2\n3\n4\n5\n6\n"),
            by_rows<double>({{1, 3, 5}, {2, 4, 6}}));
  EXPECT_EQ(parse(banner + "array integer symmetric\n2 2\n1\n2\n3\n"), by_rows<double>({{1, 2}, {2, 3}}));
  EXPECT_EQ(parse(banner + "array double general\n1 2\n0.1\n-2e3\n"), by_rows<double>({{0.1, -2000}}));
  EXPECT_EQ(parse(banner + "coordinate unsigned-integer general\n1 2 1\n1 2 9223372036854775808\n"),
            by_rows<double>({{0, 0x1p63}}));
  EXPECT_EQ(parse(banner + "array real skew-symmetric\n3 3\n1\n2\n3\n"),
            by_rows<double>({{0, -1, -2}, {1, 0, -3}, {2, 3, 0}}));
  EXPECT_EQ(parse(banner + "coordinate pattern symmetric\n2 2 1\n2 1\n"), by_rows<double>({{0, 1}, {1, 0}}));
  EXPECT_EQ(parse<Complex>(banner + "coordinate complex hermitian\n2 2 2\n1 1 5 0\n2 1 1 2\n"),
            by_rows<Complex>({{5, {1, -2}}, {{1, 2}, 0}}));
  EXPECT_EQ(parse<Complex>(banner + "array complex symmetric\n2 2\n5 1\n1 2\n0 0\n"),
            by_rows<Complex>({{{5, 1}, {1, 2}}, {{1, 2}, 0}}));
}

TEST(MatrixMarket, RepeatedEntriesAddUpButMirroredOnesDoNot) {
  EXPECT_EQ(parse(banner + "coordinate real general\n1 1 2\n1 1 2\n1 1 3\n"), by_rows<double>({{5}}));
  const Dense<double> expected = by_rows<double>({{0, 7}, {7, 0}});
  EXPECT_EQ(parse(banner + "coordinate real symmetric\n2 2 2\n2 1 7\n1 2 7\n"), expected);
  EXPECT_EQ(parse(banner + "coordinate real symmetric\n2 2 1\n1 2 7\n"), expected);
}

TEST(MatrixMarket, FilesAsPeopleSaveThemReadTheSame) {
  for (const char* file :
       {"\xEF\xBB\xBF%%MatrixMarket matrix coordinate real general\r\n1 2 2\r\n1 1 1.5\r\n1 2 -2\r\n",
        "%%MatrixMarket matrix coordinate real general\r1 2 2\r1 1 1.5\r1 2 -2",
        "\n%%matrixmarket MATRIX Coordinate REAL General \n%\n\n 1\t2  2\n1 2 -2. % note\n\n1 1 +.15E1\n\n",
        "%MatrixMarket matrix coordinate real general\n1 2 2\n1.0 1e0 0.15D+01\n01 2 -2d0\n% end\n"}) {
    EXPECT_EQ(parse(file), by_rows<double>({{1.5, -2}})) << file;
  }
}

TEST(MatrixMarket, FaultsNameTheLineAndTheCause) {
  const std::string general = banner + "coordinate real general\n";
  const std::vector<std::pair<std::string, const char*>> cases{
      {"", "a.mtx: the file is empty"},
      {"1,2\n3,4\n", "a.mtx:1: a Matrix Market file starts with"},
      {std::string("\xFF\xFE%\0", 4), "a.mtx:1: this is not plain text"},
      {banner + "sparse real general\n", "'sparse' where it must say one of: array, coordinate"},
      {general + "2 2\n", "a.mtx:2: expected the sizes"},
      {general + "-2 2 0\n", "the number of rows is '-2'"},
      {general + "2000000000 2000000000 0\n", "a.mtx:2: a dense matrix of 2000000000 x 2000000000 needs"},
      {general + "2 2 1\n0 1 1\n", "a.mtx:3: the row is '0', but must be a whole number from 1 to 2"},
      {general + "2 2 1\n1 3 1\n", "the column is '3'"},
      {general + "2 2 1\n1 1 1,5\n", "'1,5' is not a number; write a decimal point"},
      {general + "2 2 1\n1 1 \x1b[0m\n", "'?[0m' is not a number"},
      {general + "2 2 1\n1 1 nan\n", "'nan' is not a finite number"},
      {general + "2 2 1\n1 1 1e999\n", "'1e999' is not a finite number"},
      {general + "2 2 1\n1 1 1 0\n", "has 3 numbers, separated by spaces, but this line has 4"},
      {general + "2 2 2\n1 1 1\n", "ends after 1 of its 2 entries"},
      {general + "2 2 1\n1 1 1\n2 2 1\n", "a.mtx:4: there are more than the 1 entries"},
      {banner + "array real symmetric\n2 3\n", "must be square"},
      {banner + "coordinate real symmetric\n2 2 2\n2 1 7\n1 2 8\n", "row 2, column 1 breaks the symmetry"},
      {banner + "coordinate real skew-symmetric\n2 2 1\n1 1 7\n", "row 1, column 1 breaks the symmetry"}};
  for (const auto& each : cases) {
    EXPECT_THAT([&] { parse(each.first); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(each.second)));
  }
}

TEST(MatrixMarket, WrittenMatricesReadBackToTheBit) {
  const auto round_trip = []<class T>(const Dense<T>& a) {
    std::ostringstream out;
    cli::write_matrix_market(out, a);
    EXPECT_EQ(parse<T>(out.str()), a);
  };
  for (const int exponent : {0, 1000, -1060}) {
    round_trip(scaled(random_matrix<double>(7, 3, 1), exponent));
    round_trip(scaled(random_matrix<Complex>(2, 5, 1), exponent));
  }
}

}  // namespace
}  // namespace hyla::test

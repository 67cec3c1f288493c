// A call that runs out of device memory names an amount with which it succeeds.
#include <regex>

#include "testing/support/checks.hpp"
#include "timing/routines/problem.hpp"

namespace hyla::test {
namespace {

using timing::Interface;

template <class T>
class MemoryNeed : public testing::Test {
 protected:
  void SetUp() override {
    if (!runs_own_algorithms()) GTEST_SKIP();
    // Starts the staging buffers and both interfaces' contexts.
    for_each_way([](Way way) { ASSERT_EQ(getrf(way, identity<T>(2)).info, 0); });
  }
};
using Ends = testing::Types<float, std::complex<double>>;
TYPED_TEST_SUITE(MemoryNeed, Ends);

// `attempt` makes the call on fresh data, and returns its info.
void expect_amount_to_suffice(const std::function<Int()>& attempt) {
  std::string sentence;
  {
    const Undo limited = with_spare_memory(1);
    ASSERT_EQ(attempt(), HYLA_ERROR_OUT_OF_MEMORY);
    sentence = hyla_last_error();
  }
  std::smatch amount;
  ASSERT_TRUE(std::regex_search(sentence, amount, std::regex(" ([0-9]+) bytes of device memory")))
      << sentence;
  // The room for starting up is not needed here, and would hide a shortfall on matrices this small.
  const std::size_t start_up = 3 * staging_buffer_bytes;
  const Undo limited = with_memory_limit(std::stoull(amount[1]) - start_up);
  EXPECT_EQ(attempt(), 0) << sentence << '\n' << hyla_last_error();
}

template <Scalar T>
Int attempt(const timing::Problem<T>& problem, Interface interface) {
  timing::Data<T> data = problem.input();
  timing::Operands<T> in = problem.operands(data);
  if (interface == Interface::host) return timing::call_routine(interface, in);
  const DeviceCopy<T> a(data.a);
  const DeviceCopy<T> b(data.b);
  const DeviceCopy<T> vectors(data.vectors);
  const DeviceCopy<Real<T>> values(data.values);
  const DeviceCopy<Int> ipiv(data.ipiv);
  in.a.data = a.data();
  in.b.data = b.data();
  in.vectors.data = vectors.data();
  in.values.data = values.data();
  in.ipiv = ipiv.data();
  return timing::call_routine(interface, in);
}

// In small blocks, a small matrix divides its memory as a large one does.
constexpr const char* small_blocks =
    "qr_block=8,qr_widest_panel=8,workspace_bytes=2000,gels_refined_entries=100,stream_tile=16";

TYPED_TEST(MemoryNeed, SufficesForEveryRoutineAndShape) {
  for (const char* tuning : {"mixed_from=0", small_blocks}) {
    const Undo tuned = with_tuning(tuning);
    for (const timing::Routine& routine : timing::routines()) {
      for (const auto& [m, n, nrhs] :
           std::vector<std::array<Int, 3>>{{1, 1, 1}, {70, 70, 1}, {5, 5, 600}, {530, 9, 2}, {9, 530, 2}}) {
        if (!routine.takes({m, n})) continue;
        timing::Options options;
        options.nrhs = nrhs;
        const timing::Problem<TypeParam> problem(routine, {m, n}, options);
        for (const Interface interface : {Interface::host, Interface::device}) {
          SCOPED_TRACE(text(routine.name, ' ', m, " x ", n, ", interface ", int(interface), ", ", tuning));
          expect_amount_to_suffice([&] { return attempt(problem, interface); });
        }
      }
    }
  }
}

TYPED_TEST(MemoryNeed, SufficesForAllSingularVectorsOfATallMatrix) {
  using T = TypeParam;
  expect_amount_to_suffice([] {
    constexpr Int m = 600;
    Dense<T> a = random_matrix<T>(m, 2, 1);
    Dense<T> u(m, m);
    Dense<T> vt(2, 2);
    Dense<Real<T>> s(2);
    return HYLA_ROUTINE(T, hyla_, gesdd)(HYLA_COL_MAJOR, 'A', m, 2, a.data(), m, s.data(), u.data(), m,
                                         vt.data(), 2);
  });
}

using MemoryNeedInDouble = MemoryNeed<double>;

TEST_F(MemoryNeedInDouble, SufficesForBatchesAndMixedSolves) {
  constexpr Int n = 600;
  const Undo tuned = with_tuning("mixed_from=0");
  const Dense<double> a = positive_definite<double>(n, 1);
  for (const bool batch : {false, true}) {
    expect_amount_to_suffice([&] {
      Dense<double> factors = a;
      Dense<double> b = random_matrix<double>(n, 3, 2);
      Dense<double> x = b;
      Dense<Int> i(n + 1);
      return batch ? hyla_dgesv_batch(HYLA_COL_MAJOR, n, 3, factors.data(), n, 0, i.data(), 0, x.data(), n, 0,
                                      1, &i(n))
                   : hyla_dsgesv(HYLA_COL_MAJOR, n, 3, factors.data(), n, i.data(), b.data(), n, x.data(), n,
                                 &i(n));
    });
  }
}

}  // namespace
}  // namespace hyla::test

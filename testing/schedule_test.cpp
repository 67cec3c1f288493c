// Look-ahead, staging and threads: whatever the blocks and the order of work, the answer holds.
#include <random>
#include <thread>

#include "executors/host/host_device.hpp"
#include "testing/support/checks.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Schedule);

TYPED_TEST(Schedule, RandomShapesAndBlocksGiveAFactorization) {
  const bool shuffled = !environment("HYLA_TEST_SHUFFLE").empty();
  for (std::uint64_t seed = 0; seed < 60; seed++) {
    std::mt19937_64 random(seed * 4 + precision_letter<TypeParam>);
    const auto up_to = [&](Index most) { return 1 + Index(random() % most); };
    std::string tuning = "copy_smallest_tile_bytes=16";
    for (const auto& [name, most] : std::vector<std::pair<const char*, Index>>{{"lu_block", 12},
                                                                               {"lu_blocks_per_panel", 4},
                                                                               {"lu_panel_divisor", 8},
                                                                               {"lu_widest_panel", 40},
                                                                               {"lu_first_panel", 30},
                                                                               {"lu_strips", 6},
                                                                               {"lu_narrowest_strip", 20},
                                                                               {"lu_arrival_lead", 4},
                                                                               {"lu_departures", 9},
                                                                               {"solve_block", 16},
                                                                               {"panel_leaves", 3}}) {
      tuning += text(',', name, '=', up_to(most));
    }
    tuning += text(",copy_tile_bytes=", 256 * up_to(16));
    const Index m = up_to(110);
    const Dense<TypeParam> a = random_matrix<TypeParam>(m, seed % 2 == 0 ? m : up_to(110), seed);
    SCOPED_TRACE(text("seed ", seed, ", ", a.rows(), " x ", a.cols(), ", ", tuning));
    const Undo tuned = with_tuning(tuning);
    if (shuffled) shuffle_host_device(seed);
    for_each_way([&](Way way) {
      const Factors<TypeParam> f = getrf(way, a);
      EXPECT_EQ(f.info, 0);
      expect_factorization(a, f);
    });
  }
}

TYPED_TEST(Schedule, WidePanelsGiveASolution) {
  const Undo wide = with_tuning("lu_panel_divisor=3,lu_blocks_per_panel=2");
  const Dense<TypeParam> a = random_matrix<TypeParam>(1203, 1203, 1);
  const Dense<TypeParam> b = random_matrix<TypeParam>(1203, 2, 2);
  for_each_way([&](Way way) { expect_solution(a, b, gesv(way, a, b)); });
}

TEST(Threads, EightThreadsGetWhatOneGets) {
  constexpr int threads = 8;
  const Undo small_blocks = with_tuning("lu_block=32");
  const std::vector<Way> through = ways();
  const auto solve = [&](int k) {
    const Int n = 60 + 5 * (k % threads);
    return gesv(through[k % through.size()], random_matrix<double>(n, n, n), random_matrix<double>(n, 2, 1))
        .x;
  };
  std::vector<Dense<double>> expected(threads * through.size());
  for (std::size_t k = 0; k < expected.size(); k++) expected[k] = solve(int(k));

  std::vector<std::jthread> callers(threads);
  for (int t = 0; t < threads; t++) {
    callers[t] = std::jthread([&, t] {
      hyla_dgetrf(HYLA_COL_MAJOR, -1 - t, 1, nullptr, 1, nullptr);
      for (int k = t; k < t + 100; k++) EXPECT_EQ(solve(k), expected[k % expected.size()]);
      EXPECT_THAT(hyla_last_error(), testing::HasSubstr(text("is ", -1 - t, ',')));
    });
  }
}

}  // namespace
}  // namespace hyla::test

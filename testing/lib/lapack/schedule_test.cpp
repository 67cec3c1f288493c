// Look-ahead, staging and threads: whatever the blocks and the order of work, the answer holds.
#include <random>
#include <thread>

#include "runtime/host/host_device.hpp"
#include "testing/support/cholesky.hpp"
#include "testing/support/qr.hpp"
#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Schedule);

using TuningRanges = std::vector<std::pair<const char*, Index>>;

// Calls check(a) on random shapes, each with random values up to the limits.
template <Scalar T, class Check>
void for_random_tunings(TuningRanges limits, Check check) {
  const bool shuffled = !environment("HYLA_TEST_SHUFFLE").empty();
  limits.insert(limits.end(),
                {{"first_panel", 30}, {"arrival_lead", 4}, {"solve_block", 16}, {"workspace_bytes", 30000}});
  for (std::uint64_t seed = 0; seed < 48; seed++) {
    std::mt19937_64 random(seed * 4 + precision_letter<T>);
    const auto up_to = [&](Index most) { return 1 + Index(random() % most); };
    std::string tuning =
        text("copy_share_bytes=500,copy_smallest_tile_bytes=16,copy_tile_bytes=", 256 * up_to(16));
    for (const auto& [name, most] : limits) tuning += text(',', name, '=', up_to(most));
    const Index m = up_to(110);
    const Dense<T> a = random_matrix<T>(m, seed % 3 == 0 ? m : up_to(110), seed);
    SCOPED_TRACE(text("seed ", seed, ", ", a.rows(), " x ", a.cols(), ", ", tuning));
    const Undo tuned = with_tuning(tuning);
    if (shuffled) shuffle_host_device(seed);
    for_each_way([&](Way way) { check(way, a, seed); });
  }
}

const TuningRanges qr_limits{
    {"qr_leaf", 9}, {"qr_block", 12}, {"qr_panel_divisor", 8}, {"qr_widest_panel", 40}};

TYPED_TEST(Schedule, RandomShapesAndBlocksGiveLu) {
  const TuningRanges limits{{"lu_block", 12},        {"lu_blocks_per_panel", 4}, {"lu_panel_divisor", 8},
                            {"lu_widest_panel", 40}, {"lu_strips", 6},           {"lu_narrowest_strip", 20},
                            {"lu_departures", 9},    {"panel_leaves", 3}};
  for_random_tunings<TypeParam>(limits, [](Way way, const Dense<TypeParam>& a, std::uint64_t /*seed*/) {
    const Factors<TypeParam> f = getrf(way, a);
    EXPECT_EQ(f.info, 0);
    expect_factorization(a, f);
  });
}

TYPED_TEST(Schedule, RandomShapesAndBlocksGiveQrAndItsQ) {
  using T = TypeParam;
  for_random_tunings<T>(qr_limits, [](Way way, const Dense<T>& a, std::uint64_t seed) {
    const Form form = forms.at(seed % forms.size());
    const Householder<T> f = geqrf(way, form, a);
    expect_factorization(form, a, f);
    const Householder<T> q{vectors_in(form, f.a, f.tau.rows()), f.tau};
    const Index order = a.rows() + a.cols();
    EXPECT_LT(distance(orgqr(way, form, q), reference::orgqr(form, q), order), residual_threshold);
    const char side = form.by_rows ? 'R' : 'L';
    EXPECT_LT(distance(ormqr(way, form, side, 'N', q, a), reference::ormqr(form, side, 'N', q, a), order),
              residual_threshold);
  });
}

TYPED_TEST(Schedule, RandomShapesAndBlocksGiveLeastSquares) {
  using T = TypeParam;
  for_random_tunings<T>(qr_limits, [](Way way, const Dense<T>& a, std::uint64_t seed) {
    const char trans = seed % 2 == 0 ? 'N' : adjoint_letter<T>;
    const Dense<T> system = operated(trans, a);
    const Dense<T> b = random_matrix<T>(system.rows(), 1 + Index(seed), 1);
    EXPECT_LT(least_squares_residual(system, gels(way, trans, a, b).x, b), residual_threshold);

    const Dense<T> constraints = random_matrix<T>(std::max(a.cols() - a.rows(), a.cols() / 3), a.cols(), 99);
    const Dense<T> x = random_matrix<T>(a.cols(), 1, 2);
    const Fitted<T> fit = gglse<T>(way, {a, constraints, product(a, x), product(constraints, x)});
    EXPECT_LT(solution_residual(a, fit.x, product(a, x)), residual_threshold);
    EXPECT_LT(solution_residual(constraints, fit.x, product(constraints, x)), residual_threshold);
  });
}

TYPED_TEST(Schedule, RandomShapesAndBlocksGiveCholesky) {
  using T = TypeParam;
  const TuningRanges limits{{"cholesky_block", 12},        {"cholesky_panel_divisor", 8},
                            {"cholesky_widest_panel", 40}, {"cholesky_last_panel", 30},
                            {"cholesky_fused_rows", 110},  {"inverse_block", 30}};
  for_random_tunings<T>(limits, [](Way way, const Dense<T>& b, std::uint64_t seed) {
    const char uplo = seed % 2 == 0 ? 'L' : 'U';
    const Dense<T> a = positive_definite<T>(b.rows(), seed);
    const TriangleResult<T> solved = posv(way, uplo, a, b);
    expect_cholesky(uplo, a, solved);
    EXPECT_LT(solution_residual(a, solved.x, b), residual_threshold);
    EXPECT_LT(inverse_residual(a, hermitian_of(uplo, potri(way, uplo, solved.a).a)), residual_threshold);
  });
}

TYPED_TEST(Schedule, RandomShapesAndBlocksGiveSingularValuesAndEigenvalues) {
  using T = TypeParam;
  TuningRanges limits{{"host_band", 12},          {"hermitian_strip", 120}, {"band_look_ahead_from", 100},
                      {"formed_reflectors", 150}, {"chase_blocks", 6},      {"merge_unit", 20},
                      {"merge_gemm_from", 60}};
  limits.insert(limits.end(), qr_limits.begin(), qr_limits.end());
  for_random_tunings<T>(limits, [](Way way, const Dense<T>& a, std::uint64_t seed) {
    if (way != ways().at(seed / 3 % ways().size())) return;
    expect_svd(a, svd(way, seed % 2 == 0 ? "A" : "O", a), reference::singular_values(a));
    const Dense<T> h = positive_definite<T>(a.rows(), seed);
    expect_eigen(h, eigen(way, "evd", seed % 4 < 2 ? 'V' : 'N', seed % 2 == 0 ? 'L' : 'U', h),
                 reference::eigenvalues(h));
  });
}

TYPED_TEST(Schedule, WidePanelsGiveASolution) {
  const Undo wide = with_tuning("lu_panel_divisor=3,lu_blocks_per_panel=2");
  const Dense<TypeParam> a = random_matrix<TypeParam>(1203, 1203, 1);
  const Dense<TypeParam> b = random_matrix<TypeParam>(1203, 2, 2);
  for_each_way([&](Way way) { expect_solution(a, b, gesv(way, a, b)); });
}

TEST(Threads, EightThreadsGetWhatOneGets) {
  constexpr int threads = 8;
  const Undo small_blocks = with_tuning("lu_block=32,qr_block=32,cholesky_block=32,cholesky_last_panel=1");
  const std::vector<Way> through = ways();
  const auto solve = [&](int k) {
    const Int n = 60 + 5 * (k % threads);
    const Way way = through[k % through.size()];
    const Dense<double> b = gesv(way, random_matrix<double>(n, n, n), random_matrix<double>(n, 2, 1)).x;
    return gels(way, 'N', random_matrix<double>(n, 50, n),
                posv(way, 'U', positive_definite<double>(n, n), b).x)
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

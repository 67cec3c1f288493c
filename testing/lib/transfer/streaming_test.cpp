// Products, solves and factorizations of matrices that the device cannot hold.
#include "c/backend.hpp"
#include "runtime/host/host_device.hpp"
#include "testing/support/cholesky.hpp"
#include "testing/support/qr.hpp"
#include "transfer/streaming/streamer.hpp"

namespace hyla::test {
namespace {

template <class T>
class Streaming : public testing::Test {
 protected:
  void SetUp() override {
    if (!runs_own_algorithms()) GTEST_SKIP();
    // The copy team's buffers then count as in use.
    ASSERT_EQ(getrf(Way::col_major, identity<T>(2)).info, 0);
  }

  // Calls check(way) for each layout, with room for this many entries.
  template <class Check>
  static void with_room(Index entries, Check check) {
    const Undo limited = with_spare_memory_in_host_call(entries * sizeof(T));
    for (const Way way : {Way::col_major, Way::row_major}) {
      SCOPED_TRACE(way);
      check(way);
    }
  }

  template <class Task>
  static void stream(const Task& task, Index entries) {
    Device& device = device_for_host_data(*current_settings());
    const DeviceScope scope(device);
    Executor executor(device, std::nullopt);
    const CallScope call(executor);
    executor.set_tuning(current_settings()->tuning);
    Arena<T> arena(executor, entries);
    FloatFlags flags;
    Streamer<T> streamer(executor, arena, flags);
    streamer.run(task);
    EXPECT_FALSE(streamer.failure());
    EXPECT_EQ(flags.raised(), 0);
  }

 private:
  Undo small_tiles_ = with_tuning("stream_tile=24,stream_panel=24");
};
TYPED_TEST_SUITE(Streaming, Precisions, );

template <class T>
Matrix<T> view_of(Dense<T>& a) {
  return {a.data(), a.rows(), a.cols(), a.stride()};
}

constexpr std::array<std::pair<char, Op>, 3> ops{{{'N', Op::none}, {'T', Op::transpose}, {'C', Op::adjoint}}};

TYPED_TEST(Streaming, ProductsFitAnyArenaAndDoNotReadCIfBetaIsZero) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(101, 70, 1);
  const Dense<T> b = random_matrix<T>(70, 123, 2);
  const Dense<T> c = random_matrix<T>(101, 123, 3);
  const T alpha = random_entry<T>(1, 4);
  for (int i = 0; i < 9; i++) {
    Dense<T> left = operated(ops[i % 3].first, a);
    Dense<T> right = operated(ops[i / 3].first, b);
    const T beta = T(i % 2);
    Dense<T> result = Dense<T>::from(101, 123, [&](Index r, Index s) {
      return beta != T{} ? c(r, s) : T(std::numeric_limits<Real<T>>::quiet_NaN());
    });
    this->stream(HostProduct<T>{alpha,
                                {view_of(left), ops[i % 3].second},
                                {view_of(right), ops[i / 3].second},
                                beta,
                                view_of(result)},
                 1000 + 4000 * i);
    EXPECT_LT(distance(result, add_product(beta != T{} ? c : Dense<T>(101, 123), alpha, a, b), 70),
              residual_threshold)
        << i;
  }
}

TYPED_TEST(Streaming, SolvesFitAnyArena) {
  using T = TypeParam;
  const Dense<T> full = positive_definite<T>(90, 1);
  for (int i = 0; i < 12; i++) {
    const bool left = i % 2 == 0;
    const bool lower = i / 2 % 2 == 0;
    const auto [letter, op] = ops[i / 4];
    Dense<T> stored = full;
    const Dense<T> t = operated(letter, triangle_of({lower ? 'L' : 'U'}, full));
    const Dense<T> b = random_matrix<T>(left ? 90 : 130, left ? 130 : 90, 2);
    for (const Index entries : {2000, 30000}) {
      Dense<T> x = b;
      this->stream(HostSolve<T>{left ? Side::left : Side::right,
                                {view_of(stored), lower ? Uplo::lower : Uplo::upper, Diagonal::stored, op},
                                T{2},
                                view_of(x)},
                   entries);
      EXPECT_LT(distance(left ? product(t, x) : product(x, t), scaled(b, 1), 90), residual_threshold) << i;
    }
  }
}

TYPED_TEST(Streaming, LuFactorsAndSolves) {
  using T = TypeParam;
  const Dense<T> a = random_matrix<T>(160, 160, 1);
  const Dense<T> b = random_matrix<T>(160, 50, 2);
  this->with_room(7000, [&](Way way) {
    expect_solution(a, b, gesv(way, a, b));
    for (const Dense<T>& shape : {a, random_matrix<T>(170, 90, 3), random_matrix<T>(90, 230, 4)})
      expect_factorization(shape, getrf(way, shape));
  });
}

TYPED_TEST(Streaming, CholeskyFactorsAndSolves) {
  using T = TypeParam;
  const Dense<T> a = positive_definite<T>(160, 1);
  const Dense<T> b = random_matrix<T>(160, 50, 2);
  this->with_room(7000, [&](Way way) {
    for (const char uplo : {'L', 'U'}) {
      expect_cholesky(uplo, a, potrf(way, uplo, a));
      EXPECT_LT(solution_residual(a, posv(way, uplo, a, b).x, b), residual_threshold);
    }
  });
}

TYPED_TEST(Streaming, QrAndLqFactor) {
  using T = TypeParam;
  this->with_room(9000, [&](Way way) {
    for_each_form([&](Form form) {
      const Dense<T> a = random_matrix<T>(170, 110, 1);
      if (!form.last) expect_factorization(form, a, geqrf(way, form, a));
    });
  });
}

TYPED_TEST(Streaming, LeastSquaresGivesReferencesSolutionAtAnyScale) {
  using T = TypeParam;
  for (const auto& [m, n, exponent] : std::vector<std::array<int, 3>>{
           {180, 90, 0}, {90, 180, extreme_exponent<T>}, {180, 90, -extreme_exponent<T>}}) {
    const Dense<T> a = random_matrix<T>(m, n, 1);
    for (const char trans : {'N', adjoint_letter<T>}) {
      const Dense<T> b = random_matrix<T>(trans == 'N' ? m : n, 40, 2);
      const Fitted<T> expected = reference::gels(trans, a, b);
      const Dense<T> scaled_a = scaled(a, exponent);
      const Dense<T> scaled_b = scaled(b, exponent);
      this->with_room(9000, [&](Way way) {
        const Fitted<T> fit = gels(way, trans, scaled_a, scaled_b);
        ASSERT_EQ(fit.info, 0) << hyla_last_error();
        EXPECT_LT(distance(fit.x, expected.x, 270), residual_threshold) << trans << a.rows();
      });
    }
  }
}

using StreamingCases = Streaming<double>;

TEST_F(StreamingCases, BreakdownsInALateSlabGiveLapacksInfoAndLeaveB) {
  Dense<double> a = positive_definite<double>(160, 1);
  for (Index i = 0; i < 160; i++) a(i, 140) = a(140, i) = 0;
  const Dense<double> b = random_matrix<double>(160, 2, 2);
  with_room(9000, [&](Way way) {
    const Solved<double> by_lu = gesv(way, a, b);
    EXPECT_EQ(by_lu.factors.info, 141);
    EXPECT_EQ(by_lu.x, b);
    const TriangleResult<double> by_cholesky = posv(way, 'U', a, b);
    EXPECT_EQ(by_cholesky.info, 141);
    EXPECT_EQ(by_cholesky.x, b);
    EXPECT_EQ(gels(way, 'N', a, b).info, 141);
    EXPECT_EQ(gels(way, 'N', Dense<double>(160, 160), b).x, Dense<double>(160, 2));
  });
}

TEST_F(StreamingCases, NanInTheLastSlabIsRefusedBeforeAnythingIsWritten) {
  Dense<double> a = random_matrix<double>(160, 160, 1);
  a(159, 159) = std::numeric_limits<double>::quiet_NaN();
  with_room(7000, [&](Way way) {
    const Factors<double> refused = getrf(way, a);
    expect_error(refused.info, -4, "NaN");
    EXPECT_EQ(block(refused.lu, {0, 159}, {0, 160}), block(a, {0, 159}, {0, 160}));
  });
}

TEST_F(StreamingCases, AFailedAllocationGivesTheAnswerOrLeavesTheInput) {
  if (hyla_get_backend() != HYLA_BACKEND_HOST) GTEST_SKIP();
  const Dense<double> a = positive_definite<double>(160, 1);
  const Dense<double> b = random_matrix<double>(160, 2, 2);
  const auto expect_either = [&](Int info, const Dense<double>& x, bool whole) {
    EXPECT_TRUE(info == 0 ? solution_residual(a, x, b) < residual_threshold
                          : info == HYLA_ERROR_OUT_OF_MEMORY && whole && x == b);
  };
  with_room(9000, [&](Way way) {
    for (int k = 1; k < 16; k++) {
      fail_host_allocation(k);
      const Solved<double> solved = gesv(way, a, b);
      expect_either(solved.factors.info, solved.x, solved.factors.lu == a);
      fail_host_allocation(k);
      const Fitted<double> fit = gels(way, 'N', a, b);
      expect_either(fit.info, fit.x, fit.a == a);
    }
    fail_host_allocation(0);
  });
}

}  // namespace
}  // namespace hyla::test

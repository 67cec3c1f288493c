// BLAS calls as the drop-in offers them: the split, alpha, the floating-point flags, and failures.
#include <gmock/gmock.h>

#include <cfenv>

#include "blas/split.hpp"
#include "c/offer.hpp"
#include "runtime/host/host_device.hpp"
#include "testing/support/blas.hpp"

namespace hyla::test {
namespace {

constexpr Index order = 40;

template <Scalar T>
struct Operands {
  Dense<T> a;
  Dense<T> b;
  Dense<T> c;

  BlasCall in(BlasCall form) {
    form.a = a.data();
    form.b = b.data();
    form.c = c.data();
    return form;
  }

  Offer offer(const BlasCall& form, bool has_fallback = true) {
    Offer answer{.has_fallback = has_fallback};
    const BlasCall call = in(form);
    const BlasFallback fallback{nullptr, system_blas<T>};
    hyla_private_offer_1(&answer);
    hyla_private_blas_1(&call, &fallback);
    EXPECT_EQ(answer.info, 0) << answer.why.data();
    EXPECT_TRUE(has_fallback || !answer.declined);
    if (answer.declined) fallback(call);
    return answer;
  }
};

template <Scalar T>
Dense<T> filled(Real<T> diagonal, Real<T> others) {
  return Dense<T>::from(order, order, [&](Index i, Index j) { return i == j ? diagonal : others; });
}

template <class T>
class Offload : public testing::Test {
 protected:
  void SetUp() override {
    if (hyla_get_backend() == HYLA_BACKEND_LAPACK) GTEST_SKIP();
    // The copy team's buffers then count as in use.
    Operands<T>{identity<T>(order), identity<T>(order), identity<T>(order)}.offer(blas_forms<T>(order)[0]);
  }

  // Calls check(form) with room for all operands, and with so little that each call is cut along every side.
  template <class Check>
  static void for_each_form(const std::vector<BlasRoutine>& routines, Check check) {
    for (const Index entries : {Index{1} << 20, Index{1000}}) {
      const Undo limited = with_spare_memory_in_host_call(entries * sizeof(T));
      for (const BlasCall& form : blas_forms<T>(order, routines)) {
        SCOPED_TRACE(text(name_of(form), " in ", entries, " entries"));
        check(form);
      }
    }
  }

  // Its square overflows.
  static constexpr Real<T> huge = std::same_as<Real<T>, float> ? 1e25 : 1e200;

 private:
  Undo small_tiles_ = with_tuning("stream_tile=16,stream_panel=16");
};
TYPED_TEST_SUITE(Offload, Precisions, );

// Each input overflows or vanishes if alpha is applied in the other place.
TYPED_TEST(Offload, AlphaIsAppliedWhereTheReferenceAppliesIt) {
  using T = TypeParam;
  constexpr Real<T> huge = TestFixture::huge;
  this->for_each_form(
      {BlasRoutine::gemm, BlasRoutine::trsm, BlasRoutine::syrk, BlasRoutine::herk}, [](BlasCall form) {
        const bool solves = form.routine == BlasRoutine::trsm;
        const bool first = form.transa == 'N' || (solves && form.side == 'L');
        const Real<T> size = first ? huge : 1 / huge;
        form.alpha = 1 / huge;
        Operands<T> x{filled<T>(solves ? 1 / huge : huge, 0), filled<T>(size, 0), filled<T>(size, size)};
        Real<T> expected = size;
        if (!first && form.fills_one_triangle()) {
          // With one factor, only alpha times a huge entry can tell the places apart, by overflowing beside a
          // 0.
          form.alpha = std::numeric_limits<Real<T>>::max();
          x.a = filled<T>(0.5, 0);
          x.a(0, 0) = 2;
          expected = std::numeric_limits<Real<T>>::max() / 4;
        }
        x.offer(form);
        for (Index i = 1; i < order; i++) {
          const Index other = form.uplo == 'L' ? 0 : i;
          ASSERT_LT(std::abs(x.c(i, i) / expected - T{1}), residual_threshold * unit_roundoff<T>) << i;
          ASSERT_EQ(x.c(i - other, other) == T{}, !solves) << i;
        }
      });
}

TYPED_TEST(Offload, FlagsAreRaisedByTheArithmeticAndNotByWhatPassesThrough) {
  using T = TypeParam;
  constexpr Real<T> huge = TestFixture::huge;
  constexpr Real<T> inf = std::numeric_limits<Real<T>>::infinity();
  constexpr Real<T> nan = std::numeric_limits<Real<T>>::quiet_NaN();
  this->for_each_form(
      {BlasRoutine::gemm, BlasRoutine::trsm, BlasRoutine::syrk, BlasRoutine::herk}, [](BlasCall form) {
        const bool solves = form.routine == BlasRoutine::trsm;
        const auto flags_after = [&](auto change) {
          Operands<T> x{filled<T>(100, 1), filled<T>(1, 1), filled<T>(1, 1)};
          change(x);
          std::feclearexcept(FE_ALL_EXCEPT);
          x.offer(form);
          return std::fetestexcept(FE_OVERFLOW | FE_INVALID);
        };
        const auto overflow = [&](Operands<T>& x) {
          x.a(21, 21) = solves ? 1 / huge : huge;
          x.b(21, 21) = x.c(21, 21) = huge;
        };
        const auto pass_nan = [&](Operands<T>& x) { (solves ? x.c : x.a)(3, 3) = nan; };
        form.beta = 2;
        EXPECT_EQ(flags_after([](Operands<T>&) {}), 0);
        EXPECT_EQ(flags_after(pass_nan), 0);
        EXPECT_TRUE(flags_after(overflow) & FE_OVERFLOW);
        EXPECT_TRUE(flags_after([&](Operands<T>& x) { overflow(x), pass_nan(x); }) & FE_OVERFLOW);
        // Inf - Inf, from two entries in one row and two in one column.
        EXPECT_EQ(flags_after([&](Operands<T>& x) {
                    Dense<T>& input = solves ? x.c : x.a;
                    input(5, 5) = inf;
                    input(5, 6) = input(6, 5) = solves ? inf : -inf;
                  }),
                  FE_INVALID);
        if (solves) return;
        EXPECT_EQ(flags_after([&](Operands<T>& x) { x.c(9, 9) = inf; }), 0);
        EXPECT_EQ(flags_after([&](Operands<T>& x) { x.c(9, 9) = std::numeric_limits<Real<T>>::max(); }),
                  FE_OVERFLOW);
        // A complex product with Inf has an invalid step.
        if (!ComplexScalar<T>) {
          EXPECT_EQ(flags_after([&](Operands<T>& x) { x.a(9, 9) = inf; }), 0);
        }
      });
}

TYPED_TEST(Offload, ProductsWithASquareRaiseFlagsToo) {
  using T = TypeParam;
  this->for_each_form({BlasRoutine::trmm, BlasRoutine::symm, BlasRoutine::hemm, BlasRoutine::syr2k},
                      [](BlasCall form) {
                        const auto flags_with = [&](Real<T> entry) {
                          Operands<T> x{filled<T>(1, 1), filled<T>(1, 1), filled<T>(1, 1)};
                          x.a(21, 21) = x.b(21, 21) = x.c(21, 21) = entry;
                          std::feclearexcept(FE_ALL_EXCEPT);
                          x.offer(form);
                          return std::fetestexcept(FE_OVERFLOW | FE_INVALID);
                        };
                        EXPECT_EQ(flags_with(2), 0);
                        EXPECT_EQ(flags_with(std::numeric_limits<Real<T>>::quiet_NaN()), 0);
                        EXPECT_TRUE(flags_with(TestFixture::huge) & FE_OVERFLOW);
                      });
}

using OffloadCases = Offload<std::complex<double>>;

TEST_F(OffloadCases, TheCpusPartRaisesFlagsToo) {
  using T = std::complex<double>;
  const Undo split = with_tuning("blas_gpu_percent=50");
  for (const Index place : {Index{0}, order - 1}) {
    Operands<T> x{filled<T>(1, 1), filled<T>(1, 1), filled<T>(1, 1)};
    x.a(0, 0) = x.b(0, place) = huge;
    std::feclearexcept(FE_ALL_EXCEPT);
    EXPECT_THAT(x.offer(blas_forms<T>(order)[0]).why.data(), testing::HasSubstr("the CPU has 50%"));
    EXPECT_TRUE(std::fetestexcept(FE_OVERFLOW));
  }
}

TEST_F(OffloadCases, AfterAnyFailureTheCpuFinishes) {
  using T = std::complex<double>;
  if (hyla_get_backend() != HYLA_BACKEND_HOST) GTEST_SKIP();
  Operands<T> input{random_matrix<T>(order, order, 1), random_matrix<T>(order, order, 2),
                    random_matrix<T>(order, order, 3)};
  for (Index i = 0; i < order; i++) input.a(i, i) += order;
  int finished = 0;
  const auto expect_survival = [&](BlasCall form, bool has_fallback) {
    form.alpha = {0.5, form.routine == BlasRoutine::herk ? 0 : 0.25};
    form.beta = 3;
    Operands<T> expected = input;
    system_blas<T>(nullptr, expected.in(form));
    for (const auto plant : {fail_host_allocation, fail_host_transfer}) {
      for (int k = 1, left = 0; left == 0; k++) {
        Operands<T> x = input;
        plant(k);
        const Offer answer = x.offer(form, has_fallback);
        left = int(plant(0));
        ASSERT_LT(distance(x.c, expected.c, order), residual_threshold) << k << ' ' << answer.why.data();
        if (plant == fail_host_transfer) {
          ASSERT_EQ(answer.failure, left == 0 ? HYLA_ERROR_CUDA : 0) << k;
        }
        finished +=
            int(std::string_view(answer.why.data()).find("the CPU finished") != std::string_view::npos);
      }
    }
  };
  for (const BlasCall& form : blas_forms<T>(order)) {
    if (form.transb != 'N' || (form.transa == 'C' && form.uplo == 'U')) continue;
    SCOPED_TRACE(name_of(form));
    {
      // Where they may, columns return in pieces, so that each is left half done.
      const int bytes = form.has_side() && form.routine != BlasRoutine::trmm ? 400 : 3200;
      const Undo split =
          with_tuning(text("stream_tile=20,stream_panel=20,blas_gpu_percent=50,copy_tile_bytes=", bytes));
      expect_survival(form, true);
    }
    const Undo tiled = with_tuning("stream_tile=20,stream_panel=20");
    const Undo limited = with_spare_memory_in_host_call(1500 * sizeof(T));
    expect_survival(form, false);
  }
  EXPECT_GT(finished, 100);
}

TEST(BlasSplit, ASlowCardGetsDoublePrecisionOnlyWhenTheTuningSaysHowMuch) {
  const BlasCall call{.routine = BlasRoutine::gemm, .precision = 'd', .m = 2000, .n = 2000, .k = 2000};
  Tuning tuning;
  const auto on_slow_card = [&] { return gpu_percent<double>(tuning, HYLA_BACKEND_AUTO, true, call); };
  EXPECT_EQ(on_slow_card(), 0);
  EXPECT_EQ(gpu_percent<double>(tuning, HYLA_BACKEND_AUTO, false, call), 100);
  EXPECT_EQ(gpu_percent<double>(tuning, HYLA_BACKEND_CUDA, true, call), 100);
  tuning.apply("slow_double_factor=1");
  EXPECT_EQ(on_slow_card(), 0);
  tuning.apply("slow_blas_percent=40");
  EXPECT_EQ(on_slow_card(), 40);
  EXPECT_EQ(gpu_percent<float>(tuning, HYLA_BACKEND_AUTO, true, call), 100);
  tuning.apply("slow_blas_percent=0,blas_gpu_percent=70");
  EXPECT_EQ(on_slow_card(), 70);
  tuning.apply("slow_blas_from=2048");
  EXPECT_EQ(on_slow_card(), 0);
}

}  // namespace
}  // namespace hyla::test

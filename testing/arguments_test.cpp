#include <sys/mman.h>

#include "testing/support/checks.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Arguments);

TYPED_TEST(Arguments, EmptySizesSucceedWithNullArrays) {
  using T = TypeParam;
  for_each_way([&](Way way) {
    Real<T> rcond = -1;
    const std::vector<Int> codes{HYLA_CALL(T, way, getrf, 0, 0, nullptr, 1, nullptr),
                                 HYLA_CALL(T, way, getrf, 0, 1, nullptr, 1, nullptr),
                                 HYLA_CALL(T, way, getrf, 1, 0, nullptr, 1, nullptr),
                                 HYLA_CALL(T, way, getrs, 'N', 0, 1, nullptr, 1, nullptr, nullptr, 1),
                                 HYLA_CALL(T, way, gesv, 0, 0, nullptr, 1, nullptr, nullptr, 1),
                                 HYLA_CALL(T, way, gesv, 0, 1, nullptr, 1, nullptr, nullptr, 1),
                                 HYLA_CALL(T, way, getri, 0, nullptr, 1, nullptr),
                                 HYLA_CALL(T, way, gecon, '1', 0, nullptr, 1, 1, &rcond)};
    EXPECT_THAT(codes, testing::Each(0));
    EXPECT_EQ(rcond, 1);
    EXPECT_EQ(lange(way, 'F', Dense<T>(0, 5)), 0);
    EXPECT_EQ(lange(way, 'I', Dense<T>(5, 0)), 0);
    EXPECT_EQ(getrs(way, 'N', reference::getrf(identity<T>(3)), Dense<T>(3, 0)).cols(), 0);
  });
}

TYPED_TEST(Arguments, EachBadArgumentIsNamedWithLapackesCode) {
  using T = TypeParam;
  // Nothing is read before the checks, so host arrays serve the device interface too.
  std::array<T, 9> storage{};
  T* a = storage.data();
  std::array<Int, 3> pivots{1, 2, 3};
  Int* p = pivots.data();
  Real<T> r = 0;
  for_each_way([&](Way way) {
    expect_error(HYLA_CALL(T, way, getrf, -1, 3, a, 3, p), -2,
                 text(precision_letter<T>, "getrf: argument 2 (m) is -1"));
    expect_error(HYLA_CALL(T, way, getrf, 3, -1, a, 3, p), -3, "(n)");
    expect_error(HYLA_CALL(T, way, getrf, 3, 3, nullptr, 3, p), -4, "(a) is a null pointer");
    expect_error(HYLA_CALL(T, way, getrf, 3, 3, a, 2, p), -5, "(lda) is 2, but must be at least 3");
    expect_error(HYLA_CALL(T, way, getrf, 0, 1, a, 0, p), -5, "(lda)");
    expect_error(HYLA_CALL(T, way, getrf, 3, 3, a, 3, nullptr), -6, "(ipiv)");
    expect_error(HYLA_CALL(T, way, getrs, 'X', 3, 3, a, 3, p, a, 3), -2, "(trans) is 'X'");
    expect_error(HYLA_CALL(T, way, getrs, 0, 3, 3, a, 3, p, a, 3), -2, "(trans) is character 0");
    expect_error(HYLA_CALL(T, way, getrs, 'N', -1, 3, a, 3, p, a, 3), -3, "(n)");
    expect_error(HYLA_CALL(T, way, getrs, 'N', 3, -1, a, 3, p, a, 3), -4, "(nrhs)");
    expect_error(HYLA_CALL(T, way, getrs, 'N', 3, 3, a, 2, p, a, 3), -6, "(lda)");
    expect_error(HYLA_CALL(T, way, getrs, 'N', 3, 3, a, 3, p, a, 2), -9, "(ldb)");
    expect_error(HYLA_CALL(T, way, gesv, -1, 3, a, 3, p, a, 3), -2, "(n)");
    expect_error(HYLA_CALL(T, way, gesv, 3, -1, a, 3, p, a, 3), -3, "(nrhs)");
    expect_error(HYLA_CALL(T, way, gesv, 3, 3, a, 2, p, a, 3), -5, "(lda)");
    expect_error(HYLA_CALL(T, way, gesv, 3, 3, a, 3, p, nullptr, 3), -7, "(b)");
    expect_error(HYLA_CALL(T, way, gesv, 3, 3, a, 3, p, a, 2), -8, "(ldb)");
    expect_error(HYLA_CALL(T, way, getri, -1, a, 3, p), -2, "(n)");
    expect_error(HYLA_CALL(T, way, getri, 3, a, 2, p), -4, "(lda)");
    expect_error(HYLA_CALL(T, way, gecon, 'F', 3, a, 3, 1, &r), -2, "(norm)");
    expect_error(HYLA_CALL(T, way, gecon, '1', -1, a, 3, 1, &r), -3, "(n)");
    expect_error(HYLA_CALL(T, way, gecon, '1', 3, a, 2, 1, &r), -5, "(lda)");
    expect_error(HYLA_CALL(T, way, gecon, '1', 3, a, 3, -1, &r), -6, "(anorm)");
    expect_error(HYLA_CALL(T, way, gecon, '1', 3, a, 3, 1, nullptr), -7, "(rcond)");
    expect_error(Int(lange(way, '2', identity<T>(2))), -2, "(norm)");
  });
  expect_error(HYLA_ROUTINE(T, hyla_, getrf)(0, 3, 3, a, 3, p), -1, "(layout) is 0");
}

TYPED_TEST(Arguments, NanOnTheHostInterfaceIsRefusedAsByLapacke) {
  using T = TypeParam;
  const Undo checking = with_nan_check(true);
  const Dense<T> good = random_matrix<T>(300, 300, 1);
  for (const Index place : {0, 45007, 300 * 300 - 1}) {
    Dense<T> bad = good;
    // The imaginary part, if there is one.
    reinterpret_cast<Real<T>*>(bad.data() + place + 1)[-1] = std::numeric_limits<Real<T>>::quiet_NaN();
    for (const Way way : {Way::col_major, Way::row_major}) {
      expect_error(getrf(way, bad).info, -4, "argument 4 (a) holds NaN");
      expect_error(Int(lange(way, 'M', bad)), -5, "(a) holds NaN");
      expect_error(gesv(way, bad, bad).factors.info, -4, "(a) holds NaN");
      const Solved<T> refused = gesv(way, good, bad);
      expect_error(refused.factors.info, -7, "(b) holds NaN");
      EXPECT_EQ(refused.factors.lu, good);
      EXPECT_EQ(gesv(way, bad, good).x, good);
    }
  }
}

TYPED_TEST(Arguments, PivotsOutsideTheMatrixDoNoHarm) {
  using T = TypeParam;
  for (const Int n : {4, 400}) {
    for (const Int pivot : {0, n + 1, std::numeric_limits<Int>::min(), std::numeric_limits<Int>::max()}) {
      Factors<T> f = reference::getrf(identity<T>(n));
      f.ipiv(2) = pivot;
      expect_error(getri(Way::col_major, f).info, -5, "(ipiv) holds");
      if (ways().back() != Way::device) continue;
      const Dense<T> b = random_matrix<T>(n, 2, 1);
      EXPECT_EQ(getrs(Way::device, 'N', f, b), b);
      EXPECT_EQ(getri(Way::device, f).lu, f.lu);
    }
  }
}

// 16 GiB of address space, of which only the matrix is ever touched.
TEST(HugeStride, OffsetsPast32BitsWorkOnTheHostInterface) {
  constexpr Int n = 64;
  constexpr Index stride = Index{1} << 26;
  constexpr std::size_t bytes = n * stride * sizeof(float);
  if (hyla_get_backend() == HYLA_BACKEND_LAPACK) GTEST_SKIP() << "up to the system's LAPACK";
  void* memory =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  ASSERT_NE(memory, MAP_FAILED);
  const Undo unmap([&] { munmap(memory, bytes); });
  const Matrix<float> wide{static_cast<float*>(memory), n, n, stride};
  const Dense<float> a = random_matrix<float>(n, n, 1);
  for (const Way way : {Way::col_major, Way::row_major}) {
    const auto at = [&](Index i, Index j) -> float& {
      return way == Way::row_major ? wide(j, i) : wide(i, j);
    };
    for (Index k = 0; k < a.size(); k++) at(k % n, k / n) = a.data()[k];
    Dense<Int> ipiv(n);
    ASSERT_EQ(hyla_sgetrf(layout_of(way), n, n, wide.data, stride, ipiv.data()), 0);
    EXPECT_EQ(Dense<float>::from(n, n, at), getrf(way, a).lu);
  }
}

TEST(HugeStride, OffsetsPast32BitsWorkOnTheDeviceInterface) {
  constexpr Int n = 64;
  constexpr Int stride = 1 << 26;
  void* memory = nullptr;
  if (hyla_device_malloc(nullptr, &memory, sizeof(float) * n * stride) != 0)
    GTEST_SKIP() << hyla_last_error();
  const Undo release([&] { hyla_device_free(nullptr, memory); });
  auto* wide = static_cast<float*>(memory);
  const Dense<float> a = random_matrix<float>(n, n, 1);
  Factors<float> f{a, Dense<Int>(n)};
  const DeviceCopy<Int> ipiv(f.ipiv);
  const auto read_back = [&] {
    checked(hyla_device_get_matrix(nullptr, n, n, sizeof(float), wide, stride, f.lu.data(), n));
  };
  checked(hyla_device_set_matrix(nullptr, n, n, sizeof(float), a.data(), n, wide, stride));
  EXPECT_EQ(hyla_device_slange(nullptr, 'I', n, n, wide, stride), lange(Way::device, 'I', a));
  ASSERT_EQ(hyla_device_sgetrf(nullptr, n, n, wide, stride, ipiv.data(), nullptr), 0);
  read_back();
  ipiv.get(f.ipiv);
  expect_factorization(a, f);
  ASSERT_EQ(hyla_device_sgetri(nullptr, n, wide, stride, ipiv.data(), nullptr), 0);
  read_back();
  EXPECT_LT(inverse_residual(a, f.lu), residual_threshold);
}

}  // namespace
}  // namespace hyla::test

// Contexts, the memory helpers and the memory limit.
#include "runtime/device.hpp"
#include "runtime/host/host_device.hpp"
#include "testing/support/cholesky.hpp"
#include "testing/support/qr.hpp"
#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

class Context : public testing::Test {
  void SetUp() override {
    if (ways().back() != Way::device) GTEST_SKIP() << "the system's LAPACK has no device interface";
  }
};

TEST_F(Context, InfoInDeviceMemoryArrivesInStreamOrder) {
  hyla_context context = nullptr;
  checked(hyla_context_create(&context, nullptr));
  Dense<double> a = random_matrix<double>(200, 200, 1);
  for (Index i = 0; i < 200; i++) a(i, 150) = 0;
  Dense<Int> result = by_rows<Int>({{-9}, {-9}});
  const DeviceCopy<double> singular(a);
  const DeviceCopy<double> regular(identity<double>(200));
  const DeviceCopy<Int> ipiv(Dense<Int>(200));
  const DeviceCopy<Int> info(result);
  EXPECT_EQ(hyla_device_dgetrf(context, 200, 200, singular.data(), 200, ipiv.data(), info.data()), 0);
  EXPECT_EQ(hyla_device_dgetrf(context, 200, 200, regular.data(), 200, ipiv.data(), info.data() + 1), 0);
  EXPECT_EQ(hyla_context_synchronize(context), 0);
  info.get(result);
  EXPECT_THAT(entries(result), testing::ElementsAre(151, 0));
  EXPECT_EQ(hyla_context_destroy(context), 0);
}

TEST_F(Context, MatricesMakeTheRoundTripWithOtherStrides) {
  for (const Int rows : {5, 1500}) {
    const Dense<float> a = random_matrix<float>(rows + 2, rows, 1);
    const DeviceCopy<float> device(Dense<float>(rows + 7, rows));
    Dense<float> back(rows + 1, rows);
    checked(hyla_device_set_matrix(nullptr, rows, rows, sizeof(float), a.data(), rows + 2, device.data(),
                                   rows + 7));
    checked(hyla_device_get_matrix(nullptr, rows, rows, sizeof(float), device.data(), rows + 7, back.data(),
                                   rows + 1));
    EXPECT_EQ(back,
              Dense<float>::from(rows + 1, rows, [&](Index i, Index j) { return i < rows ? a(i, j) : 0; }));
  }
}

TEST_F(Context, HelpersNameTheirBadArguments) {
  double x = 0;
  void* memory = &x;
  expect_error(hyla_context_create(nullptr, nullptr), -1, "hyla_context_create: argument 1 (context)");
  expect_error(hyla_device_malloc(nullptr, nullptr, 8), -2, "(pointer)");
  expect_error(hyla_device_malloc(nullptr, &memory, std::size_t{1} << 60), HYLA_ERROR_OUT_OF_MEMORY,
               "allocate");
  EXPECT_EQ(memory, nullptr);
  expect_error(hyla_device_set_matrix(nullptr, -1, 1, 8, &x, 1, &x, 1), -2, "(rows)");
  expect_error(hyla_device_set_matrix(nullptr, 1, 1, 0, &x, 1, &x, 1), -4, "(entry_bytes)");
  expect_error(hyla_device_get_matrix(nullptr, 2, 1, 8, &x, 2, &x, 1), -8, "(ld_host)");
  EXPECT_EQ(hyla_device_free(nullptr, nullptr), 0);
  EXPECT_EQ(hyla_context_destroy(nullptr), 0);
}

TEST_F(Context, SettersNameTheirBadArguments) {
  const hyla_allocate_function allocate = [](std::size_t, CUstream_st*, void*) -> void* { return nullptr; };
  const hyla_release_function release = [](void*, std::size_t, CUstream_st*, void*) {};
  expect_error(hyla_context_set_layout(nullptr, 0), -2, "hyla_context_set_layout: argument 2 (layout) is 0");
  expect_error(hyla_context_set_layout(nullptr, HYLA_ROW_MAJOR), -1, "stays column-major");
  EXPECT_EQ(hyla_context_set_layout(nullptr, HYLA_COL_MAJOR), 0);
  int stand_in = 0;
  expect_error(hyla_context_set_stream(nullptr, reinterpret_cast<CUstream_st*>(&stand_in)), -1,
               "default stream");
  EXPECT_EQ(hyla_context_set_stream(nullptr, nullptr), 0);
  expect_error(hyla_context_set_allocator(nullptr, nullptr, release, nullptr), -2, "(allocate)");
  expect_error(hyla_context_set_allocator(nullptr, allocate, nullptr, nullptr), -3, "(release)");
}

TEST_F(Context, MisalignedMemoryOfAnAllocatorGoesBackUnused) {
  alignas(16) static std::array<std::byte, 32> memory;
  const hyla_allocate_function allocate = [](std::size_t, CUstream_st*, void*) -> void* {
    return &memory[8];
  };
  const hyla_release_function release = [](void* given, std::size_t, CUstream_st*, void* user) {
    *static_cast<void**>(user) = given;
  };
  void* released = nullptr;
  checked(hyla_context_set_allocator(nullptr, allocate, release, &released));
  const Undo own_pool([] { hyla_context_set_allocator(nullptr, nullptr, nullptr, nullptr); });
  expect_error(getrf(Way::device, identity<double>(3)).info, HYLA_ERROR_OUT_OF_MEMORY, "not aligned");
  EXPECT_EQ(released, &memory[8]);
}

TEST_F(Context, MisalignedArrayIsRefused) {
  const DeviceCopy<double> parts(Dense<double>(4));
  auto* odd = reinterpret_cast<std::complex<double>*>(parts.data() + 1);
  expect_error(Int(hyla_device_zlange(nullptr, 'M', 1, 1, odd, 1)), -5, "not aligned to 16 bytes");
}

TEST_F(Context, MemoryLimitRefusesTheCallAndKeepsTheInput) {
  const Dense<double> a = random_matrix<double>(200, 200, 1);
  for_each_way([&](Way way) {
    ASSERT_EQ(gesv(way, a, a).factors.info, 0);
    const Undo limited = with_memory_limit(1000);
    const Solved<double> refused = gesv(way, a, a);
    expect_error(refused.factors.info, HYLA_ERROR_OUT_OF_MEMORY, "HYLA_MEMORY_LIMIT is 1000");
    EXPECT_EQ(refused.factors.lu, a);
    EXPECT_EQ(refused.x, a);
  });
}

TEST_F(Context, CallsWorkAfterMemoryIsReleased) {
  const Dense<double> a = random_matrix<double>(50, 50, 1);
  for_each_way([&](Way way) {
    const Dense<double> before = getrf(way, a).lu;
    EXPECT_EQ(hyla_release_memory(), 0);
    EXPECT_EQ(getrf(way, a).lu, before);
  });
}

TEST_F(Context, OwnContextStillWorksInExitHandlers) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto work_and_exit = [] {
    getrf(Way::device, identity<double>(3));
    // Registered after CUDA has started, so that it runs before CUDA ends.
    std::atexit([] { _exit(getrf(Way::device, identity<double>(3)).info == 0 ? 42 : 1); });
    std::exit(0);
  };
  EXPECT_EXIT(work_and_exit(), testing::ExitedWithCode(42), "");
}

TEST(Fork, ChildGetsCopyThreadsOfItsOwn) {
  const Undo host = with_backend(HYLA_BACKEND_HOST);
  const Dense<double> a = random_matrix<double>(600, 600, 1);
  ASSERT_EQ(getrf(Way::col_major, a).info, 0);
  EXPECT_TRUE(holds_in_child([&] { return getrf(Way::col_major, a).info == 0; }));
}

// Calls attempt() with each allocation failing in turn. It returns its info, and whether its input is whole,
// or else its answer right. A routine that streams may also go on out of core.
void expect_clean_failures(const std::function<std::pair<Int, bool>()>& attempt, bool streams = false) {
  const Undo host = with_backend(HYLA_BACKEND_HOST);
  ASSERT_EQ(attempt().first, 0);
  const std::size_t held = host_device().charged();
  int failures = 0;
  for (std::int64_t k = 1;; k++) {
    fail_host_allocation(k);
    const std::pair<Int, bool> outcome = attempt();
    const bool fired = fail_host_allocation(0) == 0;
    EXPECT_EQ(host_device().charged(), held);
    if (!fired) break;
    failures++;
    EXPECT_TRUE(outcome == std::pair(Int(HYLA_ERROR_OUT_OF_MEMORY), true) ||
                (streams && outcome == std::pair(0, true)))
        << k;
  }
  EXPECT_GE(failures, 3);
}

TEST(FailedAllocation, LeavesTheInputWholeAndLeaksNothing) {
  const Dense<double> a = positive_definite<double>(150, 1);
  const Dense<double> b = random_matrix<double>(150, 3, 2);
  const auto solves = [&](const Dense<double>& x) { return solution_residual(a, x, b) < residual_threshold; };
  expect_clean_failures(
      [&] {
        const Solved<double> solved = gesv(Way::row_major, a, b);
        const Int info = solved.factors.info;
        return std::pair(info, info == 0 ? solves(solved.x) : solved.factors.lu == a && solved.x == b);
      },
      true);
  expect_clean_failures(
      [&] {
        const TriangleResult<double> solved = posv(Way::row_major, 'U', a, b);
        return std::pair(solved.info, solved.info == 0 ? solves(solved.x)
                                                       : solved.a == triangle_of({'U'}, a) && solved.x == b);
      },
      true);
  expect_clean_failures(
      [&] {
        const Fitted<double> fit = gels(Way::row_major, 'N', a, b);
        return std::pair(fit.info, fit.info == 0 ? solves(fit.x) : fit.a == a && fit.x == b);
      },
      true);
  const Dense<double> small = block(a, {0, 40}, {0, 40});
  // The next two must fail at every allocation, which emulation's would not make them do.
  const Undo native = with_tuning("emulation=0");
  expect_clean_failures([&] {
    const Decomposed<double> d = svd(Way::row_major, "OS", b);
    return std::pair(d.info, d.u == b);
  });
  expect_clean_failures([&] {
    const LeastNormFit<double> fit = least_norm(Way::row_major, "gelss", small, small, -1);
    return std::pair(fit.info, fit.a == small && fit.x == small);
  });
  expect_clean_failures([&] {
    const Decomposed<double> d = eigen(Way::row_major, "evd", 'V', 'U', small);
    return std::pair(d.info, triangle_of({'U'}, d.u) == triangle_of({'U'}, small));
  });
  const Constrained<double> problem = random_constrained<double>(150, 100, 20);
  expect_clean_failures([&] {
    const Fitted<double> fit = gglse(Way::row_major, problem);
    return std::pair(fit.info, fit.a == problem.a);
  });
}

}  // namespace
}  // namespace hyla::test

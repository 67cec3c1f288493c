// Every routine on the host executor, with each of its allocations and transfers failing in turn.
#include "core/settings.hpp"
#include "runtime/host/host_device.hpp"
#include "testing/support/checks.hpp"
#include "timing/routines/problem.hpp"

namespace hyla::test {
namespace {

using timing::Interface;

struct Fault {
  std::int64_t (*plant)(std::int64_t k);
  Int code;
};
constexpr std::array faults{Fault{fail_host_allocation, HYLA_ERROR_OUT_OF_MEMORY},
                            Fault{fail_host_transfer, HYLA_ERROR_CUDA}};

struct Outcome {
  Int info;
  bool right;
  bool input_whole;
};

Outcome outcome_of(const timing::Problem<double>& problem, Interface interface) {
  timing::Data<double> data = problem.input();
  const Int info = timing::call_routine(interface, problem.operands(data));
  hyla_context_synchronize(nullptr);
  return {info, info == 0 && problem.residual(data) < residual_threshold,
          data.a == problem.input().a && data.b == problem.input().b};
}

// Returns how many faults struck.
int expect_survival(Fault fault, const std::function<Outcome()>& attempt) {
  EXPECT_TRUE(attempt().right);
  const std::size_t held = host_device().charged();
  for (int k = 1;; k++) {
    fault.plant(k);
    const Outcome outcome = attempt();
    if (fault.plant(0) != 0) return k - 1;
    SCOPED_TRACE(text("fault ", k, " of kind ", fault.code));
    EXPECT_EQ(host_device().charged(), held);
    EXPECT_TRUE(outcome.info == 0 ? outcome.right : outcome.info == fault.code) << outcome.info;
    EXPECT_TRUE(outcome.info != HYLA_ERROR_OUT_OF_MEMORY || outcome.input_whole);
  }
}

class InjectedFaults : public testing::Test {
  Undo host_ = with_backend(HYLA_BACKEND_HOST);
  Undo tuned_ = with_tuning(
      "lu_block=8,first_panel=8,qr_block=8,cholesky_block=8,cholesky_last_panel=8,host_band=4,stream_tile=16,"
      "mixed_from=0");
};

TEST_F(InjectedFaults, LeaveNoLeakAndNoWrongSuccess) {
  for (const timing::Routine& routine : timing::routines()) {
    const bool square = routine.shapes == timing::Shapes::square;
    const timing::Size size{routine.form.transposed || square ? 24 : 30, routine.form.transposed ? 30 : 24};
    const timing::Problem<double> problem(routine, size, {});
    for (const Interface interface : {Interface::host, Interface::device}) {
      SCOPED_TRACE(text(routine.name, interface == Interface::host ? " on the host" : " on the device"));
      const auto attempt = [&] { return outcome_of(problem, interface); };
      for (const Fault fault : faults) EXPECT_GT(expect_survival(fault, attempt), 0);
    }
  }
}

TEST_F(InjectedFaults, LeaveAPaddedCallToFinishInPlace) {
  // A call that runs as one launch is not padded.
  const Undo padded = with_tuning("pad_from=1,lone_kernel_entries=0");
  ASSERT_EQ(current_settings()->tuning.lu_block, 8) << "the fixture's small blocks must stay";
  for (const char* name : {"gesv", "posv", "gels"}) {
    const timing::Routine& routine = timing::routine_named(name);
    const timing::Problem<double> problem(routine, {25, 25}, {});
    const auto attempt = [&] { return outcome_of(problem, Interface::device); };
    EXPECT_GT(expect_survival(faults[0], attempt), 2) << routine.name;
  }
}

TEST_F(InjectedFaults, SpareBothStagesOfASortedSchurForm) {
  constexpr Int n = 24;
  const Dense<double> a = random_matrix<double>(n, n, 1);
  const auto attempt = [&] {
    Dense<double> t = a;
    Dense<double> z(n, n);
    Dense<double> w(n, 2);
    Int chosen = 0;
    const auto is_stable = [](const double* real, const double* /*imaginary*/) -> Int {
      return *real < 0 ? 1 : 0;
    };
    const Int info = hyla_dgees(HYLA_COL_MAJOR, 'V', 'S', is_stable, n, t.data(), n, &chosen, &w(0, 0),
                                &w(0, 1), z.data(), n);
    const bool right = info == 0 && distance(product(z, t), product(a, z), n) < residual_threshold &&
                       w(chosen - 1) < 0 && w(chosen) > 0;
    return Outcome{info, right, t == a};
  };
  for (const Fault fault : faults) EXPECT_GT(expect_survival(fault, attempt), 0);
}

TEST_F(InjectedFaults, SpareMixedSolvesAndBatches) {
  constexpr Int n = 24;
  const Dense<double> a = with_condition<double>(n, 1e6, true);
  const Dense<double> b = random_matrix<double>(n, 1, 2);
  using Solve = std::function<Int(double* a, double* b, double* x, Int* integers)>;
  const std::vector<Solve> solves{[](double* m, double* r, double* x, Int* i) {
                                    return hyla_dsgesv(HYLA_COL_MAJOR, n, 1, m, n, i, r, n, x, n, i + n);
                                  },
                                  [](double* m, double* r, double* x, Int* i) {
                                    return hyla_dsposv(HYLA_COL_MAJOR, 'U', n, 1, m, n, r, n, x, n, i);
                                  },
                                  [](double* m, double* /*r*/, double* x, Int* i) {
                                    return hyla_dgesv_batch(HYLA_COL_MAJOR, n, 1, m, n, 0, i, 0, x, n, 0, 1,
                                                            i + n);
                                  }};
  for (const Solve& solve : solves) {
    const auto attempt = [&] {
      Dense<double> matrix = a;
      Dense<double> rhs = b;
      Dense<double> x = b;
      Dense<Int> integers(n + 1);
      const Int info = solve(matrix.data(), rhs.data(), x.data(), integers.data());
      return Outcome{info, info == 0 && solution_residual(a, x, b) < residual_threshold,
                     matrix == a && rhs == b};
    };
    EXPECT_GT(expect_survival(faults[0], attempt) + expect_survival(faults[1], attempt), 0);
  }
}

TEST_F(InjectedFaults, SpareBatchesOfEigenproblems) {
  constexpr Int n = 6;
  constexpr Int count = 3;
  const Dense<double> a = Dense<double>::from(
      Index{n} * n, count, [](Index at, Index /*k*/) { return at % (n + 1) == 0 ? at : 0; });
  for (const char* tuning : {"batch_workspace_bytes=1", "batch_spectral_order=0"}) {
    const Undo tuned = with_tuning(tuning);
    const auto attempt = [&] {
      Dense<double> vectors = a;
      Dense<double> values(n, count);
      Dense<Int> infos(count);
      const Int info = hyla_dsyevd_batch(HYLA_COL_MAJOR, 'V', 'L', n, vectors.data(), n, a.rows(),
                                         values.data(), n, count, infos.data());
      return Outcome{info,
                     values(n - 1, count - 1) == a(a.rows() - 1, 0) && std::abs(vectors(0, count - 1)) == 1,
                     vectors == a};
    };
    EXPECT_GT(expect_survival(faults[0], attempt) + expect_survival(faults[1], attempt), 0);
  }
}

}  // namespace
}  // namespace hyla::test

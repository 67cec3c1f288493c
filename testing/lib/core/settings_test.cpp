// The environment, the log and the choice of route.
#include "core/settings.hpp"
#include "catalog/gains.hpp"

#include "runtime/device.hpp"
#include "testing/support/checks.hpp"
#include "testing/support/log.hpp"

namespace hyla::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

Settings read_with(const char* variable, const char* value) {
  setenv(variable, value, 1);
  Settings settings = settings_from_environment();
  unsetenv(variable);
  return settings;
}

TEST(Environment, ValuesReadAsPeopleTypeThem) {
  EXPECT_EQ(read_with("HYLA_BACKEND", " CUDA\r").backend, HYLA_BACKEND_CUDA);
  EXPECT_EQ(read_with("HYLA_BACKEND", "").backend, HYLA_BACKEND_AUTO);
  EXPECT_EQ(read_with("HYLA_DEVICE", "3").device, 3);
  for (const char* no : {"0", "off", "False", "NO"}) EXPECT_EQ(read_with("HYLA_LOG", no).log, nullptr) << no;
  for (const char* yes : {"1", "on", "True", "YES"})
    EXPECT_EQ(read_with("HYLA_LOG", yes).log->destination(), "1");
  EXPECT_EQ(read_with("HYLA_TUNING", "lu_block = 7, solve_block=9,").tuning.solve_block, 9);
  for (const char* size : {"1.5G", "1536m", "1.5 GiB", "1536MB", "1610612736", "1572864K"}) {
    EXPECT_EQ(read_with("HYLA_MEMORY_LIMIT", size).memory_limit, std::size_t{3} << 29) << size;
  }
}

TEST(Environment, ListsOfDevicesNameEachOnce) {
  EXPECT_THAT(read_with("HYLA_BLAS_DEVICES", "2, 0,").blas_devices, testing::ElementsAre(2, 0));
  for (const char* list : {"0,0", "all", "0,-1", "99999"})
    EXPECT_EQ(read_with("HYLA_BLAS_DEVICES", list).faults.size(), 1) << list;
}

using Variables = std::map<const char*, const char*>;

Placement placement_under(const Variables& variables) {
  for (const auto& [name, value] : variables) setenv(name, value, 1);
  const Placement placement = Placement::from_environment();
  for (const auto& variable : variables) unsetenv(variable.first);
  return placement;
}

TEST(Environment, RanksShareOnlyWhatSlurmGivesThemTogether) {
  const auto of_four_tasks = [](Variables variables, int visible_gpus) {
    variables.insert({{"SLURM_LOCALID", "1"}, {"SLURM_NODEID", "0"}, {"SLURM_STEP_TASKS_PER_NODE", "4"}});
    return placement_under(variables).ranks_per_gpu(visible_gpus);
  };
  EXPECT_EQ(of_four_tasks({}, 1), 4);
  EXPECT_EQ(of_four_tasks({}, 3), 2);
  EXPECT_EQ(of_four_tasks({{"SLURM_GPUS_ON_NODE", "1"}}, 1), 4);
  EXPECT_EQ(of_four_tasks({{"SLURM_GPUS_ON_NODE", "2"}}, 1), 2);
  EXPECT_EQ(of_four_tasks({{"SLURM_GPUS_ON_NODE", "4"}}, 1), 1);
  for (const char* request : {"1", "volta:1"})
    EXPECT_EQ(of_four_tasks({{"SLURM_GPUS_PER_TASK", request}}, 1), 1);
  EXPECT_EQ(of_four_tasks({{"SLURM_GPUS_PER_TASK", "0"}}, 1), 4);
  // mpirun's ranks are not Slurm's tasks.
  EXPECT_EQ(of_four_tasks({{"SLURM_GPUS_PER_TASK", "1"},
                           {"SLURM_GPUS_ON_NODE", "4"},
                           {"OMPI_COMM_WORLD_LOCAL_RANK", "0"},
                           {"OMPI_COMM_WORLD_LOCAL_SIZE", "8"}},
                          4),
            2);
}

TEST(Environment, EachLauncherGivesTheLocalRank) {
  const auto placed = [](const Variables& variables) {
    const Placement placement = placement_under(variables);
    return std::pair(placement.rank, placement.ranks);
  };
  EXPECT_EQ(placed({{"OMPI_COMM_WORLD_LOCAL_RANK", "2"}, {"OMPI_COMM_WORLD_LOCAL_SIZE", "4"}}),
            std::pair(2, 4));
  EXPECT_EQ(placed({{"MPI_LOCALRANKID", "1"}, {"MPI_LOCALNRANKS", "2"}}), std::pair(1, 2));
  EXPECT_EQ(placed({{"MPI_LOCALRANKID", "2"}, {"MPI_LOCALNRANKS", "0"}}), std::pair(0, 1));
  for (const auto& [node, tasks] : std::map<const char*, int>{{"0", 4}, {"1", 4}, {"2", 3}}) {
    EXPECT_EQ(
        placed({{"SLURM_LOCALID", "1"}, {"SLURM_NODEID", node}, {"SLURM_STEP_TASKS_PER_NODE", "4(x2),3"}}),
        std::pair(1, tasks));
  }
  EXPECT_EQ((Placement{0, 1 << 20}).cores(), 1);
}

TEST(Environment, MalformedValuesNameTheVariable) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"HYLA_BACKEND", "gpu"},       {"HYLA_DEVICE", "-2"},          {"HYLA_DEVICE", "0,1"},
      {"HYLA_MEMORY_LIMIT", "lots"}, {"HYLA_MEMORY_LIMIT", "-1G"},   {"HYLA_MEMORY_LIMIT", "1,5G"},
      {"HYLA_MEMORY_LIMIT", "1e30"}, {"HYLA_TUNING", "lu_block=0"},  {"HYLA_TUNING", "nothing=1"},
      {"HYLA_TUNING", "lu_block"},   {"HYLA_TUNING", "lu_block=1.5"}};
  for (const auto& [variable, value] : cases) {
    EXPECT_THAT(read_with(variable, value).faults[variable], HasSubstr(text(variable, " is '", value, "'")));
  }
}

TEST(Setters, RefuseBadValuesAndKeepTheOldOnes) {
  const Undo tuned = with_tuning("lu_block=5");
  expect_error(hyla_set_tuning("lu_block=6,solve_block=129"), HYLA_ERROR_SETTING, "from 1 to 128");
  EXPECT_EQ(current_settings()->tuning.lu_block, 5);
  expect_error(hyla_set_device(-2), -1, "(device)");
  EXPECT_EQ(hyla_get_device(), HYLA_CURRENT_DEVICE);
}

TEST(Routing, SmallCallGoesToLapackWithoutStartingCuda) {
  const Undo automatic = with_backend(HYLA_BACKEND_AUTO);
  EXPECT_THAT(log_of([] { gesv(Way::col_major, identity<double>(4), Dense<double>(4, 2)); }),
              ContainsRegex("^hyla_dgesv n=4 nrhs=2 on lapack \\(too small.*\\) [0-9.]+ ms info=0\n$"));
  EXPECT_TRUE(started_cuda_devices().empty());
}

TEST(Routing, SlowDoublePrecisionNeedsLargerProblems) {
  Tuning tuning;
  tuning.apply("gpu_from_getrf=100,slow_double_factor=4");
  EXPECT_EQ(weigh<double>(tuning, gains::getrf<double>, 99, 99), Gain::none);
  EXPECT_EQ(weigh<double>(tuning, gains::getrf<double>, 399, 399), Gain::unless_double_is_slow);
  EXPECT_EQ(weigh<double>(tuning, gains::getrf<double>, 400, 400), Gain::on_any_gpu);
  EXPECT_EQ(weigh<float>(tuning, gains::getrf<float>, 100, 100), Gain::on_any_gpu);
  tuning.apply("slow_double_factor=1");
  EXPECT_EQ(weigh<double>(tuning, gains::getrf<double>, 100, 100), Gain::on_any_gpu);
}

// CTest hides the GPUs from this suite.
TEST(Routing, WithoutAGpuAutoFallsBackAndCudaFails) {
  const Dense<double> a = random_matrix<double>(900, 900, 1);
  const Undo automatic = with_backend(HYLA_BACKEND_AUTO);
  EXPECT_THAT(log_of([&] { expect_factorization(a, getrf(Way::row_major, a)); }),
              HasSubstr("on lapack (no GPU: "));
  hyla_context context = nullptr;
  expect_error(hyla_context_create(&context, nullptr), HYLA_ERROR_NO_DEVICE, "no GPU");
  EXPECT_EQ(hyla_gpu_description(), nullptr);

  const Undo cuda = with_backend(HYLA_BACKEND_CUDA);
  const Factors<double> refused = getrf(Way::col_major, a);
  expect_error(refused.info, HYLA_ERROR_NO_DEVICE, "hyla_dgetrf: no GPU");
  EXPECT_EQ(refused.lu, a);
}

TEST(Logging, NothingIsPrintedUnasked) {
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  hyla_dgetrf(HYLA_COL_MAJOR, -1, 1, nullptr, 1, nullptr);
  getrf(Way::row_major, by_rows<double>({{std::nan("")}}));
  EXPECT_EQ(testing::internal::GetCapturedStdout() + testing::internal::GetCapturedStderr(), "");
}

TEST(Logging, UnwritablePathSendsTheLogToStderr) {
  const Undo host = with_backend(HYLA_BACKEND_HOST);
  testing::internal::CaptureStderr();
  EXPECT_EQ(hyla_set_log("/dev/null/log"), 0);
  EXPECT_EQ(getrf(Way::device, identity<float>(3)).info, 0);
  hyla_set_log(nullptr);
  EXPECT_THAT(testing::internal::GetCapturedStderr(),
              testing::AllOf(HasSubstr("cannot write the log to /dev/null/log"),
                             HasSubstr("hyla_device_sgetrf m=3 n=3 on host")));
}

}  // namespace
}  // namespace hyla::test

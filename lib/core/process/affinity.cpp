#include "core/process/affinity.hpp"

#include <dlfcn.h>
#include <link.h>
#include <strings.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>

#include "core/error.hpp"
#include "core/process/lock.hpp"
#include "core/process/thread_list.hpp"

namespace hyla {
namespace {

// Thread 0 is the caller.
void add_cores_of(pid_t thread, cpu_set_t& cores) {
  cpu_set_t allowed;
  if (sched_getaffinity(thread, sizeof allowed, &allowed) == 0) CPU_OR(&cores, &cores, &allowed);
}

bool openmp_may_bind() {
  for (const char* variable : {"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY", "KMP_AFFINITY"}) {
    const char* const value = secure_getenv(variable);
    if (value != nullptr && strcasecmp(value, "false") != 0) return true;
  }
  return false;
}

// Python's packages load private copies, under names such as libgomp-a34b3233.so.1.
std::vector<std::string> loaded_copies_of_libgomp() {
  std::vector<std::string> paths;
  const auto add = [](dl_phdr_info* library, std::size_t /*size*/, void* to) {
    if (std::string_view(library->dlpi_name).find("/libgomp") != std::string_view::npos)
      ignoring_errors([&] { static_cast<std::vector<std::string>*>(to)->emplace_back(library->dlpi_name); });
    return 0;
  };
  // A fork would leave the loader's list locked.
  const ProcessLock lock;
  dl_iterate_phdr(add, &paths);
  return paths;
}

// libgomp binds the main thread as it is loaded. Its places are then the only record of the process's cores.
void add_places_of(void* libgomp, cpu_set_t& cores) {
  const auto places = reinterpret_cast<int (*)()>(dlsym(libgomp, "omp_get_num_places"));
  const auto size_of = reinterpret_cast<int (*)(int)>(dlsym(libgomp, "omp_get_place_num_procs"));
  const auto cores_of = reinterpret_cast<void (*)(int, int*)>(dlsym(libgomp, "omp_get_place_proc_ids"));
  // conda installs LLVM's runtime under this name too, and a question would start that one.
  if (places == nullptr || dlsym(libgomp, "kmp_set_defaults") != nullptr) return;
  for (int place = 0; place < places(); place++) {
    std::vector<int> ids(size_of(place));
    cores_of(place, ids.data());
    for (const int id : ids) CPU_SET(id, &cores);
  }
}

void add_openmp_cores(cpu_set_t& cores) {
  // LLVM's and Intel's runtimes bind only once they start, and their threads then show the cores.
  for (const pid_t thread : thread_ids()) add_cores_of(thread, cores);
  for (const std::string& path : loaded_copies_of_libgomp()) {
    void* const libgomp = dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
    if (libgomp == nullptr) continue;
    ignoring_errors([&] { add_places_of(libgomp, cores); });
    dlclose(libgomp);
  }
  // The search's failures are not the program's.
  dlerror();
}

}  // namespace

cpu_set_t process_cores() noexcept {
  using Clock = std::chrono::steady_clock;
  // The search takes too long for every transfer.
  static constinit thread_local struct {
    cpu_set_t callers;
    cpu_set_t found;
    Clock::time_point expiry;
  } latest{};

  cpu_set_t callers{};
  add_cores_of(0, callers);
  if (!CPU_EQUAL(&callers, &latest.callers) || Clock::now() >= latest.expiry) {
    latest = {callers, callers, Clock::now() + std::chrono::seconds(1)};
    add_cores_of(getpid(), latest.found);
    if (openmp_may_bind()) ignoring_errors([] { add_openmp_cores(latest.found); });
  }
  return latest.found;
}

}  // namespace hyla

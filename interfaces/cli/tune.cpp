#include "cli/tune.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <iostream>

#include "core/tuning_file.hpp"
#include "timing/device_copy.hpp"
#include "timing/timing.hpp"

namespace hyla::cli {
namespace {

struct Crossover {
  const char* name;
  const char* routine;
};
constexpr std::array<Crossover, 9> crossovers{{{"gpu_from_getrf", "dgetrf"},
                                               {"gpu_from_getrs", "dgetrs"},
                                               {"gpu_from_getri", "dgetri"},
                                               {"gpu_from_gecon", "dgecon"},
                                               {"gpu_from_lange", "dlange"},
                                               {"gpu_from_geqrf", "dgeqrf"},
                                               {"gpu_from_potrf", "dpotrf"},
                                               {"gpu_from_gesvd", "dgesdd"},
                                               {"gpu_from_syev", "dsyevd"}}};

struct Choice {
  const char* name;
  const char* routine;
  std::array<Index, 3> values;  // the default first
};
constexpr Tuning usual;

constexpr std::array<Index, 3> around(Index value) { return {value, value / 2, value * 2}; }

constexpr std::array<Choice, 7> choices{
    {{"panel_strategy",
      "dgetrf",
      {usual.panel_strategy, Index(PanelStrategy::cooperative), Index(PanelStrategy::cpu)}},
     {"lu_block", "dgetrf", around(usual.lu_block)},
     {"lu_panel_divisor", "dgetrf", around(usual.lu_panel_divisor)},
     {"qr_block", "dgeqrf", around(usual.qr_block)},
     {"qr_widest_panel", "dgeqrf", around(usual.qr_widest_panel)},
     {"cholesky_block", "dpotrf", around(usual.cholesky_block)},
     {"cholesky_panel_divisor", "dpotrf", around(usual.cholesky_panel_divisor)}}};

std::vector<timing::Row> measure(const char* routine, int size, std::vector<std::string> contenders,
                                 std::vector<std::string> tunings) {
  timing::Options options;
  options.routines = {routine};
  options.sizes = {text(size)};
  options.contenders = std::move(contenders);
  options.tunings = std::move(tunings);
  options.runs = 3;
  std::vector<timing::Row> rows;
  if (!timing::run(options, [&](const timing::Row& row) { rows.push_back(row); }))
    throw std::runtime_error(text(routine, " failed its check at ", size, ", so nothing is saved"));
  return rows;
}

// The first order from which the GPU wins twice in a row. If it never does, the next that was not tried.
int find_crossover(const Crossover& entry, int largest, const std::string& tuning) {
  const auto after = [](int n) { return n % 3 == 0 ? n / 3 * 4 : n / 2 * 3; };
  int first_win = 0;
  int n = 32;
  for (; n <= largest; n = after(n)) {
    const bool wins = measure(entry.routine, n, {"lapack", "hyla-host"}, {tuning}).back().against_lapack > 1;
    if (wins && first_win != 0) break;
    first_win = wins ? n : 0;
  }
  return first_win != 0 ? first_win : n;
}

// A default stands unless another value is clearly faster.
Index choose(const Choice& entry, int size, const std::string& tuning) {
  constexpr double clearly = 0.97;
  std::vector<std::string> tunings;
  tunings.reserve(entry.values.size());
  for (const Index value : entry.values) tunings.push_back(text(tuning, ',', entry.name, '=', value));
  std::vector<timing::Row> rows = measure(entry.routine, size, {"hyla-device"}, tunings);
  rows[0].seconds *= clearly;
  return entry.values.at(std::ranges::min_element(rows, {}, &timing::Row::seconds) - rows.begin());
}

void show_progress(std::size_t done, const char* name) {
  if (isatty(STDERR_FILENO) == 0) return;
  const std::string left(choices.size() + crossovers.size() - done, '.');
  std::cerr << "\r\x1b[K";
  if (!left.empty()) std::cerr << '[' << std::string(done, '#') << left << "] " << name << std::flush;
}

// By renaming, so that no reader sees half a file.
void save(const std::filesystem::path& path, const std::string& whole) {
  const std::string temporary = text(path.string(), '.', getpid());
  std::ofstream file(temporary);
  file << whole;
  file.close();
  std::error_code fault;
  if (file) std::filesystem::rename(temporary, path, fault);
  if (file && !fault) return;
  std::filesystem::remove(temporary, fault);
  throw std::runtime_error("cannot write " + path.string());
}

}  // namespace

void tune(const TuneOptions& options, std::ostream& out) {
  const bool on_host = hyla_get_backend() == HYLA_BACKEND_HOST;
  const char* const gpu = on_host ? "the host executor" : hyla_gpu_description();
  if (gpu == nullptr) throw std::runtime_error("there is nothing to tune: " + why_no_gpu());
  const std::filesystem::path path = saved_tuning().path;
  if (path.empty())
    throw std::runtime_error("neither XDG_CONFIG_HOME nor HOME says where to save the result");
  std::filesystem::create_directories(path.parent_path());
  if (!on_host) checked(hyla_set_backend(HYLA_BACKEND_CUDA));

  // The defaults come first, so that an earlier file has no say.
  std::string tuning;
  for (const Choice& entry : choices)
    tuning += text(tuning.empty() ? "" : ",", entry.name, '=', entry.values[0]);
  std::vector<std::string> found;
  for (const Choice& entry : choices) {
    show_progress(found.size(), entry.name);
    found.push_back(text(entry.name, '=', choose(entry, options.size, tuning)));
    tuning += ',' + found.back();
  }
  for (const Crossover& entry : crossovers) {
    show_progress(found.size(), entry.name);
    found.push_back(text(entry.name, '=', find_crossover(entry, options.size, tuning)));
  }
  show_progress(found.size(), "");
  // The crossovers were measured in this card's double precision.
  found.emplace_back("slow_double_factor=1");
  const std::string whole = tuning_file_text(text("Measured on ", gpu), found);
  out << whole;
  save(path, whole);
  out << "Saved as " << path.string() << '\n';
}

}  // namespace hyla::cli

#include "cli/machine.hpp"

#include <array>
#include <ostream>

#include "cli/matrices/device_copy.hpp"
#include "core/tuning_file.hpp"

namespace hyla::cli {

void print_machine(std::ostream& out) {
  const char* gpu = hyla_gpu_description();
  if (gpu == nullptr && why_no_gpu().starts_with("HYLA_")) throw std::runtime_error(why_no_gpu());
  out << "Hyla               " << hyla_version() << '\n'
      << "GPU                " << (gpu != nullptr ? gpu : why_no_gpu()) << '\n'
      << "CPU library        " << hyla_lapack_description() << std::endl;
}

void print_settings(std::ostream& out) {
  const auto variable = [](const char* name, const char* unset) {
    const char* value = secure_getenv(name);
    return value != nullptr && *value != 0 ? value : unset;
  };
  out << "HYLA_BACKEND       " << std::array{"auto", "cuda", "host", "lapack"}.at(hyla_get_backend()) << '\n'
      << "HYLA_DEVICE        " << (hyla_get_device() < 0 ? "the current one" : text(hyla_get_device()))
      << '\n'
      << "HYLA_BLAS_DEVICES  " << variable("HYLA_BLAS_DEVICES", "the same") << '\n'
      << "HYLA_MEMORY_LIMIT  "
      << (hyla_get_memory_limit() == 0 ? "none" : text(hyla_get_memory_limit(), " bytes")) << '\n'
      << "HYLA_LOG           " << variable("HYLA_LOG", "off") << '\n'
      << "HYLA_TUNING        " << variable("HYLA_TUNING", "none") << '\n';
  const SavedTuning& saved = saved_tuning();
  out << "Tuning file        " << saved.path
      << (!saved.found ? ": not there" : (saved.damage.empty() ? ": in use" : ": damaged")) << '\n';
}

}  // namespace hyla::cli

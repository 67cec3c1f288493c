#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/log.hpp"
#include "core/placement.hpp"
#include "core/tuning.hpp"
#include "hyla/types.h"

namespace hyla {

struct Settings {
  hyla_backend backend = HYLA_BACKEND_AUTO;
  std::shared_ptr<const Log> log;
  int device = HYLA_CURRENT_DEVICE;
  std::size_t memory_limit = 0;   // 0: none
  std::vector<int> blas_devices;  // empty: the one that other calls use
  Placement placement;
  Tuning tuning;

  // What is wrong with each malformed environment variable. Calls fail until the program overrides that
  // setting through the C interface.
  std::map<std::string, std::string> faults;

  void set_log(const std::string& destination);
  void require_valid() const;
};

const char* backend_name(hyla_backend backend);

Settings settings_from_environment();

// A call keeps the snapshot that it started with.
std::shared_ptr<const Settings> current_settings();

// `variable` is the environment variable that the change overrides.
void change_settings(const std::string& variable, const std::function<void(Settings&)>& change);

}  // namespace hyla

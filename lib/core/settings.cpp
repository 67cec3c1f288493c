#include "core/settings.hpp"

#include <strings.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <sstream>

#include "core/error.hpp"
#include "core/process/lock.hpp"
#include "core/tuning_file.hpp"

namespace hyla {
namespace {

constexpr std::array backend_names{"auto", "cuda", "host", "lapack"};

bool same_word(const std::string& a, const std::string& b) { return strcasecmp(a.c_str(), b.c_str()) == 0; }

bool is_one_of(const std::string& word, std::initializer_list<const char*> words) {
  return std::any_of(words.begin(), words.end(), [&](const char* each) { return same_word(word, each); });
}

hyla_backend parse_backend(const std::string& value) {
  for (std::size_t i = 0; i < backend_names.size(); i++) {
    if (same_word(value, backend_names[i])) return hyla_backend(i);
  }
  throw Error(HYLA_ERROR_SETTING, "it must be auto, cuda, host or lapack");
}

int parse_device(const std::string& value) {
  std::istringstream in(value);
  int device = 0;
  if (in >> device && in.eof() && device >= 0) return device;
  throw Error(HYLA_ERROR_SETTING, "it must be a GPU's number, counted from 0");
}

std::vector<int> parse_devices(std::string value) {
  constexpr int most = 64;
  std::replace(value.begin(), value.end(), ',', ' ');
  std::istringstream in(value);
  std::vector<int> devices;
  for (std::string word; in >> word;) {
    const int device = parse_device(word);
    if (device >= most || std::count(devices.begin(), devices.end(), device) > 0)
      throw Error(HYLA_ERROR_SETTING, text("it must list each GPU once, by a number below ", most));
    devices.push_back(device);
  }
  return devices;
}

std::size_t parse_bytes(const std::string& value) {
  std::istringstream in(value);
  in.imbue(std::locale::classic());
  double amount = -1;
  std::string unit;
  const bool parsed = bool(in >> amount);
  std::getline(in >> std::ws, unit);
  for (const std::string prefix : {"", "K", "M", "G", "T"}) {
    const bool matches =
        same_word(unit, prefix) || same_word(unit, prefix + "B") || same_word(unit, prefix + "iB");
    if (parsed && matches && amount >= 0 && amount < 0x1p63) return std::size_t(std::ceil(amount));
    amount *= 1024;
  }
  throw Error(HYLA_ERROR_SETTING, "it must be a size such as 2G, 1.5G or 512M");
}

struct Store {
  // Here and not in the drop-in, so that a process hears of it once.
  Store() {
    if (const SavedTuning& saved = saved_tuning(); !saved.damage.empty())
      std::fprintf(stderr, "hyla: %s is damaged (%s), so the defaults hold. Run hyla tune again.\n",
                   saved.path.c_str(), saved.damage.c_str());
  }

  std::shared_ptr<const Settings> settings = std::make_shared<Settings>(settings_from_environment());
};

Store& store() {
  return made_once([] { return Store(); });
}

}  // namespace

void Settings::set_log(const std::string& destination) {
  if (is_one_of(destination, {"", "0", "off", "false", "no"})) {
    log = nullptr;
  } else {
    log = std::make_shared<Log>(is_one_of(destination, {"on", "true", "yes"}) ? "1" : destination);
  }
}

void Settings::require_valid() const {
  if (!faults.empty()) throw Error(HYLA_ERROR_SETTING, faults.begin()->second);
}

const char* backend_name(hyla_backend backend) { return backend_names.at(backend); }

Settings settings_from_environment() {
  Settings settings;
  settings.placement = Placement::from_environment();
  settings.tuning = saved_tuning().tuning;
  const auto read = [&](const char* variable, auto apply) {
    const char* raw = secure_getenv(variable);
    std::string value = raw != nullptr ? raw : "";
    value.erase(value.find_last_not_of(" \t\r\n") + 1).erase(0, value.find_first_not_of(" \t"));
    if (value.empty()) return;
    try {
      apply(value);
    } catch (const Error& error) {
      settings.faults[variable] = text(variable, " is '", value, "', but ", error.what());
    }
  };
  read("HYLA_BACKEND", [&](auto& value) { settings.backend = parse_backend(value); });
  read("HYLA_LOG", [&](auto& value) { settings.set_log(value); });
  read("HYLA_DEVICE", [&](auto& value) { settings.device = parse_device(value); });
  read("HYLA_BLAS_DEVICES", [&](auto& value) { settings.blas_devices = parse_devices(value); });
  read("HYLA_MEMORY_LIMIT", [&](auto& value) { settings.memory_limit = parse_bytes(value); });
  read("HYLA_TUNING", [&](auto& value) { settings.tuning.apply(value); });
  return settings;
}

std::shared_ptr<const Settings> current_settings() {
  const ProcessLock lock;
  return store().settings;
}

void change_settings(const std::string& variable, const std::function<void(Settings&)>& change) {
  const ProcessLock lock;
  auto changed = std::make_shared<Settings>(*store().settings);
  change(*changed);
  changed->faults.erase(variable);
  store().settings = std::move(changed);
}

}  // namespace hyla

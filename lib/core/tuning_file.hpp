// The file that `hyla tune` saves. docs/settings.md has its format.
#pragma once

#include <string>
#include <vector>

#include "core/tuning.hpp"

namespace hyla {

struct SavedTuning {
  std::string path;  // empty if the user has no config directory
  bool found = false;
  std::string damage;
  Tuning tuning;  // the defaults unless the file is there and whole
};

// The file is read only at the first call.
const SavedTuning& saved_tuning();

// The text of a complete tuning file. Each assignment is "name=value".
std::string tuning_file_text(const std::string& comment, const std::vector<std::string>& assignments);

}  // namespace hyla

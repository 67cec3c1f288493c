#include "core/process/thread_list.hpp"

#include <dirent.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <memory>

#include "core/error.hpp"
#include "core/process/cancellation.hpp"

namespace hyla {
namespace {

constexpr const char* tasks = "/proc/self/task/";

struct CloseFolder {
  void operator()(DIR* folder) const { closedir(folder); }
};

}  // namespace

std::vector<pid_t> thread_ids() {
  std::vector<pid_t> ids;
  const std::unique_ptr<DIR, CloseFolder> folder(opendir(tasks));
  while (const dirent* entry = folder ? readdir(folder.get()) : nullptr) {
    if (const pid_t id = std::atoi(entry->d_name); id > 0) ids.push_back(id);
  }
  std::sort(ids.begin(), ids.end());
  return ids;
}

std::string thread_status(pid_t thread, std::string_view field) {
  const NoCancellation uninterrupted;
  const std::string label = text(field, ":\t");
  std::ifstream status(text(tasks, thread, "/status"));
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(label)) return line.substr(label.size());
  }
  return "";
}

void rename_thread(pid_t thread, std::string_view name) {
  const NoCancellation uninterrupted;
  std::ofstream(text(tasks, thread, "/comm")) << name;
}

}  // namespace hyla

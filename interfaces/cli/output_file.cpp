#include "cli/output_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>

namespace hyla::cli {
namespace {

namespace fs = std::filesystem;
using Write = std::function<void(std::ostream&)>;

void require(bool success) {
  if (!success) throw std::system_error(errno, std::generic_category());
}

// The regular file that the links lead to, which need not exist yet. None for anything else.
std::optional<fs::path> file_to_replace(fs::path path) {
  // This also throws on a loop of links.
  const fs::file_status status = fs::status(path);
  if (fs::exists(status) && !fs::is_regular_file(status)) return std::nullopt;
  for (path = fs::absolute(path); fs::is_symlink(path);) {
    const fs::path folder = fs::canonical(path.parent_path());
    // Links there stand for open descriptors, whose holders would not see a new file.
    if (folder.string().starts_with("/proc/")) return std::nullopt;
    path = folder / fs::read_symlink(path);
  }
  return path;
}

void append(const fs::path& path, const Write& write) {
  std::ofstream file(path, std::ios::app);
  require(file.is_open());
  write(file);
  file.close();
  require(!file.fail());
}

// A new file beside its target, which is removed unless it has taken the target's place.
class Draft {
 public:
  explicit Draft(fs::path target)
      : target_(std::move(target)),
        name_(target_.parent_path() / ".hyla-XXXXXX"),
        descriptor_(mkstemp(name_.data())) {
    require(descriptor_ >= 0);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    close(descriptor_);
    if (!name_.empty()) unlink(name_.c_str());
  }

  const std::string& name() const { return name_; }

  void replace_target() {
    take_owner_and_mode();
    require(fsync(descriptor_) == 0);
    fs::rename(name_, target_);
    name_.clear();
  }

 private:
  // Not every user or file system can set these, and the contents matter more.
  void take_owner_and_mode() const {
    struct stat old {};
    if (stat(target_.c_str(), &old) == 0) {
      [[maybe_unused]] const bool kept =
          fchown(descriptor_, old.st_uid, old.st_gid) == 0 || fchown(descriptor_, -1, old.st_gid) == 0;
      fchmod(descriptor_, old.st_mode & ACCESSPERMS);
    } else {
      const mode_t mask = umask(0);
      umask(mask);
      fchmod(descriptor_, DEFFILEMODE & ~mask);
    }
  }

  fs::path target_;
  std::string name_;
  int descriptor_;
};

}  // namespace

void write_whole_file(const std::string& path, const Write& write) try {
  // The path may be another name for standard output.
  std::cout.flush();
  const std::optional<fs::path> target = file_to_replace(path);
  if (!target) return append(path, write);
  // Renaming would pass over a file's protection.
  require(access(target->c_str(), W_OK) == 0 || errno == ENOENT);
  Draft draft(*target);
  append(draft.name(), write);
  draft.replace_target();
} catch (const std::system_error& error) {
  throw std::system_error(error.code(), "cannot write " + path);
}

bool would_replace(const std::string& output, const std::string& input) {
  std::error_code missing;
  return fs::is_regular_file(output, missing) && fs::equivalent(output, input, missing);
}

}  // namespace hyla::cli

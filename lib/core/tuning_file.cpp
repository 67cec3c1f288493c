#include "core/tuning_file.hpp"

#include <sys/stat.h>

#include <cstdlib>
#include <fstream>

#include "core/error.hpp"
#include "core/process/lock.hpp"

namespace hyla {
namespace {

constexpr std::string_view heading = "hyla-tuning 1";
constexpr std::string_view ending = "end";
constexpr off_t most_bytes = 1 << 16;

std::string path_of_file() {
  const char* const config = secure_getenv("XDG_CONFIG_HOME");
  if (config != nullptr && *config == '/') return std::string(config) + "/hyla/tuning";
  const char* const home = secure_getenv("HOME");
  return home != nullptr && *home != 0 ? std::string(home) + "/.config/hyla/tuning" : "";
}

// The file's lines, without comments, blank lines, byte order marks and carriage returns.
std::vector<std::string> lines_of(std::istream& in) {
  std::vector<std::string> lines;
  for (std::string line; std::getline(in, line);) {
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    line = line.substr(0, line.find('#'));
    line.erase(line.find_last_not_of(" \t\r") + 1).erase(0, line.find_first_not_of(" \t"));
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

Tuning parse(const std::string& path, const struct stat& file) {
  if (!S_ISREG(file.st_mode) || file.st_size > most_bytes)
    throw std::runtime_error("it is not a file of at most 64 KiB");
  std::ifstream in(path);
  if (!in) throw std::runtime_error("it cannot be read");
  const std::vector<std::string> lines = lines_of(in);
  if (lines.empty() || lines.front() != heading)
    throw std::runtime_error(text("it does not start with '", heading, "'"));
  if (lines.back() != ending) throw std::runtime_error(text("its last line is not '", ending, "'"));
  Tuning tuning;
  for (std::size_t i = 1; i + 1 < lines.size(); i++) tuning.apply(lines[i]);
  return tuning;
}

SavedTuning read() {
  SavedTuning saved{path_of_file(), false, "", {}};
  struct stat file {};
  saved.found = stat(saved.path.c_str(), &file) == 0;
  try {
    if (saved.found) saved.tuning = parse(saved.path, file);
  } catch (const std::runtime_error& error) {
    saved.damage = error.what();
  }
  return saved;
}

}  // namespace

const SavedTuning& saved_tuning() {
  return made_once([] { return read(); });
}

std::string tuning_file_text(const std::string& comment, const std::vector<std::string>& assignments) {
  std::string whole = text(heading, "\n# ", comment, '\n');
  for (const std::string& assignment : assignments) whole += assignment + '\n';
  return text(whole, ending, '\n');
}

}  // namespace hyla

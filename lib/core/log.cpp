#include "core/log.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include "core/error.hpp"

namespace hyla {

Log::Log(std::string destination) : destination_(std::move(destination)) {
  if (destination_ == "1") return;
  file_.reset(std::fopen(destination_.c_str(), "ae"));
  if (file_) return;
  // A log was asked for, and losing it is no reason to refuse the work.
  const std::string cause = std::generic_category().message(errno);
  write(text("hyla: cannot write the log to ", destination_, " (", cause, "), so it goes to stderr"));
}

void Log::write(const std::string& line) const {
  std::FILE* out = file_ ? file_.get() : stderr;
  std::fputs((line + '\n').c_str(), out);
  std::fflush(out);
}

}  // namespace hyla

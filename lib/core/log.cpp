#include "core/log.hpp"

#include <cerrno>
#include <iomanip>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/process/cancellation.hpp"

namespace hyla {

Log::Log(std::string destination) : destination_(std::move(destination)) {
  if (destination_ == "1") return;
  file_.reset(std::fopen(destination_.c_str(), "ae"));
  if (file_) {
    // A line that waited in a buffer during a fork would be written twice.
    std::setvbuf(file_.get(), nullptr, _IONBF, 0);
  } else {
    unreported_error_ = errno;
  }
}

void Log::write(const LoggedCall& call) const {
  // A log was asked for, and losing it is no reason to refuse the work.
  if (const int error = unreported_error_.exchange(0)) {
    const std::string cause = std::generic_category().message(error);
    write(text("hyla: cannot write the log to ", destination_, " (", cause, "), so it goes to stderr"));
  }
  std::string line(call.name);
  for (const NamedSize& size : call.sizes) {
    if (size.name != nullptr) line += text(' ', size.name, '=', size.value);
  }
  if (!call.where.empty()) line += text(" on ", call.where, " (", call.why, ')');
  line += text(call.queued ? " queued in " : " ", std::fixed, std::setprecision(3), call.time.count(), " ms");
  if (!call.queued) line += text(" info=", call.info);
  if (!call.error.empty()) line += text(' ', call.error);
  write(line);
}

void Log::write(const std::string& line) const {
  const NoCancellation uninterrupted;
  std::FILE* out = file_ ? file_.get() : stderr;
  std::fputs((line + '\n').c_str(), out);
  std::fflush(out);
}

}  // namespace hyla

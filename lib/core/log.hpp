#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "core/scalar.hpp"

namespace hyla {

struct NamedSize {
  const char* name = nullptr;
  Index value = 0;
};
// The sizes of a call. Unused entries come last, and have a null name.
using NamedSizes = std::array<NamedSize, 4>;

struct LoggedCall {
  std::string_view name;
  NamedSizes sizes;
  std::string_view where;  // empty if the call ended before it had a route
  std::string_view why;
  std::chrono::duration<double, std::milli> time;
  bool queued = false;
  Index info = 0;
  std::string_view error = {};
};

// Where the line for each call goes. Safe to write from many threads.
class Log {
 public:
  // "1" is stderr; anything else is a file to append to.
  explicit Log(std::string destination);

  const std::string& destination() const { return destination_; }
  void write(const LoggedCall& call) const;

 private:
  void write(const std::string& line) const;

  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::string destination_;
  std::unique_ptr<std::FILE, Close> file_;
  // The errno of a failure to open the file. It is reported with the first line, since the drop-in and
  // libhyla each open the log and only one of them may complain.
  mutable std::atomic<int> unreported_error_ = 0;
};

}  // namespace hyla

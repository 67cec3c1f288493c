#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace hyla {

// Where the line for each call goes. Safe to write from many threads.
class Log {
 public:
  // "1" is stderr; anything else is a file to append to.
  explicit Log(std::string destination);

  const std::string& destination() const { return destination_; }
  void write(const std::string& line) const;

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::string destination_;
  std::unique_ptr<std::FILE, Close> file_;
};

}  // namespace hyla

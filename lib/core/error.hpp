#pragma once

#include <array>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>

#include "hyla/types.h"

namespace hyla {

// A failure, with the code that the C interface returns for it.
class Error : public std::runtime_error {
 public:
  Error(hyla_int code, const std::string& cause) : std::runtime_error(cause), code_(code) {}
  hyla_int code() const { return code_; }

 private:
  hyla_int code_;
};

template <class... Pieces>
std::string text(const Pieces&... pieces) {
  std::ostringstream out;
  out.imbue(std::locale::classic());
  (out << ... << pieces);
  return out.str();
}

// Copies as much of a text as fits. Texts for the caller live in plain arrays, because those need no memory
// when that has run out, and outlive the thread's destructors.
template <std::size_t Size>
void keep(std::string_view value, std::array<char, Size>& to) {
  to[value.copy(to.data(), Size - 1)] = 0;
}

// Runs `work` and drops any exception. In a destructor, the failure that matters is already on its way out,
// or shows at the next call.
template <class Work>
void ignoring_errors(Work work) noexcept {
  try {
    work();
  } catch (...) {
    return;
  }
}

}  // namespace hyla

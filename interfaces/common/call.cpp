#include "common/call.hpp"

#include <algorithm>
#include <iomanip>

namespace hyla {
namespace {

thread_local std::array<char, 512> error_text;
thread_local std::array<char, 32> route_text;

}  // namespace

const char* last_error() { return error_text.data(); }
const char* last_route() { return route_text.data(); }

Call::Call(const char* prefix, char precision, const char* routine, std::initializer_list<Size> sizes)
    : prefix_(prefix), precision_(precision), routine_(routine) {
  std::copy(sizes.begin(), sizes.end(), sizes_.begin());
  if (logged()) start_ = std::chrono::steady_clock::now();
}

void Call::route(std::string_view where, std::string_view why) {
  keep(where, route_text);
  if (logged()) where_and_why_ = text(" on ", where, " (", why, ")");
}

std::string Call::name() const { return precision_ == 0 ? prefix_ : text(prefix_, precision_, routine_); }

void Call::explain_singular(hyla_int info) const {
  keep(text(name(), ": U(", info, ',', info, ") is exactly zero, so the matrix is singular."), error_text);
}

hyla_int Call::explain_exception() const noexcept {
  const auto explain = [&](hyla_int code, const char* cause) {
    keep(cause, error_text);
    ignoring_errors([&] { keep(text(name(), ": ", cause, '.'), error_text); });
    return code;
  };
  try {
    throw;
  } catch (const Error& error) {
    return explain(error.code(), error.what());
  } catch (const std::bad_alloc&) {
    return explain(HYLA_ERROR_OUT_OF_MEMORY, "the host is out of memory");
  } catch (const std::exception& error) {
    return explain(HYLA_ERROR_SYSTEM, error.what());
  } catch (...) {
    return explain(HYLA_ERROR_SYSTEM, "an unknown exception was thrown");
  }
}

void Call::write_log(hyla_int info) const {
  if (precision_ == 0 && info == 0) return;
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start_;
  std::string line = name();
  for (const Size& size : sizes_) {
    if (size.name != nullptr) line += text(' ', size.name, '=', size.value);
  }
  line += text(where_and_why_, queued_ ? " queued in " : " ", std::fixed, std::setprecision(3), time.count(),
               " ms");
  if (!queued_) line += text(" info=", info);
  if (info < 0) line += text(' ', last_error());
  settings_->log->write(line);
}

}  // namespace hyla

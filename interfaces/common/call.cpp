#include "common/call.hpp"

#include <algorithm>
#include <iomanip>

namespace hyla {
namespace {

thread_local std::array<char, 512> error_text;
thread_local std::array<char, 32> route_text;

std::string describe(Breakdown breakdown, hyla_int info) {
  const std::string zero = text('(', info, ',', info, ") is exactly zero, so ");
  switch (breakdown) {
    case Breakdown::pivot:
      return text('U', zero, "the matrix is singular");
    case Breakdown::minor:
      return text("the leading minor of order ", info,
                  " is not positive, so the matrix is not positive definite");
    case Breakdown::diagonal:
      return text('A', zero, "the matrix is singular");
    case Breakdown::rank:
      return text("the triangular factor's entry ", zero, "the matrix does not have full rank");
    case Breakdown::constraints:
      break;
  }
  return info == 1 ? "the rows of B are dependent, so the constraints repeat or contradict each other"
                   : "A and B together do not have full column rank, so the solution is not unique";
}

}  // namespace

const char* last_error() { return error_text.data(); }
const char* last_route() { return route_text.data(); }

Call::Call(const char* prefix, char precision, const char* routine, std::initializer_list<Size> sizes,
           Breakdown breakdown)
    : prefix_(prefix), precision_(precision), routine_(routine), breakdown_(breakdown) {
  std::copy(sizes.begin(), sizes.end(), sizes_.begin());
  if (logged()) start_ = std::chrono::steady_clock::now();
}

void Call::route(std::string_view where, std::string_view why) {
  keep(where, route_text);
  if (logged()) where_and_why_ = text(" on ", where, " (", why, ")");
}

std::string Call::name() const { return precision_ == 0 ? prefix_ : text(prefix_, precision_, routine_); }

void Call::explain_breakdown(hyla_int info) const {
  keep(text(name(), ": ", describe(breakdown_, info), '.'), error_text);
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

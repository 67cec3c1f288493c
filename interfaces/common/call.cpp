#include "common/call.hpp"

#include <algorithm>
#include <utility>

#include "common/memory_need.hpp"

namespace hyla {
namespace {

thread_local std::array<char, 512> error_text;
thread_local std::array<char, 32> route_text;
thread_local Offer* next_offer = nullptr;
thread_local int calls_in_progress = 0;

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
      return text("the triangular factor's entry ", zero, "the matrix does not have full rank or holds Inf");
    case Breakdown::not_finite:
      return "the matrix holds Inf or NaN, or the system's LAPACK did not converge on it";
    case Breakdown::constraints:
      break;
  }
  return info == 1 ? "the rows of B are dependent, so the constraints repeat or contradict each other"
                   : "A and B together do not have full column rank, so the solution is not unique";
}

}  // namespace

const char* last_error() { return error_text.data(); }
void set_last_error(std::string_view sentence) { keep(sentence, error_text); }
const char* last_route() { return route_text.data(); }

Call::Call(const char* prefix, char precision, const char* routine, std::initializer_list<NamedSize> sizes,
           Breakdown breakdown)
    : prefix_(prefix),
      precision_(precision),
      routine_(routine),
      breakdown_(breakdown),
      offer_(std::exchange(next_offer, nullptr)) {
  calls_in_progress++;
  std::copy(sizes.begin(), sizes.end(), sizes_.begin());
  if (logged()) start_ = std::chrono::steady_clock::now();
}

Call::~Call() { calls_in_progress--; }

void Call::route(std::string_view where, std::string_view why) {
  keep(where, route_text);
  if (offer_ != nullptr) {
    keep(where, offer_->where);
    keep(why, offer_->why);
  } else if (logged()) {
    where_ = where;
    why_ = why;
  }
}

void Call::remark(std::string_view more) {
  if (offer_ != nullptr) {
    keep(text(offer_->why.data(), ", ", more), offer_->why);
  } else if (logged()) {
    why_ += text(", ", more);
  }
}

std::string Call::name() const { return precision_ == 0 ? prefix_ : text(prefix_, precision_, routine_); }

void Call::explain_breakdown(hyla_int info) const {
  keep(text(name(), ": ", describe(breakdown_, info), '.'), error_text);
}

std::string Call::cause_of(const std::exception& failure) const {
  const auto* error = dynamic_cast<const Error*>(&failure);
  const bool computes = precision_ != 0 || streams_;
  if (error == nullptr || error->code() != HYLA_ERROR_OUT_OF_MEMORY || !computes) return failure.what();
  const CallShape shape{precision_, sizes_, breakdown_ == Breakdown::not_finite, streams_, extra_order_};
  return text("the call needs up to ", sufficient_memory(*settings_, shape), " bytes of device memory, and ",
              failure.what());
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
    explain(error.code(), error.what());
    ignoring_errors([&] { explain(error.code(), cause_of(error).c_str()); });
    return error.code();
  } catch (const std::bad_alloc&) {
    return explain(HYLA_ERROR_OUT_OF_MEMORY, "the host is out of memory");
  } catch (const std::exception& error) {
    return explain(HYLA_ERROR_SYSTEM, error.what());
  } catch (...) {
    return explain(HYLA_ERROR_SYSTEM, "an unknown exception was thrown");
  }
}

void Call::answer_offer(hyla_int info) const {
  offer_->info = info;
  if (info < 0) keep(last_error(), offer_->why);
  if (info <= HYLA_ERROR_NO_DEVICE) offer_->failure = info;
}

void Call::write_log(hyla_int info) const {
  if (precision_ == 0 && info == 0) return;
  settings_->log->write({.name = name(),
                         .sizes = sizes_,
                         .where = where_,
                         .why = why_,
                         .time = std::chrono::steady_clock::now() - start_,
                         .queued = queued_,
                         .info = info,
                         .error = info < 0 ? last_error() : ""});
}

}  // namespace hyla

bool hyla_private_offer_1(hyla::Offer* offer) {
  if (hyla::calls_in_progress > 0) return false;
  hyla::next_offer = offer;
  return true;
}

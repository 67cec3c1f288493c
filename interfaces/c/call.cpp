#include "c/call.hpp"

#include <utility>

namespace hyla {
namespace {

thread_local std::array<char, 512> error_text;
thread_local std::array<char, 32> route_text;
thread_local Offer* next_offer = nullptr;
thread_local int calls_in_progress = 0;

}  // namespace

const char* last_error() { return error_text.data(); }
void set_last_error(std::string_view sentence) { keep(sentence, error_text); }
const char* last_route() { return route_text.data(); }

hyla_int code_of(const std::exception& failure) {
  const auto* const coded = dynamic_cast<const Error*>(&failure);
  return coded != nullptr ? coded->code() : HYLA_ERROR_SYSTEM;
}

Call::Call(const CallFacts& facts) : facts_(facts), offer_(std::exchange(next_offer, nullptr)) {
  calls_in_progress++;
  if (logged()) start_ = std::chrono::steady_clock::now();
}

Call::~Call() { calls_in_progress--; }

OutsideCall::OutsideCall() { calls_in_progress--; }
OutsideCall::~OutsideCall() { calls_in_progress++; }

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

void Call::note_emulation(SpareMemory::Outcome outcome) {
  if (outcome == SpareMemory::Outcome::used) remark("emulated products");
  if (outcome == SpareMemory::Outcome::lacking) remark("no memory to emulate products");
}

void Call::note_operands(const std::vector<AnyOperand>& operands) {
  operand_entries_ = 0;
  for (const AnyOperand& each : operands)
    std::visit(
        [&](const auto* operand) { operand_entries_ += double(operand->rows()) * double(operand->cols()); },
        each);
}

void Call::explain_breakdown(hyla_int info) const {
  std::string sentence = facts_.breakdown != nullptr ? facts_.breakdown(info) : "info is {i}";
  for (std::size_t at = 0; (at = sentence.find("{i}")) != std::string::npos;)
    sentence.replace(at, 3, text(info));
  keep(text(facts_.name, ": ", sentence, '.'), error_text);
}

std::string Call::cause_of(const std::exception& failure) const {
  const auto* error = dynamic_cast<const Error*>(&failure);
  const bool computes = facts_.precision != 0 || streams_;
  if (error == nullptr || error->code() != HYLA_ERROR_OUT_OF_MEMORY || !computes) return failure.what();
  const CallShape shape{facts_.precision, facts_.sizes, facts_.workspace, streams_, operand_entries_};
  return text("the call needs up to ", sufficient_memory(*settings_, shape), " bytes of device memory, and ",
              failure.what());
}

hyla_int Call::explain_exception() const noexcept {
  const auto explain = [&](hyla_int code, const char* cause) {
    keep(cause, error_text);
    ignoring_errors([&] { keep(text(facts_.name, ": ", cause, '.'), error_text); });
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
  if (facts_.precision == 0 && info == 0) return;
  settings_->log->write({.name = facts_.name,
                         .sizes = facts_.sizes,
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

// What every entry point does around its work: settings, errors and the log.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "c/offer.hpp"
#include "c/operand.hpp"
#include "core/error.hpp"
#include "core/process/cancellation.hpp"
#include "core/settings.hpp"
#include "lapack/common/memory_need.hpp"
#include "runtime/spare_memory.hpp"

namespace hyla {

struct CallFacts {
  const char* name;
  // 0 for a function that computes nothing.
  char precision = 0;
  NamedSizes sizes = {};
  // Gives the sentence for a positive info, in which "{i}" stands for its value.
  const char* (*breakdown)(hyla_int info) = nullptr;
  Workspace workspace = Workspace::panels;
};

// One call of the C interface. It builds no text unless something is logged or fails, so that it adds next
// to nothing to a small call.
class Call {
 public:
  // The facts must outlive the call.
  explicit Call(const CallFacts& facts);
  explicit Call(CallFacts&&) = delete;
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call();

  const Settings& settings() const { return *settings_; }
  // Null unless the drop-in made this call. It then writes the log itself.
  Offer* offer() const { return offer_; }
  bool logged() const { return settings_->log != nullptr && offer_ == nullptr; }

  // Says where the routine runs, and why there.
  void route(std::string_view where, std::string_view why);
  // Adds to the reason.
  void remark(std::string_view more);
  // Remarks whether the call emulated products, or had no memory for that.
  void note_emulation(SpareMemory::Outcome outcome);
  void only_queued() { queued_ = true; }

  // What the sizes do not tell about the device memory that the call needs.
  void can_stream() { streams_ = true; }
  void note_operands(const std::vector<AnyOperand>& operands);
  // The failure's sentence. If memory ran out, it gives an amount that suffices.
  std::string cause_of(const std::exception& failure) const;

  // Runs `work`, which returns LAPACK's info, and turns whatever it throws into a code.
  template <class Work>
  hyla_int run(Work work) noexcept {
    hyla_int info = 0;
    try {
      info = work();
      if (info > 0) explain_breakdown(info);
    } catch (...) {
      info = explain_exception();
    }
    if (offer_ != nullptr) answer_offer(info);
    if (logged()) ignoring_errors([&] { write_log(info); });
    return info;
  }

 private:
  void explain_breakdown(hyla_int info) const;
  hyla_int explain_exception() const noexcept;
  void answer_offer(hyla_int info) const;
  void write_log(hyla_int info) const;

  // First, so that it ends last.
  NoCancellation uninterrupted_;
  const CallFacts& facts_;
  Offer* offer_;
  std::shared_ptr<const Settings> settings_ = current_settings();
  std::chrono::steady_clock::time_point start_;
  std::string where_;
  std::string why_;
  bool queued_ = false;
  bool streams_ = false;
  double operand_entries_ = 0;
};

// While it lives, the thread counts as outside its latest call. If the caller's own code jumps out of that
// call meanwhile, it stays so.
class OutsideCall {
 public:
  OutsideCall();
  OutsideCall(const OutsideCall&) = delete;
  OutsideCall& operator=(const OutsideCall&) = delete;
  ~OutsideCall();
};

// Runs a function of the C interface that computes nothing, and returns 0 or a negative code.
template <class Work>
hyla_int run_function(const char* name, Work work) {
  const CallFacts facts{name};
  Call call(facts);
  return call.run([&] {
    work(call);
    return 0;
  });
}

// The code that the C interface returns for a failure.
hyla_int code_of(const std::exception& failure);

// What hyla_last_error and hyla_last_route give.
const char* last_error();
void set_last_error(std::string_view sentence);
const char* last_route();

}  // namespace hyla

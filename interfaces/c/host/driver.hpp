// The host driver: what every routine of the host interface does around its algorithm. It chooses between an
// executor and the system's LAPACK, moves the operands, and recovers from failures.
#pragma once

#include "c/routine.hpp"

namespace hyla {

class HostCall {
 public:
  HostCall(Call& call, Routine& routine) : call(call), routine_(routine) {}

  hyla_int run();

  // The rest is for hooks.
  // Uploads the operands, computes, and downloads the results. Returns LAPACK's info.
  Int run_staged(Staging& staging);
  // For data that the system's LAPACK cannot take. None, with the operands untouched, if that fails too.
  std::optional<Int> run_on_host_executor(const char* why = "the entries are close to underflow or overflow");
  // From after_executor: computes once more, on the operands as they are now.
  Int run_next_stage();
  // Whether NaN makes an input a bad argument, as in LAPACKE's high-level routines.
  bool refuses_nan() const;
  // Fills the results with NaN, and makes the pivots swap nothing, since LAPACK's drivers go on and trust
  // them.
  void invalidate_results();

  Call& call;

 private:
  hyla_int choose_and_run();
  std::optional<Int> try_executors();
  std::optional<Int> try_executor(bool on_host, const std::string& why);
  Int run_in_or_out_of_core(Staging& staging);
  void fetch_inputs();
  [[noreturn]] void explain_lapacke(Int info);

  Routine& routine_;
  // Whether the latest executor has changed the operands.
  bool overwritten_ = false;
};

namespace routines {

// Runs a routine's struct on the host interface. Its operands may have their input elsewhere. Each family
// instantiates it.
template <class In>
hyla_int run_on_host(Call& call, In& in);

}  // namespace routines
}  // namespace hyla

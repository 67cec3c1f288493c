#include "c/routine.hpp"

namespace hyla {

Int* Computation::info() {
  if (info_ == nullptr) info_ = own_info_.emplace(stream, 1).data();
  info_is_on_device_ = true;
  return info_;
}

void Computation::deliver(Int value, const IntegerOperand& to) {
  if (stream.device().hides_from_host(to.data())) {
    stream.store(value, to.data());
    if (to.is_wide) stream.store(value < 0 ? -1 : 0, to.data() + 1);
  } else if (to.is_wide) {
    to.columns<Index>()(0, 0) = value;
  } else {
    *to.data() = value;
  }
}

void Computation::deliver_from_device(const Int* value, const IntegerOperand& to) {
  if (!stream.device().hides_from_host(to.data())) return deliver(stream.fetch(value), to);
  stream.copy<Int>(packed(value, 1), packed(to.data(), 1));
  // Such a value is never negative.
  if (to.is_wide) stream.store(0, to.data() + 1);
}

Int Computation::await_info() {
  if (info_is_on_device_) return stream.fetch(info_);
  stream.finish();
  return known_info_;
}

void Computation::put_info_on_device() {
  if (!info_is_on_device_) stream.store(known_info_, info_);
}

}  // namespace hyla

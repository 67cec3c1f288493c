// Moves the faces of a rank's cells to its neighbours, through buffers on the host.
#pragma once

#include "field.hpp"
#include "ranks.hpp"

namespace wavefront {

// Both ends of a message number the same shape of box, so they agree on the order.
template <class Field>
struct CopyFace {
  Layout layout;
  Field field, message;
  bool into_message;

  PORTABLE void operator()(const Cell& cell, int number) const {
    if (into_message) {
      message.set(number, field[layout.slot(cell)]);
    } else {
      field.set(layout.slot(cell), message[number]);
    }
  }
};

template <class Backend>
class Halos {
  using Field = typename Backend::Field;

 public:
  Halos(Backend& backend, const Ranks& ranks, const Layout& layout, const Box& own)
      : backend_(backend), ranks_(ranks), layout_(layout), own_(own) {
    for (const int axis : {0, 1}) {
      outgoing_[axis] = backend.allocate_on_host(length(own, axis, halo_layers));
      incoming_[axis] = backend.allocate_on_host(length(own, axis, halo_layers));
    }
  }

  // Fills all halos. Wait for the backend before a sweep, whose messages go to the same buffers.
  void exchange(Field field) {
    for (const Side to : {lower, upper}) {
      pack(field, own_, to, halo_layers);
      for (const int axis : {0, 1})
        ranks_.shift(axis, to, outgoing_[axis].get(), incoming_[axis].get(), length(own_, axis, halo_layers));
      unpack(field, own_, opposite(to), halo_layers);
    }
  }

  // A sweep calls these before and after each block.
  void receive(Field field, const Box& block, Side from) {
    for (const int axis : {0, 1}) ranks_.receive(axis, from, incoming_[axis].get(), length(block, axis, 1));
    unpack(field, block, from, 1);
  }
  void send(Field field, const Box& block, Side to) {
    pack(field, block, to, 1);
    for (const int axis : {0, 1}) ranks_.send(axis, to, outgoing_[axis].get(), length(block, axis, 1));
  }

 private:
  static int length(const Box& box, int axis, int layers) {
    return Field::doubles(box.face(axis, lower, layers).count());
  }

  // Its wait also frees the incoming buffers.
  void pack(Field field, const Box& box, Side to, int layers) {
    for (const int axis : {0, 1}) {
      if (!ranks_.has_neighbour(axis, to)) continue;
      backend_.for_each(box.face(axis, to, layers),
                        CopyFace<Field>{layout_, field, {outgoing_[axis].get()}, true});
    }
    if (ranks_.count() > 1) backend_.wait();
  }

  void unpack(Field field, const Box& box, Side from, int layers) {
    for (const int axis : {0, 1}) {
      if (!ranks_.has_neighbour(axis, from)) continue;
      backend_.for_each(box.beyond(axis, from, layers),
                        CopyFace<Field>{layout_, field, {incoming_[axis].get()}, false});
    }
  }

  Backend& backend_;
  const Ranks& ranks_;
  Layout layout_;
  Box own_;
  std::array<typename Backend::HostArray, 2> outgoing_, incoming_;
};

}  // namespace wavefront

#include "lapack/batch_spectral/stages.hpp"

#include <vector>

#include "lapack/batch/host/one_thread.hpp"

namespace hyla {

template <Scalar T>
void DecomposeSmall<T>::on_cpu() const {
  // As on the smallest card.
  constexpr Index most_room = 64 << 10;
  batch::run_stages(*this, most_room, [](batch::Teams teams, const auto& stage) {
    HYLA_ASSERT(teams.room_bytes <= most_room);
    std::vector<std::byte> room(teams.room_bytes, std::byte{0xff});
    for (Index index = 0; index < teams.count; index++) stage(batch::OneThread{}, index, room.data());
  });
}

HYLA_INSTANTIATE_ON_CPU(DecomposeSmall);

}  // namespace hyla

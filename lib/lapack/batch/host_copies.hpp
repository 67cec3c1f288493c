// Copies of one operand of a batch that lies in host memory.
#pragma once

#include <cstring>

#include "lapack/batch/problem.hpp"
#include "transfer/transfer.hpp"

namespace hyla {

// A batch of the same shape and layout at `data`.
template <class E>
Batch<E> without_gaps(Batch<E> batch, void* data) {
  Matrix<E>& stored = batch.first.stored;
  stored = packed(static_cast<E*>(data), stored.rows, stored.cols);
  batch.step = batch.entries();
  return batch;
}

template <class E>
bool is_gapless(Batch<E> batch) {
  return batch.step == batch.entries() && batch.first.stored.stride == batch.first.stored.rows;
}

template <class E>
Matrix<E> as_one_run(Batch<E> batch, Index count) {
  return packed(batch.first.stored.data, batch.entries() * count);
}

template <class E>
void copy_on_host(Batch<E> from, Batch<E> to, Index count, Part part = Part::all) {
  if (to.entries() == 0) return;
  if (part == Part::all && is_gapless(from) && is_gapless(to))
    return stream_out(bytes_of(as_one_run(from, count)), bytes_of(as_one_run(to, count)));
  const Matrix<E> shape = to.first.stored;
  for (Index k = 0; k < count; k++) {
    for (Index j = 0; j < shape.cols; j++) {
      const Range rows = rows_in(to.first.transposed() ? opposite(part) : part, j, shape.rows);
      std::memcpy(&to[k].stored(rows.begin, j), &from[k].stored(rows.begin, j), rows.size() * sizeof(E));
    }
  }
}

// Calls job_for(range) for as many arrays as fill a tile, and submits the jobs. An array that is larger than
// that goes to move_alone(k).
template <class JobFor, class MoveAlone>
void move_by_tiles(Transfer& transfer, Index bytes_of_each, Index count, JobFor job_for,
                   MoveAlone move_alone) {
  if (bytes_of_each == 0) return;
  const Index in_tile = transfer.tile_bytes() / bytes_of_each;
  if (in_tile == 0) {
    for (Index k = 0; k < count; k++) move_alone(k);
    return;
  }
  std::vector<CopyTeam::Job> jobs;
  for_each_piece({0, count}, in_tile,
                 [&](Range range) { jobs.push_back(job_for(range.begin, range.size())); });
  transfer.submit(std::move(jobs));
}

// These two start a copy between a batch on the host and one without gaps on the device.
template <class E>
void upload_batch(Transfer& transfer, Batch<E> host, Batch<E> device, Index count) {
  const auto job_for = [=](Index first, Index size) {
    return CopyTeam::Job{
        [=](std::byte* pinned) { copy_on_host(host.from(first), without_gaps(host, pinned), size); },
        [=](const CopyTeam::Way& way) {
          way.stream.copy<E>(as_one_run(without_gaps(host, way.pinned), size),
                             as_one_run(device.from(first), size));
        },
        nullptr};
  };
  move_by_tiles(transfer, host.entries() * Index(sizeof(E)), count, job_for,
                [&](Index k) { transfer.upload<E>(as_view(host[k].stored), device[k].stored, false); });
}

template <class E>
void download_batch(Transfer& transfer, Batch<E> device, Batch<E> host, Index count) {
  const auto job_for = [=](Index first, Index size) {
    return CopyTeam::Job{nullptr,
                         [=](const CopyTeam::Way& way) {
                           way.stream.copy<E>(as_one_run(device.from(first), size),
                                              as_one_run(without_gaps(host, way.pinned), size));
                         },
                         [=](const std::byte* pinned, Index /*share*/) {
                           copy_on_host(without_gaps(host, const_cast<std::byte*>(pinned)), host.from(first),
                                        size);
                         }};
  };
  move_by_tiles(transfer, host.entries() * Index(sizeof(E)), count, job_for,
                [&](Index k) { transfer.download<E>(device[k].stored, as_view(host[k].stored)); });
}

}  // namespace hyla

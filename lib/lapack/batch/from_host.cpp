#include "lapack/batch/from_host.hpp"

#include "lapack/batch/batch.hpp"
#include "lapack/batch/host_copies.hpp"
#include "transfer/staged_matrix.hpp"

namespace hyla {
namespace {

// Calls visit(the operand of each problem..., whether it is read, whether it is written).
template <class Visit, class First, class... Others>
void for_each_operand(Visit visit, First& first, Others&... others) {
  visit(first.a, others.a..., true, first.writes_a());
  visit(first.b, others.b..., true, true);
  visit(first.tau, others.tau..., false, true);
  visit(first.ipiv, others.ipiv..., !first.writes_pivots(), first.writes_pivots());
  visit(first.info, others.info..., false, true);
}

constexpr Index alignment = 16;
constexpr Index most_padding = 5 * alignment;

template <Scalar T>
Index bytes_of_each(const BatchProblem<T>& problem) {
  Index bytes = 0;
  for_each_operand([&]<class E>(Batch<E> batch, bool /*read*/,
                                bool /*written*/) { bytes += batch.entries() * Index(sizeof(E)); },
                   problem);
  return bytes;
}

// The same problem with its operands packed into a buffer, one after the other.
template <Scalar T>
BatchProblem<T> packed_into(std::byte* buffer, BatchProblem<T> problem) {
  for_each_operand(
      [&]<class E>(Batch<E>& batch, bool /*read*/, bool /*written*/) {
        batch = without_gaps(batch, buffer);
        buffer += round_up(batch.step * problem.count * Index(sizeof(E)), alignment);
      },
      problem);
  return problem;
}

// The job for as many problems as fit one staging buffer. They are uploaded, solved and downloaded on the
// copy team's own stream.
template <Scalar T>
CopyTeam::Job round_trip(const BatchProblem<T>& host, std::atomic<bool>& stored) {
  const auto copy = [host](std::byte* pinned, bool back) {
    const BatchProblem<T> staged = packed_into(pinned, host);
    for_each_operand(
        [&](const auto& there, auto here, bool read, bool written) {
          const Part part = static_cast<const void*>(&there) == &host.a ? host.part_of_a() : Part::all;
          if (back ? written : read) copy_on_host(back ? here : there, back ? there : here, host.count, part);
        },
        host, staged);
  };
  const auto solve = [host](const CopyTeam::Way& way) {
    const BatchProblem<T> pinned = packed_into(way.pinned, host);
    const BatchProblem<T> device = packed_into(way.on_device, host);
    const auto move = [&](bool back) {
      for_each_operand(
          [&]<class E>(Batch<E> here, Batch<E> there, bool read, bool written) {
            if (back ? written : read)
              way.stream.copy<E>(as_one_run(back ? there : here, host.count),
                                 as_one_run(back ? here : there, host.count));
          },
          pinned, device);
    };
    move(false);
    way.stream.enqueue(device);
    move(true);
  };
  return {[copy](std::byte* pinned) { copy(pinned, false); }, solve,
          [copy, &stored](const std::byte* pinned, Index /*share*/) {
            stored = true;
            copy(const_cast<std::byte*>(pinned), true);
          }};
}

bool is_lack_of_memory(const std::exception& failure) {
  const auto* const coded = dynamic_cast<const Error*>(&failure);
  return coded != nullptr ? coded->code() == HYLA_ERROR_OUT_OF_MEMORY
                          : dynamic_cast<const std::bad_alloc*>(&failure) != nullptr;
}

template <Scalar T>
std::vector<Range> run_in_round_trips(Staging& staging, const BatchProblem<T>& problem) {
  const Index each = bytes_of_each(problem);
  std::vector<Range> left;
  std::deque<std::atomic<bool>> stored;
  try {
    Transfer transfer(staging.executor, each * problem.count);
    std::vector<CopyTeam::Job> jobs;
    for_each_piece({0, problem.count}, std::max<Index>(1, (transfer.tile_bytes() - most_padding) / each),
                   [&](Range range) {
                     left.push_back(range);
                     jobs.push_back(round_trip(problem.part(range), stored.emplace_back(false)));
                   });
    transfer.await(transfer.submit(std::move(jobs)));
    return {};
  } catch (const std::exception& failure) {
    staging.overwritten = std::find(stored.begin(), stored.end(), true) != stored.end();
    if (!staging.overwritten || !is_lack_of_memory(failure)) throw;
  }
  for (std::size_t job = 0; job < left.size(); job++) {
    if (stored[job]) left[job] = {};
  }
  return left;
}

template <Scalar T>
void run_first(Staging& staging, const BatchProblem<T>& host) {
  Stream& stream = staging.executor.main();
  staging.overwritten = false;
  const auto describe = [](View<T> given, bool read, bool written, Part part = Part::all) {
    return CallerMatrix<T>{given, read, part, written ? given.rows() : 0, given.cols(), part};
  };
  const CallerMatrix<T> host_b = describe(host.b.first, true, true);
  const CallerMatrix<T> host_tau = describe(host.tau.first, false, true);
  const CallerMatrix<T> host_a = describe(host.a.first, true, host.writes_a(), host.part_of_a());
  const Buffer<Int> ipiv(stream, host.ipiv.first.rows());
  const Buffer<Int> info(stream, 1);
  StagedMatrix<T> b(staging, host_b);
  StagedMatrix<T> tau(staging, host_tau);
  StagedMatrix<T> a(staging, host_a);
  if (!host.writes_pivots()) stream.copy_now<Int>(host.ipiv.first.stored, ipiv.view());
  for (StagedMatrix<T>* each : {&a, &b}) each->await_upload();
  run_batch<T>(staging.executor, {host.routine,
                                  host.op,
                                  host.uplo,
                                  1,
                                  {{a.view()}},
                                  {{b.view()}},
                                  {{tau.view()}},
                                  {{ipiv.view()}},
                                  {{info.view()}}});
  for (StagedMatrix<T>* each : {&a, &b, &tau}) each->download_whole();
  for (StagedMatrix<T>* each : {&a, &b, &tau}) each->start_downloads();
  for (StagedMatrix<T>* each : {&a, &b, &tau}) each->await_downloads();
  if (host.writes_pivots()) stream.copy<Int>(ipiv.view(), host.ipiv.first.stored);
  stream.copy_now<Int>(info.view(), host.info.first.stored);
}

template <Scalar T>
std::vector<Range> run_one_by_one(Staging& staging, const BatchProblem<T>& problem) {
  std::vector<Range> left;
  left.reserve(1);
  for (Index k = 0; k < problem.count && left.empty(); k++) {
    try {
      run_first(staging, problem.part({k, k + 1}));
    } catch (const std::exception& failure) {
      const bool can_go_on = k > 0 && !staging.overwritten && is_lack_of_memory(failure);
      staging.overwritten |= k > 0;
      if (!can_go_on) throw;
      left.push_back({k, problem.count});
    }
  }
  return left;
}

}  // namespace

template <Scalar T>
std::vector<Range> stream_batch(Staging& staging, const BatchProblem<T>& problem) {
  if (problem.count == 0) return {};
  staging.refuses_nan = false;
  const Index in_buffer =
      std::min(problem.count, (staging_buffer_bytes - most_padding) / bytes_of_each(problem));
  if (in_buffer > 0 && suits_batch_kernel(staging.executor.tuning(), problem.part({0, in_buffer})))
    return run_in_round_trips(staging, problem);
  return run_one_by_one(staging, problem);
}

#define INSTANTIATE(letter, T) template std::vector<Range> stream_batch(Staging&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla

// How a host call's matrices get to the device and back.
#pragma once

#include <deque>
#include <memory>

#include "transfer/caller_matrix.hpp"
#include "transfer/copy_team.hpp"
#include "transfer/overlap.hpp"

namespace hyla {

class Transfer;

// A StagedMatrix of any type.
class Staged : public Overlap {
 public:
  virtual void await_upload() = 0;
  // Schedules the download of the whole result, for when the main stream's work so far is done.
  virtual void download_whole() = 0;
  // Starts each download as its block becomes final.
  virtual void start_downloads() = 0;
  // Returns when every download has reached the caller.
  virtual void await_downloads() = 0;
};

// The device's copy of a caller's matrix. The upload of the input starts at once, and no download starts
// until it has ended.
template <Scalar T>
class StagedMatrix final : public Staged {
 public:
  // `host` must outlive the call. Its written block may still shrink until the first download.
  StagedMatrix(Staging& staging, const CallerMatrix<T>& host);
  ~StagedMatrix() override;

  Matrix<T> view() const { return buffer_.view(); }

  void await_columns(Index count) override;
  void await_upload() override { await_columns(seen().cols()); }

  void download_when(Range rows, Range cols, Event final) override;
  void download_whole() override;
  void poll() override;
  void start_downloads() override;
  void await_downloads() override;

 private:
  struct Upload {
    Range cols;
    CopyTeam::Ticket ticket;
  };
  // A block as it is stored.
  struct Download {
    Range rows;
    Range cols;
    Event final;
  };

  // The view that an Overlap's ranges refer to.
  View<T> seen() const { return {view(), host_.order}; }
  std::pair<Range, Range> stored(Range rows, Range cols) const;
  void start_next_download();

  Staging& staging_;
  const CallerMatrix<T>& host_;
  Buffer<T> buffer_;
  // After the buffer, so that the copies end before it is released.
  std::unique_ptr<Transfer> transfer_;
  std::deque<Upload> uploads_;
  std::deque<Download> downloads_;
};

}  // namespace hyla

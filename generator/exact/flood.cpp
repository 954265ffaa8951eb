#include "flood.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "generator/solver/prefetch.hpp"
#include "generator/system/parallel.hpp"

namespace demigod::gen {
namespace {

constexpr std::size_t sheet_words = sheet_rows * row_words;
// With more new marks than this, a pass over every row is the faster way to the next level.
constexpr std::size_t most_sparse_marks = 3'000'000;

// The places of the indexes that pass the test. It asks for their marks ahead of time.
std::vector<std::size_t> passing(std::span<const MarkIndex> indexes, const std::uint64_t* marks,
                                 const auto& test) {
  constexpr std::size_t ahead = 32;
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < indexes.size(); ++i) {
    prefetch(marks + indexes[std::min(i + ahead, indexes.size() - 1)] / 64);
    if (test(indexes[i])) {
      places.push_back(i);
    }
  }
  return places;
}

}  // namespace

Flood::Flood(const MarkLayout& layout, FloodKernel kernel, unsigned threads)
    : layout_(layout),
      kernel_(kernel),
      threads_(threads),
      memory_(bytes_needed),
      marks_(reinterpret_cast<std::uint64_t*>(memory_.bytes().data())),
      spare_(marks_ + table_words) {}

void Flood::clear() {
  if (marked_ > 0) {
    for_each_in_parallel(sheet_count, threads_, [this](std::size_t sheet) {
      std::fill_n(marks_ + sheet * sheet_words, sheet_words, 0);
    });
  }
  marked_ = 0;
  sparse_ = true;
  newest_.clear();
}

bool Flood::mark(MarkIndex index) {
  const std::uint64_t bit = std::uint64_t{1} << index % 64;
  if ((marks_[index / 64] & bit) != 0) {
    return false;
  }
  marks_[index / 64] |= bit;
  ++marked_;
  sparse_ = sparse_ && newest_.size() < most_sparse_marks;
  if (sparse_) {
    newest_.push_back(index);
  }
  return true;
}

std::vector<std::size_t> Flood::mark_each(std::span<const MarkIndex> indexes) {
  return passing(indexes, marks_, [this](MarkIndex index) { return mark(index); });
}

std::vector<std::size_t> Flood::which_are_marked(std::span<const MarkIndex> indexes) const {
  return passing(indexes, marks_,
                 [this](MarkIndex index) { return (marks_[index / 64] >> index % 64 & 1) != 0; });
}

void Flood::advance() {
  if (sparse_) {
    advance_from_newest();
  } else if (unmarked() > 0) {
    advance_every_row();
  }
}

// Older marks have spread already. The list is fixed first, so no mark spreads twice in one level.
void Flood::advance_from_newest() {
  constexpr std::size_t targets_at_once = 4'000;
  std::vector<MarkIndex> targets;
  for (const MarkIndex source : std::exchange(newest_, {})) {
    std::ranges::copy(layout_.neighbours(source), std::back_inserter(targets));
    if (targets.size() >= targets_at_once) {
      mark_each(targets);
      targets.clear();
    }
  }
  mark_each(targets);
}

void Flood::advance_every_row() {
  constexpr std::size_t sheets_per_job = 16;
  std::vector<std::uint64_t> counts(sheet_count / sheets_per_job);
  for_each_in_parallel(counts.size(), threads_, [this, &counts](std::size_t job) {
    std::vector<MarkBlock> scratch(scratch_blocks);
    for (std::size_t sheet = job * sheets_per_job; sheet < (job + 1) * sheets_per_job; ++sheet) {
      Inflows inflows{};
      for (std::size_t i = 0; i < sheet_rows * links_per_row; ++i) {
        // A half turn undoes itself, so a row is fed by the rows that it feeds.
        const RowLink& back =
            layout_.link(sheet * sheet_rows + i / links_per_row, i % links_per_row);
        inflows[i / links_per_row][i % links_per_row] = {
            marks_ + back.row * row_words, layout_.link(back.row, i % links_per_row), back};
      }
      counts[job] += kernel_(marks_ + sheet * sheet_words, inflows, scratch.data(),
                             spare_ + sheet * sheet_words);
    }
  });
  std::swap(marks_, spare_);
  marked_ = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

std::vector<MarkIndex> Flood::unmarked_indexes() const {
  std::vector<MarkIndex> indexes;
  for (std::size_t word = 0; indexes.size() < unmarked(); ++word) {
    for (std::uint64_t bits = marks_[word] ^ full_word; bits != 0; bits &= bits - 1) {
      indexes.push_back(64 * word + std::countr_zero(bits));
    }
  }
  return indexes;
}

}  // namespace demigod::gen

// The marks on H, level by level. They depend neither on the kernel nor on the threads.
#pragma once

#include <span>
#include <vector>

#include "flood_kernels.hpp"
#include "generator/system/memory.hpp"

namespace demigod::gen {

class Flood {
 public:
  static constexpr std::size_t table_words = mark_rows * row_words;
  static constexpr std::size_t bytes_needed = 2 * table_words * sizeof(std::uint64_t);

  // Starts with no marks. Throws if there is no room.
  Flood(const MarkLayout& layout, FloodKernel kernel, unsigned threads);

  void clear();
  // Returns whether the mark is new.
  bool mark(MarkIndex index);
  // Each returns places in the list: of the marks that are new, and of the states that are marked.
  std::vector<std::size_t> mark_each(std::span<const MarkIndex> indexes);
  [[nodiscard]] std::vector<std::size_t> which_are_marked(std::span<const MarkIndex> indexes) const;
  // Goes up one level: marks the product of every marked state with every H-move.
  void advance();

  [[nodiscard]] std::uint64_t marked() const { return marked_; }
  [[nodiscard]] std::uint64_t unmarked() const { return h_state_count - marked_; }
  // In increasing order.
  [[nodiscard]] std::vector<MarkIndex> unmarked_indexes() const;

 private:
  void advance_from_newest();
  void advance_every_row();

  const MarkLayout& layout_;
  FloodKernel kernel_;
  unsigned threads_;
  HugeBlock memory_;
  std::uint64_t* marks_;
  std::uint64_t* spare_;
  std::uint64_t marked_ = 0;
  bool sparse_ = true;
  std::vector<MarkIndex> newest_;  // the marks of this level, while they are few
};

}  // namespace demigod::gen

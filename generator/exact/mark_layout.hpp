// Gives each of the 19,508,428,800 states of H the index of its mark, in a layout where moves are
// cheap.
//
// A state is written k * first * u. The factor k renames pieces, so it commutes with every move: it
// is a power of an element of order 60, which picks the bit in a word, times swaps within three
// pairs of edges, which pick one of the eight words in a block. Parity settles a fourth pair. The
// factor u is one of the 16 products of turns of U and D. The corners and middle edges of `first`
// pick a sheet, u picks one of its rows, and the other edges of `first` pick the block.
//
// So a turn of U or D changes only the row within its sheet. A half turn of a side takes a whole
// row to another: it rotates every word alike, and permutes the blocks and the words within them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "generator/cubie/cube.hpp"

namespace demigod::gen {

constexpr std::uint64_t h_state_count = 19'508'428'800;
constexpr std::size_t sheet_count = 1'008;
constexpr std::size_t sheet_rows = 16;  // 4 * quarter turns of U + quarter turns of D
constexpr std::size_t mark_rows = sheet_count * sheet_rows;
constexpr std::size_t row_blocks = 2'520;
constexpr std::size_t block_words = 8;  // one line of the cache
constexpr std::size_t row_words = row_blocks * block_words;
constexpr unsigned word_marks = 60;
constexpr std::uint64_t full_word = (std::uint64_t{1} << word_marks) - 1;
constexpr std::size_t links_per_row = 4;
constexpr std::size_t h_move_count = 10;

// 64 * (row * row_words + word) + bit.
using MarkIndex = std::uint64_t;

bool lies_in_h(const Cube& state);

// What a half turn of a side does to a row.
struct RowLink {
  std::size_t row;
  unsigned rotation;  // to the left
  // Where word 0 of each block goes. Word w goes to that number xor w.
  const std::uint16_t* words;
};

class MarkLayout {
 public:
  MarkLayout();
  MarkLayout(const MarkLayout&) = delete;
  MarkLayout& operator=(const MarkLayout&) = delete;

  // Throws unless the state is in H.
  [[nodiscard]] MarkIndex index_of(const Cube& state) const;
  [[nodiscard]] Cube state_at(MarkIndex index) const;
  // The indexes of the state's products with the ten H-moves.
  [[nodiscard]] std::array<MarkIndex, h_move_count> neighbours(MarkIndex index) const;
  [[nodiscard]] const RowLink& link(std::size_t row, std::size_t side) const {
    return links_[row * links_per_row + side];
  }

 private:
  void number_sheets();
  void number_columns();
  void link_rows();

  std::array<Cube, word_marks> renamings_{};
  std::array<Cube, sheet_rows> row_turns_{};
  std::vector<Cube> sheet_firsts_;
  std::vector<Cube> word_firsts_;
  std::vector<std::uint32_t> row_and_bit_;  // by the rank of the corners and the middle edges
  std::vector<std::uint16_t> word_;         // by the rank of the other edges
  std::vector<std::uint16_t> word_maps_;
  std::vector<RowLink> links_;
};

}  // namespace demigod::gen

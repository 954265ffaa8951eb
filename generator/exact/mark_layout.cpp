#include "mark_layout.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <stdexcept>

namespace demigod::gen {
namespace {

constexpr std::size_t first_middle = 8;  // the edges before it lie in the U and D layers
constexpr std::size_t orders_of_eight = 40'320;
constexpr std::size_t orders_of_four = 24;
constexpr std::array<Turn, links_per_row> side_half_turns = {make_turn(1, 2), make_turn(2, 2),
                                                             make_turn(4, 2), make_turn(5, 2)};

constexpr std::array<std::uint8_t, 256> bits_in = [] {
  std::array<std::uint8_t, 256> counts{};
  for (unsigned byte = 0; byte < counts.size(); ++byte) {
    counts[byte] = static_cast<std::uint8_t>(std::popcount(byte));
  }
  return counts;
}();

// The order of the pieces in `count` slots, which are their homes, as a number below count!.
std::size_t order_rank(const Cube& cube, std::size_t first, std::size_t count) {
  std::size_t rank = 0;
  unsigned to_come = 0xFF;
  for (std::size_t i = 0; i < count; ++i) {
    const unsigned piece = 1U << cube.slots[first + i] % first_middle;
    rank = rank * (count - i) + bits_in[to_come & (piece - 1)];
    to_come ^= piece;
  }
  return rank;
}

std::size_t sheet_rank(const Cube& cube) {
  return order_rank(cube, lane_size, corner_count) * orders_of_four +
         order_rank(cube, first_middle, edge_count - first_middle);
}

std::size_t column_rank(const Cube& cube) {
  return order_rank(cube, 0, first_middle);
}

bool next_order(Cube& cube, std::size_t first, std::size_t count) {
  return std::next_permutation(cube.slots.data() + first, cube.slots.data() + first + count);
}

bool is_odd_in_all(const Cube& cube) {
  bool odd = false;
  for (std::size_t i = 0; i < cube.slots.size(); ++i) {
    for (std::size_t j = i + 1; j % lane_size != 0; ++j) {
      odd = odd != (cube.slots[j] < cube.slots[i]);
    }
  }
  return odd;
}

// Swaps the edges 2 i and 2 i + 1, for each bit i that is set.
Cube pair_swaps(unsigned pairs) {
  Cube cube = solved_cube;
  for (std::size_t edge = 0; edge < first_middle; ++edge) {
    cube.slots[edge] ^= pairs >> edge / 2 & 1;
  }
  return cube;
}

// A 3-cycle and a 5-cycle of corners, and a 4-cycle of the middle edges.
Cube element_of_order_60() {
  Cube cube = solved_cube;
  const auto cycle = [&cube](std::size_t first, std::size_t count) {
    std::uint8_t* slots = cube.slots.data() + first;
    std::rotate(slots, slots + 1, slots + count);
  };
  cycle(lane_size, 3);
  cycle(lane_size + 3, 5);
  cycle(first_middle, 4);
  return cube;
}

}  // namespace

// A twist or a flip, like a middle edge outside the middle, changes a slot's upper five bits.
bool lies_in_h(const Cube& state) {
  std::uint8_t changed = 0;
  for (std::size_t slot = 0; slot < state.slots.size(); ++slot) {
    changed |= state.slots[slot] ^ solved_cube.slots[slot];
  }
  return changed < first_middle;
}

MarkLayout::MarkLayout() {
  renamings_[0] = solved_cube;
  for (std::size_t bit = 1; bit < word_marks; ++bit) {
    renamings_[bit] = renamings_[bit - 1] * element_of_order_60();
  }
  for (std::size_t row = 0; row < sheet_rows; ++row) {
    row_turns_[row] =
        cube_of(Sequence(row / 4, make_turn(0, 1))) * cube_of(Sequence(row % 4, make_turn(3, 1)));
  }
  number_sheets();
  number_columns();
  link_rows();
}

void MarkLayout::number_sheets() {
  constexpr std::uint32_t unnumbered = std::numeric_limits<std::uint32_t>::max();
  row_and_bit_.assign(orders_of_eight * orders_of_four, unnumbered);
  std::uint32_t row = 0;
  Cube first = solved_cube;
  do {
    if (row_and_bit_[sheet_rank(first)] != unnumbered) {
      continue;
    }
    sheet_firsts_.push_back(first);
    for (const Cube& turns : row_turns_) {
      const Cube turned = first * turns;
      for (std::uint32_t bit = 0; bit < word_marks; ++bit) {
        row_and_bit_[sheet_rank(renamings_[bit] * turned)] = 64 * row + bit;
      }
      ++row;
    }
  } while (row < mark_rows &&
           (next_order(first, first_middle, 4) || next_order(first, lane_size, corner_count)));
}

void MarkLayout::number_columns() {
  constexpr std::uint16_t unnumbered = std::numeric_limits<std::uint16_t>::max();
  word_.assign(orders_of_eight, unnumbered);
  Cube first = solved_cube;
  do {
    if (word_[column_rank(first)] != unnumbered) {
      continue;
    }
    for (unsigned pairs = 0; pairs < block_words; ++pairs) {
      const auto word = static_cast<std::uint16_t>(word_firsts_.size());
      word_firsts_.push_back(pair_swaps(pairs) * first);
      word_[column_rank(word_firsts_.back())] = word;
      word_[column_rank(pair_swaps(block_words) * word_firsts_.back())] = word;
    }
  } while (next_order(first, 0, first_middle));
}

// A half turn takes first * u to first * (u * turn * v') * v, where v belongs to the new row.
void MarkLayout::link_rows() {
  const auto map_of = [this](const Cube& turns) {
    std::vector<std::uint16_t> map(row_words);
    for (std::size_t word = 0; word < row_words; word += block_words) {
      const std::uint16_t image = word_[column_rank(word_firsts_[word] * turns)];
      for (std::size_t i = 0; i < block_words; ++i) {
        map[word + i] = static_cast<std::uint16_t>(image ^ i);
      }
    }
    return map;
  };
  std::vector<std::vector<std::uint16_t>> backs;
  backs.reserve(sheet_rows);
  for (const Cube& turns : row_turns_) {
    backs.push_back(map_of(inverse_of(turns)));
  }
  word_maps_.reserve(sheet_rows * links_per_row * sheet_rows * row_blocks);
  for (const Cube& turns : row_turns_) {
    for (const Turn turn : side_half_turns) {
      const std::vector<std::uint16_t> forth = map_of(turns * cube_of(turn));
      for (const std::vector<std::uint16_t>& back : backs) {
        for (std::size_t word = 0; word < row_words; word += block_words) {
          word_maps_.push_back(back[forth[word]]);
        }
      }
    }
  }
  for (std::size_t row = 0; row < mark_rows; ++row) {
    const Cube first = sheet_firsts_[row / sheet_rows] * row_turns_[row % sheet_rows];
    for (std::size_t side = 0; side < links_per_row; ++side) {
      const std::uint32_t image = row_and_bit_[sheet_rank(first * cube_of(side_half_turns[side]))];
      const std::size_t map =
          (row % sheet_rows * links_per_row + side) * sheet_rows + image / 64 % sheet_rows;
      links_.push_back({image / 64, image % 64, &word_maps_[map * row_blocks]});
    }
  }
}

MarkIndex MarkLayout::index_of(const Cube& state) const {
  if (!lies_in_h(state)) {
    throw std::logic_error("a word does not land in H");
  }
  const std::uint32_t row_and_bit = row_and_bit_[sheet_rank(state)];
  const std::size_t row = row_and_bit / 64;
  const std::size_t back = (4 - row / 4 % 4) % 4 * 4 + (4 - row % 4) % 4;
  Cube first{};  // the U and D edges of state * row_turns_[back]
  for (std::size_t slot = 0; slot < first_middle; ++slot) {
    first.slots[slot] = state.slots[row_turns_[back].slots[slot]];
  }
  return 64 * (row * row_words + word_[column_rank(first)]) + row_and_bit % 64;
}

Cube MarkLayout::state_at(MarkIndex index) const {
  const std::size_t row = index / 64 / row_words;
  const Cube state = renamings_[index % 64] * sheet_firsts_[row / sheet_rows] *
                     word_firsts_[index / 64 % row_words] * row_turns_[row % sheet_rows];
  return is_odd_in_all(state) ? pair_swaps(block_words) * state : state;
}

std::array<MarkIndex, h_move_count> MarkLayout::neighbours(MarkIndex index) const {
  const std::size_t row = index / 64 / row_words;
  const std::size_t word = index / 64 % row_words;
  const std::size_t bit = index % 64;
  std::array<MarkIndex, h_move_count> indexes{};
  MarkIndex* next = indexes.data();
  for (std::size_t change = 1; change < 4; ++change) {
    *next++ = 64 * ((row ^ change) * row_words + word) + bit;
    *next++ = 64 * ((row ^ 4 * change) * row_words + word) + bit;
  }
  for (std::size_t side = 0; side < links_per_row; ++side) {
    const RowLink& to = link(row, side);
    *next++ = 64 * (to.row * row_words + (to.words[word / block_words] ^ word % block_words)) +
              (bit + to.rotation) % word_marks;
  }
  return indexes;
}

}  // namespace demigod::gen

// For each coset of H, the sequences of one fixed length that take it into H.
//
// This table stands in for the last nine levels of a phase-1 search. An ending is stored as four
// parts: a head, two pairs of moves, and a tail of three moves that closes into H. The parts are
// short so that their cubes stay in the processor's nearest cache.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "cosets.hpp"

namespace demigod::gen {

// An ending in 40 bits. From the lowest: a bit for each face that its opening turns on one axis
// use (6), its head (8), its pairs (8 each) and its tail (10), whose top two bits are its last
// side.
using Ending = std::uint64_t;
constexpr std::size_t ending_bytes = 5;
constexpr Ending ending_bits = (Ending{1} << 40) - 1;
constexpr std::size_t tail_count = 1'024;

constexpr std::size_t head_of(Ending ending) {
  return ending >> 6 & 0xFF;
}
constexpr std::size_t first_pair_of(Ending ending) {
  return ending >> 14 & 0xFF;
}
constexpr std::size_t second_pair_of(Ending ending) {
  return ending >> 22 & 0xFF;
}
constexpr std::size_t tail_of(Ending ending) {
  return ending >> 30 & 0x3FF;
}

// The faces R, F, L and B, numbered 0 to 3.
using Side = std::uint8_t;
constexpr Side side_count = 4;
constexpr Side no_side = 4;
constexpr std::array<Face, side_count> side_faces = {1, 2, 4, 5};
constexpr std::array<Side, face_count + 1> side_of_face = {no_side, 0, 1, no_side, 2, 3, no_side};

constexpr Side last_side_of_tail(std::size_t tail) {
  return static_cast<Side>(tail >> 8);
}

// Move sequences, and the cube that each makes.
struct Parts {
  explicit Parts(std::vector<Sequence> all);
  std::vector<Sequence> sequences;
  std::vector<Cube> cubes;
};

struct EndingParts {
  explicit EndingParts(int length);
  // At most 256 heads, as many pairs, and as many tails that end on each side.
  EndingParts(std::vector<Sequence> all_heads, std::vector<Sequence> all_pairs,
              const std::vector<Sequence>& all_tails);

  template <typename Moves = Sequence>
  [[nodiscard]] Moves sequence_of(Ending ending) const {
    Moves moves;
    for (const Sequence* part :
         {&heads.sequences[head_of(ending)], &pairs.sequences[first_pair_of(ending)],
          &pairs.sequences[second_pair_of(ending)], &tails.sequences[tail_of(ending)]}) {
      for (const Turn turn : *part) {
        moves.push_back(turn);
      }
    }
    return moves;
  }

  Parts heads;
  Parts pairs;
  Parts tails;  // the unused numbers have no moves
};

// Where the lists of 12 neighbouring cosets lie. One cache line holds four groups.
struct alignas(16) ListGroup {
  static constexpr std::uint32_t cosets = 12;
  static constexpr std::uint32_t max_list = 63;
  static constexpr std::uint32_t max_total = 255;

  [[nodiscard]] std::uint32_t start(std::uint32_t i) const {
    std::uint32_t high = 0;
    std::memcpy(&high, &bytes[cosets], sizeof high);
    return ((high & ~0xFFU) | bytes[0]) + static_cast<std::uint8_t>(bytes[i] - bytes[0]);
  }
  [[nodiscard]] std::uint8_t size(std::uint32_t i) const { return bytes[i + 1] - bytes[i]; }

  // The low bytes of the 13 list boundaries, and then the three high bytes of the first.
  std::array<std::uint8_t, 16> bytes;
};

constexpr std::size_t list_group_count =
    std::size_t{twist_class_count} * cosets_per_class / ListGroup::cosets;

// A view of the table's memory.
struct EndingTable {
  // Reads three bytes too many, for which the memory has room. They are in the top of the result.
  [[nodiscard]] Ending unmasked(std::size_t position) const {
    Ending ending = 0;
    std::memcpy(&ending, &lists[position * ending_bytes], sizeof ending);
    return ending;
  }

  std::span<ListGroup> groups;
  std::span<std::uint8_t> lists;
};

// The bytes that EndingTable::lists needs, for endings of 8 or 9 moves.
std::size_t ending_list_bytes(int length);

// Puts lists into a table. Several threads may store different twist classes at once.
class ListWriter {
 public:
  explicit ListWriter(EndingTable table) : table_(table) {}
  // Each item is an ending, with the number of its coset in the class above it.
  void store(std::uint32_t twist_class, std::span<const std::uint64_t> found);

 private:
  EndingTable table_;
  std::atomic<std::uint32_t> used_ = 0;
};

// What each turn makes of the key of the flips, and of the rank of the slice.
struct EdgeMoves {
  explicit EdgeMoves(const Cosets& cosets);
  std::vector<std::array<std::uint16_t, flip_count>> flip_after;
  std::vector<std::array<std::uint16_t, slice_count>> slice_after;
};

// Fills the table, one twist class at a time. Several threads may fill different classes at once.
class EndingBuilder {
 public:
  EndingBuilder(const Cosets& cosets, const EndingParts& parts, EndingTable table);
  void fill_class(std::uint32_t twist_class);

 private:
  // The last six moves of an ending, and the coset that they solve.
  struct Finish {
    std::uint32_t pair_and_tail : 24;
    std::uint32_t first_turn : 8;
    std::uint16_t flip;
    std::uint16_t slice;
  };

  [[nodiscard]] std::vector<std::uint64_t> collect(std::uint32_t twist_class) const;

  const Cosets& cosets_;
  ListWriter writer_;
  std::array<std::array<std::uint8_t, turn_count>, turn_count> pair_numbers_{};
  Parts starts_;                                                       // the moves before a finish
  std::vector<std::array<std::vector<Finish>, face_count>> finishes_;  // by twist key, first face
  EdgeMoves edge_moves_;
};

}  // namespace demigod::gen

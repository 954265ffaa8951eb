// A node of the search in 64 bits: a view of the state, pre-moves, and a prefix of moves.
#pragma once

#include <bit>
#include <cstdint>

#include "endings.hpp"

namespace demigod::gen {

class Path {
 public:
  Path() = default;
  // `first_side` is that of the first pre-move, or no_side.
  Path(std::size_t view, std::size_t pre_moves, Side first_side)
      : bits_(view << 61 | pre_moves << 51 | std::uint64_t{first_side} << 48) {}

  [[nodiscard]] std::size_t view() const { return bits_ >> 61; }
  [[nodiscard]] std::size_t pre_moves() const { return bits_ >> 51 & 0x3FF; }
  [[nodiscard]] Side first_side() const { return bits_ >> 48 & 7; }

  // How promising the node's children are.
  [[nodiscard]] std::uint8_t score() const { return bits_ & 0xFF; }
  [[nodiscard]] Path with_score(std::uint8_t score) const {
    return Path((bits_ & ~std::uint64_t{0xFF}) | score);
  }

  // The prefix is a number in base 32, whose digits are turn + 1. Its last move is the lowest.
  [[nodiscard]] std::uint64_t prefix_digits() const { return (bits_ & prefix_mask) >> 8; }
  [[nodiscard]] Path then(Turn turn) const {
    return Path((bits_ & ~prefix_mask) | (prefix_digits() << 5 | (turn + 1U)) << 8);
  }
  // Writes the path that follows by each of the turns, and returns the end of them.
  Path* write_children(TurnSet turns, Path* next) const {
    const Path parent = *this;  // which no store below can change
    for (; turns != 0; turns &= turns - 1) {
      *next++ = parent.then(static_cast<Turn>(std::countr_zero(turns)));
    }
    return next;
  }
  [[nodiscard]] Face last_face() const {
    const auto digit = static_cast<Turn>(prefix_digits() % 32);
    return digit == 0 ? no_face : face_of(digit - 1);
  }
  template <typename Moves = Sequence>
  [[nodiscard]] Moves prefix() const {
    Moves moves;
    for (auto left = (std::bit_width(prefix_digits()) + 4) / 5; left > 0; --left) {
      moves.push_back(static_cast<Turn>((prefix_digits() >> 5 * (left - 1)) % 32 - 1));
    }
    return moves;
  }

 private:
  static constexpr int max_prefix = 8;  // level 16, with endings of 8 moves
  static constexpr std::uint64_t prefix_mask = ((std::uint64_t{1} << 5 * max_prefix) - 1) << 8;
  explicit Path(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits_ = 0;
};

}  // namespace demigod::gen

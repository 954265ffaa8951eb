// Permutations, held as their lists of images.
#pragma once

#include "basics.hpp"

namespace demigod {

// A place for a sticker, numbered from 1 as in the paper. It is at most 255.
using Position = std::uint8_t;
constexpr std::size_t position_count = 54;

// An element p of S54. It sends the sticker at position i to position p[i]. Entry 0 is unused, and
// stays 0.
using Permutation = std::array<Position, position_count + 1>;

// The other puzzles have up to 255 positions, which are called points.
constexpr std::size_t max_point = 255;
using Element = std::array<Position, max_point + 1>;

// The four functions below serve both sizes.

template <typename AnyPermutation = Permutation>
constexpr AnyPermutation identity() {
  AnyPermutation result{};
  for (std::size_t i = 1; i < result.size(); ++i) {
    result[i] = static_cast<Position>(i);
  }
  return result;
}

// Changes `state` into its product with `move`.
template <typename AnyPermutation>
constexpr void apply_move(AnyPermutation& state, const AnyPermutation& move) {
  for (Position& position : state) {
    position = move[position];
  }
}

// Plays `first`, and then `second`.
template <typename AnyPermutation>
constexpr AnyPermutation compose(AnyPermutation first, const AnyPermutation& second) {
  apply_move(first, second);
  return first;
}

template <std::size_t size>
constexpr std::array<Position, size> inverse(const std::array<Position, size>& permutation) {
  std::array<Position, size> result{};
  for (std::size_t i = 1; i < size; ++i) {
    result[permutation[i]] = static_cast<Position>(i);
  }
  return result;
}

}  // namespace demigod

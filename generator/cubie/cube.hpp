// The solver's cube: 32 bytes, laid out so that one byte shuffle composes two of them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "moves.hpp"

namespace demigod::gen {

constexpr std::size_t edge_count = 12;
constexpr std::size_t corner_count = 8;
constexpr std::size_t lane_size = 16;  // edges fill the first lane, and corners the second
constexpr std::uint8_t piece_bits = 0x0F;
constexpr std::uint8_t one_twist = 0x10;

// A slot's byte is `piece | orientation << 4`. Spare slots hold their own number.
struct alignas(32) Cube {
  std::array<std::uint8_t, 2 * lane_size> slots;
  friend bool operator==(const Cube&, const Cube&) = default;
};

constexpr Cube solved_cube = [] {
  Cube cube{};
  for (std::size_t slot = 0; slot < cube.slots.size(); ++slot) {
    cube.slots[slot] = slot % lane_size;
  }
  return cube;
}();

// Each slot's faces, in the order of its stickers.
// clang-format off
constexpr std::array<std::string_view, 32> slot_names = {
    "UR", "UF", "UL", "UB", "DR", "DF", "DL", "DB", "FR", "FL", "BL", "BR", "", "", "", "",
    "URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DBL", "DRB"};
// clang-format on

// 2 for an edge, and 3 for a corner.
constexpr int orientations_at(std::size_t slot) {
  return slot < lane_size ? 2 : 3;
}

// The slot, in the same lane as `slot`, that is the home of the piece in `byte`.
constexpr std::size_t home_of(std::size_t slot, std::uint8_t byte) {
  return (slot & lane_size) | (byte & piece_bits);
}

// Plays `first`, and then `second`.
Cube operator*(const Cube& first, const Cube& second);
Cube inverse_of(const Cube& cube);

const Cube& cube_of(Turn turn);
Cube cube_of(std::span<const Turn> sequence);

}  // namespace demigod::gen

#include "cube.hpp"

#include "symmetry.hpp"

namespace demigod::gen {
namespace {

// A clockwise turn does to one layer what a rotation about its face does to the whole cube.
Cube quarter_turn(Face face) {
  const Symmetry rotation = rotation_about(face);
  Cube cube = solved_cube;
  for (std::size_t slot = 0; slot < cube.slots.size(); ++slot) {
    if (slot_touches(slot, face)) {
      cube.slots[rotation.slot[slot]] = solved_cube.slots[slot] + one_twist * rotation.offset[slot];
    }
  }
  return cube;
}

}  // namespace

Cube operator*(const Cube& first, const Cube& second) {
  Cube product{};
  for (std::size_t slot = 0; slot < product.slots.size(); ++slot) {
    const std::uint8_t byte = second.slots[slot];
    const int sum = first.slots[home_of(slot, byte)] + (byte & ~piece_bits);
    const int full_turn = one_twist * orientations_at(slot);
    product.slots[slot] = static_cast<std::uint8_t>(sum < full_turn ? sum : sum - full_turn);
  }
  return product;
}

Cube inverse_of(const Cube& cube) {
  Cube inverse{};
  for (std::size_t slot = 0; slot < cube.slots.size(); ++slot) {
    const int twist = cube.slots[slot] / one_twist;
    const int back = twist == 0 ? 0 : orientations_at(slot) - twist;
    inverse.slots[home_of(slot, cube.slots[slot])] = solved_cube.slots[slot] + one_twist * back;
  }
  return inverse;
}

const Cube& cube_of(Turn turn) {
  static const std::array<Cube, turn_count> cubes = [] {
    std::array<Cube, turn_count> all{};
    for (Turn t = 0; t < turn_count; ++t) {
      all[t] = (quarters_of(t) == 1 ? solved_cube : all[t - 1]) * quarter_turn(face_of(t));
    }
    return all;
  }();
  return cubes[turn];
}

Cube cube_of(std::span<const Turn> sequence) {
  Cube cube = solved_cube;
  for (const Turn turn : sequence) {
    cube = cube * cube_of(turn);
  }
  return cube;
}

}  // namespace demigod::gen

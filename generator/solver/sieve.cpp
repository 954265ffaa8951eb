#include "sieve.hpp"

#include <algorithm>

namespace demigod::gen {
namespace {

// The slot at each place, when u is R2. The first two pairs of each lane are the ones it exchanges.
// clang-format off
constexpr Cube places = {{0, 4, 8, 11, 1, 2, 3, 5, 6, 7, 9, 10, 12, 13, 14, 15,
                          0, 7, 3, 4, 1, 2, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15}};
// clang-format on

std::uint8_t label_of(std::size_t piece, Face half_turned) {
  const std::size_t partner = home_of(piece, cube_of(make_turn(half_turned, 2)).slots[piece]);
  // Cubes modulo the prime 107 are all different, and their sums are seldom equal.
  const std::size_t base = 3 + 7 * std::min(piece, partner) + 19 * half_turned;
  return static_cast<std::uint8_t>(base * base * base % 107);
}

}  // namespace

SieveKeys::SieveKeys(const std::vector<Symmetry>& symmetries, const Parts& tails) {
  for (Side u = 0; u < side_count; ++u) {
    const Symmetry& to_r = *std::ranges::find_if(symmetries, [u](const Symmetry& symmetry) {
      return symmetry.face[side_faces[u]] == side_faces[0];
    });
    Cube sources{};
    for (std::size_t slot = 0; slot < sources.slots.size(); ++slot) {
      sources.slots[to_r.slot[slot]] = solved_cube.slots[slot];
      for (Side a = 0; a <= no_side; ++a) {
        const Face face = to_r.face[side_faces[a % side_count]];
        labels[a * side_count + u].slots[slot] = label_of(to_r.slot[slot], face);
      }
    }
    rotations[u] = sources;
    inverse_rotations[u] = inverse_of(sources);
    for (Side a = 0; a < side_count; ++a) {
      inverse_rotations_then_a[a * side_count + u] =
          inverse_rotations[u] * cube_of(make_turn(side_faces[a], 2));
    }
    for (std::size_t tail = 0; tail < tail_count; ++tail) {
      if (last_side_of_tail(tail) == u) {
        placed_tails[tail] = tails.cubes[tail] * sources * places;
      }
    }
  }
}

std::uint32_t sieve_key(const Cube& placed, const Cube& labels) {
  std::uint32_t key = 0;
  for (std::size_t i = 0; i < lane_size + corner_count; ++i) {
    const int label = labels.slots[home_of(i, placed.slots[i])];
    key += static_cast<std::uint32_t>(label * sieve_place_weights[i] * sieve_pair_weights[i / 2]);
  }
  return key;
}

std::uint32_t stored_sieve_key(const SieveKeys& keys, const Cube& element, Side first_side) {
  return sieve_key(element * places, keys.labels[first_side * side_count]);
}

}  // namespace demigod::gen

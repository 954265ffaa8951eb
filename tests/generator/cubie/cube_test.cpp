// The solver's moves and symmetries.
#include "verifier/core/cube.hpp"

#include <set>

#include "../support.hpp"

namespace demigod::gen::testing {
namespace {

Permutation stickers_of(const Cube& cube) {
  const auto placement = [](std::size_t byte) { return Placement{byte % 16, byte / 16}; };
  Assembly assembly;
  std::transform(cube.slots.data(), &cube.slots[edge_count], assembly.edges.begin(), placement);
  std::transform(&cube.slots[lane_size], &cube.slots[lane_size + corner_count],
                 assembly.corners.begin(), placement);
  return permutation_of(assembly);
}

}  // namespace

TEST_CASE("the solver's moves, derived from geometry, are the verifier's") {
  rc::prop("along any scramble", [] {
    Cube cube = solved_cube;
    Permutation stickers = identity();
    for (const Turn turn : *scrambles(0, 120)) {
      std::string name;
      append_moves(name, Sequence{turn});
      RC_ASSERT(name.substr(1) == moves[turn].name);
      cube = cube * cube_of(turn);
      stickers = compose(stickers, moves[turn].permutation);
      RC_ASSERT(stickers_of(cube) == stickers);
    }
    RC_ASSERT(cube * inverse_of(cube) == solved_cube);
  });
}

TEST_CASE("canonical sequences of up to three moves are as many as the states at that distance") {
  CHECK(canonical_sequences(1).size() == 18);
  CHECK(canonical_sequences(2).size() == 243);
  CHECK(canonical_sequences(3).size() == 3'240);
}

TEST_CASE("simplifying keeps the permutation, and leaves nothing to merge") {
  rc::prop("for any moves of four faces", [] {
    for (Sequence sequence : *lists(sequences(12, 12), 40)) {
      const Sequence shorter = simplified(sequence);
      RC_ASSERT(cube_of(shorter) == cube_of(sequence));
      for (std::size_t i = 1; i < shorter.size(); ++i) {
        RC_ASSERT(face_of(shorter[i]) != face_of(shorter[i - 1]));
        RC_ASSERT((i < 2 || face_of(shorter[i]) != face_of(shorter[i - 2]) ||
                   !same_axis(face_of(shorter[i]), face_of(shorter[i - 1]))));
      }
      const Sequence back = inverse_of(sequence);
      sequence.insert(sequence.end(), back.begin(), back.end());
      RC_ASSERT(simplified(sequence).empty());
    }
  });
}

TEST_CASE("each of 18 different symmetries takes moves to moves") {
  std::vector<Symmetry> symmetries = symmetries_of_h();
  std::ranges::copy(axis_rotations(), std::back_inserter(symmetries));
  std::set<std::array<Face, face_count>> different;
  for (const Symmetry& symmetry : symmetries) {
    different.insert(symmetry.face);
  }
  CHECK(different.size() == 18);
  rc::prop("from any state", [&] {
    const Cube cube = cube_of(*full_scrambles());
    for (const Symmetry& symmetry : symmetries) {
      for (Turn turn = 0; turn < turn_count; ++turn) {
        RC_ASSERT(conjugate(symmetry, cube * cube_of(turn_before(symmetry, turn))) ==
                  conjugate(symmetry, cube) * cube_of(turn));
      }
    }
  });
}

TEST_CASE("the 16 symmetries of H keep it") {
  rc::prop("for any state of H", [symmetries = symmetries_of_h()] {
    const Cube cube = cube_of(*full_scrambles(true));
    for (const Symmetry& symmetry : symmetries) {
      RC_ASSERT(is_in_h(conjugate(symmetry, cube)));
    }
  });
}

}  // namespace demigod::gen::testing

// The solver's moves, symmetries and kernels, which need none of the large tables.
#include "verifier/core/cube.hpp"

#include <set>

#include "support.hpp"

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
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Cube cube = solved_cube;
    Permutation stickers = identity();
    for (const Turn turn : scramble(random, 30)) {
      std::string name;
      append_moves(name, {turn});
      REQUIRE(name.substr(1) == moves[turn].name);
      cube = cube * cube_of(turn);
      stickers = compose(stickers, moves[turn].permutation);
      REQUIRE(stickers_of(cube) == stickers);
    }
    REQUIRE(cube * inverse_of(cube) == solved_cube);
  }
}

TEST_CASE("canonical sequences of up to three moves are as many as the states at that distance") {
  CHECK(canonical_sequences(1).size() == 18);
  CHECK(canonical_sequences(2).size() == 243);
  CHECK(canonical_sequences(3).size() == 3'240);
}

TEST_CASE("simplifying keeps the permutation, and leaves nothing to merge") {
  Random random(2);
  for (int trial = 0; trial < 2'000; ++trial) {
    Sequence sequence(random() % 12);
    std::ranges::generate(sequence, [&] { return static_cast<Turn>(random() % 12); });
    const Sequence shorter = simplified(sequence);
    REQUIRE(cube_of(shorter) == cube_of(sequence));
    for (std::size_t i = 1; i < shorter.size(); ++i) {
      REQUIRE(face_of(shorter[i]) != face_of(shorter[i - 1]));
      REQUIRE((i < 2 || face_of(shorter[i]) != face_of(shorter[i - 2]) ||
               !same_axis(face_of(shorter[i]), face_of(shorter[i - 1]))));
    }
    const Sequence back = inverse_of(sequence);
    sequence.insert(sequence.end(), back.begin(), back.end());
    REQUIRE(simplified(sequence).empty());
  }
}

TEST_CASE("a symmetry takes moves to moves, and the 16 of H keep it") {
  Random random(3);
  std::set<std::array<Face, face_count>> different;
  for (const auto& group : {symmetries_of_h(), axis_rotations()}) {
    for (const Symmetry& symmetry : group) {
      different.insert(symmetry.face);
      const Cube cube = random_cube(random);
      for (Turn turn = 0; turn < turn_count; ++turn) {
        REQUIRE(conjugate(symmetry, cube * cube_of(turn_before(symmetry, turn))) ==
                conjugate(symmetry, cube) * cube_of(turn));
      }
    }
  }
  CHECK(different.size() == 18);
  for (const Symmetry& symmetry : symmetries_of_h()) {
    CHECK(is_in_h(conjugate(symmetry, random_cube(random, true))));
  }
}

TEST_CASE("there are 168 twist classes and 495 slices, and a coset's number ignores H") {
  const auto cosets = std::make_unique<Cosets>();
  CHECK(cosets->twist_representatives.size() == twist_class_count);
  CHECK(cosets->slice_representatives.size() == slice_count);
  Random random(4);
  for (int trial = 0; trial < 500; ++trial) {
    const Cube cube = random_cube(random);
    std::array<Cube, 2> nodes = {cube, random_cube(random, true) * cube};
    std::array<std::uint32_t, 2> numbers{};
    std::array<std::uint8_t, 2> symmetries{};
    fastest_kernels().locate(*cosets, nodes, numbers.data(), symmetries.data());
    REQUIRE(numbers[0] == numbers[1]);
    const Cube framed = conjugate(cosets->symmetries[symmetries[0]], cube);
    REQUIRE(twist_key(framed) ==
            twist_key(cosets->twist_representatives[numbers[0] / cosets_per_class]));
    REQUIRE(numbers[0] % cosets_per_class ==
            cosets->slice_rank[slice_key(framed)] * flip_count + flip_key(framed));
  }
}

TEST_CASE("the vector kernels give what the portable ones give") {
  constexpr std::size_t count = 256;
  const auto cosets = std::make_unique<Cosets>();
  const EndingParts parts(full_ending_length);
  const auto sieve = std::make_unique<SieveKeys>(cosets->symmetries, parts.tails);
  Random random(5);
  std::vector<Cube> cubes(count);
  std::ranges::generate(cubes, [&] { return random_cube(random); });
  std::vector<Candidate> candidates(count);
  std::ranges::generate(candidates, [&] {
    const Ending ending = random_ending(random, random() % tail_count);
    const std::size_t node = random() % count;
    return ending | candidate_tag(node, static_cast<Side>(random() % (side_count + 1)));
  });

  const auto results = [&](const Kernels& kernels) {
    std::vector<Cube> products(6 * count);
    std::vector<std::uint32_t> numbers(2 * count);
    std::vector<std::uint8_t> symmetries(count);
    kernels.multiply_by_each(cubes[0], cubes, products.data());
    kernels.multiply_each_by(cubes, cubes[1], &products[count]);
    kernels.multiply_by_chosen(cubes[2], cubes.data(), 0x2A5F1, &products[2 * count]);
    kernels.arrive(parts, *sieve, cubes.data(), candidates, &products[4 * count]);
    std::ranges::copy(cubes, &products[3 * count]);
    kernels.locate(*cosets, {&products[3 * count], count}, numbers.data(), symmetries.data());
    kernels.sieve_keys(parts, *sieve, cubes.data(), candidates, &numbers[count]);
    return std::tuple(products, numbers, symmetries);
  };
  if (avx2_kernels() == nullptr) {
    WARN("this processor has no AVX2, so there is nothing to compare");
    return;
  }
  CHECK(results(*avx2_kernels()) == results(portable_kernels()));
}

}  // namespace demigod::gen::testing

// The numbers of cosets and the kernels, which need none of the large tables.
#include "../support.hpp"

namespace demigod::gen::testing {

TEST_CASE("there are 168 twist classes and 495 slices, and a coset's number ignores H") {
  const auto cosets = std::make_unique<Cosets>();
  CHECK(cosets->twist_representatives.size() == twist_class_count);
  CHECK(cosets->slice_representatives.size() == slice_count);
  rc::prop("for any states", [&] {
    for (const Scramble& moves : *lists(full_scrambles(), 10)) {
      const Cube cube = cube_of(moves);
      std::array<Cube, 2> nodes = {cube, cube_of(*full_scrambles(true)) * cube};
      std::array<std::uint32_t, 2> numbers{};
      std::array<std::uint8_t, 2> symmetries{};
      fastest_kernels().locate(*cosets, nodes, numbers.data(), symmetries.data());
      RC_ASSERT(numbers[0] == numbers[1]);
      const Cube reduced = conjugate(cosets->symmetries[symmetries[0]], cube);
      RC_ASSERT(twist_key(reduced) ==
                twist_key(cosets->twist_representatives[numbers[0] / cosets_per_class]));
      RC_ASSERT(numbers[0] % cosets_per_class ==
                cosets->slice_rank[slice_key(reduced)] * flip_count + flip_key(reduced));
    }
  });
}

TEST_CASE("the vector kernels give what the portable ones give") {
  constexpr std::size_t count = 256;
  const auto cosets = std::make_unique<Cosets>();
  const EndingParts parts(full_ending_length);
  const auto sieve = std::make_unique<SieveKeys>(cosets->symmetries, parts.tails);
  std::vector<Cube> cubes(count);
  std::vector<Candidate> candidates(count);
  const auto results = [&](const Kernels& kernels) {
    std::vector<Cube> products(6 * count);
    std::vector<std::uint32_t> numbers(2 * count);
    std::vector<std::uint8_t> symmetries(count);
    kernels.multiply_by_each(cubes[0], cubes, products.data());
    kernels.multiply_each_by(cubes, cubes[1], &products[count]);
    kernels.multiply_by_chosen(cubes[2], cubes.data(), 0x2A5F1, &products[2 * count]);
    products[3 * count - 1] = kernels.play(cubes[3], cubes.data(), Sequence{4, 17, 0, 4});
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
  rc::prop("for any states and candidates", [&] {
    std::ranges::generate(cubes, [] { return cube_of(*full_scrambles()); });
    std::ranges::generate(candidates, [] {
      const Ending ending = *endings_with(*indices(tail_count));
      const std::size_t node = *indices(count);
      return ending | candidate_tag(node, static_cast<Side>(*indices(side_count + 1)));
    });
    RC_ASSERT(results(*avx2_kernels()) == results(portable_kernels()));
  });
}

}  // namespace demigod::gen::testing

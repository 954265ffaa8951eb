// One probe that rules out all four variants of a candidate.
//
// A candidate g in H has the variants g, a g, g u and a g u, where a is a half turn of the first
// pre-move's side and u is a half turn of the ending's last side. The sieve's key is the same for
// all four: pieces that a exchanges get one label, and slots that u exchanges get one weight. A
// rotation takes u to R2 first, so the sieve holds four keys for each element and not sixteen.
#pragma once

#include <array>
#include <cstdint>

#include "endings.hpp"
#include "filter.hpp"

namespace demigod::gen {

// The key is the sum over places i of label * place_weights[i] * pair_weights[i / 2]. Labels and
// place weights stay below 128, so that a pair's sum fits 15 bits. A weight of 0 marks no slot.
// clang-format off
alignas(32) constexpr std::array<std::int8_t, 32> sieve_place_weights = {
    97, 97, 109, 109, 127, 89, 83, 123, 119, 101, 79, 113, 0, 0, 0, 0,
    103, 103, 121, 121, 107, 71, 73, 125, 0, 0, 0, 0, 0, 0, 0, 0};
alignas(32) constexpr std::array<std::int16_t, 16> sieve_pair_weights = {
    31'013, -27'479, 23'567, -32'141, 19'853, -25'301, 0, 0,
    29'191, -21'617, 17'959, -30'557, 0, 0, 0, 0};
// clang-format on

struct SieveKeys {
  SieveKeys(const std::vector<Symmetry>& symmetries, const Parts& tails);

  // By u: the rotation that takes it to R2, as a permutation of the slots, and its inverse.
  std::array<Cube, side_count> rotations{};
  std::array<Cube, side_count> inverse_rotations{};
  // The inverse rotation followed by a, at 4 a + u.
  std::array<Cube, (side_count + 1) * side_count> inverse_rotations_then_a{};
  // The labels of the pieces, at 4 a + u. With no pre-move, a is no_side.
  std::array<Cube, (side_count + 1) * side_count> labels{};
  // Each tail, followed by the shuffle that brings the slots to their places in the key.
  std::array<Cube, tail_count> placed_tails{};
};

// The key of a cube whose slots are in their places.
std::uint32_t sieve_key(const Cube& placed, const Cube& labels);

// The key under which the sieve holds an element of H, for one side of the first pre-move.
std::uint32_t stored_sieve_key(const SieveKeys& keys, const Cube& element, Side first_side);

constexpr std::uint64_t sieve_hash(std::uint32_t key) {
  return key * std::uint64_t{0x9E37'79B9'7F4A'7C15};
}

}  // namespace demigod::gen

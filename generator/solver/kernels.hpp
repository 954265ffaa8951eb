// The inner loops. Every set of kernels gives the same results, bit for bit.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "sieve.hpp"

namespace demigod::gen {

// An ending tried after a node of a batch. From the lowest bit: the ending (40), the side of the
// reduced node's first pre-move (8), and the node's number in the batch (16).
using Candidate = std::uint64_t;

constexpr Candidate candidate_tag(std::size_t node, Side first_side) {
  return Candidate{node} << 48 | Candidate{first_side} << 40;
}
constexpr std::size_t node_of(Candidate candidate) {
  return candidate >> 48;
}
constexpr Side first_side_of(Candidate candidate) {
  return candidate >> 40 & 0xFF;
}
// 4 * first side + last side, which lie next to each other.
constexpr std::size_t sides_of(Candidate candidate) {
  return candidate >> 38 & 0x1F;
}

// A kernel may work in whole steps of this many candidates, so their arrays are padded.
constexpr std::size_t kernel_step = 4;

struct Kernels {
  std::string_view name;

  // products[i] = first * seconds[i]
  void (*multiply_by_each)(const Cube& first, std::span<const Cube> seconds, Cube* products);

  // first * turns[t], for each t in `chosen`, in order
  void (*multiply_by_chosen)(const Cube& first, const Cube* turns, TurnSet chosen, Cube* products);

  // products[i] = firsts[i] * second
  void (*multiply_each_by)(std::span<const Cube> firsts, const Cube& second, Cube* products);

  // first * turns[t] * ..., for each t of `word`
  Cube (*play)(const Cube& first, const Cube* turns, std::span<const Turn> word);

  // Reduces each node by symmetry, all but its corner twists, and finds its coset.
  void (*locate)(const Cosets& cosets, std::span<Cube> nodes, std::uint32_t* numbers,
                 std::uint8_t* symmetries);

  // For each candidate, the element g of H that it arrives at, and then a g. Both are seen after
  // the rotation that takes u to R2.
  void (*arrive)(const EndingParts& parts, const SieveKeys& sieve, const Cube* nodes,
                 std::span<const Candidate> candidates, Cube* elements);

  // The sieve's key for g.
  void (*sieve_keys)(const EndingParts& parts, const SieveKeys& sieve, const Cube* nodes,
                     std::span<const Candidate> candidates, std::uint32_t* keys);
};

const Kernels& portable_kernels();

// Null on a processor without AVX2.
const Kernels* avx2_kernels();

inline const Kernels& fastest_kernels() {
  const Kernels* vector = avx2_kernels();
  return vector != nullptr ? *vector : portable_kernels();
}

}  // namespace demigod::gen

// The kernels in plain C++, for any processor. They also say what the vector kernels must do.
#include "kernels.hpp"

#ifdef __aarch64__
#include <arm_neon.h>
#endif

namespace demigod::gen {
namespace {

// Fills each slot from the slot of `source` that `pattern` names there.
Cube shuffle(const Cube& source, const Cube& pattern) {
  Cube result;
#ifdef __aarch64__
  for (const std::size_t lane : {std::size_t{0}, lane_size}) {
    const uint8x16_t indexes = vandq_u8(vld1q_u8(&pattern.slots[lane]), vdupq_n_u8(piece_bits));
    vst1q_u8(&result.slots[lane], vqtbl1q_u8(vld1q_u8(&source.slots[lane]), indexes));
  }
#else
  for (std::size_t slot = 0; slot < result.slots.size(); ++slot) {
    result.slots[slot] = source.slots[home_of(slot, pattern.slots[slot])];
  }
#endif
  return result;
}

void multiply_by_each(const Cube& first, std::span<const Cube> seconds, Cube* products) {
  for (const Cube& second : seconds) {
    *products++ = first * second;
  }
}

void multiply_by_chosen(const Cube& first, const Cube* turns, TurnSet chosen, Cube* products) {
  for (; chosen != 0; chosen &= chosen - 1) {
    *products++ = first * turns[std::countr_zero(chosen)];
  }
}

void multiply_each_by(std::span<const Cube> firsts, const Cube& second, Cube* products) {
  for (const Cube& first : firsts) {
    *products++ = first * second;
  }
}

Cube play(const Cube& first, const Cube* turns, std::span<const Turn> word) {
  Cube product = first;
  for (const Turn turn : word) {
    product = product * turns[turn];
  }
  return product;
}

void locate(const Cosets& cosets, std::span<Cube> nodes, std::uint32_t* numbers,
            std::uint8_t* symmetries) {
  for (Cube& node : nodes) {
    const auto [twist_class, symmetry] = cosets.twist_class[twist_key(node)];
    const SymmetryShuffles& shuffles = cosets.shuffles[symmetry];
    const Cube moved = shuffle(node, shuffles.source);
    node = shuffle(shuffles.new_piece, moved);
    for (std::size_t slot = 0; slot < node.slots.size(); ++slot) {
      node.slots[slot] ^= (moved.slots[slot] & one_twist) ^ shuffles.slot_flip.slots[slot];
    }
    *numbers++ = twist_class * cosets_per_class + cosets.slice_rank[slice_key(node)] * flip_count +
                 flip_key(node);
    *symmetries++ = symmetry;
  }
}

Cube before_tail(const EndingParts& parts, const Cube* nodes, Candidate candidate) {
  const Cube headed = shuffle(nodes[node_of(candidate)], parts.heads.cubes[head_of(candidate)]);
  const Cube paired = shuffle(headed, parts.pairs.cubes[first_pair_of(candidate)]);
  return shuffle(paired, parts.pairs.cubes[second_pair_of(candidate)]);
}

void arrive(const EndingParts& parts, const SieveKeys& sieve, const Cube* nodes,
            std::span<const Candidate> candidates, Cube* elements) {
  for (const Candidate candidate : candidates) {
    const Cube& tail = parts.tails.cubes[tail_of(candidate)];
    const Side u = last_side_of_tail(tail_of(candidate));
    const Cube moved =
        shuffle(shuffle(before_tail(parts, nodes, candidate), tail), sieve.rotations[u]);
    *elements++ = shuffle(sieve.inverse_rotations[u], moved);
    *elements++ = shuffle(sieve.inverse_rotations_then_a[sides_of(candidate)], moved);
  }
}

void sieve_keys(const EndingParts& parts, const SieveKeys& sieve, const Cube* nodes,
                std::span<const Candidate> candidates, std::uint32_t* keys) {
  for (const Candidate candidate : candidates) {
    const Cube& tail = sieve.placed_tails[tail_of(candidate)];
    *keys++ = sieve_key(shuffle(before_tail(parts, nodes, candidate), tail),
                        sieve.labels[sides_of(candidate)]);
  }
}

}  // namespace

const Kernels& portable_kernels() {
  static constexpr Kernels kernels{
      "portable", multiply_by_each, multiply_by_chosen, multiply_each_by, play,
      locate,     arrive,           sieve_keys};
  return kernels;
}

}  // namespace demigod::gen

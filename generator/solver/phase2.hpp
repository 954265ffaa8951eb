// Phase 2 as a membership test: which elements of H lie within d moves of solved?
#pragma once

#include <array>
#include <cstring>
#include <functional>
#include <optional>

#include "kernels.hpp"

namespace demigod::gen {

constexpr int max_radius = 10;
constexpr int max_sieve_radius = 8;  // beyond it, too many candidates pass the sieve

// The sizes of the filters by radius, as powers of two, in words.
constexpr std::array<int, max_radius + 1> ball_size_bits = {3, 5, 7, 9, 12, 14, 16, 19, 21, 23, 25};
constexpr std::array<int, max_sieve_radius + 1> sieve_size_bits = {3, 5, 7, 10, 12, 14, 17, 19, 22};

// The hashes of g and of g R2 differ in this bit alone, so one read of a filter answers for both.
constexpr std::uint64_t twin_bit = Filter::lowest_pattern_bit;

inline std::uint64_t element_hash(const Cube& element) {
  std::array<std::uint64_t, 3> words{};
  std::memcpy(words.data(), element.slots.data(), sizeof words);
  auto [edges, slice, corners] = words;
  // Of the two, hash the one with the lower piece in UR. R2 exchanges the bytes that are masked.
  const std::uint64_t is_twin = element.slots[0] > element.slots[4] ? ~std::uint64_t{0} : 0;
  edges ^= (edges ^ std::rotl(edges, 32)) & 0xFF'0000'00FF & is_twin;
  slice ^= (slice ^ __builtin_bswap64(slice) >> 32) & 0xFF00'00FF & is_twin;
  corners ^= (corners ^ __builtin_bswap64(corners)) & 0xFF00'00FF'FF00'00FF & is_twin;
  // In H the first eight edges and the corners take three bits each, so nothing is lost here.
  return scatter((edges | corners << 4) ^ (slice & 0x0303'0303) * 0xD6E8'FEB8'6659'FD93) ^
         (is_twin & twin_bit);
}

// A view of the filters' memory.
struct Phase2 {
  std::array<Filter, max_radius + 1> balls;
  std::array<Filter, max_sieve_radius + 1> sieves;
};

// Shows `visit` every element of H within `radius` moves, some more than once, many at a time.
void visit_ball(const Kernels& kernels, int radius,
                const std::function<void(std::span<const Cube>)>& visit);

void fill_ball(const Kernels& kernels, int radius, const Filter& ball);
void fill_sieve(const Kernels& kernels, const SieveKeys& keys, int radius, const Filter& sieve);

// The first of the shortest solutions of an element of H, if they take at most `radius` moves.
// The filters' false positives cost time, and never change the result.
std::optional<Sequence> solve_in_h(const Kernels& kernels, const Phase2& phase2,
                                   const Cube& element, int radius);

}  // namespace demigod::gen

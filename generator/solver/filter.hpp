// A Bloom filter that answers from one 64-bit word. It never misses a key that it was given.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "prefetch.hpp"

namespace demigod::gen {

// Fixed, well-mixed bits for the tables that need some.
constexpr std::uint64_t scatter(std::uint64_t x) {
  constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;
  x = (x + 1) * golden_ratio;
  x = (x ^ x >> 32) * golden_ratio;
  return x ^ x >> 29;
}

// A view of the filter's memory.
class Filter {
 public:
  // Hashes that differ in this bit alone share a word.
  static constexpr std::uint64_t lowest_pattern_bit = std::uint64_t{1} << 24;

  Filter() = default;
  // The number of words is a power of two, and at least 2.
  explicit Filter(std::span<std::uint64_t> words)
      : words_(words.data()), shift_(64 - std::countr_zero(words.size())) {}

  // Each takes a hash whose upper 40 bits are well mixed.
  void prefetch(std::uint64_t hash) const { gen::prefetch(&word(hash)); }
  void insert(std::uint64_t hash) const { word(hash) |= pattern(hash); }
  [[nodiscard]] bool may_hold(std::uint64_t hash) const {
    return (pattern(hash) & ~word(hash)) == 0;
  }

 private:
  static constexpr std::array<std::uint64_t, 256> patterns = [] {
    std::array<std::uint64_t, 256> all{};
    std::uint64_t draws = 0;
    for (std::uint64_t& bits : all) {
      while (std::popcount(bits) < 5) {
        bits |= std::uint64_t{1} << scatter(draws++) % 64;
      }
    }
    return all;
  }();

  static std::uint64_t pattern(std::uint64_t hash) {
    return std::rotl(patterns[hash / lowest_pattern_bit % patterns.size()],
                     static_cast<int>(hash >> 32 & 63));
  }
  [[nodiscard]] std::uint64_t& word(std::uint64_t hash) const { return words_[hash >> shift_]; }

  std::uint64_t* words_ = nullptr;
  int shift_ = 0;
};

}  // namespace demigod::gen

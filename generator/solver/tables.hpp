// Everything that the search looks up. The large tables share one block of memory, which holds no
// pointers, so it can be saved and loaded as it is.
#pragma once

#include <span>

#include "leads.hpp"
#include "phase2.hpp"

namespace demigod::gen {

// Raise this with any change to what the block holds, so that an old cache is not taken for it.
constexpr int table_revision = 2;

constexpr int full_ending_length = 9;
constexpr int low_memory_ending_length = 8;

struct Tables {
  static std::size_t bytes_needed(int ending_length);

  // Lays the tables over `memory`, which must outlive them. It is filled by build(), or from a
  // file.
  Tables(int length, std::span<std::uint8_t> memory);

  // Expects zeroed memory.
  void build(const Kernels& kernels, unsigned threads) const;

  int ending_length;
  int radius;  // of the largest ball in phase2
  Cosets cosets;
  EndingParts parts;
  SieveKeys sieve_keys;
  EndingTable endings;
  LeadTable leads;
  Phase2 phase2;

 private:
  void build_endings_and_filters(const Kernels& kernels, unsigned threads) const;
};

}  // namespace demigod::gen

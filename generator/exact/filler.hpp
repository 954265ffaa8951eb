// Finds words that fill a coset: its short ones, and a solution of each state that they miss.
#pragma once

#include <optional>

#include "approaches.hpp"
#include "centre.hpp"
#include "flood.hpp"
#include "generator/solver/tables.hpp"

namespace demigod::gen {

using Weight = std::uint64_t;

class Filler {
 public:
  // Throws if there is no room for the flood.
  Filler(const Approaches& to_h, const Tables& tables, const Kernels& kernels, unsigned threads);

  // The words, the shortest first. There are none if the solver gives up on a straggler, or if the
  // stragglers are too many to try.
  std::optional<std::vector<CosetWord>> fill(const Centre& centre);

 private:
  // Floods to the centre's level, with every word of up to `longest` moves, and with long words
  // until their weight is up to the quota. Returns that weight, which is less if the words run out.
  Weight flood(const Centre& centre, int longest, Weight quota);
  // Floods again, with the same words and with the useful ones among light words of this weight.
  void flood_with_light_words(const Centre& centre, Weight weight);

  void add_long_words(const Cube& start, int length, std::size_t count);
  [[nodiscard]] std::vector<CosetWord> long_words_on_marks(const Cube& start, int length,
                                                           std::size_t tries) const;
  // Marks where the words land, and keeps those that mark something new.
  void add(const Cube& start, std::span<const CosetWord> words);
  [[nodiscard]] std::vector<MarkIndex> landings_of(const Cube& start,
                                                   std::span<const CosetWord> words) const;

  const Approaches& to_h_;
  const Tables& tables_;
  const Kernels& kernels_;
  unsigned threads_;
  MarkLayout layout_;
  Flood flood_;
  std::vector<CosetWord> words_;
};

// Words that mark these states of H by the centre's level, in no order. There are none if the
// solver gives up on a state.
std::optional<std::vector<CosetWord>> words_marking(std::span<const Cube> states,
                                                    const Centre& centre, const Tables& tables,
                                                    const Kernels& kernels, unsigned threads);

}  // namespace demigod::gen

// What an exact certificate is made of.
#pragma once

#include <vector>

#include "coset_word.hpp"

namespace demigod::gen {

// H is full at this level.
constexpr int level_of_h = 18;

// A coset, and the level at which it is to be full.
struct Centre {
  Sequence moves;
  int level = 0;
  friend bool operator==(const Centre&, const Centre&) = default;
};

struct FilledCoset {
  Centre centre;
  std::vector<CosetWord> words;  // the shortest first
};

}  // namespace demigod::gen

// One of a coset's words. They come by the million, so none has memory of its own on the heap.
#pragma once

#include <array>
#include <compare>

#include "generator/cubie/moves.hpp"

namespace demigod::gen {

class CosetWord {
 public:
  [[nodiscard]] const Turn* begin() const { return turns_.data(); }
  [[nodiscard]] const Turn* end() const { return begin() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Turn back() const { return turns_[size_ - 1]; }

  // Throws if there is no room. No coset needs a level above 20, so 23 moves are ample.
  void push_back(Turn turn) { turns_.at(size_++) = turn; }
  void pop_back() { turns_[--size_] = 0; }

  // The shorter comes first.
  friend auto operator<=>(const CosetWord&, const CosetWord&) = default;

 private:
  std::uint8_t size_ = 0;
  std::array<Turn, 23> turns_{};
};

}  // namespace demigod::gen

// The subgroup H, and the names of its cosets. docs/exact.md proves what this folder relies on.
#pragma once

#include "../cube.hpp"

namespace demigod::exact {

// A list of positions. A sticker goes by its home position, so this is a list of stickers too.
using Positions = std::vector<Position>;

// Where the state x has each of the stickers.
inline Positions image(const Positions& stickers, const Permutation& x) {
  Positions result(stickers.size());
  for (std::size_t i = 0; i < stickers.size(); ++i) {
    result[i] = x[stickers[i]];
  }
  return result;
}

// Two lists are the same set if they are equal once sorted.
inline Positions as_set(Positions list) {
  std::ranges::sort(list);
  return list;
}

// From the slots in cube.hpp: the first sticker of each corner, both stickers of each of the middle
// edges FR, FL, BL and BR, and the first sticker of each edge.
inline const Positions corner_stickers = {9, 7, 1, 3, 48, 46, 52, 54};
inline const Positions middle_stickers = {24, 31, 22, 15, 42, 13, 40, 33};
inline const Positions edge_stickers = {6, 8, 4, 2, 51, 47, 49, 53, 24, 22, 42, 40};

// Whether x takes each member of the set to a member. As x is one to one, it then keeps the set.
inline bool keeps(const Permutation& x, const Positions& set) {
  std::array<bool, position_count + 1> is_member{};
  for (const Position sticker : set) {
    is_member[sticker] = true;
  }
  return std::ranges::all_of(set, [&](Position sticker) { return is_member[x[sticker]]; });
}

// H holds the legal states that keep the three sets.
inline bool is_in_h(const Permutation& x) {
  return keeps(x, corner_stickers) && keeps(x, middle_stickers) && keeps(x, edge_stickers);
}

// The H-moves: those of the 18 that lie in H.
inline std::vector<Move> moves_in_h() {
  std::vector<Move> found;
  for (const Move& move : moves) {
    if (is_in_h(move.permutation)) {
      found.push_back(move);
    }
  }
  return found;
}

// Where x sends these sets is its twist, its slice and its flip. Together they name the coset Hx.
struct NamingSets {
  Positions twist;
  Positions slice;
  Positions flip;
};

// What the flood and the labels are told about H. Their tests tell them of smaller groups.
struct Subgroup {
  Count order = 0;
  std::vector<Move> moves;
  NamingSets naming_sets;
};

// The corners, the U and D edges and the middle edges have 8! 8! 4! arrangements. Half are legal.
constexpr Count order_of_h = Count{40'320} * 40'320 * 24 / 2;

inline Subgroup subgroup_h() {
  return {order_of_h, moves_in_h(), {corner_stickers, middle_stickers, edge_stickers}};
}

}  // namespace demigod::exact

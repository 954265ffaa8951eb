// The 18 moves as symbols, and sequences of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace demigod::gen {

// Faces are numbered in this order, so that face f is opposite face f + 3.
constexpr std::string_view face_letters = "URFDLB";
using Face = std::uint8_t;
constexpr Face face_count = 6;
constexpr Face no_face = 6;

// 3 * face + (clockwise quarter turns - 1).
using Turn = std::uint8_t;
constexpr Turn turn_count = 18;
using Sequence = std::vector<Turn>;

// A set of turns, one bit for each.
using TurnSet = std::uint32_t;
constexpr TurnSet all_turns = (1U << turn_count) - 1;

constexpr Face face_of(Turn turn) {
  return turn / 3;
}
constexpr int quarters_of(Turn turn) {
  return turn % 3 + 1;
}
constexpr Turn make_turn(Face face, int quarters) {
  return static_cast<Turn>(3 * face + quarters - 1);
}
constexpr Turn inverse_of(Turn turn) {
  return make_turn(face_of(turn), 4 - quarters_of(turn));
}
constexpr bool same_axis(Face a, Face b) {
  return a % 3 == b % 3;
}
// R, F, L and B: the faces whose quarter turns leave the subgroup H.
constexpr bool is_side(Face face) {
  return face % 3 != 0;
}

// A canonical sequence turns no face twice running, and opposite faces in one order only.
constexpr bool may_follow(Face previous, Face next) {
  return previous == no_face || !same_axis(previous, next) || next > previous;
}

std::vector<Sequence> canonical_sequences(std::size_t length);

// The canonical sequences that can be the last moves into H: they end in a clockwise turn of a
// side, which does not follow a half turn on its axis. Each stands also for its twin that ends
// anticlockwise.
std::vector<Sequence> closing_sequences(std::size_t length);

Sequence inverse_of(const Sequence& sequence);

// The same permutation, with turns of one face merged wherever only its opposite lies between.
Sequence simplified(const Sequence& sequence);

// Appends each move, after a space, as a certificate spells it.
void append_moves(std::string& text, std::span<const Turn> sequence);

}  // namespace demigod::gen

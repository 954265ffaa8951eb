#include "moves.hpp"

#include <algorithm>

namespace demigod::gen {

std::vector<Sequence> canonical_sequences(std::size_t length) {
  if (length == 0) {
    return {Sequence{}};
  }
  std::vector<Sequence> sequences;
  for (const Sequence& start : canonical_sequences(length - 1)) {
    for (Turn turn = 0; turn < turn_count; ++turn) {
      if (start.empty() || may_follow(face_of(start.back()), face_of(turn))) {
        sequences.push_back(start);
        sequences.back().push_back(turn);
      }
    }
  }
  return sequences;
}

std::vector<Sequence> closing_sequences(std::size_t length) {
  std::vector<Sequence> sequences = canonical_sequences(length);
  std::erase_if(sequences, [length](const Sequence& sequence) {
    const Turn last = sequence.back();
    const Turn before = length > 1 ? sequence[length - 2] : last;
    return !is_side(face_of(last)) || quarters_of(last) != 1 ||
           (same_axis(face_of(before), face_of(last)) && quarters_of(before) == 2);
  });
  return sequences;
}

Sequence inverse_of(const Sequence& sequence) {
  Sequence inverse(sequence.rbegin(), sequence.rend());
  for (Turn& turn : inverse) {
    turn = inverse_of(turn);
  }
  return inverse;
}

Sequence simplified(const Sequence& sequence) {
  Sequence result;
  result.reserve(sequence.size());
  for (const Turn turn : sequence) {
    const Face face = face_of(turn);
    const auto earlier = std::find_if(result.rbegin(), result.rend(), [face](Turn other) {
      return face_of(other) == face || !same_axis(face_of(other), face);
    });
    if (earlier == result.rend() || face_of(*earlier) != face) {
      result.push_back(turn);
    } else if (const int quarters = (quarters_of(*earlier) + quarters_of(turn)) % 4; quarters > 0) {
      *earlier = make_turn(face, quarters);
    } else {
      result.erase(std::prev(earlier.base()));
    }
  }
  return result;
}

// No branch depends on a move: each writes three bytes, and keeps the last only if it needs it.
void append_moves(std::string& text, std::span<const Turn> sequence) {
  const std::size_t start = text.size();
  text.resize(start + 3 * sequence.size());
  char* next = text.data() + start;
  for (const Turn turn : sequence) {
    next[0] = ' ';
    next[1] = face_letters[face_of(turn)];
    next[2] = " 2'"[quarters_of(turn) - 1];
    next += quarters_of(turn) == 1 ? 2 : 3;
  }
  text.resize(next - text.data());
}

}  // namespace demigod::gen

// Plays the moves of a line, and checks one row: its index, its state, and that its moves solve
// that state. The templates serve both the cube and the other puzzles, whose permutations are
// longer.
#pragma once

#include "cube.hpp"
#include "fields.hpp"

namespace demigod {

constexpr Length max_row_moves = 1'000;

struct Replay {
  Length length = 0;
  std::string problem;  // empty when the moves are valid
};

// Plays the moves that `names` lists on `state`, which is changed. Each of `legal_moves` has a name
// and a permutation.
template <typename State, typename Moves>
Replay play(std::string_view names, State& state, const Moves& legal_moves) {
  Length length = 0;
  while (!names.empty()) {
    const std::string_view name = take_field(names);
    const auto has_the_name = [name](const auto& move) { return move.name == name; };
    const auto move = std::ranges::find_if(legal_moves, has_the_name);
    if (move == legal_moves.end()) {  // none has
      return {0, "\"" + std::string(name) + "\" is not a move"};
    }
    ++length;
    if (length > max_row_moves) {
      return {0, "the line has more than " + std::to_string(max_row_moves) + " moves"};
    }
    apply_move(state, move->permutation);
  }
  return {length, ""};
}

// Replays `row` as row number `index`, whose state must be `sample`. The function `text_of` writes
// a state as a row does.
template <typename State, typename TextOf, typename Moves>
Replay replay(std::string_view row, Count index, const std::optional<State>& sample,
              const TextOf& text_of, const Moves& legal_moves) {
  const std::string number = std::to_string(index);
  if (take_field(row) != number) {
    return {0, "expected row " + number};
  }
  if (!sample) {
    return {0, "the seed gives no state for row " + number};
  }
  State state = *sample;
  const std::string state_text = text_of(state);
  if (take_field(row) != state_text) {
    return {0, "the seed gives row " + number + " another state, " + state_text};
  }
  // Only the moves are left in `row`.
  Replay played = play(row, state, legal_moves);
  if (played.problem.empty() && state != identity<State>()) {
    return {0, "the moves of row " + number + " do not solve its state"};
  }
  return played;
}

// A row of the cube.
inline Replay replay(std::string_view row, Count index, const std::optional<Assembly>& sample) {
  std::optional<Permutation> state;
  if (sample) {
    state = permutation_of(*sample);
  }
  return replay(row, index, state, facelets_of, moves);
}

}  // namespace demigod

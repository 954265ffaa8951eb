#include "approaches.hpp"

#include <bit>

#include "generator/solver/successors.hpp"

namespace demigod::gen {
namespace {

// A word that leaves H and comes back in fewer moves than this does only what H-moves do as fast.
constexpr int shortest_excursion = 5;

}  // namespace

struct Approaches::WordSearch {
  std::size_t most;
  CosetWord word;
  std::vector<CosetWord> found;
};

Approaches::Approaches(const CosetGraph& graph, const std::vector<Vertex>& goals, int horizon,
                       unsigned threads)
    : graph_(graph) {
  balls_.push_back(graph.ball(goals, 0, threads));
  while (static_cast<int>(balls_.size()) <= horizon) {
    balls_.push_back(graph.grown(balls_.back(), threads));
  }
}

bool Approaches::may_be_within(int distance, Vertex vertex) const {
  return distance >= static_cast<int>(balls_.size()) ||
         balls_[distance].has(graph_.entry_of(vertex));
}

// No branch depends on a bit that is read, so the reads overlap.
TurnSet Approaches::turns_to_within(int distance, Vertex from, Face previous) const {
  static const SuccessorTable successors = successor_table(false);
  if (distance >= static_cast<int>(balls_.size())) {
    return successors[previous].set;
  }
  const EntrySet& ball = balls_[distance];
  TurnSet turns = 0;
  for (const Turn turn : successors[previous].turns) {
    turns |= static_cast<TurnSet>(ball.has(graph_.entry_of(graph_.after(from, turn)))) << turn;
  }
  return turns;
}

void Approaches::extend_word(WordSearch& search, Vertex from, int moves_left) const {
  if (moves_left == 0) {
    search.found.push_back(search.word);
    return;
  }
  if (moves_left < shortest_excursion && may_be_within(0, from)) {
    return;
  }
  const Face previous = search.word.size() == 0 ? no_face : face_of(search.word.back());
  for (TurnSet turns = turns_to_within(moves_left - 1, from, previous);
       turns != 0 && search.found.size() < search.most; turns &= turns - 1) {
    search.word.push_back(static_cast<Turn>(std::countr_zero(turns)));
    extend_word(search, graph_.after(from, search.word.back()), moves_left - 1);
    search.word.pop_back();
  }
}

std::vector<CosetWord> Approaches::words(Vertex from, int length, std::size_t most) const {
  WordSearch search{most, {}, {}};
  if (most > 0 && may_be_within(length, from)) {
    extend_word(search, from, length);
  }
  return search.found;
}

Sequence Approaches::moves_to(Vertex vertex) const {
  for (int length = 0;; ++length) {
    if (const std::vector<CosetWord> found = words(vertex, length, 1); !found.empty()) {
      return inverse_of(Sequence(found.front().begin(), found.front().end()));
    }
  }
}

void Approaches::walk(Vertex from, Face previous, int radius,
                      const std::function<void(Vertex)>& visit) const {
  for (TurnSet turns = turns_to_within(radius - 1, from, previous); turns != 0;
       turns &= turns - 1) {
    const auto turn = static_cast<Turn>(std::countr_zero(turns));
    const Vertex next = graph_.after(from, turn);
    if (may_be_within(0, next)) {
      visit(next);
    }
    if (radius > 1) {
      walk(next, face_of(turn), radius - 1, visit);
    }
  }
}

void Approaches::visit_goals(Vertex from, int radius,
                             const std::function<void(Vertex)>& visit) const {
  if (may_be_within(0, from)) {
    visit(from);
  }
  if (radius > 0) {
    walk(from, no_face, radius, visit);
  }
}

}  // namespace demigod::gen

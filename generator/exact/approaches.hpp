// The distance of every coset from a set of goals, and the searches that it prunes.
#pragma once

#include <functional>
#include <vector>

#include "coset_graph.hpp"
#include "coset_word.hpp"

namespace demigod::gen {

constexpr int farthest_from_h = 12;

class Approaches {
 public:
  // The goals are these cosets and their images. Nothing is pruned beyond `horizon` moves from
  // them.
  Approaches(const CosetGraph& graph, const std::vector<Vertex>& goals, int horizon,
             unsigned threads);

  [[nodiscard]] const CosetGraph& graph() const { return graph_; }
  // The cosets within `distance` of a goal, up to the horizon.
  [[nodiscard]] const EntrySet& within(int distance) const { return balls_.at(distance); }

  // Shows `visit` every goal within `radius` of `from`, many more than once.
  void visit_goals(Vertex from, int radius, const std::function<void(Vertex)>& visit) const;

  // When the goal is H: the canonical words of `length` moves that take the coset there, less those
  // that end in an H-move. They are in order, and stop at `most`.
  [[nodiscard]] std::vector<CosetWord> words(Vertex from, int length, std::size_t most) const;
  // When the goal is H: moves that make the coset from it, as few as can be.
  [[nodiscard]] Sequence moves_to(Vertex vertex) const;

 private:
  struct WordSearch;

  [[nodiscard]] bool may_be_within(int distance, Vertex vertex) const;
  // The canonical turns after `previous` that may lead to a coset within `distance` of a goal.
  [[nodiscard]] TurnSet turns_to_within(int distance, Vertex from, Face previous) const;
  void walk(Vertex from, Face previous, int radius, const std::function<void(Vertex)>& visit) const;
  void extend_word(WordSearch& search, Vertex from, int moves_left) const;

  const CosetGraph& graph_;
  std::vector<EntrySet> balls_;
};

}  // namespace demigod::gen

// A few hundred nodes of a search in either metric, whose lists of endings are looked up together.
//
// Nearly every lookup misses the caches. So each stage is a loop of its own over the whole batch,
// and asks for the next stage's memory long before it is needed.
#pragma once

#include <array>
#include <bit>
#include <span>

#include "kernels.hpp"
#include "path.hpp"

namespace demigod::gen {

class NodeBatch {
 public:
  static constexpr std::size_t capacity = 512;

  NodeBatch(const Cosets& cosets, const EndingTable& endings, const Kernels& kernels);

  void add(const Cube& node, Path path) {
    nodes[size] = node;
    paths[size++] = path;
  }
  // Adds the node's child by each of the turns.
  void add_children(const Cube& node, Path path, TurnSet turns) {
    kernels_.multiply_by_chosen(node, turns_, turns, &nodes[size]);
    size = path.write_children(turns, &paths[size]) - paths.data();
  }

  // The node's prefix, and then these moves of the reduced node, as the node itself sees them.
  template <typename Moves>
  [[nodiscard]] Moves moves_through(std::size_t node, const Moves& reduced) const {
    auto moves = paths[node].prefix<Moves>();
    for (const Turn turn : reduced) {
      moves.push_back(turns_before_[symmetries_[node]][turn]);
    }
    return moves;
  }

  std::size_t size = 0;
  std::array<Cube, capacity> nodes{};
  std::array<Path, capacity> paths{};
  std::array<std::uint8_t, capacity> ending_counts{};  // filled by find_lists()

 protected:
  // Where a node's endings lie in the table.
  struct List {
    std::uint32_t start;
    std::uint32_t node;
  };

  // Reduces the nodes by symmetry, and gives the lists that are not empty, in order.
  std::span<const List> find_lists();

  [[nodiscard]] const Kernels& kernels() const { return kernels_; }
  // The number of the symmetry that has reduced the node.
  [[nodiscard]] std::size_t symmetry_of(std::size_t node) const { return symmetries_[node]; }
  // The side of the reduced node's first pre-move.
  [[nodiscard]] Side first_side_at(std::size_t node) const {
    return reduced_sides_[symmetries_[node]][paths[node].first_side()];
  }

 private:
  const Cosets& cosets_;
  const EndingTable& endings_;
  const Kernels& kernels_;
  const Cube* turns_ = &cube_of(Turn{0});                              // all 18, in order
  std::array<std::array<Side, 8>, h_symmetry_count> reduced_sides_{};  // by symmetry and side
  std::array<std::array<Turn, turn_count>, h_symmetry_count> turns_before_{};  // the reduction

  std::array<std::uint8_t, capacity> symmetries_{};
  std::array<std::uint32_t, capacity> coset_numbers_{};
  std::array<List, capacity> lists_{};
};

}  // namespace demigod::gen

#include "node_batch.hpp"

#include "prefetch.hpp"

namespace demigod::gen {

NodeBatch::NodeBatch(const Cosets& cosets, const EndingTable& endings, const Kernels& kernels)
    : cosets_(cosets), endings_(endings), kernels_(kernels) {
  for (std::size_t i = 0; i < h_symmetry_count; ++i) {
    reduced_sides_[i][no_side] = no_side;
    for (Side side = 0; side < side_count; ++side) {
      reduced_sides_[i][side] = side_of_face[cosets.symmetries[i].face[side_faces[side]]];
    }
    for (Turn turn = 0; turn < turn_count; ++turn) {
      turns_before_[i][turn] = turn_before(cosets.symmetries[i], turn);
    }
  }
}

std::span<const NodeBatch::List> NodeBatch::find_lists() {
  constexpr std::size_t cache_line = 64;
  const std::size_t count = size;
  kernels_.locate(cosets_, std::span(nodes).first(count), coset_numbers_.data(),
                  symmetries_.data());
  const ListGroup* groups = endings_.groups.data();
  for (std::size_t i = 0; i < count; ++i) {
    prefetch(&groups[coset_numbers_[i] / ListGroup::cosets]);
  }
  std::size_t found = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const ListGroup& group = groups[coset_numbers_[i] / ListGroup::cosets];
    const std::uint32_t member = coset_numbers_[i] % ListGroup::cosets;
    const std::uint8_t endings = group.size(member);
    lists_[found].start = group.start(member);
    lists_[found].node = static_cast<std::uint32_t>(i);
    ending_counts[i] = endings;
    found += endings > 0 ? 1 : 0;
  }
  const std::span<const List> lists(lists_.data(), found);
  const std::uint8_t* bytes = endings_.lists.data();
  for (const List list : lists) {
    const std::uint8_t* start = bytes + std::size_t{list.start} * ending_bytes;
    const std::size_t last = ending_counts[list.node] * ending_bytes + 2;
    prefetch(start);
    prefetch(start + std::min(last, cache_line));
    prefetch(start + last);
  }
  return lists;
}

}  // namespace demigod::gen

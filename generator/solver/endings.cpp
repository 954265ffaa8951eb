#include "endings.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace demigod::gen {
namespace {

std::vector<Sequence> numbered_tails(const std::vector<Sequence>& all) {
  std::vector<Sequence> tails(tail_count);
  std::array<std::size_t, side_count> used{};
  for (const Sequence& tail : all) {
    const Side side = side_of_face[face_of(tail.back())];
    tails[side * (tail_count / side_count) + used[side]++] = tail;
  }
  return tails;
}

Ending opening_faces(const Sequence& start) {
  const Face first = face_of(start[0]);
  const Face second = face_of(start[1]);
  return 1U << first | (same_axis(first, second) ? 1U << second : 0);
}

// Cuts the lists of one group down to what the group can describe, the longest first.
void trim(std::span<std::uint32_t> sizes) {
  std::uint32_t total = 0;
  for (std::uint32_t& size : sizes) {
    size = std::min(size, ListGroup::max_list);
    total += size;
  }
  for (; total > ListGroup::max_total; --total) {
    --*std::ranges::max_element(sizes);
  }
}

}  // namespace

Parts::Parts(std::vector<Sequence> all) : sequences(std::move(all)) {
  for (const Sequence& sequence : sequences) {
    cubes.push_back(cube_of(sequence));
  }
}

EndingParts::EndingParts(int length)
    : EndingParts(canonical_sequences(length - 7), canonical_sequences(2), closing_sequences(3)) {}

EndingParts::EndingParts(std::vector<Sequence> all_heads, std::vector<Sequence> all_pairs,
                         const std::vector<Sequence>& all_tails)
    : heads(std::move(all_heads)), pairs(std::move(all_pairs)), tails(numbered_tails(all_tails)) {}

std::size_t ending_list_bytes(int length) {
  // The numbers of endings that the builder keeps, rounded up.
  return ending_bytes * (length == 9 ? 272'500'000 : 22'300'000);
}

EdgeMoves::EdgeMoves(const Cosets& cosets) : flip_after(turn_count), slice_after(turn_count) {
  for (Turn turn = 0; turn < turn_count; ++turn) {
    for (std::uint32_t flip = 0; flip < flip_count; ++flip) {
      flip_after[turn][flip] = flip_key(cosets.flip_representatives[flip] * cube_of(turn));
    }
    for (std::uint32_t slice = 0; slice < slice_count; ++slice) {
      const Cube turned = cosets.slice_representatives[slice] * cube_of(turn);
      slice_after[turn][slice] = cosets.slice_rank[slice_key(turned)];
    }
  }
}

EndingBuilder::EndingBuilder(const Cosets& cosets, const EndingParts& parts, EndingTable table)
    : cosets_(cosets),
      writer_(table),
      starts_(canonical_sequences(parts.heads.sequences.front().size() + 1)),
      finishes_(twist_key_count),
      edge_moves_(cosets) {
  for (std::size_t pair = 0; pair < parts.pairs.sequences.size(); ++pair) {
    const Sequence& moves = parts.pairs.sequences[pair];
    pair_numbers_[moves[0]][moves[1]] = static_cast<std::uint8_t>(pair);
  }
  for (const Sequence& moves : canonical_sequences(3)) {
    const Cube middle = cube_of(moves);
    for (std::uint32_t tail = 0; tail < tail_count; ++tail) {
      const Sequence& next = parts.tails.sequences[tail];
      if (next.empty() || !may_follow(face_of(moves.back()), face_of(next.front()))) {
        continue;
      }
      const Cube solves = inverse_of(middle * parts.tails.cubes[tail]);
      finishes_[twist_key(solves)][face_of(moves.front())].push_back(
          {pair_numbers_[moves[1]][moves[2]] | tail << 8, moves[0],
           static_cast<std::uint16_t>(flip_key(solves)), cosets.slice_rank[slice_key(solves)]});
    }
  }
}

// Every ending that solves these twists, with the number of its coset in the class above it.
// The moves before a finish fix the twists that it must solve, so no search is needed.
std::vector<std::uint64_t> EndingBuilder::collect(std::uint32_t twist_class) const {
  std::vector<std::uint64_t> found;
  for (std::size_t start = 0; start < starts_.cubes.size(); ++start) {
    const Sequence& moves = starts_.sequences[start];
    const Ending head = moves.size() == 2 ? moves[0] : pair_numbers_[moves[0]][moves[1]];
    const Sequence undo = inverse_of(moves);
    const Ending opening = opening_faces(moves) | head << 6;
    const Cube reached = cosets_.twist_representatives[twist_class] * starts_.cubes[start];
    const auto& by_face = finishes_[twist_key(reached)];
    for (Face face = 0; face < face_count; ++face) {
      if (!may_follow(face_of(moves.back()), face)) {
        continue;
      }
      for (const Finish& finish : by_face[face]) {
        std::uint16_t flip = finish.flip;
        std::uint16_t slice = finish.slice;
        for (const Turn turn : undo) {
          flip = edge_moves_.flip_after[turn][flip];
          slice = edge_moves_.slice_after[turn][slice];
        }
        const std::uint64_t coset = slice * flip_count + flip;
        const Ending pair = pair_numbers_[moves.back()][finish.first_turn];
        found.push_back(opening | pair << 14 | Ending{finish.pair_and_tail} << 22 | coset << 40);
      }
    }
  }
  return found;
}

void EndingBuilder::fill_class(std::uint32_t twist_class) {
  writer_.store(twist_class, collect(twist_class));
}

void ListWriter::store(std::uint32_t twist_class, std::span<const std::uint64_t> found) {
  std::vector<std::uint32_t> room(cosets_per_class);
  for (const std::uint64_t item : found) {
    ++room[item >> 40];
  }
  for (std::size_t coset = 0; coset < room.size(); coset += ListGroup::cosets) {
    trim(std::span(room).subspan(coset, ListGroup::cosets));
  }
  const std::uint32_t total = std::accumulate(room.begin(), room.end(), 0U);
  std::uint32_t position = used_.fetch_add(total);
  if ((std::size_t{position} + total + 1) * ending_bytes > table_.lists.size()) {
    throw std::logic_error("the table of endings is larger than its memory");
  }

  const std::span<ListGroup> groups =
      table_.groups.subspan(std::size_t{twist_class} * cosets_per_class / ListGroup::cosets);
  for (std::size_t coset = 0; coset < room.size(); coset += ListGroup::cosets) {
    ListGroup& group = groups[coset / ListGroup::cosets];
    std::memcpy(&group.bytes[ListGroup::cosets], &position, sizeof position);
    group.bytes[0] = static_cast<std::uint8_t>(position);
    for (std::uint32_t i = 0; i < ListGroup::cosets; ++i) {
      position += room[coset + i];
      group.bytes[i + 1] = static_cast<std::uint8_t>(position);
    }
  }
  for (const std::uint64_t item : found) {
    const auto coset = static_cast<std::uint32_t>(item >> 40);
    if (room[coset] > 0) {
      const std::size_t start = groups[coset / ListGroup::cosets].start(coset % ListGroup::cosets);
      std::memcpy(&table_.lists[(start + --room[coset]) * ending_bytes], &item, ending_bytes);
    }
  }
}

}  // namespace demigod::gen

// The indexes of H's states, and the flood over them.
#include "generator/exact/flood.hpp"

#include <set>

#include "../support.hpp"

namespace demigod::gen::testing {
namespace {

// The published numbers of states in H, by their distance in H-moves.
constexpr std::array<std::uint64_t, 19> states_at_distance = {1,
                                                              10,
                                                              67,
                                                              456,
                                                              3'079,
                                                              19'948,
                                                              123'074,
                                                              736'850,
                                                              4'185'118,
                                                              22'630'733,
                                                              116'767'872,
                                                              552'538'680,
                                                              2'176'344'160,
                                                              5'627'785'188,
                                                              7'172'925'794,
                                                              3'608'731'814,
                                                              224'058'996,
                                                              1'575'608,
                                                              1'352};

const MarkLayout& h_layout() {
  static const MarkLayout layout;
  return layout;
}

// A sheet and the 64 rows that feed it, and room for its next level.
struct SheetSample {
  // Each index is marked with a chance of `sixteenths` / 16.
  SheetSample(std::size_t number, unsigned sixteenths) : sheet(number) {
    Random random(number);
    for (MarkBlock& block : before) {
      for (std::uint64_t& word : block.words) {
        for (unsigned digit = 1; digit < 16; digit *= 2) {
          word = ((sixteenths & digit) != 0 ? word | random() : word & random()) & full_word;
        }
      }
    }
    for (std::size_t i = 0; i < sheet_rows * links_per_row; ++i) {
      const std::size_t side = i % links_per_row;
      const RowLink& back = h_layout().link(sheet * sheet_rows + i / links_per_row, side);
      inflows[i / links_per_row][side] = {before[(sheet_rows + i) * row_blocks].words.data(),
                                          h_layout().link(back.row, side), back};
    }
  }

  // The sheet's words, and then their count of marks.
  [[nodiscard]] std::vector<std::uint64_t> after(FloodKernel kernel) const {
    std::vector<MarkBlock> scratch(scratch_blocks);
    std::vector<MarkBlock> made(sheet_rows * row_blocks);
    const std::uint64_t count =
        kernel(before[0].words.data(), inflows, scratch.data(), made[0].words.data());
    std::vector<std::uint64_t> words;
    for (const MarkBlock& block : made) {
      words.insert(words.end(), block.words.begin(), block.words.end());
    }
    words.push_back(count);
    return words;
  }

  // `row` counts within the sample.
  [[nodiscard]] bool had(std::size_t row, MarkIndex index) const {
    const std::size_t word = index / 64 % row_words;
    const MarkBlock& block = before[row * row_blocks + word / block_words];
    return (block.words[word % block_words] >> index % 64 & 1) != 0;
  }

  std::size_t sheet;
  std::vector<MarkBlock> before =
      std::vector<MarkBlock>((1 + links_per_row) * sheet_rows * row_blocks);
  Inflows inflows{};
};

}  // namespace

TEST_CASE("a state of H is found again at its index") {
  rc::prop("states", [] {
    const Cube state = cube_of(*full_scrambles(true));
    const MarkIndex index = h_layout().index_of(state);
    RC_ASSERT(index / 64 < Flood::table_words);
    RC_ASSERT(index % 64 < word_marks);
    RC_ASSERT(h_layout().state_at(index) == state);
  });
}

TEST_CASE("a state outside H has no index") {
  rc::prop("scrambles", [] {
    const Cube state = cube_of(*scrambles(1, 3));
    RC_ASSERT(lies_in_h(state) == is_in_h(state));
  });
  for (const std::size_t slot : {std::size_t{0}, std::size_t{11}, lane_size + 7}) {
    Cube turned = solved_cube;
    turned.slots[slot] += one_twist;
    CHECK_THROWS_WITH(h_layout().index_of(turned), containing("does not land in H"));
  }
  Cube swapped = solved_cube;
  std::swap(swapped.slots[7], swapped.slots[8]);
  CHECK(!lies_in_h(swapped));
}

TEST_CASE("an index's neighbours are its state's products with the H-moves") {
  const Sequence h_moves = successor_table(true)[no_face].turns;
  rc::prop("states", [&] {
    const Cube state = cube_of(*full_scrambles(true));
    std::set<MarkIndex> expected;
    for (const Turn turn : h_moves) {
      expected.insert(h_layout().index_of(state * cube_of(turn)));
    }
    const auto found = h_layout().neighbours(h_layout().index_of(state));
    RC_ASSERT(std::set(found.begin(), found.end()) == expected);
  });
}

TEST_CASE("the first levels of H have their published sizes") {
  std::set<MarkIndex> reached = {h_layout().index_of(solved_cube)};
  for (std::size_t distance = 1; distance <= 5; ++distance) {
    const std::set<MarkIndex> before = reached;
    for (const MarkIndex index : before) {
      const auto next = h_layout().neighbours(index);
      reached.insert(next.begin(), next.end());
    }
    CHECK(reached.size() - before.size() == states_at_distance[distance]);
  }
}

TEST_CASE("the portable kernel marks a state just if it or a neighbour was marked") {
  const SheetSample sparse(517, 1);
  const std::vector<std::uint64_t> after = sparse.after(portable_flood_kernel());
  rc::prop("indexes", [&] {
    const std::size_t word = *integers(0, sheet_rows * row_words - 1);
    const std::size_t row = word / row_words;
    std::uint64_t expected = 0;
    for (unsigned bit = 0; bit < word_marks; ++bit) {
      const MarkIndex index = 64 * (sparse.sheet * sheet_rows * row_words + word) + bit;
      const auto next = h_layout().neighbours(index);
      bool marked = sparse.had(row, index);
      for (std::size_t i = 0; i < h_move_count; ++i) {
        const std::size_t side = i - (h_move_count - links_per_row);  // the sides come last
        marked = marked || sparse.had(side < links_per_row ? sheet_rows + row * links_per_row + side
                                                           : next[i] / 64 / row_words % sheet_rows,
                                      next[i]);
      }
      expected |= static_cast<std::uint64_t>(marked) << bit;
    }
    RC_ASSERT(after[word] == expected);
  });
}

TEST_CASE("the kernels agree on rows that have few marks, and on rows that have most") {
  // At 12, a few blocks of each row are left for the sides to fill.
  for (const unsigned sixteenths : {1, 8, 12}) {
    const SheetSample sample(80 * sixteenths + 7, sixteenths);
    CHECK((sample.after(fastest_flood_kernel()) == sample.after(portable_flood_kernel())));
  }
}

TEST_CASE("a flood from solved gives the published sizes of all levels of H", "[.][large]") {
  Flood flood(h_layout(), fastest_flood_kernel(), 2);
  CHECK(flood.mark(h_layout().index_of(solved_cube)));
  const std::vector<MarkIndex> two = {h_layout().index_of(cube_of(Turn{0})),
                                      h_layout().index_of(solved_cube)};
  CHECK(flood.which_are_marked(two) == std::vector<std::size_t>{1});
  CHECK(flood.mark_each(std::span(two).last(1)).empty());
  for (std::size_t distance = 1; distance < states_at_distance.size(); ++distance) {
    if (distance + 1 == states_at_distance.size()) {
      CHECK(flood.unmarked_indexes().size() == states_at_distance.back());
    }
    const std::uint64_t before = flood.marked();
    flood.advance();
    CHECK(flood.marked() - before == states_at_distance[distance]);
  }
  CHECK(flood.unmarked() == 0);
  flood.clear();
  CHECK(flood.mark(h_layout().index_of(cube_of(make_turn(0, 1)))));
}

}  // namespace demigod::gen::testing

// The words that fill a coset.
#include <sstream>

#include "../support.hpp"
#include "generator/exact/coset_text.hpp"
#include "generator/exact/filler.hpp"
#include "generator/exact/long_words.hpp"
#include "verifier/core/exact/judgement.hpp"

namespace demigod::gen::testing {

TEST_CASE("long words and their twins are most of a coset's words", "[.][large]") {
  const CosetGraph graph;
  const Approaches to_h(graph, {Vertex{}}, 9, 2);
  const Sequence start = typed("B' U2 F D F2 D2 R' F L'");
  constexpr int length = 12;
  std::vector<Cube> landings;
  for (const CosetWord& word : to_h.words(graph.vertex_of(start), length, SIZE_MAX)) {
    landings.push_back(cube_of(start) * cube_of(word));
  }
  std::vector<Cube> found;
  visit_long_words(tables(), fastest_kernels(), 2, cube_of(start), length, [&](const auto& words) {
    for (const CosetWord& word : words) {
      found.push_back(cube_of(start) * cube_of(word));
      found.push_back(cube_of(start) * cube_of(twin_of(word)));
      REQUIRE((word.size() == length && word != twin_of(word)));
    }
    return true;
  });
  CHECK(std::ranges::all_of(found, is_in_h));
  const auto is_found = [&found](const Cube& state) {
    return std::ranges::count(found, state) > 0;
  };
  CHECK(2 * std::ranges::count_if(landings, is_found) > std::ssize(landings));
}

TEST_CASE("long words stop at the same place on any number of threads", "[.][large]") {
  const auto first_words = [](unsigned threads) {
    std::vector<CosetWord> all;
    visit_long_words(tables(), fastest_kernels(), threads, cube_of(typed("R U F' D L")), 12,
                     [&all](const auto& words) {
                       all.insert(all.end(), words.begin(), words.end());
                       return all.size() < 500;
                     });
    return all;
  };
  CHECK(first_words(1).size() >= 500);
  CHECK(first_words(1) == first_words(7));
}

TEST_CASE("a straggler's word reaches it by H-moves, within the level", "[.][large]") {
  const Centre centre{typed("R U F' D L"), 19};
  rc::prop("for any states of H", [&] {
    std::vector<Cube> states;
    for (const Scramble& moves : *lists(full_scrambles(true), 2)) {
      states.push_back(cube_of(moves));
    }
    const std::vector<CosetWord> words =
        words_marking(states, centre, tables(), fastest_kernels(), 2).value();
    for (std::size_t i = 0; i < states.size(); ++i) {
      const Cube landing = cube_of(centre.moves) * cube_of(words[i]);
      RC_ASSERT(is_in_h(landing));
      const int radius = std::min(max_radius, centre.level - static_cast<int>(words[i].size()));
      RC_ASSERT(
          solve_in_h(fastest_kernels(), tables().phase2, inverse_of(states[i]) * landing, radius));
    }
  });
  // This coset is five moves from H.
  const std::vector<Cube> states = {cube_of(typed("U R2 D F2 U'"))};
  CHECK(!words_marking(states, {centre.moves, 4}, tables(), fastest_kernels(), 1));
}

// Where a coset's words land unevenly it needs light ones, which have four levels left.
TEST_CASE("the verifier's flood fills a coset from its words", "[.][slow]") {
  const bool is_uneven = GENERATE(false, true);
  const Centre centre = is_uneven ? Centre{typed("B' F' D' U' R' D R"), 19}
                                  : Centre{typed("F' U' L D2 F2 R D' B' L"), 21};
  std::string text = exact::file_kind + " 1\npuzzle 3x3x3\n" + coset_line(centre);
  {
    const CosetGraph graph;
    const Approaches to_h(graph, {Vertex{}}, farthest_from_h, 2);
    const std::vector<CosetWord> words =
        Filler(to_h, tables(), fastest_kernels(), 2).fill(centre).value();
    CHECK(std::ranges::is_sorted(words, {}, &CosetWord::size));
    const auto light = std::ranges::count(words, std::size_t(centre.level - 4), &CosetWord::size);
    CHECK((light > 100'000) == is_uneven);
    for (const CosetWord& word : words) {
      append_moves(text += "\nword", word);
    }
  }
  std::istringstream input(text + "\nend 1\n");
  exact::Reader reader{FrameReader(input)};
  exact::Flood flood(exact::moves_in_h(), 2);
  exact::fill(flood, reader, reader.next_coset().value().b, {});
  CHECK(flood.marked() == h_state_count);
}

}  // namespace demigod::gen::testing

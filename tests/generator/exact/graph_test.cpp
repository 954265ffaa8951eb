// The graph of cosets, the searches in it, and the number of centres.
#include "../support.hpp"
#include "generator/exact/agenda.hpp"
#include "generator/exact/candidates.hpp"
#include "generator/exact/greedy_cover.hpp"
#include "generator/exact/plan.hpp"

namespace demigod::gen::testing {
namespace {

// The published numbers of cosets, by their distance from H.
constexpr std::array<std::uint64_t, farthest_from_h + 1> cosets_at_distance = {
    1,          4,           50,          592,           7'156,      87'236, 1'043'817,
    12'070'278, 124'946'368, 821'605'960, 1'199'128'738, 58'202'444, 476};
constexpr int near_horizon = 6;

const CosetGraph& coset_graph() {
  static const CosetGraph graph;
  return graph;
}

const Approaches& near_h() {
  static const Approaches approaches(coset_graph(), {Vertex{}}, near_horizon, 2);
  return approaches;
}

void check_published_counts(const Approaches& to_h, int horizon) {
  std::uint64_t total = 0;
  for (int distance = 0; distance <= horizon; ++distance) {
    total += cosets_at_distance[distance];
    CHECK(coset_graph().cosets_in(to_h.within(distance)) == total);
  }
}

}  // namespace

TEST_CASE("the cosets near H have their published numbers") {
  check_published_counts(near_h(), near_horizon);
}

TEST_CASE("all the cosets have their published numbers", "[.][large]") {
  check_published_counts({coset_graph(), {Vertex{}}, farthest_from_h, 2}, farthest_from_h);
}

TEST_CASE("a coset and its images under the symmetries have one least entry") {
  const CosetGraph& graph = coset_graph();
  rc::prop("scrambles", [&] {
    const Sequence moves = *scrambles(0, 12);
    const Symmetry symmetry = symmetries_of_h()[*integers(0, h_symmetry_count - 1)];
    Sequence image = *scrambles(0, 5, true);
    for (const Turn turn : moves) {
      image.push_back(turn_before(symmetry, turn));
    }
    const Entry least = graph.least_entry_of(graph.vertex_of(moves));
    RC_ASSERT(graph.least_entry_of(graph.vertex_of(image)) == least);
    RC_ASSERT(graph.least_entry_of(graph.vertex_at(least)) == least);
  });
}

TEST_CASE("a coset's words are those that trying every sequence finds") {
  const Sequence start = typed("R L U2 F");
  const Cube state = cube_of(start);
  const Vertex vertex = coset_graph().vertex_of(start);
  std::vector<Sequence> expected = canonical_sequences(4);
  std::erase_if(expected, [&state](const Sequence& word) {
    return !is_in_h(state * cube_of(word)) || is_in_h(cube_of(word.back()));
  });
  REQUIRE(expected.size() > 2);
  const auto are_expected = [&expected](const std::vector<CosetWord>& words) {
    return std::ranges::equal(words, expected, std::ranges::equal);
  };
  CHECK(are_expected(near_h().words(vertex, 4, SIZE_MAX)));
  expected.resize(2);
  CHECK(are_expected(near_h().words(vertex, 4, 2)));
  CHECK(near_h().words(vertex, 1, SIZE_MAX).empty());
}

TEST_CASE("the moves to a coset make it, and are as few as its distance") {
  rc::prop("scrambles", [] {
    const Sequence moves = *scrambles(1, near_horizon);
    const Vertex vertex = coset_graph().vertex_of(moves);
    const Sequence found = near_h().moves_to(vertex);
    RC_ASSERT(is_in_h(cube_of(moves) * inverse_of(cube_of(found))));
    const int nearer = static_cast<int>(found.size()) - 1;
    RC_ASSERT((nearer < 0 || !near_h().within(nearer).has(coset_graph().entry_of(vertex))));
  });
}

TEST_CASE("a search finds a goal just if the goal's ball holds the start") {
  const CosetGraph& graph = coset_graph();
  const Sequence goal = typed("R U F' D L");
  const Approaches to_goal(graph, {graph.vertex_of(goal)}, 1, 1);
  const EntrySet ball = graph.ball({graph.vertex_of(goal)}, 3, 1);
  rc::prop("starts", [&] {
    Sequence moves = goal;
    std::ranges::copy(*scrambles(0, 5), std::back_inserter(moves));
    bool found = false;
    to_goal.visit_goals(graph.vertex_of(moves), 3, [&](Vertex vertex) {
      found = graph.least_entry_of(vertex) == graph.least_entry_of(graph.vertex_of(goal));
    });
    RC_ASSERT(found == ball.has(graph.entry_of(graph.vertex_of(moves))));
  });
}

TEST_CASE("the neighbours that replace a centre cover all that it would have") {
  const CosetGraph& graph = coset_graph();
  const std::vector<Centre> plan = {{typed("R U F' D L"), 19}};
  Agenda agenda(plan);
  agenda.replace_next();
  std::vector<Vertex> neighbours;
  while (agenda.size() > 0) {
    const Centre centre = agenda.next();
    CHECK(centre.level == 20);
    neighbours.push_back(graph.vertex_of(centre.moves));
    REQUIRE(agenda.cross_off(centre));
  }
  const EntrySet planned = graph.ball({graph.vertex_of(plan[0].moves)}, 3, 1);
  CHECK(planned.entries_not_in(graph.ball(neighbours, 2, 1)).empty());
}

TEST_CASE("a coset is rich by the spread of its words, and not by their number") {
  const Approaches to_h(coset_graph(), {Vertex{}}, 7, 2);
  const Vertex wide = coset_graph().vertex_of(typed("L' U L2 D' R U2"));
  const Vertex narrow = coset_graph().vertex_of(typed("F' L2 R2 D2 U2 F'"));
  CHECK(to_h.words(narrow, 9, SIZE_MAX).size() > to_h.words(wide, 9, SIZE_MAX).size());
  CHECK(is_rich(to_h, wide));
  CHECK(!is_rich(to_h, narrow));
}

TEST_CASE("the plan for 28 leaves no coset out, and starts with the plan for 29", "[.][slow]") {
  const CosetGraph& graph = coset_graph();
  const Approaches to_h(graph, {Vertex{}}, farthest_from_h, 2);
  std::vector<Centre> plan = plan_for(28, to_h, 2);
  EntrySet covered;
  for (const Centre& centre : plan) {
    covered.add_all(graph.ball({graph.vertex_of(centre.moves)}, 28 - centre.level, 2));
  }
  CHECK(graph.cosets_in(covered) == 2'217'093'120);
  const std::vector<Centre> start = plan_for(29, to_h, 3);
  REQUIRE(start.size() < plan.size());
  plan.resize(start.size());
  CHECK((plan == start));
}

TEST_CASE("the cover passes over an unfit candidate, and ends when all is covered", "[.][large]") {
  const CosetGraph& graph = coset_graph();
  const Approaches to_h(graph, {Vertex{}}, farthest_from_h, 2);
  constexpr int bound = 29;
  // At this level a candidate reaches six moves, and only the 476 farthest cosets are uncovered.
  Candidates candidates = ordinary_cosets(to_h);
  candidates.level = bound - 6;
  const Candidates none{rich_level, {}, {}};
  std::vector<Vertex> looked_at;
  candidates.is_fit = [&looked_at](Vertex vertex) {
    looked_at.push_back(vertex);
    return looked_at.size() % 2 == 0;
  };
  GreedyCover cover(bound, 64, to_h, 2);
  cover.add_candidates(none);
  cover.add_candidates(candidates);
  EntrySet covered;
  covered.add_all(to_h.within(bound - level_of_h));
  while (const std::optional<Centre> centre = cover.next_centre(covered)) {
    const Vertex vertex = graph.vertex_of(centre->moves);
    REQUIRE(looked_at.size() % 2 == 0);
    CHECK((vertex == looked_at.back() && std::ranges::count(looked_at, vertex) == 1));
    CHECK(centre->level == candidates.level);
    const std::uint64_t before = graph.cosets_in(covered);
    covered.add_all(graph.ball({vertex}, bound - centre->level, 2));
    REQUIRE(graph.cosets_in(covered) > before);
  }
  CHECK(graph.cosets_in(covered) == 2'217'093'120);
}

}  // namespace demigod::gen::testing

#include "candidates.hpp"

#include <algorithm>
#include <string>
#include <unordered_set>

#include "generator/system/parallel.hpp"

namespace demigod::gen {
namespace {

// The least numbers of different orders, of the corners and of the U and D edges, in which a
// coset's words of one length must land. They were set by trial: cosets that fell far short of
// them, even with many words, left millions of states unmarked at level 19.
struct Spread {
  int length;
  std::size_t corner_orders;
  std::size_t edge_orders;
};
constexpr Spread promising_spread = {9, 320, 950};
constexpr Spread rich_spread = {10, 2'000, 5'000};
// Most cosets fail this first, and at little cost.
constexpr std::size_t least_words_of_8 = 120;

// The farther from H a candidate may lie, the more it covers, and the fewer words it has.
constexpr int farthest_ordinary = 9;
constexpr unsigned ordinary_one_in = 128;
// With fewer words of 12 moves than this, those of 15 moves are too few as well.
constexpr std::size_t least_words_of_12 = 5'000;

bool is_sampled(const CosetGraph& graph, Entry entry, unsigned one_in) {
  return (scrambled(entry) >> 16) % one_in == 0 &&
         graph.least_entry_of(graph.vertex_at(entry)) == entry;
}

bool has_words(const Approaches& to_h, Vertex vertex, int length, std::size_t least) {
  return to_h.words(vertex, length, least).size() == least;
}

bool has_spread(const Approaches& to_h, Vertex vertex, const Spread& least) {
  const Cube start = cube_of(to_h.moves_to(vertex));
  std::unordered_set<std::string> corners;
  std::unordered_set<std::string> edges;
  for (const CosetWord& word : to_h.words(vertex, least.length, SIZE_MAX)) {
    const Cube state = start * cube_of(word);
    corners.emplace(&state.slots[lane_size], &state.slots[lane_size + corner_count]);
    edges.emplace(state.slots.data(), &state.slots[8]);
  }
  return corners.size() >= least.corner_orders && edges.size() >= least.edge_orders;
}

}  // namespace

Candidates rich_cosets(const Approaches& to_h, unsigned one_in, unsigned threads) {
  std::vector<Entry> entries = to_h.within(7).entries_not_in(to_h.within(5));
  for_each_in_parallel(entries.size(), threads, [&](std::size_t i) {
    const Vertex vertex = to_h.graph().vertex_at(entries[i]);
    if (!is_sampled(to_h.graph(), entries[i], one_in) ||
        !has_words(to_h, vertex, 8, least_words_of_8) ||
        !has_spread(to_h, vertex, promising_spread)) {
      entries[i] = entry_count;
    }
  });
  std::erase(entries, entry_count);
  return {rich_level, entries, [&to_h](Vertex vertex) { return is_rich(to_h, vertex); }};
}

bool is_rich(const Approaches& to_h, Vertex vertex) {
  return has_spread(to_h, vertex, rich_spread);
}

Candidates ordinary_cosets(const Approaches& to_h) {
  std::vector<Entry> entries = to_h.within(farthest_ordinary).entries_not_in(to_h.within(5));
  std::erase_if(entries,
                [&to_h](Entry entry) { return !is_sampled(to_h.graph(), entry, ordinary_one_in); });
  entries.shrink_to_fit();
  return {sure_level, entries,
          [&to_h](Vertex vertex) { return has_words(to_h, vertex, 12, least_words_of_12); }};
}

}  // namespace demigod::gen

// Usage: gen_flood_benchmark MOVES LONGEST LEVEL WORDS
// Floods the coset of MOVES to LEVEL with gen's flood, on one thread, from its words of up to
// LONGEST moves. Writes the coset and its words to the file WORDS, and prints what flood_benchmark
// prints.
#include <ctime>
#include <fstream>
#include <iostream>

#include "generator/exact/approaches.hpp"
#include "generator/exact/flood.hpp"
#include "generator/notation/move_text.hpp"

namespace demigod::gen {
namespace {

void run(const Sequence& moves, int longest, int last_level, std::ofstream file) {
  const CosetGraph graph;
  const Approaches to_h(graph, {Vertex{}}, std::min(longest, farthest_from_h), 1);
  const MarkLayout layout;
  Flood flood(layout, fastest_flood_kernel(), 1);
  file << "coset " << last_level << " " << text_of(moves) << "\n";
  std::cout << "coset\tlevel\tmarked\tseconds\n";
  for (int level = 0; level <= last_level; ++level) {
    const std::clock_t start = std::clock();
    flood.advance();
    const std::vector<CosetWord> words =
        to_h.words(graph.vertex_of(moves), level, level <= longest ? SIZE_MAX : 0);
    for (const CosetWord& word : words) {
      flood.mark(layout.index_of(cube_of(moves) * cube_of(word)));
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::cout << "1\t" << level << "\t" << flood.marked() << "\t" << seconds << "\n";
    for (const CosetWord& word : words) {
      std::string line = "word";
      append_moves(line, word);
      file << line << "\n";
    }
  }
}

}  // namespace
}  // namespace demigod::gen

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() != 4) {
    std::cerr << "usage: gen_flood_benchmark MOVES LONGEST LEVEL WORDS\n";
    return 2;
  }
  demigod::gen::run(demigod::gen::read_moves(words[0]), std::stoi(words[1]), std::stoi(words[2]),
                    std::ofstream(words[3]));
  return 0;
}

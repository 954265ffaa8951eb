#include "long_words.hpp"

#include <algorithm>
#include <utility>

#include "generator/solver/batch.hpp"
#include "generator/solver/parent_batch.hpp"
#include "generator/solver/successors.hpp"
#include "generator/system/parallel.hpp"

namespace demigod::gen {
namespace {

// One thread's working memory.
class LongWords {
 public:
  LongWords(const Tables& tables, const Kernels& kernels);

  // The words that begin with `opening`.
  std::vector<CosetWord> find(const Cube& start, const Sequence& opening, int length);

 private:
  void descend(const Cube& cube, Path path, int moves);
  void run_parent_batch();
  void run_batch();

  const Tables& tables_;
  const Kernels& kernels_;
  SuccessorTable successors_ = successor_table(false);
  ParentBatch parent_batch_;
  Batch batch_;
  std::vector<CosetWord> found_;
};

LongWords::LongWords(const Tables& tables, const Kernels& kernels)
    : tables_(tables), kernels_(kernels), parent_batch_(tables, kernels), batch_(tables, kernels) {}

std::vector<CosetWord> LongWords::find(const Cube& start, const Sequence& opening, int length) {
  Path path(0, 0, no_side);
  for (const Turn turn : opening) {
    path = path.then(turn);
  }
  descend(start * cube_of(opening), path,
          length - tables_.ending_length - static_cast<int>(opening.size()));
  run_parent_batch();
  run_batch();
  return std::exchange(found_, {});
}

void LongWords::descend(const Cube& cube, Path path, int moves) {
  if (moves == 1) {
    parent_batch_.parents[parent_batch_.size] = cube;
    parent_batch_.paths[parent_batch_.size] = path;
    if (++parent_batch_.size == ParentBatch::capacity) {
      run_parent_batch();
    }
    return;
  }
  const Successors& next = successors_[path.last_face()];
  std::array<Cube, turn_count> children;
  kernels_.multiply_by_each(cube, next.cubes, children.data());
  for (std::size_t i = 0; i < next.turns.size(); ++i) {
    descend(children[i], path.then(next.turns[i]), moves - 1);
  }
}

void LongWords::run_parent_batch() {
  parent_batch_.look_up();
  for (std::size_t i = 0; i < parent_batch_.size; ++i) {
    const Path parent = parent_batch_.paths[i];
    batch_.add_children(parent_batch_.parents[i], parent,
                        successors_[parent.last_face()].set & parent_batch_.leads[i]);
    if (batch_.size + turn_count > Batch::capacity) {
      run_batch();
    }
  }
  parent_batch_.size = 0;
}

void LongWords::run_batch() {
  batch_.look_up();
  for (const Candidate candidate : batch_.untried()) {
    found_.push_back(
        batch_.moves_through(node_of(candidate), tables_.parts.sequence_of<CosetWord>(candidate)));
  }
  batch_.size = 0;
}

}  // namespace

void visit_long_words(const Tables& tables, const Kernels& kernels, unsigned threads,
                      const Cube& start, int length,
                      const std::function<bool(std::vector<CosetWord>&)>& visit) {
  const std::vector<Sequence> openings = canonical_sequences(2);
  const std::size_t at_once = std::min(threads, 16U);  // for each may take 13 MB
  for (std::size_t next = 0; next < openings.size(); next += at_once) {
    std::vector<std::vector<CosetWord>> found(std::min(at_once, openings.size() - next));
    for_each_in_parallel(found.size(), threads, [&](std::size_t i) {
      found[i] = LongWords(tables, kernels).find(start, openings[next + i], length);
    });
    if (!std::ranges::all_of(found, visit)) {
      return;
    }
  }
}

CosetWord twin_of(CosetWord word) {
  const Turn last = word.back();
  word.pop_back();
  word.push_back(inverse_of(last));
  return word;
}

}  // namespace demigod::gen

#include "filler.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

#include "candidates.hpp"
#include "generator/solver/search.hpp"
#include "generator/system/parallel.hpp"
#include "long_words.hpp"

namespace demigod::gen {
namespace {

constexpr int longest_short_word = 12;
constexpr int longest_long_word = 16;
// So many fit in memory.
constexpr std::size_t most_words_of_a_length = 8'000'000;
constexpr std::size_t most_words = 16'000'000;
constexpr std::uint64_t most_to_aim_at = 8'000'000;
constexpr std::uint64_t most_stragglers = 2'000'000;

// A word's weight is in proportion to the states that it marks in the levels that are left.
constexpr Weight weight_of_a_word(int levels_left) {
  return levels_left == 0 ? 1 : 6 * weight_of_a_word(levels_left - 1);
}

// Words with fewer levels left than this are light. They pay only if aimed at the stragglers.
constexpr int usual_levels_left = 5;
constexpr Weight usual_word = weight_of_a_word(usual_levels_left);

// By trial, this leaves about 20,000 stragglers if the words land evenly. Those take as long to
// solve as the words that would replace them take to find and to check.
constexpr Weight first_quota = 18'000'000 * usual_word;

struct Stragglers {
  // The weight of further words that should leave a quarter of `few`, or less.
  [[nodiscard]] Weight weight_against(std::uint64_t count) const {
    return halving * (2 + std::bit_width(count / few));
  }

  std::uint64_t few;  // with more, another flood with more words is the cheaper way
  Weight halving;     // so much more weight halves them
};

// A rich coset's stragglers are harder to solve, and lie where few of its words land.
Stragglers stragglers_of(const Centre& centre) {
  return centre.level < sure_level ? Stragglers{30'000, 3'000'000 * usual_word}
                                   : Stragglers{120'000, 1'200'000 * usual_word};
}

bool is_long(int length) {
  return longest_short_word < length && length <= longest_long_word;
}

}  // namespace

Filler::Filler(const Approaches& to_h, const Tables& tables, const Kernels& kernels,
               unsigned threads)
    : to_h_(to_h),
      tables_(tables),
      kernels_(kernels),
      threads_(threads),
      flood_(layout_,
             &kernels == &portable_kernels() ? portable_flood_kernel() : fastest_flood_kernel(),
             threads) {}

std::optional<std::vector<CosetWord>> Filler::fill(const Centre& centre) {
  const Stragglers kind = stragglers_of(centre);
  // A coset very near H needs only its shortest words.
  const int longest = std::min(2 * static_cast<int>(centre.moves.size()), longest_short_word);
  Weight weight = flood(centre, longest, first_quota);
  bool has_more_words = longest < longest_short_word || weight >= first_quota;
  while (flood_.unmarked() > kind.few && has_more_words) {
    const Weight quota = weight + kind.weight_against(flood_.unmarked());
    weight = flood(centre, longest_short_word, quota);
    has_more_words = weight >= quota;
  }
  if (flood_.unmarked() > kind.few && flood_.unmarked() <= most_to_aim_at) {
    flood_with_light_words(centre, kind.weight_against(flood_.unmarked()));
  }
  if (flood_.unmarked() > most_stragglers) {
    return std::nullopt;
  }
  std::vector<Cube> stragglers;
  for (const MarkIndex index : flood_.unmarked_indexes()) {
    stragglers.push_back(layout_.state_at(index));
  }
  std::optional<std::vector<CosetWord>> more =
      words_marking(stragglers, centre, tables_, kernels_, threads_);
  if (!more) {
    return std::nullopt;
  }
  std::ranges::sort(*more);
  const auto first = words_.insert(words_.end(), more->begin(), std::ranges::unique(*more).begin());
  std::ranges::inplace_merge(words_, first, {}, &CosetWord::size);
  return std::exchange(words_, {});
}

Weight Filler::flood(const Centre& centre, int longest, Weight quota) {
  const Vertex vertex = to_h_.graph().vertex_of(centre.moves);
  const Cube start = cube_of(centre.moves);
  words_.clear();
  words_.reserve(most_words + most_stragglers);
  flood_.clear();
  Weight weight = 0;
  for (int level = 0; level <= centre.level; ++level) {
    flood_.advance();
    const std::size_t words_before = words_.size();
    const Weight each = weight_of_a_word(centre.level - level);
    if (level <= longest) {
      add(start, to_h_.words(vertex, level, most_words_of_a_length));
    } else if (is_long(level) && each >= usual_word && weight < quota) {
      add_long_words(start, level, (quota - weight + each - 1) / each);
    }
    weight += (words_.size() - words_before) * each;
  }
  return weight;
}

// A flood from the stragglers shows which words would mark one. Few do, and only those are kept.
void Filler::flood_with_light_words(const Centre& centre, Weight weight) {
  constexpr int levels_left = usual_levels_left - 1;
  const int length = centre.level - levels_left;
  if (!is_long(length)) {
    return;
  }
  const Cube start = cube_of(centre.moves);
  const std::vector<MarkIndex> stragglers = flood_.unmarked_indexes();
  flood_.clear();
  flood_.mark_each(stragglers);
  for (int level = 0; level < levels_left; ++level) {
    flood_.advance();
  }
  const std::vector<CosetWord> aimed =
      long_words_on_marks(start, length, weight / weight_of_a_word(levels_left));
  flood_.clear();
  for (int level = 0; level <= centre.level; ++level) {
    flood_.advance();
    const auto known = std::ranges::equal_range(words_, std::size_t(level), {}, &CosetWord::size);
    flood_.mark_each(landings_of(start, known));
    if (level == length) {
      add(start, aimed);
    }
  }
}

// A twin lands one move from its word, so it adds less, and the twins come last.
void Filler::add_long_words(const Cube& start, int length, std::size_t count) {
  constexpr std::size_t twins_at_once = 100'000;
  const std::size_t first = words_.size();
  const std::size_t end = std::min(first + count, std::max(first, most_words));
  visit_long_words(tables_, kernels_, threads_, start, length, [&](std::vector<CosetWord>& words) {
    add(start, words);
    return words_.size() < end;
  });
  const std::size_t first_twin = words_.size();
  std::vector<CosetWord> twins;
  for (std::size_t next = first; next < first_twin && words_.size() < end; next += twins.size()) {
    twins.resize(std::min({twins_at_once, first_twin - next, end - words_.size()}));
    std::ranges::transform(std::span(words_).subspan(next, twins.size()), twins.begin(), twin_of);
    add(start, twins);
  }
}

std::vector<CosetWord> Filler::long_words_on_marks(const Cube& start, int length,
                                                   std::size_t tries) const {
  std::vector<CosetWord> kept;
  std::size_t tried = 0;
  const auto try_words = [&](std::span<const CosetWord> words) {
    for (const std::size_t i : flood_.which_are_marked(landings_of(start, words))) {
      kept.push_back(words[i]);
    }
    tried += words.size();
  };
  visit_long_words(tables_, kernels_, threads_, start, length, [&](std::vector<CosetWord>& words) {
    try_words(words);
    std::ranges::transform(words, words.begin(), twin_of);
    try_words(words);
    return tried < tries && words_.size() + kept.size() < most_words;
  });
  return kept;
}

void Filler::add(const Cube& start, std::span<const CosetWord> words) {
  for (const std::size_t i : flood_.mark_each(landings_of(start, words))) {
    words_.push_back(words[i]);
  }
}

std::vector<MarkIndex> Filler::landings_of(const Cube& start,
                                           std::span<const CosetWord> words) const {
  constexpr std::size_t batch = 4'096;
  std::vector<MarkIndex> landings(words.size());
  for_each_in_parallel((words.size() + batch - 1) / batch, threads_, [&](std::size_t job) {
    const Cube* turns = &cube_of(Turn{0});
    for (std::size_t i = job * batch; i < std::min((job + 1) * batch, words.size()); ++i) {
      landings[i] = layout_.index_of(kernels_.play(start, turns, words[i]));
    }
  });
  return landings;
}

std::optional<std::vector<CosetWord>> words_marking(std::span<const Cube> states,
                                                    const Centre& centre, const Tables& tables,
                                                    const Kernels& kernels, unsigned threads) {
  constexpr std::size_t batch = 64;
  const Cube start = cube_of(centre.moves);
  Effort effort;
  effort.limit = centre.level;
  std::vector<CosetWord> words(states.size());
  std::atomic<bool> missed = false;
  for_each_in_parallel((states.size() + batch - 1) / batch, threads, [&](std::size_t job) {
    Search search(tables, kernels, effort);
    for (std::size_t i = job * batch; i < std::min((job + 1) * batch, states.size()) && !missed;
         ++i) {
      Sequence word = search.solve(inverse_of(states[i]) * start);
      if (std::ssize(word) > centre.level || start * cube_of(word) != states[i]) {
        missed = true;
        return;
      }
      // The flood plays these.
      while (!word.empty() && lies_in_h(cube_of(word.back()))) {
        word.pop_back();
      }
      for (const Turn turn : word) {
        words[i].push_back(turn);
      }
    }
  });
  return missed ? std::nullopt : std::optional(words);
}

}  // namespace demigod::gen

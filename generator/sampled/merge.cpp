#include "merge.hpp"

#include <list>

#include "gaps.hpp"
#include "generator/files/destination.hpp"
#include "generator/files/notes.hpp"
#include "generator/files/signing.hpp"
#include "progress.hpp"
#include "resume.hpp"
#include "row_file.hpp"
#include "verifier/common/catalogue.hpp"
#include "verifier/common/require.hpp"
#include "verifier/core/verdict.hpp"

namespace demigod::gen {
namespace {

using Inputs = std::list<RowFile>;

// The first of those whose puzzle and seed are the commonest.
const RowFile& typical(const Inputs& inputs) {
  const auto run_of = [](const RowFile& input) {
    return std::pair(input.heading().puzzle.token, input.heading().seed);
  };
  std::map<std::pair<std::string, std::string>, Count> counts;
  for (const RowFile& input : inputs) {
    ++counts[run_of(input)];
  }
  return *std::ranges::max_element(inputs, {},
                                   [&](const RowFile& input) { return counts[run_of(input)]; });
}

void require_poolable(const RowFile& input, const RowFile& model, const Puzzle& puzzle) {
  const Heading& heading = input.heading();
  if (heading.puzzle.token != puzzle.token) {
    throw std::runtime_error("different puzzles never pool: " + input.path().string() + " is for " +
                             name_of(heading.puzzle.token) + ", and not " + name_of(puzzle.token));
  }
  if (heading.seed != model.heading().seed) {
    throw std::runtime_error("different seeds never pool: " + model.path().string() + " has \"" +
                             model.heading().seed + "\", and " + input.path().string() + " has \"" +
                             heading.seed + "\"");
  }
}

// Those of the files that have a sound heading, with one puzzle and one seed.
Inputs inputs_of(StoredFiles files, const MergeOptions& options) {
  Inputs inputs;
  for (std::unique_ptr<StoredFile>& file : files) {
    try {
      inputs.emplace_back(std::move(file), options.find);
    } catch (const std::runtime_error& error) {
      options.on_bad(error);
    }
  }
  require(!inputs.empty(), "no file can be merged");
  const RowFile& model = typical(inputs);
  const Puzzle puzzle = options.puzzle.value_or(model.heading().puzzle);
  Inputs pool;
  for (auto next = inputs.begin(); next != inputs.end();) {
    const auto input = next++;
    try {
      require_poolable(*input, model, puzzle);
      pool.splice(pool.end(), inputs, input);
    } catch (const std::runtime_error& error) {
      options.on_bad(error);
    }
  }
  require(!pool.empty(), "no file can be merged");
  return pool;
}

Heading merged_heading(const Inputs& inputs) {
  std::vector<Notes> notes;
  for (const RowFile& input : inputs) {
    notes.push_back(input.heading().notes);
  }
  const Heading& first = inputs.front().heading();
  return {first.seed, merged_notes(notes), std::nullopt, first.puzzle};
}

// A shard of the longest run that the inputs speak of, or of an empty run.
Shard longest_run(const Inputs& inputs) {
  Shard run;
  for (const RowFile& input : inputs) {
    const Shard shard = input.heading().shard.value_or(Shard{});
    run = shard.rows > run.rows ? shard : run;
  }
  return run;
}

bool is_shard(const RowFile& input) {
  return input.heading().shard.has_value();
}

std::vector<Shard> shards_of(const Inputs& inputs) {
  std::vector<Shard> shards;
  for (const RowFile& input : inputs) {
    shards.push_back(input.heading().shard.value_or(Shard{}));
  }
  return shards;
}

// Reads the inputs that lie beyond the first gap, and tells what it would take to join them on.
void name_gaps(Inputs& beyond, Count next, const Shard& run, const Heading& heading,
               const MergeOptions& options, Log& log) {
  beyond.remove_if([&options](RowFile& input) {
    try {
      while (input.next_row()) {
      }
      return false;
    } catch (const std::runtime_error& error) {
      options.on_bad(error);
      return true;
    }
  });
  const std::string puzzle = options.puzzle_text.value_or(name_of(heading.puzzle.token));
  for (const Gap& gap : gaps_in(shards_of(beyond), next, run)) {
    log.warn("missing: rows " + describe_gap(gap, run) +
             "; run: " + command_to_fill(gap, run, heading, puzzle));
  }
}

// Up to the first gap. `step` takes an input to its next row, and says whether it has one.
void copy_best_rows(Inputs& waiting, Writer& writer, Progress& progress,
                    const std::function<bool(RowFile&)>& step) {
  Inputs open;
  for (;;) {
    while (!waiting.empty() && waiting.front().heading().first_row() == writer.next_index()) {
      open.splice(open.end(), waiting, waiting.begin());
    }
    open.remove_if(std::not_fn(std::cref(step)));
    if (open.empty()) {
      return;
    }
    const auto best = std::ranges::min_element(
        open, {}, [](const RowFile& input) { return std::pair(input.length(), input.row()); });
    writer.add(best->row(), best->length());
    progress.update();
  }
}

}  // namespace

void merge(StoredFiles files, const MergeOptions& options, Log& log) {
  Inputs inputs = inputs_of(std::move(files), options);
  const Heading heading = merged_heading(inputs);
  const Shard run = longest_run(inputs);
  const KeyHandle key = load_signing_key(options.key, log);

  const Destination destination(options.output, Draft::Kind::scratch);
  const std::optional<FilePath>& old = destination.replaced();
  const auto is_old = [&old](const RowFile& file) { return old && equivalent(file.path(), *old); };
  if (old && std::ranges::none_of(inputs, is_old)) {
    // The rows of the file that is replaced take part, so that none is lost.
    require_same_run(*old, {heading, max_rows, &key});
    inputs.emplace_back(*old, options.find);
  }
  inputs.sort([](const RowFile& a, const RowFile& b) {
    return a.heading().first_row() < b.heading().first_row();
  });
  if (options.prefix) {
    name_repeats(inputs, log);
  } else if (std::ranges::all_of(inputs, is_shard)) {
    // A certificate tells its length only at its end. Without one, a gap shows before any work.
    require_no_gap(shards_of(inputs), 0, run, "rows");
  }

  Writer writer(destination.file(), heading);
  Progress progress(log, writer, run.rows, Demands().level, true);
  copy_best_rows(inputs, writer, progress, [&](RowFile& file) {
    try {
      if (file.next_row()) {
        return true;
      }
    } catch (const std::runtime_error& error) {
      if (is_old(file)) {
        throw;  // its other rows would be lost
      }
      options.on_bad(error);
    }
    if (is_old(file)) {
      require_own_signature(*old, file.signer(), &key);
    }
    return false;
  });
  if (options.prefix) {
    name_gaps(inputs, writer.next_index(), run, heading, options, log);
    require(writer.rows() > 0, "no file holds the first row");
  } else {
    require_no_gap(shards_of(inputs), writer.next_index(), run, "rows");
  }
  const Digest digest = writer.finish(&key);
  destination.commit();
  progress.finish(digest);
}

}  // namespace demigod::gen

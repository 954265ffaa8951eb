#include "run.hpp"

#include <sstream>

#include "generator/files/destination.hpp"
#include "generator/files/frame_writer.hpp"
#include "generator/files/notes.hpp"
#include "generator/files/signing.hpp"
#include "generator/files/stored_file.hpp"
#include "journal.hpp"
#include "lines.hpp"
#include "tables.hpp"
#include "verifier/common/machine.hpp"
#include "verifier/core/staged/reader.hpp"
#include "verifier/text/bytes.hpp"

namespace demigod::gen::staging {
namespace {

std::vector<ChainLine> chain_in(const StagedOptions& options) {
  if (!options.chain) {
    return {};
  }
  InputFile input(*options.chain);
  return read_chain(whole_text(input, *options.chain), *options.chain, options.group->definition);
}

Plan plan_for(const StagedOptions& options, const std::vector<ChainLine>& chain, Log& log) {
  log.show_status("planning the stages");
  Plan plan = make_plan(*options.group, chain, options.limits);
  for (const std::string& remark : plan.remarks) {
    log.warn(remark);
  }
  return plan;
}

// It differs for any two runs that could write different stages.
std::string note_for(const Plan& plan, const StagedOptions& options) {
  const Limits& limits = options.limits;
  Sha256 hasher;
  hasher.add(options.token + " " + std::to_string(limits.words) + " " +
             std::to_string(limits.tries));
  FinishedStages with_spares(plan.stages.size());
  for (std::size_t i = 0; i < plan.stages.size(); ++i) {
    with_spares[i].words = plan.stages[i].spares;
  }
  for (const std::string& line : lines_of(plan, with_spares, options.group->definition)) {
    hasher.add("\n" + line);
  }
  return "made by gen staged, with plan " + hex(hasher.finish()).substr(0, 16);
}

// Throws unless the file is a staged certificate of this puzzle, under this key.
staged::Certificate earlier_certificate(const FilePath& path, const StagedOptions& options,
                                        const KeyHandle& key) {
  staged::Certificate found;
  try {
    StoredFile file(path);
    file.naming_faults([&] {
      found = staged::Reader(std::move(file.frame()), [&](const std::string&) {
                return options.group;
              }).certificate();
    });
  } catch (const std::runtime_error&) {
    found = {};
  }
  if (found.puzzle.token != options.token) {
    throw refusal(path, "it is no staged certificate of this puzzle");
  }
  require_own_signature(path, found.signer, &key);
  return found;
}

void say_lines(const std::string& text, Log& log) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    log.say(line);
  }
}

FinishedStages resume_stages(const Plan& plan, const StagedOptions& options,
                             const std::optional<Journal>& journal, Log& log) {
  const std::size_t count = plan.stages.size();
  const FinishedStages kept = journal ? journal->read() : FinishedStages();
  if (!kept.empty()) {
    log.say("going on from what is on disk: " + std::to_string(kept.size()) + " of " +
            std::to_string(count) + " stages");
  }
  if (bytes_to_make(plan) > memory_room()) {
    throw std::runtime_error("the tables of this plan take " +
                             describe_bytes(static_cast<double>(bytes_to_make(plan))) +
                             ", which is more than is free; give a smaller --memory");
  }
  const auto on_stage = [&](const FinishedStages& finished) {
    if (journal) {
      journal->write(finished);
    }
    log.say("stage " + std::to_string(count + 1 - finished.size()) + " has the bound " +
            std::to_string(finished.front().cases.bound));
  };
  return finish_stages(plan, Alphabet(options.group->definition), options.limits, options.threads,
                       kept, on_stage);
}

}  // namespace

void forecast_staged(const StagedOptions& options, Log& log) {
  File::standard_output().write(describe_plan(plan_for(options, chain_in(options), log)));
}

void make_staged(const StagedOptions& options, Log& log) {
  // What can be refused without the plan is refused first.
  const std::vector<ChainLine> chain = chain_in(options);
  const KeyHandle key = load_signing_key(options.key, log);
  const Destination destination(options.output, Draft::Kind::scratch);
  const std::optional<FilePath>& replaced = destination.replaced();
  const staged::Certificate earlier =
      replaced ? earlier_certificate(*replaced, options, key) : staged::Certificate();

  const Plan plan = plan_for(options, chain, log);
  const std::vector<std::string> notes{note_for(plan, options)};
  if (replaced) {
    if (earlier.notes != notes) {
      throw refusal(*replaced, "it was made with another plan");
    }
    log.say(replaced->string() + " has this certificate already, digest " + hex(earlier.digest));
    return;
  }
  say_lines(describe_plan(plan), log);
  std::optional<Journal> journal;
  if (destination.draft() != nullptr) {
    journal.emplace(destination.draft()->target(), notes.front());
  }
  const FinishedStages stages = resume_stages(plan, options, journal, log);

  FrameWriter writer(destination.file(),
                     staged::file_kind + " 1\npuzzle " + options.token + "\n" + note_lines(notes));
  for (const std::string& line : lines_of(plan, stages, options.group->definition)) {
    writer.add_line(line);
  }
  const Digest digest = writer.finish(stages.size(), &key);
  destination.commit();
  if (journal) {
    journal->remove();
  }
  say_lines(describe_stages(plan, stages), log);
  log.say("D <= " + std::to_string(bound_of(stages)) + ", digest " + hex(digest));
}

}  // namespace demigod::gen::staging

#include "exact_run.hpp"

#include <chrono>

#include "coset_draft.hpp"
#include "coset_file.hpp"
#include "generator/files/destination.hpp"
#include "generator/files/other_run.hpp"
#include "generator/files/signing.hpp"
#include "verifier/text/bytes.hpp"
#include "verifier/text/numbers.hpp"

namespace demigod::gen {
namespace {

// Those of the draft, or else of its salvage.
std::vector<std::string> notes_in(const Draft& draft) {
  constexpr std::size_t most_heading_lines = 3 + max_notes;
  std::vector<std::string> notes;
  for (const FilePath& path : {draft.path(), salvage_of(draft.target())}) {
    if (notes.empty() && exists(path)) {
      DraftLines lines(path, "");
      for (std::size_t line = 0; line < most_heading_lines; ++line, lines.advance()) {
        if (std::string_view text = lines.text(); take_field(text) == "note") {
          notes.emplace_back(text);
        }
      }
    }
  }
  return notes;
}

// A file keeps the notes of the revision that began it.
std::vector<std::string> notes_of_run(const std::string& own,
                                      const std::optional<EarlierWork>& earlier,
                                      const Draft* draft) {
  std::vector<std::string> found;
  if (earlier) {
    found = earlier->heading.notes;
  } else if (draft != nullptr) {
    found = notes_in(*draft);
  }
  return are_revisions(found, own) ? found : std::vector{own};
}

// Until there is a plan, the number of cosets that a shard is a part of is not known.
void require_same_heading(const EarlierWork& earlier, const FilePath& path, ExactHeading heading,
                          bool has_plan) {
  if (!has_plan && heading.shard && earlier.heading.shard) {
    heading.shard->rows = earlier.heading.shard->rows;
  }
  if (earlier.heading != heading) {
    throw other_run(path, earlier.heading.text(), heading.text());
  }
}

void require_start_of_run(const EarlierWork& earlier, const FilePath& path, Agenda agenda) {
  for (const Centre& centre : earlier.centres) {
    cross_off_or_refuse(agenda, centre, path);
  }
}

// The draft may hold the first of them already.
void copy_cosets(const FilePath& path, Agenda& agenda, CosetWriter& writer) {
  CosetFile file(path);
  for (Count index = 0; const std::optional<StoredCoset> coset = file.next(); ++index) {
    if (index == writer.cosets()) {
      cross_off_or_refuse(agenda, coset->centre(), path);
      writer.write(*coset);
    }
  }
}

// Fills the agenda's next coset, or else puts its neighbours in its place.
void fill_next(const ExactWork& work, Agenda& agenda, CosetWriter& writer,
               const std::function<double()>& seconds_per_try, Log& log) {
  const Centre centre = agenda.next();
  const std::string name = "coset " + with_commas(writer.cosets() + 1) + " of " +
                           with_commas(writer.cosets() + agenda.size());
  log.show_status("filling " + name);
  std::optional<std::vector<CosetWord>> words = work.fill(centre);
  if (!words) {
    log.warn(name + " was not filled at level " + std::to_string(centre.level) +
             ", so its 18 neighbours take its place");
    agenda.replace_next();
    return;
  }
  writer.write(FilledCoset{centre, std::move(*words)});
  agenda.cross_off(centre);
  if (agenda.size() > 0) {
    log.say("filled " + name + ", " +
            describe_seconds(seconds_per_try() * static_cast<double>(agenda.size())) + " left");
  }
}

void fill_cosets(const ExactWork& work, std::optional<CosetDraft>& draft, Agenda& agenda,
                 CosetWriter& writer, Log& log) {
  const auto start = std::chrono::steady_clock::now();
  double tries = 0;
  const auto seconds_per_try = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / tries;
  };
  for (;;) {
    if (draft) {
      draft->tidy(agenda);
    }
    if (agenda.size() == 0) {
      return;
    }
    if (const auto coset = draft ? draft->salvaged(agenda.next()) : std::nullopt) {
      writer.write(*coset);
      agenda.cross_off(coset->centre());
    } else {
      ++tries;
      fill_next(work, agenda, writer, seconds_per_try, log);
    }
  }
}

}  // namespace

void run_exact(const ExactWork& work, const ExactOutput& output, Log& log) {
  // What can be refused without the plan is refused first.
  const KeyHandle key =
      output.shard ? KeyHandle(nullptr, EVP_PKEY_free) : load_signing_key(output.key, log);
  const Destination destination(output.path, Draft::Kind::resumable);
  const std::optional<FilePath>& finished = destination.replaced();
  std::optional<EarlierWork> earlier;
  if (finished) {
    earlier.emplace(*finished, key ? &key : nullptr);
  }
  ExactHeading heading{notes_of_run(work.note, earlier, destination.draft()), output.shard};
  if (finished) {
    require_same_heading(*earlier, *finished, heading, false);
  }

  const std::vector<Centre> plan = work.plan();
  std::span<const Centre> share = plan;
  if (std::optional<Shard>& shard = heading.shard) {
    shard->rows = plan.size();
    share = share.subspan(shard->first(), shard->end() - shard->first());
  }
  Agenda agenda(share);
  if (finished) {
    require_same_heading(*earlier, *finished, heading, true);
    require_start_of_run(*earlier, *finished, agenda);
  }

  CosetWriter writer(destination.file(), heading);
  std::optional<CosetDraft> draft;
  if (destination.draft() != nullptr) {
    draft.emplace(*destination.draft(), heading, agenda, writer, log);
  }
  if (finished) {
    copy_cosets(*finished, agenda, writer);
  }
  if (writer.cosets() > 0) {
    log.say("going on from what is on disk: " + writer.summary());
  }
  fill_cosets(work, draft, agenda, writer, log);
  if (const std::optional<FilePath> salvage = draft ? draft->left_over() : std::nullopt) {
    log.warn(salvage->string() + " is kept, since it has cosets that this run does not need");
  }
  const Digest digest = writer.finish(key ? &key : nullptr);
  destination.commit();
  log.say(writer.summary() + ", digest " + hex(digest));
}

}  // namespace demigod::gen

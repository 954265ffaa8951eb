#include "exact_merge.hpp"

#include "generator/files/destination.hpp"
#include "generator/files/notes.hpp"
#include "generator/files/other_run.hpp"
#include "generator/files/signing.hpp"
#include "verifier/common/require.hpp"
#include "verifier/text/bytes.hpp"

namespace demigod::gen {
namespace {

const Shard& part_in(const CosetFile& file) {
  return file.heading().shard.value();
}

void require_one_run(const CosetFile& first, const CosetFile& file) {
  require(file.heading().shard.has_value(),
          file.path().string() + " is an exact certificate and no shard; gen exact extends those");
  const std::string both = first.path().string() + " and " + file.path().string();
  const std::vector<std::string>& notes = first.heading().notes;
  require(file.heading().notes == notes ||
              (notes.size() == 1 && are_revisions(file.heading().notes, notes.front())),
          both + " come from different programs");
  require(part_in(file).rows == part_in(first).rows && part_in(file).parts == part_in(first).parts,
          both + " are shards of different runs, " + part_in(first).text() + " and " +
              part_in(file).text());
}

// Puts the shards in order.
void require_whole_run(std::vector<CosetFile>& shards) {
  for (const CosetFile& shard : shards) {
    require_one_run(shards.front(), shard);
  }
  std::ranges::sort(shards, {}, [](const CosetFile& file) {
    return std::pair(part_in(file).number, file.heading().notes);
  });
  std::vector<Shard> parts;
  std::ranges::transform(shards, std::back_inserter(parts), part_in);
  require_no_gap(parts, 0, parts.front(), "cosets");
}

}  // namespace

void merge_exact(StoredFiles files, const std::optional<FilePath>& key,
                 const std::optional<FilePath>& output, Log& log) {
  std::vector<CosetFile> shards;
  std::vector<Notes> notes;
  for (std::unique_ptr<StoredFile>& file : files) {
    require(holds_cosets(*file),
            file->path().string() + " is not an exact shard, so it does not merge with one");
    shards.emplace_back(std::move(file));
    notes.push_back(shards.back().heading().notes);
  }
  if (shards.size() > 1 || shards.front().heading().shard) {
    require_whole_run(shards);
  }

  const ExactHeading heading{merged_notes(notes), std::nullopt};
  const KeyHandle signing_key = load_signing_key(key, log);
  const Destination destination(output, Draft::Kind::scratch);
  const std::optional<FilePath>& old = destination.replaced();
  Count old_cosets = 0;
  if (old) {
    const EarlierWork earlier(*old, &signing_key);
    if (earlier.heading != heading) {
      throw other_run(*old, earlier.heading.text(), heading.text());
    }
    old_cosets = earlier.centres.size();
  }

  CosetWriter writer(destination.file(), heading);
  for (std::size_t i = 0; i < shards.size(); ++i) {
    while (const std::optional<StoredCoset> coset = shards[i].next()) {
      if (i == 0 || part_in(shards[i]) != part_in(shards[i - 1])) {
        writer.write(*coset);
      }
    }
  }
  if (old_cosets > writer.cosets()) {
    throw refusal(*old, "it has more cosets than these shards");
  }
  const Digest digest = writer.finish(&signing_key);
  destination.commit();
  log.say(writer.summary() + ", digest " + hex(digest));
}

}  // namespace demigod::gen

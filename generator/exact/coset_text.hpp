// The lines of an exact certificate or shard. See docs/exact.md and docs/long-runs.md.
#pragma once

#include "centre.hpp"
#include "generator/files/frame_writer.hpp"
#include "generator/files/shard.hpp"
#include "verifier/core/exact/reader.hpp"

namespace demigod::gen {

inline const std::string exact_shard_kind = "demigod-exact-shard";

// With no end to the line.
std::string coset_line(const Centre& centre);

// Whether the notes differ at most in their numbers, as those of two revisions do. Each coset is
// filled on its own, so the work of such revisions may share a file.
bool are_revisions(const std::vector<std::string>& notes, const std::string& note);

struct ExactHeading {
  [[nodiscard]] std::string text() const;
  friend bool operator==(const ExactHeading&, const ExactHeading&) = default;

  std::vector<std::string> notes;
  std::optional<Shard> shard;  // of the plan's cosets; none in a certificate
};

// A coset from a file, all of whose lines the verifier's reader has accepted. They are only ever
// copied, so they stay text.
class StoredCoset {
 public:
  // Each takes the present line, or throws a Fault.
  explicit StoredCoset(const LineReader& lines);
  void read_word(const LineReader& lines);
  // For a word that has been read already.
  void add_word(std::string_view line);

  [[nodiscard]] const Centre& centre() const { return centre_; }
  [[nodiscard]] Count words() const { return words_; }
  // With no end to the last line.
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  exact::Coset claim_;
  Centre centre_;
  std::string text_;
  Count words_ = 0;
  Length longest_ = 0;
};

class CosetWriter {
 public:
  CosetWriter(const File& file, const ExactHeading& heading)
      : frame_(file, heading.text()), shard_(heading.shard) {}

  // Each ends the coset with a blank line, which shows in a draft that none of its words is
  // missing.
  void write(const FilledCoset& coset);
  void write(const StoredCoset& coset);
  // The same, when the file holds the coset already.
  void skip(const StoredCoset& coset);
  // A shard has no key.
  Digest finish(const KeyHandle* key);

  [[nodiscard]] FrameWriter& frame() { return frame_; }
  [[nodiscard]] Count cosets() const { return cosets_; }
  // Such as "2 cosets, 9,000 words".
  [[nodiscard]] std::string summary() const;

 private:
  void end_coset(Count words);

  FrameWriter frame_;
  std::optional<Shard> shard_;
  Count cosets_ = 0;
  Count words_ = 0;
};

}  // namespace demigod::gen

#include "coset_text.hpp"

#include <regex>

#include "generator/files/notes.hpp"
#include "verifier/text/numbers.hpp"

namespace demigod::gen {
namespace {

// The turns of a valid line "coset B MOVES". The verifier lists its moves in the order of turns.
Sequence turns_in(std::string_view line) {
  take_field(line);
  take_field(line);
  Sequence turns;
  while (!line.empty()) {
    const auto* const move = std::ranges::find(moves, take_field(line), &Move::name);
    turns.push_back(static_cast<Turn>(move - moves.data()));
  }
  return turns;
}

}  // namespace

std::string coset_line(const Centre& centre) {
  std::string line = "coset " + std::to_string(centre.level);
  append_moves(line, centre.moves);
  return line;
}

bool are_revisions(const std::vector<std::string>& notes, const std::string& note) {
  const auto unnumbered = [](const std::string& text) {
    return std::regex_replace(text, std::regex("[0-9]+"), "N");
  };
  return !notes.empty() &&
         std::ranges::count(notes, unnumbered(note), unnumbered) == std::ssize(notes);
}

std::string ExactHeading::text() const {
  return (shard ? exact_shard_kind : exact::file_kind) + " 1\npuzzle " + std::string(cube_token) +
         "\n" + (shard ? "shard " + shard->text() + "\n" : "") + note_lines(notes);
}

StoredCoset::StoredCoset(const LineReader& lines)
    : claim_(exact::read_coset(lines)),
      centre_{turns_in(lines.text()), claim_.b},
      text_(lines.text()) {}

void StoredCoset::read_word(const LineReader& lines) {
  longest_ = exact::read_word(lines, claim_, longest_).length;
  add_word(lines.text());
}

void StoredCoset::add_word(std::string_view line) {
  text_.append("\n").append(line);
  ++words_;
}

void CosetWriter::end_coset(Count words) {
  frame_.add_blank_line();
  ++cosets_;
  words_ += words;
}

void CosetWriter::write(const FilledCoset& coset) {
  frame_.add_line(coset_line(coset.centre));
  std::string line;
  for (const CosetWord& word : coset.words) {
    append_moves(line = "word", word);
    frame_.add_line(line);
  }
  end_coset(coset.words.size());
  frame_.flush();
}

void CosetWriter::write(const StoredCoset& coset) {
  frame_.add_line(coset.text());
  end_coset(coset.words());
  frame_.flush();
}

void CosetWriter::skip(const StoredCoset& coset) {
  frame_.add_line(coset.text());
  end_coset(coset.words());
  frame_.skip();
}

// A shard counts the cosets of the plan, even if neighbours have replaced some.
Digest CosetWriter::finish(const KeyHandle* key) {
  return frame_.finish(shard_ ? shard_->end() - shard_->first() : cosets_, key);
}

std::string CosetWriter::summary() const {
  return with_commas(cosets_) + (cosets_ == 1 ? " coset, " : " cosets, ") + with_commas(words_) +
         (words_ == 1 ? " word" : " words");
}

}  // namespace demigod::gen

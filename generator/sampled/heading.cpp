#include "heading.hpp"

#include "generator/files/notes.hpp"

namespace demigod::gen {

std::string Heading::text() const {
  std::string text = shard ? "demigod-shard 1\n" : "demigod-certificate 1\n";
  text += "puzzle " + puzzle.token + "\nseed " + seed + "\n";
  if (shard) {
    text += "shard " + shard->text() + "\n";
  }
  return text + note_lines(notes);
}

}  // namespace demigod::gen

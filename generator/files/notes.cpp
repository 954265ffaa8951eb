#include "notes.hpp"

#include <set>

#include "verifier/common/require.hpp"
#include "verifier/core/frame.hpp"

namespace demigod::gen {

std::string note_lines(const Notes& notes) {
  std::string text;
  for (const std::string& note : notes) {
    text += note.empty() ? "note\n" : "note " + note + "\n";
  }
  return text;
}

Notes merged_notes(const std::vector<Notes>& of_each_file) {
  if (std::ranges::count(of_each_file, of_each_file.front()) == std::ssize(of_each_file)) {
    return of_each_file.front();
  }
  std::set<std::string> all;
  for (const Notes& notes : of_each_file) {
    all.insert(notes.begin(), notes.end());
  }
  require(all.size() <= max_notes, "the files have more than 100 different notes between them");
  return {all.begin(), all.end()};
}

}  // namespace demigod::gen

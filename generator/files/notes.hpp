// The notes in the heading of any kind of file.
#pragma once

#include <string>
#include <vector>

namespace demigod::gen {

using Notes = std::vector<std::string>;

std::string note_lines(const Notes& notes);

// Files that agree on their notes pass them on, so that shards give the digest of one run.
// Otherwise the merge has each note once, sorted. Throws if that makes too many.
Notes merged_notes(const std::vector<Notes>& of_each_file);

}  // namespace demigod::gen

// Writes any kind of certificate or shard: its lines, and then their count and their seal.
#pragma once

#include "generator/system/file.hpp"
#include "verifier/core/crypto.hpp"

namespace demigod::gen {

class FrameWriter {
 public:
  // `heading` is whole lines. Nothing reaches the file before the first flush().
  FrameWriter(const File& file, std::string heading) : file_(file), pending_(std::move(heading)) {}

  void add_line(std::string_view line);
  // Readers drop it, so the digest leaves it out.
  void add_blank_line();
  void flush();
  // In place of flush(), when the file already holds what was added. Returns the bytes so far.
  std::uintmax_t skip();
  // Writes the lines from "end" on. A shard has no key.
  Digest finish(Count count, const KeyHandle* key);

 private:
  const File& file_;
  std::string pending_;
  std::size_t hashed_ = 0;  // of the pending bytes, those that the digest is past
  std::uintmax_t bytes_ = 0;
  Sha256 hasher_;
};

}  // namespace demigod::gen

#include "frame_writer.hpp"

#include "signing.hpp"
#include "verifier/common/key_file.hpp"
#include "verifier/text/bytes.hpp"

namespace demigod::gen {

void FrameWriter::add_line(std::string_view line) {
  constexpr std::size_t max_pending_bytes = 1 << 16;
  if (pending_.size() > max_pending_bytes) {
    flush();
  }
  pending_.append(line).push_back('\n');
}

void FrameWriter::add_blank_line() {
  hasher_.add(std::string_view(pending_).substr(hashed_));
  pending_.push_back('\n');
  hashed_ = pending_.size();
}

void FrameWriter::flush() {
  file_.write(pending_);
  skip();
}

std::uintmax_t FrameWriter::skip() {
  hasher_.add(std::string_view(pending_).substr(hashed_));
  hashed_ = 0;
  bytes_ += pending_.size();
  pending_.clear();
  return bytes_;
}

Digest FrameWriter::finish(Count count, const KeyHandle* key) {
  pending_ += "end " + std::to_string(count) + "\n";
  flush();
  const Digest digest = hasher_.finish();
  file_.write(key == nullptr ? "digest " + hex(digest) + "\n"
                             : "key " + hex(public_half(*key)) + "\nsignature " +
                                   hex(sign(digest, *key)) + "\n");
  return digest;
}

}  // namespace demigod::gen

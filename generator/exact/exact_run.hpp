// Writes the cosets of a plan to a certificate or a shard, going on from what is on disk.
#pragma once

#include <functional>

#include "coset_text.hpp"
#include "generator/system/log.hpp"

namespace demigod::gen {

struct ExactOutput {
  std::optional<FilePath> path;
  std::optional<FilePath> key;
  std::optional<Shard> shard;  // whose total is not known yet
};

// The long work. A plan for a lower bound must start with the plans for the higher ones.
struct ExactWork {
  std::string note;
  std::function<std::vector<Centre>()> plan;
  // Gives no words if it cannot fill the coset at its level.
  std::function<std::optional<std::vector<CosetWord>>(const Centre&)> fill;
};

void run_exact(const ExactWork& work, const ExactOutput& output, Log& log);

}  // namespace demigod::gen

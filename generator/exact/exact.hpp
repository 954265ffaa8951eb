// gen exact: a certificate of a bound, with no chance of error. See docs/long-runs.md.
#pragma once

#include "exact_run.hpp"
#include "generator/solver/table_cache.hpp"

namespace demigod::gen {

// Raise this with any change that alters a coset or a word.
constexpr int exact_revision = 2;

struct ExactOptions {
  int bound = 0;
  std::optional<std::vector<Centre>> plan;  // if there is one, the bound is not used
  ExactOutput output;
  TableOptions tables;  // their size is not the caller's choice
};

// Throws if the bound is out of reach.
void require_within_reach(int bound);

// For one who asks for this bound from samples: the command that does better, and what it takes.
// There is none for a bound that gen exact does not reach, or that samples reach cheaply.
std::optional<std::string> advice_to_use_exact(int bound);

// The cosets that make_exact chooses for this bound.
std::vector<Centre> make_plan(int bound, unsigned threads, Log& log);

void make_exact(ExactOptions options, Log& log);
// Prints the forecast, and throws if the machine has no room for the run. It writes no file.
void forecast_exact(const ExactOptions& options);

}  // namespace demigod::gen

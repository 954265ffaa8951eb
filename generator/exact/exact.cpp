#include "exact.hpp"

#include "candidates.hpp"
#include "filler.hpp"
#include "generator/files/destination.hpp"
#include "generator/solver/effort.hpp"
#include "plan.hpp"
#include "verifier/common/machine.hpp"
#include "verifier/common/require.hpp"
#include "verifier/text/numbers.hpp"

namespace demigod::gen {
namespace {

// The flood's tables, the solver's, the distances from H, and a coset's words.
constexpr std::size_t memory_needed = 9'000'000'000;

// What some work takes on the machines of docs/long-runs.md, for forecasts only.
struct Cost {
  double seconds = 0;
  double bytes = 0;
};

// Of one coset, by its level.
constexpr std::array<Cost, sure_level - level_of_h + 1> coset_costs = {
    {{14, 1e3}, {12, 85e6}, {19, 360e6}}};

struct BoundCost {
  Count cosets;
  double plan_seconds;
  Cost of_a_coset;  // on average
};
constexpr std::array<BoundCost, bound_from_h - lowest_exact_bound + 1> bound_costs = {
    {{1, 3, {14, 1e3}},
     {2, 25, {11, 13e6}},
     {4, 35, {10, 14e6}},
     {22, 90, {12, 46e6}},
     {164, 450, {16, 246e6}},
     {2'128, 820, {18, 315e6}}}};

const BoundCost& cost_of_bound(int bound) {
  return bound_costs.at(bound_from_h - std::min(bound, bound_from_h));
}

Cost cost_of_run(const ExactOptions& options) {
  const auto parts = static_cast<double>(options.output.shard ? options.output.shard->parts : 1);
  if (!options.plan) {
    const BoundCost& whole = cost_of_bound(options.bound);
    const double cosets = static_cast<double>(whole.cosets) / parts;
    return {whole.plan_seconds + cosets * whole.of_a_coset.seconds,
            cosets * whole.of_a_coset.bytes};
  }
  Cost cost;
  for (const Centre& centre : *options.plan) {
    const Cost& one = coset_costs.at(centre.level - level_of_h);
    cost = {cost.seconds + one.seconds / parts, cost.bytes + one.bytes / parts};
  }
  return cost;
}

std::string needs_of_run(const ExactOptions& options) {
  const Cost cost = cost_of_run(options);
  return describe_seconds(cost.seconds) + " of CPU time, " + describe_bytes(memory_needed) +
         " of memory and " + describe_bytes(cost.bytes) + " of disk";
}

std::string forecast(const ExactOptions& options) {
  const Count cosets = options.plan ? options.plan->size() : cost_of_bound(options.bound).cosets;
  const std::string bound = std::to_string(std::min(options.bound, bound_from_h));
  return (options.plan ? "the plan gives " : "D <= " + bound + " takes about ") +
         with_commas(cosets) + (cosets == 1 ? " coset" : " cosets") +
         (options.output.shard ? "; this shard" : "; this run") + " should take " +
         needs_of_run(options);
}

void require_resources(const ExactOptions& options) {
  require(memory_room() >= memory_needed,
          "out of memory: gen exact needs about " + describe_bytes(memory_needed));
  require_room(options.output.path, cost_of_run(options).bytes);
}

Approaches approaches_to_h(const CosetGraph& graph, unsigned threads) {
  return {graph, std::vector{Vertex{}}, farthest_from_h, threads};
}

}  // namespace

std::optional<std::string> advice_to_use_exact(int bound) {
  if (bound < lowest_exact_bound || bound > bound_from_h) {
    return std::nullopt;
  }
  ExactOptions options;
  options.bound = bound;
  const std::string number = std::to_string(bound);
  return "use gen exact --bound " + number + ", which proves D <= " + number +
         " with no chance of error, in " + needs_of_run(options);
}

void forecast_exact(const ExactOptions& options) {
  File::standard_output().write(forecast(options) + "\n");
  require_resources(options);
}

void require_within_reach(int bound) {
  require(bound >= lowest_exact_bound, "the bound " + std::to_string(bound) +
                                           " is out of reach: gen exact goes down to " +
                                           std::to_string(lowest_exact_bound));
}

std::vector<Centre> make_plan(int bound, unsigned threads, Log& log) {
  log.say("choosing the cosets should take " + describe_seconds(cost_of_bound(bound).plan_seconds) +
          " of CPU time");
  const CosetGraph graph;
  return plan_for(bound, approaches_to_h(graph, threads), threads);
}

void make_exact(ExactOptions options, Log& log) {
  const unsigned threads = options.tables.threads;
  options.tables.ending_length = low_memory_ending_length;
  log.say(forecast(options));
  require_resources(options);

  // Each is made when it is first needed, so that a refusal comes early.
  const CosetGraph graph;
  std::optional<Approaches> to_h;
  std::optional<LoadedTables> solver;
  std::optional<Filler> filler;
  const auto plan = [&] {
    to_h.emplace(approaches_to_h(graph, threads));
    if (options.plan) {
      return *options.plan;
    }
    log.say("choosing the cosets");
    return plan_for(options.bound, *to_h, threads);
  };
  const auto fill = [&](const Centre& centre) {
    if (!filler) {
      solver.emplace(options.tables, log);
      filler.emplace(*to_h, solver->tables(), *options.tables.kernels, threads);
    }
    return filler->fill(centre);
  };
  const std::string note =
      "gen exact " + std::to_string(exact_revision) + ", solver " + std::to_string(solver_revision);
  run_exact({note, plan, fill}, options.output, log);
}

}  // namespace demigod::gen

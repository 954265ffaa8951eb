// gen exact and gen plan
#include "generator/exact/exact.hpp"

#include "generator/exact/plan_file.hpp"
#include "options.hpp"
#include "verifier/text/numbers.hpp"

namespace demigod::gen {
namespace {

constexpr Option bound_to_certify{"bound", "B", "the bound to certify, from 30 down to 25"};

// The cosets of --plan, or its --part of them.
std::vector<Centre> plan_option(const CommandLine& line) {
  std::vector<Centre> plan = read_plan(input_path(path_option(line, "plan").value_or("")));
  const Shard part = part_option(line, "part", plan.size()).value_or(Shard{0, 1, plan.size()});
  require(part.parts <= plan.size(),
          "there are more parts than cosets, of which the plan has " + with_commas(plan.size()));
  const std::span share = std::span(plan).subspan(part.first(), part.end() - part.first());
  return {share.begin(), share.end()};
}

int bound_option(const CommandLine& line) {
  require(line.has("bound"), "--bound is missing");
  const auto bound = static_cast<int>(line.count("bound", 0, max_row_moves).value_or(0));
  require_within_reach(bound);
  return bound;
}

Work plan_exact(const CommandLine& line) {
  require(!line.has("bound") || !line.has("plan"), "give either --bound or --plan");
  require(!line.has("part") || !line.has("shard"), "give either --part or --shard");
  require(!line.has("part") || line.has("plan"), "--part needs --plan, which gen plan writes");
  ExactOptions options;
  if (line.has("plan")) {
    options.plan = plan_option(line);
  } else {
    options.bound = bound_option(line);
  }
  options.output = {path_option(line, "output"), path_option(line, "key"),
                    part_option(line, "shard", 0)};
  options.tables = table_options(line);
  if (line.has("dry-run")) {
    return [options](Log&) { forecast_exact(options); };
  }
  return std::bind_front(make_exact, options);
}

Command exact_command() {
  return {.name = "exact",
          .forms = {"--bound B", "--plan FILE [--part I/K]"},
          .summary = "certify a bound on the cube's diameter with no chance of error",
          .description =
              "Chooses cosets of H, finds words that fill them, and writes an exact certificate "
              "that D <= B. Check it with verify. It needs 9 GB of memory. With --output, the same "
              "command resumes a run that was killed, and a lower --bound extends a finished one.",
          .options = {bound_to_certify,
                      {"plan", "FILE", "fill the cosets that FILE lists, as gen plan prints them"},
                      {"part", "I/K",
                       "fill only part I, from 0, of K of the plan, as a certificate of its own"},
                      option::shard,
                      option::output,
                      option::dry_run,
                      option::key,
                      option::threads,
                      option::cache_dir,
                      option::no_cache,
                      option::portable},
          .examples = {"gen exact --bound 29 --output exact.cert && verify exact.cert",
                       "gen exact --plan exact-26.plan --shard 0/8 --output 0.shard",
                       "gen exact --plan exact-26.plan --part 7/164 | verify - --json > 7.json"},
          .plan = plan_exact};
}

Work plan_plan(const CommandLine& line) {
  return [bound = bound_option(line), threads = threads_option(line)](Log& log) {
    File::standard_output().write(plan_text(make_plan(bound, threads, log)));
  };
}

Command plan_command() {
  return {.name = "plan",
          .forms = {"--bound B"},
          .summary = "print the cosets that gen exact fills for a bound",
          .description =
              "Prints the cosets that gen exact chooses for D <= B, one a line, for gen exact "
              "--plan. The plan for a bound starts with the plans for all higher ones.",
          .options = {bound_to_certify, option::threads},
          .examples = {"gen plan --bound 27 > exact-27.plan"},
          .plan = plan_plan};
}

const Registration exact_registration(exact_command);
const Registration plan_registration(plan_command);

}  // namespace
}  // namespace demigod::gen

// verify: opens the file, asks core/ for the verdict, and prints it.
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "common/delivery.hpp"
#include "common/huge_pages.hpp"
#include "common/input_file.hpp"
#include "common/machine.hpp"
#include "common/unpacked.hpp"
#include "common/version.hpp"
#include "inputs/options.hpp"
#include "inputs/part_reports.hpp"
#include "inputs/preview.hpp"
#include "report/failure.hpp"
#include "report/json.hpp"
#include "report/progress.hpp"
#include "report/report.hpp"
#include "report/usage.hpp"

namespace demigod {
namespace {

InputFile open_file(const std::string& name) {
  return name == "-" ? InputFile() : InputFile(name);
}

// Calls `judge` with a line for its progress, and with settings that show it and mind the memory.
auto watched(const Options& options, const auto& judge) {
  ProgressLine progress(std::cerr, isatty(STDERR_FILENO) == 1);
  Count needed = 0;
  Settings settings = progress.watching(options.settings);
  settings.before_tables = [&](Count bytes) {
    needed = bytes;
    require_room(bytes, memory_room());
    progress.memory(bytes);
  };
  try {
    return judge(progress, settings);
  } catch (const std::bad_alloc&) {
    throw std::runtime_error(needed > 0 ? no_room_for(needed) : "out of memory");
  }
}

Outcome print_verdict(const auto& verdict, const Options& options) {
  if (options.json) {
    print_json(std::cout, verdict, options.demands, options.puzzles);
  } else {
    print_report(std::cout, verdict, options.demands, options.puzzles);
  }
  return verdict.outcome;
}

Outcome check_certificate(const Options& options) {
  InputFile file = open_file(options.files.front());
  Unpacked input(file);
  const auto judge = [&](ProgressLine& progress, const Settings& settings) {
    preview(input, std::bind_front(&ProgressLine::words, &progress));
    return judge_any(input, options.demands, settings,
                     std::bind_front(&ProgressLine::rows, &progress), options.puzzles.finder());
  };
  try {
    return std::visit([&options](const auto& verdict) { return print_verdict(verdict, options); },
                      watched(options, judge));
  } catch (const Fault& fault) {
    print_fault(std::cout, fault, input, options.json);
    return fault.unsupported ? Outcome::error : Outcome::rejected;
  }
}

Outcome combine_reports(const Options& options) {
  std::vector<exact::PartReport> parts;
  for (const std::string& name : options.files) {
    InputFile file = open_file(name);
    std::ranges::move(read_part_reports(file, name), std::back_inserter(parts));
  }
  const auto combine = [&](ProgressLine& /*progress*/, const Settings& settings) {
    return exact::combine(parts, exact::subgroup_h().naming_sets, options.demands, settings);
  };
  return print_verdict(watched(options, combine), options);
}

Outcome run(const Options& options) {
  if (options.help || options.version) {
    std::cout << (options.help ? usage() : version_of("verify"));
    return Outcome::verified;
  }
  print_warning(std::cerr, options.puzzles.warning());
  use_huge_pages();
  return options.combine ? combine_reports(options) : check_certificate(options);
}

}  // namespace
}  // namespace demigod

int main(int argc, char** argv) try {
  using demigod::Outcome;
  std::signal(SIGPIPE, SIG_IGN);  // a closed pipe is then a failed write, reported below
  const std::vector<std::string> words(argv + 1, argv + argc);
  Outcome outcome = Outcome::error;
  try {
    outcome = demigod::run(demigod::read_options(words));
  } catch (const std::exception& error) {
    demigod::print_error(std::cout, error.what(), std::ranges::count(words, "--json") > 0);
  }
  if (!std::cout.flush() || !demigod::is_delivered(STDOUT_FILENO)) {
    std::cerr << "ERROR: the report cannot be written\n";
    outcome = Outcome::error;
  }
  return static_cast<int>(outcome);
} catch (...) {  // as when no memory is left even to word an error
  return static_cast<int>(demigod::Outcome::error);
}

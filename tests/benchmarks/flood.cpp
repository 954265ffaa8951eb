// Usage: flood_benchmark FILE [--threads T]
// Floods the cosets of FILE with the verifier's flood, filled or not. Only the coset and word lines
// count, so FILE need not be signed. Prints a row for each level: the states that are marked, and
// the processor's seconds for that level, which leave out the counting.
#include <ctime>
#include <iostream>
#include <sstream>

#include "verifier/common/huge_pages.hpp"
#include "verifier/common/input_file.hpp"
#include "verifier/common/machine.hpp"
#include "verifier/common/option_parser.hpp"
#include "verifier/common/require.hpp"
#include "verifier/core/exact/judgement.hpp"

namespace demigod {
namespace {

std::stringstream framed(InputFile file) {
  std::stringstream text;
  text << exact::file_kind << " 1\npuzzle " << cube_token << "\n";
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("coset") || line.starts_with("word")) {
      text << line << "\n";
    }
  }
  text << "end\n";
  return text;
}

void run(const CommandLine& line) {
  require(line.operands().size() == 1, "usage: flood_benchmark FILE [--threads T]");
  std::stringstream text = framed(InputFile(line.operands().front()));
  exact::Reader reader{FrameReader(text)};
  use_huge_pages();
  exact::Flood flood(exact::moves_in_h(), threads_option(line));
  std::cout << "coset\tlevel\tmarked\tseconds\n";
  do {
    std::clock_t start = std::clock();
    Settings settings;
    settings.on_level = [&](Count coset, Length level) {
      const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
      std::cout << coset << "\t" << level << "\t" << flood.marked() << "\t" << seconds << std::endl;
      start = std::clock();
    };
    exact::fill(flood, reader, reader.next_coset()->b, settings);
  } while (reader.lines().text() != "end");
}

}  // namespace
}  // namespace demigod

int main(int argc, char** argv) {
  try {
    constexpr std::array options{demigod::Option{"threads", "T", "how many threads to run"}};
    demigod::run(demigod::parse_command_line({argv + 1, argv + argc}, options));
    return 0;
  } catch (const demigod::Fault& fault) {
    std::cerr << fault.reason << ": " << fault.text << "\n";
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
  }
  return 1;
}

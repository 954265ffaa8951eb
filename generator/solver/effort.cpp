#include "effort.hpp"

#include "tables.hpp"

namespace demigod::gen {
namespace {

Effort quick() {
  Effort effort;
  effort.name = "quick";
  effort.limit = 20;
  effort.seconds_per_row = 24e-6;
  effort.shares = {2e-6, 1.8e-5, 1.6e-4, 1e-3, 6.9e-3, 0.043, 0.25, 1};
  return effort;
}

Effort strong() {
  Effort effort;
  effort.name = "strong";
  effort.limit = 19;
  effort.radius = 6;
  effort.full_level = 11;
  effort.promising_length = 16;
  effort.seconds_per_row = 0.29e-3;
  effort.shares = {1.2e-5, 1.37e-4, 1.14e-3, 8.3e-3, 0.051, 0.184, 1, 1};
  return effort;
}

Effort paper(bool low_memory) {
  Effort effort = strong();
  effort.name = "paper";
  effort.radius = max_radius;
  // Every node is worth a visit at a radius of 6 or more. At 5 only the best are, and the score
  // is set to bring the mean length safely below 18.315.
  std::fill(effort.least_score.begin() + 6, effort.least_score.end(), 0);
  effort.least_score[5] = low_memory ? 10 : 16;
  effort.seconds_per_row = 1.44e-3;
  effort.shares = {1.2e-5, 1.58e-4, 1.6e-3, 0.013, 0.1, 0.59, 1, 1};
  return effort;
}

}  // namespace

std::optional<Effort> find_effort(std::string_view name, int ending_length) {
  const bool low_memory = ending_length != full_ending_length;
  for (Effort effort : {quick(), strong(), paper(low_memory)}) {
    if (effort.name == name) {
      effort.seconds_per_row *= low_memory ? 2 : 1;
      return effort;
    }
  }
  return std::nullopt;
}

}  // namespace demigod::gen

#include "parent_batch.hpp"

#include <algorithm>

#include "prefetch.hpp"

namespace demigod::gen {

ParentBatch::ParentBatch(const Tables& tables, const Kernels& kernels)
    : tables_(tables), kernels_(kernels) {
  for (std::size_t symmetry = 0; symmetry < h_symmetry_count; ++symmetry) {
    for (Turn turn = 0; turn < turn_count; ++turn) {
      const Turn before = turn_before(tables.cosets.symmetries[symmetry], turn);
      for (TurnSet part = 0; part < 1U << third; ++part) {
        turns_before_[symmetry][turn / third][part] |= (part >> turn % third & 1) << before;
      }
    }
  }
}

void ParentBatch::look_up() {
  std::array<Cube, capacity> reduced;
  std::array<std::uint32_t, capacity> cosets;
  std::array<std::uint8_t, capacity> symmetries;
  const std::size_t count = size;
  std::copy_n(parents.begin(), count, reduced.begin());
  kernels_.locate(tables_.cosets, {reduced.data(), count}, cosets.data(), symmetries.data());
  const LeadTable table = tables_.leads;
  for (std::size_t i = 0; i < count; ++i) {
    prefetch(table.address(cosets[i]));
  }
  for (std::size_t i = 0; i < count; ++i) {
    const TurnSet turns = table[cosets[i]];
    const auto& before = turns_before_[symmetries[i]];
    leads[i] = before[0][turns % (1U << third)] | before[1][(turns >> third) % (1U << third)] |
               before[2][turns >> 2 * third];
  }
}

}  // namespace demigod::gen

#include "tables.hpp"

#include <algorithm>

#include "generator/system/parallel.hpp"

namespace demigod::gen {
namespace {

// Each builder needs about 30 MB of its own, and the whole must stay within 2.5 GB.
constexpr unsigned max_builders = 4;

template <typename Item>
std::span<Item> take(std::span<std::uint8_t>& memory, std::size_t count) {
  const std::span<Item> items(reinterpret_cast<Item*>(memory.data()), count);
  memory = memory.subspan(items.size_bytes());
  return items;
}

// The largest ball alone takes 268 MB.
int radius_for(int ending_length) {
  return ending_length == full_ending_length ? max_radius : max_radius - 1;
}

}  // namespace

std::size_t Tables::bytes_needed(int ending_length) {
  std::size_t words = 0;
  for (int d = 0; d <= radius_for(ending_length); ++d) {
    words += (1U << ball_size_bits[d]) + (d <= max_sieve_radius ? 1U << sieve_size_bits[d] : 0);
  }
  return words * sizeof(std::uint64_t) + list_group_count * sizeof(ListGroup) +
         ending_list_bytes(ending_length) + LeadTable::bytes_needed;
}

Tables::Tables(int length, std::span<std::uint8_t> memory)
    : ending_length(length),
      radius(radius_for(length)),
      parts(length),
      sieve_keys(cosets.symmetries, parts.tails) {
  for (int d = 0; d <= max_sieve_radius; ++d) {
    phase2.sieves[d] = Filter(take<std::uint64_t>(memory, 1U << sieve_size_bits[d]));
  }
  for (int d = 0; d <= radius; ++d) {
    phase2.balls[d] = Filter(take<std::uint64_t>(memory, 1U << ball_size_bits[d]));
  }
  endings.groups = take<ListGroup>(memory, list_group_count);
  endings.lists = take<std::uint8_t>(memory, ending_list_bytes(length));
  leads.bytes = take<std::uint8_t>(memory, LeadTable::bytes_needed);
}

void Tables::build_endings_and_filters(const Kernels& kernels, unsigned threads) const {
  EndingBuilder builder(cosets, parts, endings);
  std::vector<std::function<void()>> jobs;  // the longest first
  for (int d = radius; d >= 0; --d) {
    jobs.emplace_back([&, d] { fill_ball(kernels, d, phase2.balls[d]); });
  }
  for (int d = max_sieve_radius; d >= 0; --d) {
    jobs.emplace_back([&, d] { fill_sieve(kernels, sieve_keys, d, phase2.sieves[d]); });
  }
  for (std::uint32_t twist_class = 0; twist_class < twist_class_count; ++twist_class) {
    jobs.emplace_back([&builder, twist_class] { builder.fill_class(twist_class); });
  }
  for_each_in_parallel(jobs.size(), std::min(threads, max_builders),
                       [&jobs](std::size_t job) { jobs[job](); });
}

void Tables::build(const Kernels& kernels, unsigned threads) const {
  build_endings_and_filters(kernels, threads);
  const LeadBuilder builder(kernels, cosets, endings, leads);
  for_each_in_parallel(twist_class_count, std::min(threads, max_builders),
                       [&builder](std::size_t twist_class) { builder.fill_class(twist_class); });
}

}  // namespace demigod::gen

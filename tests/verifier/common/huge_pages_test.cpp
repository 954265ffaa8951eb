// The memory of the floods' tables.
#include "verifier/common/huge_pages.hpp"

#include <fstream>
#include <iterator>
#include <memory_resource>

#include "../support.hpp"

namespace demigod::testing {
namespace {

std::ptrdiff_t occurrences(const std::string& word, const std::string& path) {
  std::ifstream file(path);
  return std::count(std::istream_iterator<std::string>(file), {}, word);
}

// Linux flags a mapping with "hg" once huge pages are asked for.
std::ptrdiff_t mappings_that_ask() {
  return occurrences("hg", "/proc/self/smaps");
}

bool system_has_huge_pages() {
  return occurrences("AnonHugePages:", "/proc/meminfo") > 0;
}

}  // namespace

TEST_CASE("a table asks for huge pages and starts on one") {
  std::pmr::memory_resource* const usual = std::pmr::get_default_resource();
  use_huge_pages();
  const std::ptrdiff_t before = mappings_that_ask();
  {
    const std::pmr::vector<char> table(70'000'000);
    CHECK(reinterpret_cast<std::uintptr_t>(table.data()) % (2 << 20) == 0);
    CHECK(table.get_allocator().resource()->is_equal(*std::pmr::get_default_resource()));
    CHECK(!table.get_allocator().resource()->is_equal(*usual));
    CHECK((mappings_that_ask() > before) == system_has_huge_pages());
  }
  std::pmr::set_default_resource(usual);
}

}  // namespace demigod::testing

// The memory of the floods' tables.
#include "verifier/common/huge_pages.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <memory_resource>

#include "../support.hpp"

namespace demigod::testing {
namespace {

// Linux flags a mapping with "hg" once huge pages are asked for.
int mappings_that_ask() {
  std::ifstream mappings("/proc/self/smaps");
  return static_cast<int>(std::count(std::istream_iterator<std::string>(mappings), {}, "hg"));
}

}  // namespace

TEST_CASE("a table asks for huge pages and starts on one") {
  std::pmr::memory_resource* const usual = std::pmr::get_default_resource();
  use_huge_pages();
  const int before = mappings_that_ask();
  {
    const std::pmr::vector<char> table(70'000'000);
    CHECK(reinterpret_cast<std::uintptr_t>(table.data()) % (2 << 20) == 0);
    CHECK(table.get_allocator().resource()->is_equal(*std::pmr::get_default_resource()));
    CHECK(!table.get_allocator().resource()->is_equal(*usual));
    CHECK((mappings_that_ask() > before) ==
          std::filesystem::exists("/sys/kernel/mm/transparent_hugepage"));
  }
  std::pmr::set_default_resource(usual);
}

}  // namespace demigod::testing

#include "huge_pages.hpp"

#include <sys/mman.h>

#include <memory_resource>

namespace demigod {
namespace {

class HugePages : public std::pmr::memory_resource {
  static constexpr std::size_t page_bytes = std::size_t{2} << 20;

  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
    void* block = std::pmr::new_delete_resource()->allocate(bytes, page_bytes);
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);
#endif
    return block;
  }

  void do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) override {
    std::pmr::new_delete_resource()->deallocate(block, bytes, page_bytes);
  }

  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
    return this == &other;
  }
};

}  // namespace

void use_huge_pages() {
  static HugePages pages;
  std::pmr::set_default_resource(&pages);
}

}  // namespace demigod

// Asks the system for huge pages, on which a large table is quicker to read at random.
#pragma once

namespace demigod {

// From now on, for every std::pmr::vector. It is only a hint, and changes no result.
void use_huge_pages();

}  // namespace demigod

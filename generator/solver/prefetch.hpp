// The one way in which the solver asks for memory ahead of time.
#pragma once

namespace demigod::gen {

// Each line is read once, and a burst of them would overflow the nearest cache. So the hint is for
// the outer ones.
inline void prefetch(const void* address) {
  __builtin_prefetch(address, 0, 1);
}

}  // namespace demigod::gen

// Lists a coset's long words by the million, from the solver's table of endings. The table cuts
// its longest lists short, so these are most of the words, and not all.
#pragma once

#include <functional>
#include <vector>

#include "coset_word.hpp"
#include "generator/solver/kernels.hpp"
#include "generator/solver/tables.hpp"

namespace demigod::gen {

// Gives `visit` the canonical words of `length` moves that take `start` into H, one opening of two
// moves at a time, until it returns false. Each ends in a quarter turn of a side, and stands also
// for its twin. The length must exceed an ending's by 3 or more.
void visit_long_words(const Tables& tables, const Kernels& kernels, unsigned threads,
                      const Cube& start, int length,
                      const std::function<bool(std::vector<CosetWord>&)>& visit);

// The word that ends the other way.
CosetWord twin_of(CosetWord word);

}  // namespace demigod::gen

// Marks the states of H, level by level. See docs/exact.md, "The flood".
#pragma once

#include <bit>
#include <memory_resource>

#include "../parallel.hpp"
#include "layout.hpp"

namespace demigod::exact {

// Bit i of a cell is 1 if the state at that place is marked. Below, a | b is the union of two sets
// of bits, a & b is their intersection, and a << k and a >> k move each bit up or down by k.
using Cell = std::uint64_t;
using Cells = std::pmr::vector<Cell>;  // all the rows of a table, end to end
using Row = std::span<Cell>;  // to change a cell of a row, even of a `const` one, changes the table

constexpr Cell full_cell = (Cell{1} << cell_bits) - 1;

// Bit i of the result is bit i + shift, modulo 60, of the cell.
inline Cell rotated(Cell cell, unsigned shift) {
  return (cell >> shift | cell << (cell_bits - shift)) & full_cell;
}

inline bool is_full(std::span<const Cell> cells) {
  return std::ranges::all_of(cells, [](Cell cell) { return cell == full_cell; });
}

inline Count marks_in(std::span<const Cell> cells) {
  Count count = 0;
  for (const Cell cell : cells) {
    // popcount is the number of bits that are 1. Most cells are full, which is quicker to see.
    count += cell == full_cell ? cell_bits : std::popcount(cell);
  }
  return count;
}

class Flood {
 public:
  // The inverse of each of the moves must be among them.
  Flood(std::span<const Move> h_moves, unsigned threads) : threads_(threads), layout_(h_moves) {
    for (const Move& move : h_moves) {
      actions_.push_back(layout_.action_of(move.permutation));
    }
  }

  // Starts a coset, with nothing marked.
  void clear() {
    std::ranges::fill(marks_, 0);
    new_marks_.clear();
  }

  void mark(const Permutation& h) { mark_place(layout_.place_of(h)); }

  // Goes up one level: marks the product of each state that is marked now with each H-move.
  // The two ways to do that give the same marks. The first is the faster while they are few.
  void step() {
    if (lists_all_new_marks()) {
      step_from_the_list();
    } else if (!is_full(marks_)) {
      std::swap(marks_, last_level_);
      in_parallel(layout_.rows(), threads_, [&](std::size_t row) { step_into_row(row); });
    }
  }

  // How many states are marked.
  [[nodiscard]] Count marked() const { return marks_in(marks_); }

 private:
  [[nodiscard]] Row row_of(Cells& table, std::size_t row) const {
    return std::span(table).subspan(row * layout_.columns(), layout_.columns());
  }

  // Once the list has grown too long it stays as it is, until the next coset.
  [[nodiscard]] bool lists_all_new_marks() const { return new_marks_.size() <= longest_list_; }

  void mark_place(const Place& place) {
    Cell& cell = row_of(marks_, place.row)[place.column];
    const Cell bit = Cell{1} << place.bit;
    const bool is_new = (cell & bit) == 0;
    if (is_new && lists_all_new_marks()) {
      new_marks_.push_back(place);
    }
    cell |= bit;
  }

  // The products of all older marks are marked already.
  void step_from_the_list() {
    std::vector<Place> sources;
    std::swap(sources, new_marks_);  // so the marks that this step makes go on a fresh list
    for (const Place& source : sources) {
      for (const Action& action : actions_) {
        mark_place(action.after(source));
      }
    }
  }

  // Marks each h of the row if h, or some h m, was marked at the last level. That is the same as
  // marking products, since h is the product of h m with the inverse of m, which is an H-move too.
  void step_into_row(std::size_t row) {
    const Row target = row_of(marks_, row);
    std::ranges::copy(row_of(last_level_, row), target.begin());
    for (const Action& action : actions_) {
      if (is_full(target)) {
        return;
      }
      const Row source = row_of(last_level_, action.row[row]);
      const unsigned shift = action.shift[row];
      for (std::size_t column = 0; column < source.size(); ++column) {
        target[action.column_before[column]] |= rotated(source[column], shift);
      }
    }
  }

  unsigned threads_;
  Layout layout_;
  std::vector<Action> actions_;
  Cells marks_ = Cells(layout_.rows() * layout_.columns());
  Cells last_level_ = Cells(marks_.size());
  std::vector<Place> new_marks_;  // those made since the last step began
  std::size_t longest_list_ = marks_.size() / 100;
};

}  // namespace demigod::exact

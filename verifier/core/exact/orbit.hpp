// Numbers the images of a list of stickers, so that a move can act on them through a table.
#pragma once

#include <boost/container_hash/hash.hpp>
#include <unordered_map>

#include "subgroup.hpp"

namespace demigod::exact {

using Number = std::uint16_t;       // no orbit here has more than 20,160 members
using Table = std::vector<Number>;  // a function of the members of an orbit, by their numbers

// Two lists count as the same member if this function makes them equal, as as_set does for sets.
using NormalForm = std::function<Positions(Positions)>;

// The normal form under which the order matters.
inline Positions as_list(Positions list) {
  return list;
}

// All the images of `stickers` under the group that some moves generate, in ascending order.
class Orbit {
 public:
  Orbit(Positions stickers, std::span<const Move> generators, NormalForm normal_form)
      : stickers_(std::move(stickers)), normal_form_(std::move(normal_form)) {
    std::set<Positions> found;
    std::vector<Positions> waiting = {stickers_};
    while (!waiting.empty()) {
      const Positions member = normal_form_(waiting.back());
      waiting.pop_back();
      if (!found.contains(member)) {
        found.insert(member);
        for (const Move& move : generators) {
          waiting.push_back(image(member, move.permutation));
        }
      }
    }
    for (const Positions& member : found) {
      numbers_[member] = static_cast<Number>(members_.size());
      members_.push_back(member);
    }
  }

  [[nodiscard]] std::size_t size() const { return members_.size(); }
  [[nodiscard]] const std::vector<Positions>& members() const { return members_; }

  // The number of the image of the stickers under x. Throws if that is not in the orbit.
  [[nodiscard]] Number number(const Permutation& x) const { return number_of(image(stickers_, x)); }

  // Entry i is the number of the image of member i under x.
  [[nodiscard]] Table table(const Permutation& x) const {
    Table result;
    for (const Positions& member : members_) {
      result.push_back(number_of(image(member, x)));
    }
    return result;
  }

 private:
  [[nodiscard]] Number number_of(Positions list) const {
    return numbers_.at(normal_form_(std::move(list)));
  }

  Positions stickers_;
  NormalForm normal_form_;
  std::vector<Positions> members_;
  std::unordered_map<Positions, Number, boost::hash<Positions>> numbers_;
};

}  // namespace demigod::exact

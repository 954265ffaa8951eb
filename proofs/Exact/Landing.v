(* Plays a word on 24 stickers alone, in machine integers. They show whether a state lies in H, and
   give its place in the flood. This file holds no proofs. *)
From Coq Require Import Uint63 PArray.
From mathcomp Require Import all_ssreflect.
From Demigod Require Import Cube.Model Exact.Subgroup Exact.Arrays Exact.FloodPlaces.

Set Implicit Arguments.
Unset Strict Implicit.
Unset Printing Implicit Defensive.

Definition as_ints : seq nat -> seq int := map int_of_nat.

(* Where a state has the first stickers of its pieces, and the second ones of the middle edges. *)
Record landing := Landing {
  corners_at : seq int; outer_at : seq int; middle_at : seq int; backs_at : seq int }.

Definition middle_backs : seq nat := drop 4 middle_set.

Definition landing_of (s : state) : landing :=
  let at_ places := as_ints (compose places s) in
  Landing (at_ corner_set) (at_ outer_edges) (at_ middle_edges) (at_ middle_backs).

(* Moves *)

Definition move_table (m : state) : array int :=
  init_ints 54 (fun i => int_of_nat (nth 0 m (nat_of_int i))).

Fixpoint carry (word : seq (array int)) (sticker : int) : int :=
  if word is m :: rest then carry rest m.[sticker] else sticker.

Fixpoint carry_four (word : seq (array int)) (a b c d : int) (others : seq int) : seq int :=
  if word is m :: rest then carry_four rest m.[a] m.[b] m.[c] m.[d] others
  else [:: a, b, c, d & others].

(* As [map (carry word)], but the processor can work on four stickers at once. *)
Fixpoint carry_all (word : seq (array int)) (stickers : seq int) : seq int :=
  if stickers is [:: a, b, c, d & rest] then carry_four word a b c d (carry_all word rest)
  else map (carry word) stickers.

Definition landing_after (l : landing) (word : seq (array int)) : landing :=
  Landing (carry_all word (corners_at l)) (carry_all word (outer_at l))
          (carry_all word (middle_at l)) (carry_all word (backs_at l)).

(* H *)

Definition corner_mask : int := mask_of corner_set.
Definition middle_mask : int := mask_of middle_set.
Definition edge_mask : int := mask_of edge_set.

Definition lands_in_h (l : landing) : bool :=
  [&& all (bit corner_mask) (corners_at l), all (bit middle_mask) (middle_at l ++ backs_at l)
    & all (bit edge_mask) (outer_at l ++ middle_at l)].

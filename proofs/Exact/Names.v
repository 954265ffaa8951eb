(* Numbers for the names of the cosets, and tables for what a permutation does to those numbers.
   Each number and each table has a test, and NamesSound.v relies on those tests alone. *)
From Coq Require Import Uint63 PArray.
From mathcomp Require Import all_ssreflect.
From Demigod Require Import Cube.Model Exact.Subgroup Exact.Arrays.

Set Implicit Arguments.
Unset Strict Implicit.
Unset Printing Implicit Defensive.

(* One set of stickers *)

(* Where the stickers of a set lie, in ascending order. *)
Definition way := seq nat.

Definition placed (s : state) (places : seq nat) : way := sort leq (compose places s).

(* The ways in which moves can place a set, and in the same order their masks, which are quicker to
   compare. *)
Record numbering := Numbering { ways : array way; masks : seq int }.

Fixpoint explore (fuel : nat) (seen : seq int) (found waiting : seq way) : numbering :=
  match fuel, waiting with
  | fuel'.+1, w :: rest =>
    if mask_of w \in seen then explore fuel' seen found rest else
    explore fuel' (mask_of w :: seen) (w :: found) ([seq placed m w | m <- move_states] ++ rest)
  | _, _ => Numbering (array_of_seq [::] found) seen
  end.

(* No set has more than the 3^7 ways of the corners, and each way is met once for each move. *)
Definition numbering_of (places : seq nat) : numbering :=
  explore (size move_states * 3 ^ 7).+1 [::] [::] [:: placed identity places].

Section OneSet.

Variable n : numbering.

Definition way_count : int := length (ways n).

Definition number (w : way) : int := int_of_nat (index (mask_of w) (masks n)).

Definition is_number (w : way) (i : int) : bool := (i <? way_count)%uint63 && ((ways n).[i] == w).

Definition table_of (s : state) : array int :=
  init_ints way_count (fun i => number (placed s (ways n).[i])).

Definition is_table (s : state) (table : array int) : bool :=
  all_range way_count (fun i => is_number (placed s (ways n).[i]) table.[i]).

Definition chain_tables (first second : array int) : array int :=
  init_ints way_count (fun i => second.[first.[i]]).

End OneSet.

(* The three sets together *)

Definition parts (A : Type) : Type := A * A * A.
Definition twist (A : Type) (p : parts A) : A := p.1.1.
Definition slice (A : Type) (p : parts A) : A := p.1.2.
Definition flip (A : Type) (p : parts A) : A := p.2.

Definition name := parts int.

(* What one permutation does to names. *)
Definition action := parts (array int).

Definition act_on (a : action) (c : name) : name :=
  ((twist a).[twist c], (slice a).[slice c], (flip a).[flip c]).

(* The argument keeps the extracted program from doing this work when it starts. *)
Definition make_numberings (_ : unit) : parts numbering :=
  (numbering_of corner_set, numbering_of middle_set, numbering_of edge_set).

Section ThreeSets.

Variable ns : parts numbering.

Definition is_name (s : state) (c : name) : bool :=
  [&& is_number (twist ns) (placed s corner_set) (twist c),
      is_number (slice ns) (placed s middle_set) (slice c)
    & is_number (flip ns) (placed s edge_set) (flip c)].

Definition name_of (s : state) : name :=
  (number (twist ns) (placed s corner_set), number (slice ns) (placed s middle_set),
   number (flip ns) (placed s edge_set)).

Definition action_of (s : state) : action :=
  (table_of (twist ns) s, table_of (slice ns) s, table_of (flip ns) s).

Definition is_action (s : state) (a : action) : bool :=
  [&& is_table (twist ns) s (twist a), is_table (slice ns) s (slice a)
    & is_table (flip ns) s (flip a)].

(* The action of [first], and then of [second]. *)
Definition chain (first second : action) : action :=
  (chain_tables (twist ns) (twist first) (twist second),
   chain_tables (slice ns) (slice first) (slice second),
   chain_tables (flip ns) (flip first) (flip second)).

End ThreeSets.

(* Conjugating by a symmetry that passes this test acts on names as multiplying by it does. *)
Definition fixes_sets (s : state) : bool :=
  all (fun places => perm_eq (compose places s) places) name_sets.

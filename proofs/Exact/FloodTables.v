(* The places of the states of H, and what the H-moves do to them. See docs/exact.md, "The flood".
   Nothing is proved of how the tables are built: [tables_ok] tests all that the proofs use. *)
From Coq Require Import Uint63 PArray.
From mathcomp Require Import all_ssreflect.
From Demigod Require Import Cube.Model Exact.Subgroup Exact.Arrays Exact.FloodPlaces Exact.Landing.

Set Implicit Arguments.
Unset Strict Implicit.
Unset Printing Implicit Defensive.

Definition rows : int := 16128%uint63.
Definition columns : int := 20160%uint63.

(* Rotates five corners, the other three, and the middle edges. Sixty spins change nothing. *)
Definition spin (way : seq nat) : seq nat :=
  if way is [:: a; b; c; d; e; f; g; h; i; j; k; l] then [:: b; c; d; e; a; g; h; f; j; k; l; i]
  else way.

(* Bit b of a row stands for the row's way after b spins. *)
Definition spun (b : int) (way : seq nat) : seq nat := fold_range b (fun way _ => spin way) way.

(* A spot is a row and a bit, in one integer. *)
Definition spot (r b : int) : int := (lsl r 6 + b)%uint63.
Definition spot_row (p : int) : int := lsr p 6.
Definition spot_bit (p : int) : int := (p land 63)%uint63.

(* An H-move: where it sends bit 0 of each row, and each column; and the columns' way back. *)
Record h_move := HMove {
  move_state : state; spot_after : array int; column_after : array int; column_before : array int }.

Record tables := Tables {
  row_ways : array (seq nat); column_ways : array (seq nat); spots : array int;
  h_moves : seq h_move }.

(* Looking up a way *)

(* The top bit of y - x says whether y < x, with no branch. *)
Fixpoint count_below (x : int) (s : seq int) (count : int) : int :=
  if s is y :: rest then count_below x rest (count + lsr (y - x) 62)%uint63 else count.

(* The number of a list of n entries among its rearrangements, in lexicographic order, as the last
   digits of a number that starts with [high]. *)
Fixpoint rank (high n : int) (s : seq int) : int :=
  if s is x :: rest then rank (count_below x rest (high * n)) (n - 1) rest else high.

Definition key_at (corners middle : seq int) : int := rank (rank 0 8 corners) 4 middle.
Definition column_at (outer : seq int) : int := lsr (rank 0 8 outer) 1.

Definition row_key (way : seq nat) : int := key_at (as_ints (take 8 way)) (as_ints (drop 8 way)).
Definition spot_of (t : tables) (way : seq nat) : int := (spots t).[row_key way].
Definition column_of (way : seq nat) : int := column_at (as_ints way).

(* Building *)

Definition least_first (s : seq nat) : bool := all (leq (head 0 s)) s.

Definition turned_least_first (s : seq nat) : seq nat := rot (index (foldr minn 54 s) s) s.

(* The same for all the spins of the corners. *)
Definition corners_key (c : seq nat) : int :=
  rank 0 8 (as_ints (turned_least_first (take 5 c) ++ turned_least_first (drop 5 c))).

Definition keeps_middle (m : state) : bool := compose middle_edges m == middle_edges.

(* The three turns of U, and the three of D. *)
Definition layer_moves : seq state := filter keeps_middle move_states.

(* The rows come in sixteens, which the turns of U and D take to each other with no spin. *)
Definition build_row_ways (_ : unit) : array (seq nat) :=
  let turns := [seq compose u d | u <- identity :: take 3 layer_moves,
                                  d <- identity :: drop 3 layer_moves] in
  let leads c := [&& least_first (take 5 c), least_first (drop 5 c)
                   & all (fun u => corners_key c <=? corners_key (compose c u))%uint63 turns] in
  let ms := filter least_first (permutations middle_edges) in
  let firsts := [seq c ++ m | c <- filter leads (permutations corner_set), m <- ms] in
  array_of_seq [::] [seq compose way u | way <- firsts, u <- turns].

Definition build_spots (ways : array (seq nat)) : array int :=
  let add r '(way, found) b := (spin way, (row_key way, spot r b) :: found) in
  overwrite (init_ints (rows * 60) (fun=> 0%uint63))
    (fold_range rows (fun found r => (fold_range 60 (add r) (ways.[r], found)).2) [::]).

Definition build_column_ways (_ : unit) : array (seq nat) :=
  overwrite (init columns [::] (fun=> [::])) [seq (column_of e, e) | e <- permutations outer_edges].

Definition build_move (t : tables) (m : state) : h_move :=
  let after := init_ints columns (fun c => column_of (compose (column_ways t).[c] m)) in
  HMove m (init_ints rows (fun r => spot_of t (compose (row_ways t).[r] m))) after (inverted after).

Definition build_tables (u : unit) : tables :=
  let ways := build_row_ways u in
  let with_moves := Tables ways (build_column_ways u) (build_spots ways) in
  let side_moves := [seq m <- move_states | in_h m && ~~ keeps_middle m] in
  with_moves (map (build_move (with_moves [::])) (layer_moves ++ side_moves)).

(* Testing *)

Definition is_spot (t : tables) (p : int) (way : seq nat) : bool :=
  [&& spot_row p <? rows, spot_bit p <? 60
    & way == spun (spot_bit p) (row_ways t).[spot_row p]]%uint63.

Definition is_column (t : tables) (c : int) (way : seq nat) : bool :=
  (c <? columns)%uint63 && (take 6 way == take 6 (column_ways t).[c]).

Definition move_ok (t : tables) (m : h_move) : bool :=
  let s := move_state m in
  [&& s \in move_states, in_h s,
      all_range rows (fun r => is_spot t (spot_after m).[r] (compose (row_ways t).[r] s))
    & all_range columns (fun c =>
        is_column t (column_after m).[c] (compose (column_ways t).[c] s))].

Definition rows_found (t : tables) (cs ms : seq (seq nat)) : bool :=
  all (fun c => all (fun m => let way := c ++ m in is_spot t (spot_of t way) way) ms) cs.

Definition columns_found (t : tables) (es : seq (seq nat)) : bool :=
  all (fun e => is_column t (column_of e) e) es.

(* Every state of H has a place, and each move's table agrees with the move. *)
Definition tables_ok (t : tables) : bool :=
  [&& rows_found t (permutations corner_set) (permutations middle_edges),
      columns_found t (permutations outer_edges) & all (move_ok t) (h_moves t)].

Definition make_tables (u : unit) : option tables :=
  let t := build_tables u in if tables_ok t then Some t else None.

(* Marks the states of H, level by level, after verifier/core/exact/flood.hpp.
   This file holds no proofs. *)
From Coq Require Import ZArith Uint63 PArray.
From mathcomp Require Import all_ssreflect.
From Demigod Require Import Exact.Arrays Exact.Landing Exact.FloodTables Exact.Waiting.

Set Implicit Arguments.
Unset Strict Implicit.
Unset Printing Implicit Defensive.

Local Open Scope uint63_scope.

(* A word holds 60 marks. Its three other bits may repeat the first three, and are not counted. *)
Definition all_bits : int := 0xfffffffffffffff.
Definition is_full (w : int) : bool := w land all_bits =? all_bits.

(* A row has a word for each column. While few are not zero, [support] lists their columns, some
   of them twice. *)
Record row := Row { words : array int; support : option (seq int) }.

Definition few : int := 1000.

(* One step *)

(* What a row takes from the row to which an H-move sends it. A product is quicker than a shift. *)
Record source := Source {
  source_words : array int; source_support : option (seq int);
  source_column : array int; column_back : array int; turn : int; factor_back : int }.

Definition source_of (before : array row) (r : int) (m : h_move) : source :=
  let p := (spot_after m).[r] in
  let from := before.[spot_row p] in
  Source (words from) (support from) (column_after m) (column_before m)
         (spot_bit p) (lsl 1 (60 - spot_bit p)).

Definition fetch (s : source) (c : int) : int := (source_words s).[(source_column s).[c]].

(* Marks h if h m was marked. *)
Definition pull (s : source) (c : int) : int :=
  let w := fetch s c in lsr w (turn s) lor (w * factor_back s).

Definition gather_ten (u1 u2 u3 d1 d2 d3 s1 s2 s3 s4 : source) (old : array int) : array int :=
  init_ints columns (fun c =>
    let w := old.[c] in
    if is_full w then w else
    let w := w lor fetch u1 c lor fetch u2 c lor fetch u3 c
               lor fetch d1 c lor fetch d2 c lor fetch d3 c in
    if is_full w then w else w lor pull s1 c lor pull s2 c lor pull s3 c lor pull s4 c).

(* The tables are so built that there are ten sources, and the first six need no turn. *)
Definition gather (sources : seq source) (old : array int) : array int :=
  if sources is [:: u1; u2; u3; d1; d2; d3; s1; s2; s3; s4] then
    if all (fun s => turn s =? 0) [:: u1; u2; u3; d1; d2; d3]
    then gather_ten u1 u2 u3 d1 d2 d3 s1 s2 s3 s4 old else old
  else old.

Definition add_sparse (found : changes) (s : source) : changes :=
  let add found c' := let c := (column_back s).[c'] in (c, pull s c) :: found in
  foldl add found (odflt [::] (source_support s)).

Definition support_with (found : changes) (old : array int) (used : seq int) : option (seq int) :=
  let used := foldl (fun used '(c, _) => if old.[c] =? 0 then c :: used else used) used found in
  if foldl (fun n _ => n + 1) 0 used <=? few then Some used else None.

Definition add_changes (found : changes) (own : row) : row :=
  if found is [::] then own else
  Row (edit (fun marks w => w lor marks) (words own) found)
      (obind (support_with found (words own)) (support own)).

Definition step_row (ms : seq h_move) (before : array row) (marks : changes) (r : int) : row :=
  let sources := map (source_of before r) ms in
  if all (fun s => source_support s) sources
  then add_changes (foldl add_sparse marks sources) before.[r]
  else add_changes marks (Row (gather sources (words before.[r])) None).

(* The flood *)

(* This level's table is still to be built: from an earlier one, from the moves that step from it,
   and from the marks of some words. So no mark costs a copy of a row. *)
Record flood := Flood { previous : array row; stepping : seq h_move; unbuilt : waiting }.

(* So many marks take 110 MB. *)
Definition most_waiting : int := 12000000.

Definition blank_row (_ : unit) : row := Row (init_ints columns (fun=> 0)) (Some [::]).

Definition table_of (f : flood) : array row :=
  let shelved := all_shelves (unbuilt f) in
  let before := previous f in
  let ms := stepping f in
  init rows (blank_row tt) (fun r => step_row ms before (changes_in shelved r) r).

Definition flood_start (_ : unit) : flood :=
  let blank := blank_row tt in Flood (init rows blank (fun=> blank)) [::] none_waiting.

(* Goes up one level. *)
Definition flood_step (t : tables) (f : flood) : flood :=
  Flood (table_of f) (h_moves t) none_waiting.

(* Stays at this level. *)
Definition make_room (f : flood) : flood :=
  if held (unbuilt f) =? most_waiting then Flood (table_of f) [::] none_waiting else f.

Definition put (r mark : int) (f : flood) : flood :=
  Flood (previous f) (stepping f) (add_waiting r mark (unbuilt f)).

(* Marks a state of H at this level. *)
Definition flood_mark (t : tables) (l : landing) (f : flood) : flood :=
  let p := (spots t).[key_at (corners_at l) (middle_at l)] in
  put (spot_row p) (spot (column_at (outer_at l)) (spot_bit p)) (make_room f).

Definition row_is_full (a : array int) : bool := all_range columns (fun c => is_full a.[c]).

Definition count_missing (a : array int) (n : int) : int :=
  fold_range columns (fun n c => n + (60 - popcount (a.[c] land all_bits))) n.

(* How many states of H are not marked at this level. It takes as long as a step. *)
Definition unmarked (f : flood) : N :=
  let table := table_of f in
  if all_range rows (fun r => row_is_full (words table.[r])) then N0
  else Npos (Z.to_pos (to_Z (fold_range rows (fun n r => count_missing (words table.[r]) n) 0))).

(* Holds the marks of a level's words until the level's table is built. They come by the million,
   and OCaml's collector is slow over long lists, so all but the latest are packed into arrays. *)
From Coq Require Import ZArith Uint63 ZifyUint63 PArray.
From mathcomp Require Import all_ssreflect zify.
From Demigod Require Import Exact.Arrays Exact.FloodTables.

Set Implicit Arguments.
Unset Strict Implicit.
Unset Printing Implicit Defensive.

Local Open Scope uint63_scope.

(* Columns, each with marks to add to it. *)
Definition changes := seq (int * int).

(* A mark in a row is the [spot] of its column and its bit. *)
Definition change_of (mark : int) : int * int := (spot_row mark, lsl 1 (spot_bit mark)).
Definition no_mark : int := spot 0 63.

(* For each row, some marks. *)
Definition shelf := array (array int).

(* Each of the latest marks comes with its row. *)
Record waiting := Waiting { latest : seq (int * int); shelves : seq shelf; held : int }.

Definition none_waiting : waiting := Waiting [::] [::] 0.

Definition shelf_of (marks : seq (int * int)) : shelf :=
  let by_row := edit cons (init rows [::] (fun=> [::])) marks in
  init rows (array_of_seq no_mark [::]) (fun r => array_of_seq no_mark by_row.[r]).

Definition all_shelves (w : waiting) : seq shelf := shelf_of (latest w) :: shelves w.

(* A shelf takes 2^18 marks. *)
Definition add_waiting (r mark : int) (w : waiting) : waiting :=
  let more := Waiting ((r, mark) :: latest w) (shelves w) (held w + 1) in
  if held more land 0x3ffff =? 0 then Waiting [::] (all_shelves more) (held more) else more.

Definition changes_in (ss : seq shelf) (r : int) : changes :=
  let add (s : shelf) found :=
    let marks := s.[r] in
    fold_range (length marks) (fun found i => change_of marks.[i] :: found) found in
  foldr add [::] ss.

(* Only marks that were put in come out. *)

Lemma change_of_spot c b : c <? columns -> b <? 60 -> change_of (spot c b) = (c, lsl 1 b).
Proof.
rewrite /change_of /spot_row /spot_bit /spot /columns => lt_c lt_b.
have value : to_Z (lsl c 6 + b) = (to_Z c * 64 + to_Z b)%Z.
  by rewrite add_spec lsl_spec -[(2 ^ to_Z _)%Z]/64%Z; lia.
congr (_, lsl 1 _); apply: to_Z_inj.
  by rewrite lsr_spec value -[(2 ^ to_Z _)%Z]/64%Z; lia.
by rewrite land_spec' (Z.land_ones _ 6) // value -[(2 ^ _)%Z]/64%Z; lia.
Qed.

Section Kept.

Variable P : int -> int * int -> Prop.
Hypothesis empty_ok : forall r c, P r (c, 0).

Definition shelf_holds (s : shelf) : Prop := forall r i, P r (change_of s.[r].[i]).

Definition all_waiting (w : waiting) : Prop :=
  (forall r mark, (r, mark) \in latest w -> P r (change_of mark)) /\
  List.Forall shelf_holds (shelves w).

Lemma none_waiting_holds : all_waiting none_waiting.
Proof. by split; last constructor. Qed.

Lemma all_shelves_hold w : all_waiting w -> List.Forall shelf_holds (all_shelves w).
Proof.
case=> listed older; apply: List.Forall_cons older => r i; rewrite /shelf_of; cbv zeta.
pose Q mark := P r (change_of mark); have none : Q no_mark by exact: empty_ok.
have packed s := @array_of_seq_ind _ Q no_mark s i none.
move: rows => n; rewrite get_initE; case: ifP => _; last by refine (packed [::] _); constructor.
set marks := (edit _ _ _).[r]; refine (packed marks _); rewrite {packed}/marks.
have kept := @edit_ind _ _ (List.Forall Q) cons (init n [::] (fun=> [::])).
refine (kept (latest w) r _ _) => {kept} [|mark marks /listed new earlier]; last by constructor.
by rewrite get_initE if_same; constructor.
Qed.

Lemma add_waiting_holds r mark w :
  P r (change_of mark) -> all_waiting w -> all_waiting (add_waiting r mark w).
Proof.
move=> new [listed older]; rewrite /add_waiting; set more := Waiting _ _ (held w + 1); cbv zeta.
have holds : all_waiting more by split=> // r' mark' /predU1P[[-> ->] | /listed].
by case: ifP => _; [split; [by [] | exact: all_shelves_hold holds] | exact: holds].
Qed.

Lemma changes_in_hold ss r : List.Forall shelf_holds ss -> {in changes_in ss r, forall c, P r c}.
Proof.
elim=> // s rest holds _; rewrite /changes_in; cbn [foldr]; move: (foldr _ _ _) => found IH.
apply: (@fold_range_ind _ (fun found : changes => {in found, forall c, P r c})) => // more i _ ok c.
by case/predU1P=> [-> | /ok //]; apply: holds.
Qed.

End Kept.

(* What the soundness of both kinds of certificate needs of the reader and the verdict. *)
From Coq Require Import Ascii String List ZArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Demigod Require Import Cube.Model Checker.Text Checker.Frame Checker.Cosets.
From Demigod Require Import Checker.Reader Checker.Loop Checker.Verdict.

Set Implicit Arguments.
Unset Strict Implicit.

Lemma same_text_eq s t : same_text s t -> s = t.
Proof.
elim: s t => [|x s IH] [|y t] //= /andP[+ /IH->]; rewrite /same_byte.
by case: Ascii.compare (Ascii.compare_eq_iff x y) => // ->.
Qed.

Lemma size_ofE (A : Type) (items : list A) : size_of items = Z.of_nat (size items).
Proof.
rewrite /size_of -[RHS]Z.add_0_l; elim: items 0%Z => [|item rest IH] n; first by rewrite Z.add_0_r.
by cbn [count_from size]; rewrite IH Nat2Z.inj_succ -Z.add_1_l Z.add_assoc.
Qed.

Lemma move_named_mem name move : move_named name = Some move -> move \in move_states.
Proof.
rewrite /move_named; move: (find _ _) move_states => k moves.
by case E: drop => [|x rest] //= [<-]; apply: (@mem_drop k); rewrite E mem_head.
Qed.

Lemma read_moves_mem names w : read_moves names = Good w -> all (mem move_states) w.
Proof.
rewrite /read_moves /read_named; case named: all_named => [v|] //; case: ifP => // _ [<-].
elim: names v named => [_ [<-] //|name names IH v]; cbn [all_named].
case named: move_named => [move|] //; case: all_named IH => // rest /(_ _ erefl) rest_mem [<-].
by apply/andP; split; first exact: move_named_mem named.
Qed.

(* Walks through the tests of a line whose results do not matter. *)
Ltac walk :=
  repeat match goal with
         | |- match ?test with _ => _ end = _ -> _ => destruct test; try discriminate
         end;
  case=> <-.

Section Reading.

Variables (hasher marks source : Type) (tools : crypto hasher) (tables : engine marks).

(* No line that is accepted breaks P. *)
Definition kept (P : stage marks -> Prop) : Prop := forall number now signed line next,
  P now -> advance tools tables number now signed line = Good next -> P next.

Lemma read_keeps wants_more next (file : source) P : kept P -> P Format ->
  if read tools tables wants_more next file is Reading _ now then P now else True.
Proof.
move=> keeps at_first.
pose Q (r : reader hasher marks) := if r is Reading _ now then P now else True.
have stepped r raw : Q r -> Q (step tools tables r raw).
  case: r => // f now before; rewrite /step /take_line; case: ifP => // _.
  case: clean => // byte line; case advanced: advance => [later|[]] //.
  exact: keeps advanced.
rewrite /read; move: 64 => depth.
by have := feed_keeps wants_more _ next Q depth stepped (start tools) file at_first; case: feed.
Qed.

End Reading.

(* Exit status 0 *)

Lemma verified_meets_demands d v : outcome_of d v = Verified ->
  exists B, [/\ bound_of v = Some B, forall c, claim d = Some c -> (B <= c)%Z
              & forall s, required_seed d = Some s -> exists2 r, v = Sampled r & seed r = s].
Proof.
move=> verified; have [] : meets_claim d v /\ meets_seed d v /\ bound_of v.
  by move: verified; rewrite /outcome_of; case: v => [r|r|[? []]] //;
    case: meets_claim; case: meets_seed; case: bound_of.
rewrite /meets_claim /meets_seed; case: bound_of => [B|] claimed [seeded] // _.
exists B; split=> // [c|s] E; first by move: claimed; rewrite E => /Z.leb_le.
by move: seeded; rewrite E; case: v {verified} => // r /same_text_eq; exists r.
Qed.

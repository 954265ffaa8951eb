(* What [marker] marks is x times a word of the moves, and lies in H. *)
From Coq Require Import String List.
From mathcomp Require Import all_ssreflect fingroup perm.
From Demigod Require Import Math.Distance Cube.Model Cube.Group Exact.Subgroup.
From Demigod Require Import Exact.Landing Exact.LandingSound.
From Demigod Require Import Checker.Text Checker.Frame Checker.ReaderSound Checker.Marker.

Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope nat_scope.

Lemma table_named_among name table names tables :
  table_named (faces_of names tables) name = Some table -> List.In table tables.
Proof.
have [n] := ubnP (size names); elim: n names tables => // n IH.
case=> [|[|c ?] [|? [|? names]]] // [|t1 [|t2 [|t3 tables]]] // short.
cbn [faces_of table_named List.In]; case: name IH => // first suffix IH.
case: same_byte; last by move/IH=> /(_ (leq_trans (leq_addl 2 _) short)); tauto.
rewrite /turn_of; case: suffix {IH} => [[]|sign []] //; first by left.
by do 2![case: Ascii.eqb; first by case; tauto].
Qed.

Lemma table_named_move name table : table_named faces name = Some table ->
  exists2 m, m \in moves & table = move_table (state_of m).
Proof.
rewrite /faces; move: move_table move_names => table_of names.
move/table_named_among/List.in_map_iff=> [s [<- among]].
have /move_statesP[m move_m <-] : s \in move_states; last by exists m.
by elim: move_states among => // s' rest IH [-> | /IH later]; [apply: mem_head | apply: mem_behead].
Qed.

Lemma tables_named_word names word : all_named (table_named faces) names = Some word ->
  exists w, [/\ all (mem moves) w, size w = size names
              & word = [seq move_table (state_of m) | m <- w]].
Proof.
move: faces (@table_named_move) => tables named.
elim: names word => [_ [<-] | name names IH word]; first by exists [::].
cbn [all_named]; case: table_named (named name) => // _ /(_ _ erefl)[m move_m ->].
case: all_named IH => // _ /(_ _ erefl)[w [mw size_w ->]] [<-].
by exists (m :: w); split; [apply/andP | congr S |].
Qed.

Lemma marker_sound marks (mark : landing -> marks -> marks) x names put :
  x \in <<moves>>%g -> marker mark (state_of x) names = Good (Some put) ->
  exists g, [/\ g \in <<moves>>%g, dist moves g <= size names, (x * g)%g \in H
              & put = mark (landing_of (state_of (x * g)%g))].
Proof.
move=> Gx; rewrite /marker /read_named; case named: all_named => [word|]; last discriminate.
have [w [mw <- ->]] := tables_named_word named; case: ifP => _; last discriminate.
rewrite landing_after_word; case: ifP => [/lands_in_hP lands [<-] | _]; last discriminate.
have Gw := word_in_group mw; exists (\prod_(m <- w) m)%g.
by split; [exact: Gw | exact: dist_word | rewrite memH (groupM Gx Gw) |].
Qed.

(* Whatever lines the checker calls valid, its histogram counts real solutions of samples
   0, 1, ..., n - 1 of the seed that it reports. *)
From Coq Require Import Ascii String List ZArith DecimalString DecimalN.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq zify.
From Demigod Require Import Cube.Model.
From Demigod Require Import Checker.Text Checker.Arguments Checker.Frame Checker.Rows.
From Demigod Require Import Checker.Cosets Checker.Reader Checker.Verdict Checker.ReaderSound.

Set Implicit Arguments.
Unset Strict Implicit.

(* Different rows hash different texts, so a random function gives them independent values. *)
Lemma sample_text_inj seed : injective (fun i => sample_text seed (Z.of_nat i)).
Proof.
move=> i j /app_inv_head/app_inv_tail/(f_equal string_of_list_ascii).
rewrite !string_of_list_ascii_of_string => /(f_equal NilEmpty.uint_of_string).
by rewrite !NilEmpty.usu => - [/Unsigned.to_uint_inj]; lia.
Qed.

(* Histograms *)

Definition histogram_of (ls : seq nat) : histogram :=
  foldl (fun h l => tally (Z.of_nat l) h) [::] ls.

Lemma histogram_of_rcons ls l : histogram_of (rcons ls l) = tally (Z.of_nat l) (histogram_of ls).
Proof. exact: foldl_rcons. Qed.

Lemma total_tally f l h : total f (tally l h) = (total f h + f l)%Z.
Proof.
elim: h => [|[other count] h IH] /=; first lia.
by case: Z.compare_spec => [->|_|_] /=; rewrite ?IH; lia.
Qed.

Lemma total_histogram f g ls :
  (forall l, f (Z.of_nat l) = Z.of_nat (g l)) ->
  total f (histogram_of ls) = Z.of_nat (sumn (map g ls)).
Proof.
move=> fg; elim/last_ind: ls => // ls l IH.
by rewrite histogram_of_rcons total_tally IH fg map_rcons sumn_rcons; lia.
Qed.

Lemma rows_histogram ls : rows (histogram_of ls) = Z.of_nat (size ls).
Proof. by rewrite /rows (@total_histogram _ (fun l => predT l)) // sumn_count count_predT. Qed.

Lemma rows_within_histogram a ls :
  rows_within (Z.of_nat a) (histogram_of ls) = Z.of_nat (count (fun l => l <= a) ls).
Proof. by rewrite -sumn_count; apply: total_histogram => l; case: Z.leb_spec; lia. Qed.

Lemma rows_beyond_histogram b ls :
  rows_beyond (Z.of_nat b) (histogram_of ls) = Z.of_nat (count (fun l => b < l) ls).
Proof. by rewrite -sumn_count; apply: total_histogram => l; case: Z.ltb_spec; lia. Qed.

Lemma total_moves_histogram ls : total_moves (histogram_of ls) = Z.of_nat (sumn ls).
Proof. by rewrite /total_moves (@total_histogram _ id) // map_id. Qed.

(* Rows *)

Definition hash_of (sha256 : text -> text) (seed : text) (i : nat) : BinNums.N :=
  big_endian (sha256 (sample_text seed (Z.of_nat i))).

(* The hash value gives a state, and some l moves solve that state. *)
Definition solvable_in (hash : BinNums.N) (l : nat) : Prop :=
  exists s w, [/\ sample hash = Some s, all (mem move_states) w, play s w = identity & size w = l].

Lemma replay_sound sha256 seed i row length :
  replay sha256 seed (Z.of_nat i) row = Good length ->
  exists2 l, length = Z.of_nat l & solvable_in (hash_of sha256 seed i) l.
Proof.
rewrite /replay /solvable_in -/(hash_of _ _ _); do 2!case: ifP => // _.
case: sample => // s; case: ifP => // _; case moves: read_moves => [w|] //.
rewrite /is_solved; case: list_eq_dec => // solved [<-].
by exists (size w); [exact: size_ofE | exists s, w; split=> //; apply: read_moves_mem moves].
Qed.

Section Reading.

Variables (hasher marks : Type) (tools : crypto hasher) (tables : engine marks).

Definition witnessed (seed : text) (h : histogram) : Prop :=
  exists2 ls, h = histogram_of ls &
    forall i, i < size ls -> solvable_in (hash_of (sha256 tools) seed i) (nth 0 ls i).

Definition honest (now : stage marks) : Prop :=
  match now with
  | Rows seed h | Key (OfRows seed h) | Signature (OfRows seed h) _ | Done (OfRows seed h) _ =>
    witnessed seed h
  | _ => True
  end.

Lemma next_row_honest seed h row next :
  witnessed seed h -> next_row tools seed h row = Good next -> honest next.
Proof.
case=> ls -> solved; rewrite /next_row /read_row rows_histogram.
move: (replay _ _ _ _) (@replay_sound (sha256 tools) seed (size ls) row).
case=> // length /(_ _ erefl)[l -> solved_l] [<-].
exists (rcons ls l); first by rewrite histogram_of_rcons.
move=> i; rewrite size_rcons ltnS nth_rcons.
by case: ltngtP => [lt_i _ | _ /notF[] | -> _]; [apply: solved | apply: solved_l].
Qed.

Lemma advance_honest : kept tools tables honest.
Proof.
move=> number [|exact||seed notes|seed h|p m|b|b key|//] signed line next before; cbn [advance].
- by rewrite /read_kind; walk.
- by case: exact {before}; walk.
- by walk.
- case: starts_with; first by walk.
  case: seed {before} => [seed|]; last by rewrite /first_coset /enter; walk.
  by apply: next_row_honest; exists [::].
- by case: starts_with; [walk | apply: next_row_honest].
- by rewrite /in_coset /enter; walk.
- by walk.
- by walk.
Qed.

Theorem check_sampled source level next (file : source) r :
  check tools tables level next file = Sampled r ->
  [/\ witnessed (seed r) (lengths r), samples r = rows (lengths r)
    & bound r = best_bound (conclude (lengths r) level)].
Proof.
rewrite /check; move: (read _ _ _ _ _) (read_keeps is_reading next file advance_honest I).
case=> [f [] | ? ?]; cbn [finish]; try discriminate.
case=> [seed h | found] key before; last by case: spread => [[]|].
by case=> <-; split; [exact: before | reflexivity..].
Qed.

End Reading.

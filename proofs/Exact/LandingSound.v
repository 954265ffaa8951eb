(* The integers of Landing.v do what the permutations do. *)
From Coq Require Import ZArith Uint63 ZifyUint63 PArray.
From mathcomp Require Import all_ssreflect fingroup perm zify.
From Demigod Require Import Cube.Model Cube.Group Exact.Subgroup Exact.Arrays Exact.FloodPlaces.
From Demigod Require Import Exact.Landing.

Set Implicit Arguments.
Unset Strict Implicit.
Unset Printing Implicit Defensive.

Implicit Types (g x : {perm 'I_54}) (places : seq nat).

Lemma compose_small places g : all (gtn 54) (compose places (state_of g)).
Proof.
apply/allP=> _ /mapP[i _ ->]; case: (ltnP i 54) => [lt_i | big].
  by rewrite (nth_state_of g (Ordinal lt_i)); apply: ltn_ord.
by rewrite nth_default ?size_state_of.
Qed.

Lemma get_move_table m i : i < 54 -> (move_table m).[int_of_nat i] = int_of_nat (nth 0 m i).
Proof.
move=> lt_i; have value : to_Z (int_of_nat i) = Z.of_nat i by apply: to_Z_of_nat; lia.
by rewrite /move_table /init_ints get_init /nat_of_int ?value ?Nat2Z.id //; lia.
Qed.

Lemma carry_all_map word stickers : carry_all word stickers = map (carry word) stickers.
Proof.
have [n] := ubnP (size stickers); elim: n stickers => // n IH [|a [|b [|c [|d rest]]]] // short.
cbn [carry_all map]; rewrite IH; last exact: leq_trans (leq_addl 3 _) short.
by move: (map _ rest) {IH short} => others; elim: word a b c d => //= m word IH a b c d.
Qed.

Lemma carry_all_word places x (w : seq {perm 'I_54}) : all (gtn 54) places ->
  carry_all [seq move_table (state_of m) | m <- w] (as_ints (compose places (state_of x))) =
  as_ints (compose places (state_of (x * \prod_(m <- w) m)%g)).
Proof.
move=> small; elim: w x => [|m w IH] x; first by rewrite big_nil mulg1 carry_all_map map_id.
rewrite big_cons mulgA -IH compose_state_ofM // !carry_all_map /as_ints.
move: (compose places _) (compose_small places x) => now /allP now_small.
rewrite /compose -!map_comp; apply/eq_in_map=> i /now_small lt_i.
by cbn [comp map carry]; rewrite get_move_table.
Qed.

Lemma landing_after_word x (w : seq {perm 'I_54}) :
  landing_after (landing_of (state_of x)) [seq move_table (state_of m) | m <- w] =
  landing_of (state_of (x * \prod_(m <- w) m)%g).
Proof.
rewrite /landing_after /landing_of; cbn [corners_at outer_at middle_at backs_at].
by congr Landing; apply: carry_all_word; vm_compute.
Qed.

Lemma masked_keeps g places : places \in name_sets ->
  all (bit (mask_of places)) (as_ints (compose places (state_of g))) -> keeps (state_of g) places.
Proof.
have masks : all (fun places => all (fun i => bit (mask_of places) (int_of_nat i) ==>
                                              has (eqn i) places) (iota 0 54)) name_sets.
  by vm_compute.
move=> /(allP masks)/allP mask; rewrite all_map => /allP set; apply/allP=> i there.
apply: (implyP (mask i _)) (set i there).
by rewrite mem_iota; apply: (allP (compose_small places g)).
Qed.

Lemma lands_in_hP g : lands_in_h (landing_of (state_of g)) -> in_h (state_of g).
Proof.
rewrite /lands_in_h /landing_of; cbn [corners_at outer_at middle_at backs_at].
rewrite /as_ints -2!map_cat -2!compose_cat cat_take_drop.
have -> : middle_edges ++ middle_backs = middle_set by vm_compute.
case/and3P=> corners middles edges; apply/and4P; split; last by [].
- by apply: masked_keeps corners; vm_compute.
- by apply: masked_keeps middles; vm_compute.
by apply: masked_keeps edges; vm_compute.
Qed.

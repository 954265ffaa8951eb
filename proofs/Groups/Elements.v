(* Permutations of the points below n, as programs hold them. An element carries its inverse, and a
   proof that it is one, so every element stands for a member of the symmetric group. *)
From Coq Require Import ZArith Uint63 ZifyUint63 PArray.
From mathcomp Require Import all_ssreflect fingroup perm zify.
From Demigod Require Import Exact.Arrays.

Set Implicit Arguments.
Unset Strict Implicit.
Unset Printing Implicit Defensive.

Lemma ltb_nat i j : (i <? j)%uint63 = (nat_of_int i < nat_of_int j).
Proof. by rewrite /nat_of_int; lia. Qed.

Lemma leb_nat i j : (i <=? j)%uint63 = (nat_of_int i <= nat_of_int j).
Proof. by rewrite /nat_of_int; lia. Qed.

Lemma int_of_natK j k : k <= nat_of_int j -> nat_of_int (int_of_nat k) = k.
Proof. by rewrite /nat_of_int => small; rewrite to_Z_of_nat; lia. Qed.

(* An array as a function, which fixes the points beyond its end. *)
Definition look_up (a : array int) (p : int) : int := if (p <? length a)%uint63 then a.[p] else p.

Definition longer (a b : array int) : int :=
  if (length a <? length b)%uint63 then length b else length a.

Definition chained (a b : array int) : array int :=
  init_ints (longer a b) (fun p => look_up b (look_up a p)).

Lemma length_chained a b : length (chained a b) = longer a b.
Proof. by rewrite length_init ifT // /longer; case: ifP; rewrite leb_length. Qed.

Lemma look_up_out a p : nat_of_int (length a) <= nat_of_int p -> look_up a p = p.
Proof. by rewrite /look_up ltb_nat ltnNge => ->. Qed.

Lemma look_up_chained a b p : look_up (chained a b) p = look_up b (look_up a p).
Proof.
rewrite [LHS]/look_up length_chained; case: ifP => [lt_p|].
  by rewrite get_init // -length_chained leb_length.
rewrite /longer !ltb_nat => beyond.
by rewrite !(@look_up_out _ p) //; case: ifP beyond; move: (length a) (length b); lia.
Qed.

Section Elements.

Variable n : int.

Definition undoes (a b : array int) : Prop :=
  (length a <=? n)%uint63 /\ cancel (look_up a) (look_up b).

Record element := Element {
  forward : array int;
  backward : array int;
  elementP : undoes forward backward /\ undoes backward forward }.

Definition forth (e : element) (p : int) : int := look_up (forward e) p.
Definition back (e : element) (p : int) : int := look_up (backward e) p.

Lemma undoes_chained a a' b b' : undoes a a' -> undoes b b' -> undoes (chained a b) (chained b' a').
Proof.
case=> short_a aK [short_b bK]; split=> [|p]; last by rewrite !look_up_chained bK aK.
by rewrite length_chained /longer; case: ifP.
Qed.

Lemma followed_byP e f : let a := chained (forward e) (forward f) in
  let b := chained (backward f) (backward e) in undoes a b /\ undoes b a.
Proof. by case: (elementP e) (elementP f) => ? ? [? ?]; split; apply: undoes_chained. Qed.

Definition followed_by (e f : element) : element := Element (followed_byP e f).

Definition no_images : array int := init_ints 0%uint63 id.

Lemma look_up_nothing p : look_up no_images p = p.
Proof. by apply: look_up_out; rewrite length_init. Qed.

Lemma neutralP : undoes no_images no_images.
Proof. by split=> [|p]; rewrite ?look_up_nothing // length_init leb_nat. Qed.

Definition neutral : element := Element (conj neutralP neutralP).

Definition is_neutral (x : int -> int) : bool := all_range n (fun p => (x p =? p)%uint63).

Definition is_undone (a b : array int) : bool :=
  [&& length a <=? n, length b <=? n & is_neutral (fun p => look_up b (look_up a p))]%uint63.

Lemma is_undoneP a b : is_undone a b -> undoes a b.
Proof.
case/and3P=> short_a short_b /all_rangeP fixed; split=> // p.
case lt_p: (p <? n)%uint63; first exact/Uint63.eqb_spec/fixed.
move: short_a short_b lt_p; rewrite ltb_nat !leb_nat ltnNge => short_a short_b /negbFE beyond.
by rewrite !(@look_up_out _ p) //; apply: leq_trans beyond.
Qed.

Lemma are_inverseP a b : is_undone a b && is_undone b a = true -> undoes a b /\ undoes b a.
Proof. by case/andP=> /is_undoneP ? /is_undoneP. Qed.

(* The element with these images of 0, 1, ..., or the neutral one if they are no permutation. *)
Definition element_of (images : seq int) : element :=
  let a := array_of_seq 0%uint63 images in
  let b := inverted a in
  if Sumbool.sumbool_of_bool (is_undone a b && is_undone b a) is left inverse
  then Element (are_inverseP inverse) else neutral.

(* What an element stands for *)

Local Notation point := 'I_(nat_of_int n).

Lemma forthK e : cancel (forth e) (back e).
Proof. by case: (elementP e) => -[]. Qed.

Lemma backK e : cancel (back e) (forth e).
Proof. by case: (elementP e) => _ []. Qed.

Lemma forth_out e p : nat_of_int n <= nat_of_int p -> forth e p = p.
Proof.
by case: (elementP e) => -[]; rewrite leb_nat => short _ _ /(leq_trans short)/look_up_out.
Qed.

Lemma pointK (i : point) : nat_of_int (int_of_nat i) = i.
Proof. exact: int_of_natK (ltnW (ltn_ord i)). Qed.

Definition image_of (e : element) (p : nat) : nat := nat_of_int (forth e (int_of_nat p)).

Lemma image_of_lt e (i : point) : image_of e i < nat_of_int n.
Proof.
rewrite ltnNge; apply/negP=> beyond; have /(can_inj (forthK e)) fixed := forth_out e beyond.
by move: beyond; rewrite /image_of fixed pointK leqNgt ltn_ord.
Qed.

Lemma image_of_inj e : injective (fun i => Ordinal (image_of_lt e i)).
Proof.
move=> i j /(congr1 val)/(can_inj nat_of_intK)/(can_inj (forthK e))/(congr1 nat_of_int).
by rewrite !pointK => /ord_inj.
Qed.

Definition meaning (e : element) : {perm point} := perm (@image_of_inj e).

Lemma meaningE e i : meaning e i = image_of e i :> nat.
Proof. by rewrite permE. Qed.

Definition permute (g : {perm point}) (p : int) : int :=
  if insub (nat_of_int p) is Some i then int_of_nat (g i) else p.

(* Programs hold a product of a few elements as a function, without multiplying it out. *)
Definition acts_as (x : int -> int) (g : {perm point}) : Prop := forall p, x p = permute g p.

Lemma permute_point g (i : point) : permute g (int_of_nat i) = int_of_nat (g i).
Proof. by rewrite /permute pointK valK. Qed.

Lemma acts_as1 : acts_as id 1%g.
Proof.
by move=> p; rewrite /permute; case: insubP => // i _ /= ip; rewrite perm1 ip nat_of_intK.
Qed.

Lemma acts_asM x y g h : acts_as x g -> acts_as y h -> acts_as (fun p => y (x p)) (g * h)%g.
Proof.
move=> xg yh p; rewrite xg yh [permute g p]/permute [RHS]/permute.
by case E: (insub _) => [i|]; rewrite ?permute_point ?permM // /permute E.
Qed.

Lemma acts_forth e : acts_as (forth e) (meaning e).
Proof.
move=> p; rewrite /permute; case: insubP => [i _ /= ip|]; last by rewrite -leqNgt => /forth_out.
by rewrite meaningE /image_of ip !nat_of_intK.
Qed.

Lemma acts_back e : acts_as (back e) (meaning e)^-1%g.
Proof.
move=> p; rewrite -{2}(backK e p) (acts_asM (acts_forth e) (fun=> erefl)) mulgV.
exact: acts_as1.
Qed.

Lemma acts_as_inj x g h : (forall p, (p <? n)%uint63 -> x p = permute g p) -> acts_as x h -> g = h.
Proof.
move=> xg xh; apply/permP=> i; apply: ord_inj.
by rewrite -[LHS]pointK -[RHS]pointK -!permute_point -xh -xg // ltb_nat pointK.
Qed.

Lemma is_neutralP x g : acts_as x g -> is_neutral x -> g = 1%g.
Proof.
move=> xg /all_rangeP fixed; apply/esym/(acts_as_inj _ xg) => p /fixed/Uint63.eqb_spec->.
exact: acts_as1.
Qed.

Lemma meaning_neutral : meaning neutral = 1%g.
Proof.
apply: is_neutralP (acts_forth neutral) _; apply/all_rangeP=> p _.
exact/Uint63.eqb_spec/look_up_nothing.
Qed.

Lemma meaning_followed_by e f : meaning (followed_by e f) = (meaning e * meaning f)%g.
Proof.
apply: acts_as_inj (acts_asM (acts_forth e) (acts_forth f)) => p _.
by rewrite -acts_forth; apply/esym/look_up_chained.
Qed.

(* The product of the members of a list that have these places in it. *)
Definition product_of (list : seq element) (places : seq nat) : element :=
  foldl (fun e i => followed_by e (nth neutral list i)) neutral places.

Lemma product_of_ind (P : nat -> {perm point} -> Prop) list places :
    P 0 1%g -> (forall k g, P k g -> P k.+1 g) ->
    (forall k g s, s \in map meaning list -> P k g -> P k.+1 (g * s)%g) ->
  P (size places) (meaning (product_of list places)).
Proof.
move=> P1 waits grows; elim/last_ind: places => [|places i IH]; first by rewrite meaning_neutral.
rewrite size_rcons /product_of -[rcons _ _]cats1 foldl_cat [foldl _ _ [:: i]]/= meaning_followed_by.
case: (ltnP i (size list)) => [lt_i | /(nth_default neutral)->].
  by apply: grows IH; rewrite -(nth_map _ 1%g) // mem_nth // size_map.
by rewrite meaning_neutral mulg1; apply: waits.
Qed.

Lemma all_elements (test : pred element) (P : {perm point} -> Prop) list :
  (forall e, test e -> P (meaning e)) -> all test list -> {in map meaning list, forall g, P g}.
Proof.
move=> tested; elim: list => //= e list IH /andP[/tested Pe /IH Plist] g.
by rewrite inE => /predU1P[-> // | /Plist].
Qed.

End Elements.

Arguments neutral {n}.
Arguments meaning {n} e : simpl never.

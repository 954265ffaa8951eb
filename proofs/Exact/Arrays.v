(* Loops over 63-bit integers, and arrays that never change once they are built.

   Extraction replaces [fold_range], [init], [init_ints] and [edit] by the loops of
   extraction/parray.ml. Programs build arrays with those alone, never with [make] or [set]. *)
From Coq Require Import ZArith Uint63 ZifyUint63 PArray.
From mathcomp Require Import all_ssreflect zify.

Set Implicit Arguments.
Unset Strict Implicit.
Unset Printing Implicit Defensive.

(* Integers *)

Lemma int_eqP : Equality.axiom Uint63.eqb.
Proof. by move=> i j; apply: (iffP idP) => /Uint63.eqb_spec. Qed.

(* MathComp 1 and 2 wrap the proof in different records, which the tactic finds. *)
Canonical int_eqType := @Equality.Pack int ltac:(do ![exact: int_eqP | econstructor]).

Definition nat_of_int (i : int) : nat := Z.to_nat (to_Z i).

Fixpoint int_of_nat (n : nat) : int := if n is n'.+1 then (int_of_nat n' + 1)%uint63 else 0%uint63.

Lemma to_Z_of_nat n : (Z.of_nat n < wB)%Z -> to_Z (int_of_nat n) = Z.of_nat n.
Proof. by elim: n => // n IHn small; rewrite [int_of_nat _]/=; lia. Qed.

Lemma nat_of_intK : cancel nat_of_int int_of_nat.
Proof. by move=> i; apply: to_Z_inj; rewrite to_Z_of_nat /nat_of_int; lia. Qed.

Lemma bit_single i b : bit (lsl 1 i) b -> b = i.
Proof. by rewrite bit_lsl bit_1; case: ifP => //; lia. Qed.

(* A set of numbers below 63, as the bits of one integer. *)
Definition mask_of (set : seq nat) : int :=
  foldl (fun mask i => mask lor lsl 1 (int_of_nat i))%uint63 0%uint63 set.

(* How many bits are set. It serves reports, and no proof relies on it. *)
Definition popcount (w : int) : int :=
  (let twos := w - ((w >> 1) land 0x1555555555555555) in
   let fours := (twos land 0x3333333333333333) + ((twos >> 2) land 0x3333333333333333) in
   (((fours + (fours >> 4)) land 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56)%uint63.

(* Loops *)

(* 0, 1, ..., n - 1 *)
Definition range (n : int) : seq int := map int_of_nat (iota 0 (nat_of_int n)).

Lemma mem_range n i : (i \in range n) = (i <? n)%uint63.
Proof.
apply/mapP/idP => [[k + ->] | lt_i].
  by rewrite mem_iota /nat_of_int => lt_k; have := @to_Z_of_nat k; lia.
by exists (nat_of_int i); rewrite ?nat_of_intK // mem_iota /nat_of_int; lia.
Qed.

Definition fold_range (A : Type) (n : int) (f : A -> int -> A) (a : A) : A := foldl f a (range n).

Definition all_range (n : int) (p : int -> bool) : bool :=
  fold_range n (fun ok i => ok && p i) true.

Lemma fold_range_ind (A : Type) (P : A -> Prop) n f a :
  P a -> (forall b i, (i <? n)%uint63 -> P b -> P (f b i)) -> P (fold_range n f a).
Proof.
rewrite /fold_range => Pa kept; have : all (fun i => i <? n)%uint63 (range n).
  by apply/allP=> i; rewrite mem_range.
by elim: (range n) a Pa => //= i s IHs a Pa /andP[lt_i]; apply/IHs/kept.
Qed.

Lemma fold_range_iter (A : Type) n (f : A -> A) a :
  fold_range n (fun b _ => f b) a = iter (nat_of_int n) f a.
Proof.
rewrite /fold_range /range; move: (nat_of_int n) 0 a.
by elim=> // k IHk i a; rewrite iterSr; apply: IHk.
Qed.

Lemma all_rangeP n (p : int -> bool) : reflect (forall i, (i <? n)%uint63 -> p i) (all_range n p).
Proof.
have -> : all_range n p = all p (range n).
  rewrite /all_range /fold_range -[RHS]andTb.
  by elim: (range n) true => [|i s IHs] ok /=; rewrite ?andbT // IHs andbA.
by apply: (iffP allP) => all_p i lt_i; apply: all_p; rewrite mem_range in lt_i *.
Qed.

(* Arrays *)

(* The array of f 0, ..., f (n - 1). Outside its bounds it holds d. *)
Definition init (A : Type) (n : int) (d : A) (f : int -> A) : array A :=
  fold_range n (fun a i => a.[i <- f i]) (make n d).

(* The same for integers. OCaml's collector does not read such an array, however large. *)
Definition init_ints (n : int) (f : int -> int) : array int := init n 0%uint63 f.

(* A copy of a in which, for each change (i, b) in turn, entry i goes through f b. *)
Definition edit (A B : Type) (f : B -> A -> A) (a : array A) (changes : seq (int * B)) : array A :=
  foldl (fun a change => a.[change.1 <- f change.2 a.[change.1]]) a changes.

Definition overwrite (A : Type) : array A -> seq (int * A) -> array A := edit (fun x _ => x).

(* A fold, so that a long list needs no stack. *)
Definition array_of_seq (A : Type) (d : A) (s : seq A) : array A :=
  let add found x := (found.1 + 1, (found.1, x) :: found.2)%uint63 in
  let found := foldl add (0%uint63, [::]) s in
  overwrite (init found.1 d (fun=> d)) found.2.

(* For the table of a permutation. No proof relies on it. *)
Definition inverted (table : array int) : array int :=
  overwrite table (fold_range (length table) (fun back i => (table.[i], i) :: back) [::]).

Lemma get_set (A : Type) (a : array A) i j x :
  a.[i <- x].[j] = if (j == i) && (j <? length a)%uint63 then x else a.[j].
Proof.
case: eqP => [-> | /nesym ne] /=; last exact: get_set_other.
case lt_i: (i <? length a)%uint63; first exact: get_set_same.
by rewrite !get_out_of_bounds ?default_set ?length_set.
Qed.

Lemma length_init (A : Type) n (d : A) f :
  length (init n d f) = if (n <=? max_length)%uint63 then n else max_length.
Proof.
rewrite -(length_make _ n d) /init.
by apply: (@fold_range_ind _ (fun a => length a = _)) => // a i _; rewrite length_set.
Qed.

Lemma get_initE (A : Type) n (d : A) f i :
  (init n d f).[i] = if (i <? n)%uint63 && (i <? max_length)%uint63 then f i else d.
Proof.
have fill s (a : array A) : (foldl (fun a j => a.[j <- f j]) a s).[i] =
    if (i \in s) && (i <? length a)%uint63 then f i else a.[i].
  elim: s a => //= j s IHs a; rewrite IHs length_set get_set inE.
  by case: eqP => [-> | _]; case: (_ \in s); case: (_ <? _)%uint63.
rewrite fill mem_range get_make length_make; congr (if _ then _ else _).
by move: max_length => most; case: ifP; lia.
Qed.

Lemma get_init (A : Type) n (d : A) f i :
  (n <=? max_length)%uint63 -> (i <? n)%uint63 -> (init n d f).[i] = f i.
Proof. by rewrite get_initE; move: max_length => most ? ?; rewrite ifT //; lia. Qed.

Lemma init_ind (A : Type) (P : A -> Prop) n d f i :
  P d -> ((i <? n)%uint63 -> P (f i)) -> P (init n d f).[i].
Proof. by move=> Pd Pf; rewrite get_initE; case: ifP => // /andP[/Pf]. Qed.

Lemma length_edit (A B : Type) (f : B -> A -> A) a changes : length (edit f a changes) = length a.
Proof. by elim: changes a => //= change rest IH a; rewrite IH length_set. Qed.

Lemma edit_ind (A : Type) (B : eqType) (P : A -> Prop) (f : B -> A -> A) a changes i :
  P a.[i] -> (forall b x, (i, b) \in changes -> P x -> P (f b x)) -> P (edit f a changes).[i].
Proof.
elim: changes a => //= -[j b] rest IH a Pa kept; apply: IH => [|c x in_rest].
  rewrite get_set /=; case: ifP => // /andP[/eqP same _]; rewrite -same in kept *.
  exact: kept (mem_head _ _) Pa.
by apply: kept; rewrite inE in_rest orbT.
Qed.

Lemma array_of_seq_ind (A : Type) (P : A -> Prop) d (s : seq A) i :
  P d -> List.Forall P s -> P (array_of_seq d s).[i].
Proof.
move=> Pd Ps; rewrite /array_of_seq; set found := foldl _ _ s; cbv zeta.
have listed : List.Forall (fun change => P change.2) found.2.
  have : List.Forall (fun change => P change.2) (0%uint63, [::] : seq (int * A)).2 by constructor.
  rewrite {}/found; elim: Ps (0%uint63, _) => //= x rest Px _ IH earlier ?.
  by apply: IH; constructor.
have : P (init found.1 d (fun=> d)).[i] by exact: init_ind.
elim: listed (init _ _ _) => //= change rest new _ IH a old; apply: IH.
by rewrite get_set; case: ifP.
Qed.

Global Opaque range fold_range all_range init edit.

(* If the stages pass their tests, each product of the moves is a state that looks solved, followed
   by a word within the sum of their bounds. *)
From Coq Require Import ZArith Uint63 ZifyUint63 PArray.
From mathcomp Require Import all_ssreflect fingroup perm zify.
From Demigod Require Import Exact.Arrays Checker.Frame.
From Demigod Require Import Groups.Elements Groups.Links Groups.Words Staged.Stages.

Set Implicit Arguments.
Unset Strict Implicit.
Unset Printing Implicit Defensive.
Local Unset Universe Minimization ToSet.  (* or the lemmas on arrays would not apply *)

Lemma fits_inP a b c : fits_in a b c -> nat_of_int a + nat_of_int b <= nat_of_int c.
Proof. by rewrite /fits_in /nat_of_int; lia. Qed.

Lemma nat_of_sum a b : nat_of_int (a + b)%uint63 <= nat_of_int a + nat_of_int b.
Proof. by rewrite /nat_of_int; lia. Qed.

Lemma all_In (A : Type) (p : pred A) s x : all p s -> List.In x s -> p x.
Proof. by elim: s => //= y s IH /andP[py /IH ps] [<- | /ps]. Qed.

Lemma has_In (A : Type) (p : pred A) s : has p s -> exists2 x, List.In x s & p x.
Proof.
by elim: s => //= y s IH /orP[py | /IH[x]]; [exists y; first left | exists x; first right].
Qed.

Lemma In_filter (A : Type) (p : pred A) s x : List.In x s -> p x -> List.In x (filter p s).
Proof. by move=> listed px; apply/List.filter_In. Qed.

Lemma indexed_In (A : Type) (s : seq A) i x : (indexed s).[i] = Some x -> List.In x s.
Proof.
refine (@array_of_seq_ind _ (fun y => y = Some x -> List.In x s) None (map Some s) i _ _) => //.
by apply/List.Forall_map/List.Forall_forall => y + [<-].
Qed.

Section Soundness.

Variables (n : int) (moves : seq (element n)).
Local Notation perm := {perm 'I_(nat_of_int n)}.
Local Notation G := (@group_of_chain n).
Local Notation "[ 'of' w ]" := (meaning (motion w)).

(* g is a member of H, followed by at most k moves. *)
Definition near (H : {group perm}) (k : nat) (g : perm) : Prop :=
  exists2 w, within moves k w & (g * w^-1)%g \in H.

Lemma near_le H j k g : j <= k -> near H j g -> near H k g.
Proof. by move=> jk [w /(within_le jk)]; exists w. Qed.

Lemma near_coset (H : {group perm}) k g t : (g * t^-1)%g \in H -> near H k t -> near H k g.
Proof. by move=> gt [w short /(groupM gt)]; rewrite mulgA mulgKV; exists w. Qed.

Lemma near_then H j k g w : within moves k w -> near H j (g * w^-1)%g -> near H (j + k) g.
Proof.
by move=> short_w [v short_v]; exists (v * w)%g; [apply: withinM | rewrite invMg mulgA].
Qed.

Lemma near_trans (H K : {group perm}) j k g :
  {in H, forall h, near K j h} -> near H k g -> near K (j + k) g.
Proof. by move=> solved [w short /solved]; apply: near_then. Qed.

Section Stage.

Variables (links rest : chain n) (table : flood_advice) (s : stage_text moves) (b : int).
Hypotheses (sound : sound_chain (links ++ rest)) (full : is_full links rest table b s).
Local Notation level := (level_of links table).

Lemma siftedP x g : acts_as x g -> sifts (links ++ rest) x -> g \in G (links ++ rest).
Proof. by case: sound => nested_all _; apply: siftsP. Qed.

Lemma is_reached_byP (w : word moves) x g :
  acts_as x g -> is_reached_by rest w x -> (g * [of w]^-1)%g \in G rest.
Proof.
by case: (sound_chain_cat sound) => nested_rest _ xg; apply/siftsP/acts_asM/acts_back.
Qed.

Lemma searched (A : Type) (f : int -> (int -> int) -> option A) x g :
    search_places f links 0%uint63 id = None -> acts_as x g -> g \in G (links ++ rest) ->
  exists z t, [/\ acts_as z t, t \in G (links ++ rest), (g * t^-1)%g \in G rest
                & f (place_of links 0%uint63 x) z = None].
Proof.
move=> none xg /(search_placesP sound none (acts_as1 n) xg)[z [t]].
by rewrite mulg1; exists z, t.
Qed.

(* A mark's level is enough to reach the next group. A position without a mark is a case's. *)
Lemma is_fullP x g : acts_as x g -> g \in G (links ++ rest) ->
  if (level x <=? b)%uint63 then near (G rest) (nat_of_int (level x)) g
  else exists2 c, List.In c (hard_cases s) & (g * [of shortest c]^-1)%g \in G rest.
Proof.
case/andP: full => steps_sift; case none: (search_places _ _ _ _) => // _.
have [k] := ubnP (nat_of_int (level x)); elim: k x g => // k IH x g lt_k xg Gg.
have [z [t [zt Gt gt]]] := searched none xg Gg; case: ifP => // + _.
rewrite /has_reason -/(level x); case: (reason_at _ _) => i; case found: (_.[i]) => [w|] //.
- case/and3P=> marked lower /fits_inP fits; rewrite marked; apply: near_coset gt _.
  have Gw := siftedP (acts_forth _) (all_In steps_sift (indexed_In found)).
  rewrite ltb_nat in lower; rewrite addnC in fits; apply/(near_le fits)/(near_then (wordP w)).
  have := IH _ _ (leq_trans lower lt_k) (acts_asM zt (acts_back _)) (groupM Gt (groupVr Gw)).
  by rewrite ifT // leb_nat (leq_trans (ltnW lower)) // -leb_nat.
- case/and3P=> -> + /(is_reached_byP zt) reached; rewrite leb_nat => short.
  by apply/(near_coset gt)/(near_le short); exists [of w]; first exact: wordP.
rewrite ltb_nat leb_nat ltnNge => /andP[/negPf-> /(is_reached_byP zt)/(groupM gt)].
by rewrite mulgA mulgKV; exists w; first exact: indexed_In found.
Qed.

Lemma first_openP x (cases : seq (hard_case moves)) both c :
  first_open links table b both x cases = None -> List.In c cases ->
  is_closed links table b both x c.
Proof. by elim: cases => //= d cases IH; case: ifP => // closed /IH later [<- | /later]. Qed.

(* The two stages together take each state at a case's position to the next group. *)
Lemma case_left_openP (cases : seq (hard_case moves)) both c g :
    all (is_one_position links rest) cases -> case_left_open links table b cases both = None ->
    List.In c cases -> g \in G (links ++ rest) ->
  near (G rest) (nat_of_int both) (g * [of shortest c])%g.
Proof.
move=> all_one + listed Gg; have one := all_In all_one listed.
rewrite /case_left_open; case E: {1}cases => [|? ?]; first by rewrite E in listed.
case/searched/(_ (fun=> erefl) Gg) => z [t [zt Gt gt]]; rewrite -/(level _) => none.
have := is_fullP (fun=> erefl) Gg; move: (level _) none => k none marked.
have [/andP[le_k /fits_inP fits] | deep] :=
  boolP ((k <=? b)%uint63 && fits_in k (cost (shortest c)) both).
  by rewrite le_k in marked; apply/(near_le fits)/(near_then (wordP _)); rewrite mulgK.
have /has_In[w spelt /andP[le_b /fits_inP fits]] : is_closed links table b both z c.
  apply: first_openP none _; case: ifP deep => // _ deep.
  by apply: (@init_ind _ (List.In c)) => // _; apply: In_filter.
have vw := acts_asM (acts_forth (motion (shortest c))) (acts_back (motion w)).
have := is_fullP (acts_asM zt vw) (groupM Gt (siftedP vw (all_In one spelt))).
rewrite le_b mulgA => /(near_then (wordP w))/(near_le fits); apply: near_coset.
by rewrite invMg mulgA mulgK.
Qed.

End Stage.

Variables (flood_for : Z -> checked flood_advice) (looks_solved : element n -> bool).
Variable solved : {group perm}.
Hypothesis looks_solvedP : forall e, looks_solved e -> meaning e \in solved.

Lemma test_stagesP (stages : seq (stage_text moves)) c a cases :
    sound_chain c -> test_stages flood_for looks_solved c a cases stages = Good tt ->
  {in G c, forall g, near solved (sum_of_bounds stages) g /\ forall one, List.In one cases ->
     near solved (sum_of_bounds stages + nat_of_int a) (g * [of shortest one])%g}.
Proof.
elim: stages c a cases => [|s later IH] c a cases sound; cbn [test_stages].
  case: cases => //; case: ifP => // /andP[_ all_solved] _ g Gg.
  have generated := all_elements (P := fun g => g \in solved) looks_solvedP all_solved.
  split=> //; exists 1%g; first exact: within1.
  by rewrite invg1 mulg1; move: g Gg; apply: span_ind => // g m /generated /[swap]; apply: groupM.
case: (flood_for _) => // table; move: (cat_take_drop (link_count table) c) sound.
move: (take _ c) (drop _ c) => links rest <- sound; case: ifP => // /andP[one full].
case none: (case_left_open _ _ _ _ _) => // /(IH _ _ _ (sound_chain_cat sound)) next g Gg.
have finish := near_trans (fun h Gh => (next h Gh).1).
rewrite /sum_of_bounds map_cons [sumn _]/= addnC -/(sum_of_bounds later); split=> [|c' listed].
  have := is_fullP sound full (fun=> erefl) Gg; case: ifP => [|_ [c' listed /next[_]]].
    by rewrite leb_nat => le_b /(near_le le_b)/finish.
  by move/(_ _ listed); rewrite mulgKV.
rewrite -addnA; apply/finish/(near_le _ (case_left_openP sound full one none listed Gg)).
by rewrite addnC nat_of_sum.
Qed.

Theorem test_argumentP advice (stages : seq (stage_text moves)) :
    test_argument flood_for looks_solved advice stages = Good tt ->
  {in span_of moves, forall g, near solved (sum_of_bounds stages) g}.
Proof.
rewrite /test_argument; case: ifP => // /is_chain_forP[sound spanned] /(test_stagesP sound) staged.
by move=> g /spanned/staged[].
Qed.

End Soundness.

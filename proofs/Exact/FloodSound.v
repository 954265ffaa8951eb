(* A flood that leaves nothing unmarked at level b has filled its coset at b. *)
From Coq Require Import ZArith Uint63 PArray.
From mathcomp Require Import all_ssreflect fingroup perm.
From Demigod Require Import Math.Distance Cube.Model Cube.Group Exact.Subgroup Exact.Arrays.
From Demigod Require Import Exact.FloodPlaces Exact.Landing Exact.FloodTables Exact.Flood.
From Demigod Require Import Exact.Waiting Exact.FloodWords.

Set Implicit Arguments.
Unset Strict Implicit.
Unset Printing Implicit Defensive.

Lemma make_tables_ok t : make_tables tt = Some t -> tables_ok t.
Proof.
rewrite /make_tables; move: (build_tables tt) tables_ok => built ok.
by case passed: (ok built) => // -[<-].
Qed.

Section Sound.

Variables (t : tables) (x : {perm 'I_54}).
Implicit Types (k : nat) (r c w : int) (f : flood).

Local Notation sound := (word_sound t x).

Definition row_sound k r (a : row) : Prop :=
  forall c, (c <? columns)%uint63 -> sound k r c (words a).[c].

Definition table_sound k (table : array row) : Prop :=
  forall r, (r <? rows)%uint63 -> row_sound k r table.[r].

Definition changes_sound k r (found : changes) : Prop :=
  forall c w, (c, w) \in found -> (c <? columns)%uint63 -> sound k r c w.

Definition source_sound k r (s : source) : Prop :=
  forall c, (c <? columns)%uint63 -> sound k r c (pull s c).

Definition sources_sound k r : seq source -> Prop := List.Forall (source_sound k r).

(* A step by the moves ms gives a table that is sound for level k. *)
Definition ready k (before : array row) (ms : seq h_move) : Prop :=
  if ms is [::] then table_sound k.+1 before else table_sound k before /\ all (move_ok t) ms.

Definition change_sound k r (change : int * int) : Prop := sound k r change.1 change.2.

(* At level k, the flood has marked only what x reaches in at most k moves. *)
Definition flooded k f : Prop :=
  ready k (previous f) (stepping f) /\ all_waiting (change_sound k.+1) (unbuilt f).

Lemma no_change_sound k r c : change_sound k r (c, 0%uint63).
Proof. exact: word_sound0. Qed.

Lemma init_row_sound k r n (word : int -> int) used :
  (forall c, (c <? columns)%uint63 -> sound k r c (word c)) ->
  row_sound k r (Row (init_ints n word) used).
Proof.
move=> sound_word c lt_c; cbn [words]; rewrite /init_ints get_initE.
by case: ifP => _; [apply: sound_word | apply: word_sound0].
Qed.

Lemma init_table_sound k n d (a : int -> row) :
  (forall r, row_sound k r d) -> (forall r, (r <? rows)%uint63 -> row_sound k r (a r)) ->
  table_sound k (init n d a).
Proof.
move=> sound_d sound_a r lt_r; rewrite get_initE.
by case: ifP => _; [apply: sound_a | apply: sound_d].
Qed.

Lemma blank_sound k r : row_sound k r (blank_row tt).
Proof. by rewrite /blank_row; apply: init_row_sound => c _; apply: word_sound0. Qed.

Lemma fetch_sound k r s : source_sound k r s -> (turn s =? 0)%uint63 ->
  forall c, (c <? columns)%uint63 -> sound k r c (fetch s c).
Proof.
move=> pulls /Uint63.eqb_spec unturned c /pulls; rewrite /pull unturned; cbv zeta.
by rewrite lsr_0_r => both b h set; apply: both; rewrite lor_spec set.
Qed.

Lemma gather_sound k r sources old : sources_sound k r sources -> row_sound k r old ->
  row_sound k r (Row (gather sources (words old)) None).
Proof.
move=> + own; have {}own : row_sound k r (Row (words old) None) by exact: own.
rewrite /gather /sources_sound; move: (words old) own => {}old own.
do 10![case: sources => [_|? sources]; first exact: own].
case: sources => [|? ? _]; last exact: own.
case: ifP => [|_ _]; last exact: own.
case/and5P=> z1 z2 z3 z4 /and3P[z5 z6 _]; rewrite !List.Forall_cons_iff.
move=> [/fetch_sound/(_ z1) p1 [/fetch_sound/(_ z2) p2 [/fetch_sound/(_ z3) p3]]].
move=> [/fetch_sound/(_ z4) p4 [/fetch_sound/(_ z5) p5 [/fetch_sound/(_ z6) p6]]].
move=> [p7 [p8 [p9 [p10 _]]]]; rewrite /gather_ten; apply: init_row_sound => c lt_c; cbv zeta.
case: (is_full _); first exact: own.
move: (own c lt_c) (p1 c lt_c) (p2 c lt_c) (p3 c lt_c) (p4 c lt_c) (p5 c lt_c) (p6 c lt_c).
do 6!move/word_sound_lor/[apply]; cbn [words]; move=> six; case: (is_full _); first exact: six.
by move: six (p7 c lt_c) (p8 c lt_c) (p9 c lt_c) (p10 c lt_c); do 4!move/word_sound_lor/[apply].
Qed.

Lemma add_sparse_sound k r sources found : sources_sound k r sources -> changes_sound k r found ->
  changes_sound k r (foldl add_sparse found sources).
Proof.
move=> all_sound; elim: all_sound found => // s rest pulls _ IH found sf; apply: IH.
rewrite /add_sparse; elim: (odflt _ _) found sf => // c' used IH found sf; apply: IH => c w.
by rewrite inE => /predU1P[[-> ->] | /sf //]; apply: pulls.
Qed.

Lemma add_changes_sound k r found own :
  changes_sound k r found -> row_sound k r own -> row_sound k r (add_changes found own).
Proof.
rewrite /add_changes; move: (obind _ _) => used.
case: found => // change rest sound_found sound_own c lt_c; cbn [words].
move: (change :: rest) sound_found => found sound_found.
have := @edit_ind _ _ (sound k r c) (fun marks w => w lor marks)%uint63 (words own) found c.
move/(_ (sound_own c lt_c)) => kept; refine (kept _) => marks w listed sound_w.
exact/(word_sound_lor sound_w)/sound_found.
Qed.

Section Step.

Variables (k : nat) (before : array row) (r : int).
Hypotheses (Gx : x \in generated moves) (sound_before : table_sound k before).
Hypothesis lt_r : (r <? rows)%uint63.

Lemma source_of_sound m : move_ok t m -> source_sound k.+1 r (source_of before r m).
Proof.
case/and4P=> move_m kept /all_rangeP/(_ r lt_r) at_r /all_rangeP at_c c /at_c {}at_c.
rewrite /pull /fetch; cbn [source_of factor_back turn source_words source_column].
rewrite mul_lsl1; apply: (word_sound_turned Gx move_m kept at_r at_c).
exact: sound_before (andP at_r).1 _ (andP at_c).1.
Qed.

Lemma stepped_row_sound ms marks : all (move_ok t) ms -> changes_sound k.+1 r marks ->
  row_sound k.+1 r (step_row ms before marks r).
Proof.
move=> ok sound_marks; have sources : sources_sound k.+1 r (map (source_of before r) ms).
  elim: ms ok => [_|m ms IH /andP[/source_of_sound first /IH rest]]; first by constructor.
  exact: List.Forall_cons first rest.
have own : row_sound k.+1 r before.[r] by move=> c lt_c; apply/word_soundS/sound_before.
rewrite /step_row; cbv zeta; case: ifP => _.
  exact: add_changes_sound (add_sparse_sound sources sound_marks) own.
exact: add_changes_sound sound_marks (gather_sound sources own).
Qed.

End Step.

Lemma step_row_sound k before ms marks r : x \in generated moves -> ready k before ms ->
  (r <? rows)%uint63 -> changes_sound k.+1 r marks -> row_sound k.+1 r (step_row ms before marks r).
Proof.
move=> Gx; case: ms => [sound_before | m ms [sound_before ok]] lt_r sound_marks.
  exact: add_changes_sound sound_marks (sound_before r lt_r).
exact: (stepped_row_sound Gx sound_before lt_r ok sound_marks).
Qed.

Lemma table_of_sound k f : x \in generated moves -> flooded k f -> table_sound k.+1 (table_of f).
Proof.
move=> Gx [sound_before sound_waiting]; rewrite /table_of; move: rows => n.
move: (blank_row tt) (@blank_sound k.+1) => blank sound_blank; cbv zeta.
apply: init_table_sound => [|r lt_r]; first exact: sound_blank.
apply: (step_row_sound Gx sound_before lt_r).
have shelved := all_shelves_hold (@no_change_sound k.+1) sound_waiting.
by move=> c w /(changes_in_hold shelved).
Qed.

Theorem flooded_start k : flooded k (flood_start tt).
Proof.
rewrite /flood_start; move: (blank_row tt) (@blank_sound k.+1) rows => blank sound_blank n.
by split; [apply: init_table_sound | apply: none_waiting_holds].
Qed.

Theorem flooded_step k f :
  tables_ok t -> x \in generated moves -> flooded k f -> flooded k.+1 (flood_step t f).
Proof.
rewrite /tables_ok; move: (rows_found _ _ _) (columns_found _ _) => ? ? /and3P[_ _ ok].
move=> Gx /(table_of_sound Gx); rewrite /flood_step; move: (table_of f) => table sound_table.
split; last exact: none_waiting_holds.
cbn [previous stepping]; case: (h_moves t) ok => [_ r lt_r c lt_c | m ms ok].
  exact/word_soundS/sound_table.
by split.
Qed.

Lemma flooded_make_room k f : x \in generated moves -> flooded k f -> flooded k (make_room f).
Proof.
rewrite /make_room; case: ifP => _ Gx; last by [].
move/(table_of_sound Gx); move: (table_of f) => table sound_table.
by split; [exact: sound_table | exact: none_waiting_holds].
Qed.

Lemma flood_markE s f : let p := spot_of t (row_way s) in flood_mark t (landing_of s) f =
  put (spot_row p) (spot (column_of (column_way s)) (spot_bit p)) (make_room f).
Proof.
have size8 : size (compose corner_set s) = 8 by rewrite size_map.
by rewrite /spot_of /row_key /row_way compose_cat take_size_cat ?drop_size_cat.
Qed.

Theorem flooded_mark k f g : tables_ok t -> x \in generated moves -> g \in generated moves ->
    dist moves g <= k -> (x * g)%g \in H ->
  flooded k f -> flooded k (flood_mark t (landing_of (state_of (x * g)%g)) f).
Proof.
move=> ok Gx Gg near Hxg /(flooded_make_room Gx); rewrite flood_markE.
have [_] := has_place ok Hxg; move: (spot_of _ _) (column_of _) (make_room f) {ok}.
move=> p c roomy lt_c lt_b at_p [sound_before sound_waiting]; split; first exact: sound_before.
refine (add_waiting_holds (@no_change_sound k.+1) _ sound_waiting).
rewrite (change_of_spot lt_c lt_b) /change_sound; cbn [fst snd].
by apply: (word_sound_single Hxg at_p); rewrite invMg mulgKV (distV movesV Gg).
Qed.

Theorem flooded_filled b f :
  tables_ok t -> x \in generated moves -> flooded b f -> unmarked f = 0%num -> filled x b.
Proof.
move=> ok Gx /(table_of_sound Gx); rewrite /unmarked; move: (table_of f) => table sound_table.
case: all_rangeP => [full _ h /groupVr Hh | _]; last discriminate.
have [] := has_place ok Hh; move: (spot_of _ _) (column_of _) => p c lt_r lt_c lt_b at_p.
rewrite -[h]invgK; apply: (sound_table _ lt_r _ lt_c _ _ _ Hh at_p).
exact: full_bit (all_rangeP _ _ (full _ lt_r) _ lt_c) lt_b.
Qed.

End Sound.

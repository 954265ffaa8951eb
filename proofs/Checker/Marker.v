(* Plays the words of an exact certificate, in the way that Cosets.v asks of a flooder. *)
From Coq Require Import Ascii String List Uint63 PArray.
From Demigod Require Cube.Model.
From Demigod Require Import Exact.Landing Checker.Text Checker.Frame.
Import ListNotations Checking.

(* A face's letter, and the tables of the moves that are named X, X2 and X' if the letter is X. *)
Record face := Face { letter : ascii; once : array int; twice : array int; back : array int }.

Fixpoint faces_of (names : list string) (tables : list (array int)) : list face :=
  match names, tables with
  | String letter _ :: _ :: _ :: names, once :: twice :: back :: tables =>
    Face letter once twice back :: faces_of names tables
  | _, _ => []
  end.

Definition faces : list face := faces_of Model.move_names (map move_table Model.move_states).

Definition turn_of (f : face) (suffix : text) : option (array int) :=
  match suffix with
  | [] => Some (once f)
  | [sign] => if Ascii.eqb sign "2" then Some (twice f)
              else if Ascii.eqb sign "'" then Some (back f) else None
  | _ => None
  end.

Fixpoint table_named (among : list face) (name : text) : option (array int) :=
  match among, name with
  | f :: others, first :: suffix =>
    if same_byte first (letter f) then turn_of f suffix else table_named others name
  | _, _ => None
  end.

(* The landing of x is worked out once, for all the words of its coset. *)
Definition marker {marks} (mark : landing -> marks -> marks) (x : Model.state) :=
  let start := landing_of x in
  fun names : list text =>
    pass word := read_named (table_named faces) names;
    let l := landing_after start word in
    Good (if lands_in_h l then Some (mark l) else None).

(* Text as a list of bytes, and the few operations on it that reading a certificate needs. *)
From Coq Require Import Ascii String List ZArith Bool DecimalString.
Import ListNotations.
Local Open Scope Z_scope.

Definition text := list ascii.
Bind Scope list_scope with text.

Definition text_of (literal : string) : text := list_ascii_of_string literal.
Arguments text_of _%string.

Definition code (byte : ascii) : Z := Z.of_N (N_of_ascii byte).
Definition byte_of (n : Z) : ascii := ascii_of_N (Z.to_N n).
Definition space : ascii := " "%char.

Fixpoint count_from {A} (n : Z) (items : list A) : Z :=
  match items with [] => n | _ :: rest => count_from (n + 1) rest end.

Definition size_of {A} (items : list A) : Z := count_from 0 items.

(* Between two variables, Ascii.eqb would become OCaml's slow comparison of any two values. *)
Definition same_byte (x y : ascii) : bool :=
  match Ascii.compare x y with Eq => true | _ => false end.

Fixpoint same_text (s t : text) : bool :=
  match s, t with
  | [], [] => true
  | x :: s, y :: t => same_byte x y && same_text s t
  | _, _ => false
  end.

(* What follows the prefix, if t starts with it. *)
Fixpoint after (prefix t : text) : option text :=
  match prefix, t with
  | [], _ => Some t
  | x :: prefix, y :: t => if same_byte x y then after prefix t else None
  | _, [] => None
  end.

(* Splits at every space, so two spaces in a row give an empty field. *)
Fixpoint fields (t : text) : list text :=
  match t with
  | [] => [[]]
  | byte :: t =>
    if Ascii.eqb byte space then [] :: fields t else
    match fields t with
    | first :: others => (byte :: first) :: others
    | [] => [[byte]]
    end
  end.

Definition is_blank (byte : ascii) : bool := existsb (same_byte byte) [space; "009"; "013"]%char.

Fixpoint skip_blanks (t : text) : text :=
  match t with
  | byte :: rest => if is_blank byte then skip_blanks rest else t
  | [] => []
  end.

(* Most lines end in no blank, and are not copied. *)
Definition trim_end (t : text) : text :=
  if is_blank (last t space) then rev' (skip_blanks (rev' t)) else t.

Definition is_between (low high byte : ascii) : bool :=
  (code low <=? code byte) && (code byte <=? code high).

Definition is_printable : text -> bool := forallb (is_between " " "~").

Definition decimal (n : Z) : text := text_of (NilEmpty.string_of_uint (N.to_uint (Z.to_N n))).

Definition big_endian (bytes : text) : N :=
  fold_left (fun n byte => 256 * n + N_of_ascii byte)%N bytes 0%N.

Definition hex_digit (byte : ascii) : option Z :=
  if is_between "0" "9" byte then Some (code byte - code "0")
  else if is_between "a" "f" byte then Some (code byte - code "a" + 10)
  else None.

(* The bytes that pairs of lower-case hex digits stand for. *)
Fixpoint unhex (t : text) : option text :=
  match t with
  | [] => Some []
  | high :: low :: t =>
    match hex_digit high, hex_digit low, unhex t with
    | Some high, Some low, Some rest => Some (byte_of (16 * high + low) :: rest)
    | _, _, _ => None
    end
  | [_] => None
  end.

(* Gives the extracted checker its lines and its cryptography. *)

type hasher

external fresh : unit -> hasher = "demigod_fresh"
external absorb : hasher -> string -> hasher = "demigod_absorb"
external digest : hasher -> string = "demigod_digest"
external is_signed : string -> string -> string -> bool = "demigod_is_signed"

(* The bytes from [start] to before [stop]. *)
let slice string start stop =
  let rec before i text = if i = start then text else before (i - 1) (string.[i - 1] :: text) in
  before stop []

let to_text string = slice string 0 (String.length string)

let of_text text =
  let bytes = Bytes.create (List.length text) in
  let rec fill i = function
    | [] -> Bytes.to_string bytes
    | byte :: rest ->
        Bytes.set bytes i byte;
        fill (i + 1) rest
  in
  fill 0 text

let openssl () : hasher Checker.crypto =
  let fresh = fresh () in
  { sha256 = (fun text -> to_text (digest (absorb fresh (of_text text))));
    fresh;
    absorb = (fun hasher text -> absorb hasher (of_text text));
    digest = (fun hasher -> to_text (digest hasher));
    is_signed =
      (fun digest key signature -> is_signed (of_text digest) (of_text key) (of_text signature)) }

let max_line_bytes = Z.to_int Checker.max_line_bytes

(* What is left of a file: [block] from [at] on, and then the channel. *)
type rest = { block : string; at : int; channel : in_channel }

let next_block channel =
  let bytes = Bytes.create 65_536 in
  Bytes.sub_string bytes 0 (input channel bytes 0 (Bytes.length bytes))

(* The bytes up to the next LF. One byte past the checker's limit is enough for it to stop, so an
   endless line is never read whole. *)
let rec next_line ({ block; at; channel } as rest) =
  match String.index_from_opt block at '\n' with
  | Some stop -> Some (slice block at stop, { rest with at = stop + 1 })
  | None -> (
      let start = Str.string_after block at in
      match if String.length start > max_line_bytes then "" else next_block channel with
      | "" when start = "" -> None
      | "" -> Some (to_text start, { rest with block = ""; at = 0 })
      | more -> next_line { rest with block = start ^ more; at = 0 })

(* A file whose first line that is not blank has been read, to see what kind it is. *)
type source = { blanks : int; first : Checker.text option; rest : rest }

let peek channel =
  let rec skip blanks rest =
    match next_line rest with
    | Some (line, rest)
      when List.length line <= max_line_bytes && Checker.clean (Z.of_int (blanks + 1)) line = [] ->
        skip (blanks + 1) rest
    | Some (line, rest) -> { blanks; first = Some line; rest }
    | None -> { blanks; first = None; rest }
  in
  skip 0 { block = ""; at = 0; channel }

let next source =
  match source with
  | { blanks = 0; first = Some line; _ } -> Some (line, { source with first = None })
  | { blanks = 0; _ } ->
      Option.map (fun (line, rest) -> (line, { source with rest })) (next_line source.rest)
  | _ -> Some ([], { source with blanks = source.blanks - 1 })

let kind_of { blanks; first; _ } =
  let line = Checker.clean (Z.of_int (blanks + 1)) (Option.value first ~default:[]) in
  of_text (List.hd (Checker.fields line))

(* Looks for a fault that needs no flood, unless the file is a pipe, which can be read only once. *)
let preview source =
  match in_channel_length source.rest.channel with
  | exception Sys_error _ -> None
  | _ ->
      let start = pos_in source.rest.channel in
      let fault = Checker.preview (openssl ()) next source in
      seek_in source.rest.channel start;
      fault

let check engine level source : Checker.verdict =
  match preview source with
  | Some fault -> Fault fault
  | None -> Checker.check (openssl ()) engine level next source

(* All of a small file, less a byte-order mark. *)
let whole_text channel =
  let most = 4_000_000 and text = Buffer.create 4096 in
  (try Buffer.add_channel text channel (most + 1) with End_of_file -> ());
  if Buffer.length text > most then failwith "it is over 4,000,000 bytes";
  Str.replace_first (Str.regexp "^\xEF\xBB\xBF") "" (Buffer.contents text)

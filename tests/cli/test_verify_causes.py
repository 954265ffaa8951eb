"""The likely cause that follows a fault's reason, and the cases in which none is guessed."""

import pytest

from support import CORPUS, REPOSITORY, SMALL_CERTIFICATE, Command

# Lines 1 to 3 are the header, 4 is a note, 5 to 7 are rows, 8 is end, 9 key and 10 signature.
LINES = (CORPUS / "valid/plain.cert").read_bytes().splitlines(keepends=True)
NO_HEADER = 'expected "demigod-certificate ..."'
NO_PUZZLE = 'line 2: expected "puzzle ..."'
CUT = ": the file seems to be cut short inside this line"
WRAPPED = ": the file seems to be re-wrapped: this line goes on in the next"
JSON = ": the file looks like JSON; if it holds a puzzle, see gen convert"
ONE_SPACE = ": fields are separated by exactly one space"
NOT_ASCII = (": the line is not plain ASCII; "
             "look for a no-break space, a curly quote or a colour code")
SHORT_SIGNATURE = "line 10: the signature is not 128 lower-case hex digits"


def first(count: int) -> bytes:
    return b"".join(LINES[:count])


CASES = {
    "one-byte": (b"x\n", f"line 1: {NO_HEADER}"),
    "other-json": (b'{"valid": true}\n', f"line 1: {NO_HEADER}{JSON}"),
    "deep-json": (b'{"a":\n' + b"[" * 9**6 + b"]" * 9**6 + b"}", f"line 1: {NO_HEADER}{JSON}"),
    "two-nuls": (b"\0\0\n", f"line 1: {NO_HEADER}{NOT_ASCII}"),
    "utf-16-le-unmarked": ("demigod".encode("utf-16-le"),
                           f"line 1: {NO_HEADER}: the file is UTF-16; save it as UTF-8 or ASCII"),
    "bzip2-mark-on-line-2": (first(1) + b"BZh\n", NO_PUZZLE),
    "shard-on-line-2": (first(1) + b"demigod-shard 1\n", NO_PUZZLE),
    "indented-with-a-tab": (first(1) + b"\t" + LINES[1], f"{NO_PUZZLE}: the line is indented"),
    "tab-in-a-note": (first(3) + b"note a\tb\n", "line 4: a note must be printable ASCII"),
    "spaces-in-a-late-note": (first(5) + b"note a  b\n", "line 6: expected row 1"),
    "spaces-in-the-count": (first(7) + b"end  3\n",
                            f'line 8: the count is wrong: expected "end 3"{ONE_SPACE}'),
    "long-line-of-spaces": (b" " * 8193, "line 1: the line is longer than 8,192 bytes"),
    "cut-before-end": (first(7), 'line 8: expected "end ...": the file is cut short'),
    "cut-in-the-key": (first(9)[:-9], f"line 9: the key is not 64 lower-case hex digits{CUT}"),
    "cut-in-the-last-keyword": (first(9) + b"sig", f'line 10: expected "signature ..."{CUT}'),
    "cut-by-one-digit": (first(10)[:-2], SHORT_SIGNATURE + CUT),
    "short-signature-with-its-lf": (first(10)[:-2] + b"\n", SHORT_SIGNATURE),
    "wrapped-signature": (first(10)[:-9] + b"\n" + first(10)[-9:], SHORT_SIGNATURE + WRAPPED),
    "whole-signature-without-lf": (first(9) + b"signature " + b"0" * 128,
                                   "line 10: the signature does not match the file and the key"),
    "extra-text-without-lf": (first(10) + b"x", "line 11: nothing may follow the signature"),
}


@pytest.mark.parametrize("content, message", CASES.values(), ids=CASES)
def test_a_cause_is_named_only_where_it_fits(verify: Command, content: bytes, message: str) -> None:
    assert verify("-", input=content).stdout == f"REJECTED: {message}\n"


def test_no_cause_is_guessed_for_an_unknown_format(verify: Command) -> None:
    result = verify("-", input=b"demigod-certificate 2")
    assert result.stdout == "ERROR: line 1: format 2 is unknown to this verifier\n"


def test_an_exact_report_gets_the_command_that_makes_its_certificate(verify: Command) -> None:
    result = verify(REPOSITORY / "certs" / "exact-28.json")
    assert result.status == 1
    assert "the file is a report" in result.last_line
    assert "gen exact --plan if it is a part" in result.last_line
    assert result.last_line.endswith("gen exact --bound 28 --output exact-28.cert")


@pytest.mark.parametrize("words", [[], ["--json"], ["--json", "--claim", "x"]])
def test_every_kind_of_report_is_known_as_one(verify: Command, words: list[str]) -> None:
    report = verify(SMALL_CERTIFICATE, *words).stdout
    for saved in report, "\ufeff" + report.replace("\n", "\r\n"):
        result = verify("-", input=saved.encode())
        assert result.status == 1
        assert "the file is a report" in result.last_line and "certs/README.md" in result.last_line

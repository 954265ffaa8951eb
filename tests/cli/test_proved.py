"""verify-proved, the verifier extracted from Coq, gives the verdicts that verify gives."""

import random
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

import model
from agreement import agreed
from damage import mutated, signed_again
from puzzle_model import SHIPPED, Puzzle
from support import (CORPUS, SMALL_CERTIFICATE, TESTS, Command, body_of,
                     corpus, join_lines, sign, small_rows)

pytestmark = pytest.mark.coq

VERDICTS = {0: "VERIFIED", 1: "REJECTED", 2: "ERROR", 3: "INCONCLUSIVE"}
GOOD = CORPUS / "valid/46-rows.cert"
TOO_SHORT = CORPUS / "valid/45-rows.cert"


@pytest.fixture(scope="session")
def both(verify: Command, proved: Command) -> Command:
    return partial(agreed, verify, proved)


@pytest.mark.parametrize("case", corpus(), ids=[case["file"] for case in corpus()])
def test_both_judge_the_corpus_as_its_manifest_says(
        both: Command, proved: Command, case: dict[str, str]) -> None:
    assert both(CORPUS / case["file"]).status == int(case["status"])
    result = proved("-", input=(CORPUS / case["file"]).read_bytes())
    assert result.status == int(case["status"])
    assert result.last_line.startswith(VERDICTS[result.status])
    assert case["line"] == "-" or f"line {case['line']}: " in result.last_line
    assert result.stdout.count("VERIFIED") == (result.status == 0)


@pytest.mark.parametrize("seed", range(2))
def test_both_judge_damaged_files_alike(both: Command, seed: int) -> None:
    chance = random.Random(seed)
    original = (CORPUS / "valid/plain.cert").read_bytes()
    statuses: Counter[int] = Counter()
    for _ in range(250):
        text = original
        for _ in range(chance.choice([1, 1, 2])):
            text = mutated(text, chance)
        statuses[both("-", input=text).status] += 1
    assert statuses[1] > 0 and statuses[3] > 0


@pytest.mark.parametrize("seed", range(2))
def test_both_judge_damage_that_is_signed_alike(both: Command, seed: int) -> None:
    """Here the signature cannot reject a file that one verifier's grammar has let through."""
    chance = random.Random(f"signed {seed}")
    original = join_lines(body_of(small_rows()[:2], notes=["note one", "note"]))
    statuses: Counter[int] = Counter()
    for _ in range(150):
        statuses[both("-", input=signed_again(mutated(original, chance))).status] += 1
    assert statuses[1] > 0 and statuses[3] > 0


@pytest.mark.parametrize("seed", range(20))
def test_both_count_rows_of_random_lengths_alike(both: Command, seed: int) -> None:
    chance = random.Random(seed)
    name = "".join(chr(chance.randrange(0x21, 0x7F)) for _ in range(chance.randint(1, 256)))
    rows = [model.row(name, index) for index in range(chance.randint(50, 150))]
    longest = max(len(row.split()) for row in rows)
    lengths = [chance.randint(longest, 1000) for _ in range(chance.randint(1, 6))]
    rows = [model.padded(row, chance.choice(lengths)) for row in rows]
    text = join_lines(sign(body_of(rows, name)))
    report = both("-", "--error", chance.choice(["0.9", "1e-3", "1e-6"]), input=text).json
    assert report["lengths"] == Counter(str(len(row.split()) - 2) for row in rows)
    assert report["bound"] is not None


@pytest.mark.parametrize("file, words, status", [
    (GOOD, ["--claim", "38", "--seed", "X"], 0),
    (GOOD, ["--claim=37"], 1),
    (GOOD, ["--claim", "0", "--seed", ""], 1),
    (GOOD, ["--seed="], 2),
    (GOOD, ["--seed", "X "], 1),
    (GOOD, ["--error", "1e-11"], 3),
    (TOO_SHORT, ["--error=1e-9"], 0),
    (TOO_SHORT, ["--seed", "X"], 3),
    (TOO_SHORT, ["--seed", "Y"], 1),
    (TOO_SHORT, ["--claim", "1000"], 1),
    (GOOD, [GOOD], 2),
    (GOOD, ["--clam", "38"], 2),
    (GOOD, ["--cl", "38"], 2),
    (GOOD, ["--hel"], 2),
    (GOOD, ["--help=plain"], 2),
    (GOOD, ["--claim"], 2),
    (GOOD, ["--seed", "--quiet"], 2),
    (GOOD, ["--seed", "-5"], 1),
    (GOOD, ["--seed", "--claim=20"], 2),
    (GOOD, ["--", "--help"], 2),
    (GOOD, ["--claim", "20", "--claim", "38"], 2),
    (CORPUS / "absent.cert", [], 2),
    (CORPUS, [], 2),
    (Path("/dev/zero"), [], 1),
])
def test_both_take_demands_and_mistakes_alike(
        both: Command, file: Path, words: list[object], status: int) -> None:
    assert both(file, *words).status == status


@pytest.mark.parametrize("option, values, status", [
    ("--claim", ["038", "1,000", "1_000", "1k", "1.5M", "3.8e1", 2**64 - 1], 0),
    ("--claim", ["", "-1", "38.5", "38.0", "38x", " 38", "38\n", "1k\n", "0x26", "3,8", 2**64], 2),
    ("--error", ["1E-5", "0.05", ".5", "5.e-1", "010e-3", "0.001e+1", "0.9999"], 0),
    ("--error", ["1e-300", "0.1e-299"], 3),
    ("--error", ["", "0", "1", "1.0", "-0.1", "9.99e-301", "1e-99999999999", "nan", "inf", "0,5",
                 "1/2", "1e", "e-5", ".", "0x1p-5", "0.5 ", "0." + "1" * 1000], 2),
])
def test_both_read_numbers_alike(
        both: Command, option: str, values: list[object], status: int) -> None:
    assert [both(GOOD, option, value).status for value in values] == [status] * len(values)


@pytest.mark.parametrize("shortfall, status", [(0, 0), (1, 3)])
def test_both_compare_the_level_exactly(both: Command, shortfall: int, status: int) -> None:
    # The error is 4 * 20 * 21 / 2^64, and three times that is this many units of 10^-64.
    units = 3 * 1680 * 5**64
    assert both(SMALL_CERTIFICATE, "--error", f"{units - shortfall}e-64").status == status


def test_the_report_names_the_puzzle_the_bound_and_the_error(proved: Command) -> None:
    assert proved(SMALL_CERTIFICATE).last_line == "VERIFIED 3x3x3: D <= 38, error at most 1e-10"


def test_a_demand_that_only_verify_knows_is_not_ignored(proved: Command) -> None:
    result = proved(GOOD, "--signer", "peer.pem")
    assert (result.status, result.stdout) == (2, "ERROR: there is no option --signer\n")


def test_help_gives_no_verdict(proved: Command) -> None:
    result = proved("--help")
    assert result.status == 0
    assert result.stdout.startswith("Usage: verify-proved")
    assert "\nVERIFIED" not in result.stdout


@pytest.mark.parametrize("word", ["--help", "-h", "--version"])
def test_help_and_version_beside_a_file_are_usage_errors(both: Command, word: str) -> None:
    assert both(CORPUS / "invalid/signature-zero.cert", word).status == 2


@pytest.mark.parametrize("word", ["-h", "--help", "--version", "--json", "--"])
def test_a_seed_may_look_like_an_option(both: Command, word: str) -> None:
    assert both(GOOD, f"--seed={word}").json["unmet"] == ["seed"]
    assert both("--seed", word).status == 2


@pytest.mark.parametrize("words, status, start", [
    (["--version"], 0, "verify-proved (demigod) "),
    (["--version", "--json"], 0, "verify-proved (demigod) "),
    (["--version", "--help"], 0, "Usage: "),
    (["-h", "--help"], 2, "ERROR: "),
    (["--version=1"], 2, "ERROR: "),
])
def test_both_take_help_and_version_alike(
        verify: Command, proved: Command, words: list[str], status: int, start: str) -> None:
    result = proved(*words)
    assert (result.status, verify(*words).status) == (status, status)
    assert result.stdout.startswith(start)


def test_both_have_one_version(verify: Command, proved: Command) -> None:
    assert proved("--version").stdout == verify("--version").stdout.replace(" ", "-proved ", 1)


@pytest.mark.parametrize("definition", sorted(SHIPPED.glob("*.puzzle")), ids=lambda path: path.stem)
def test_both_reject_a_certificate_of_a_shipped_puzzle(
        verify: Command, proved: Command, definition: Path) -> None:
    text = f"demigod-certificate 1\npuzzle {Puzzle(definition.read_text()).token}\n".encode()
    assert verify("-", input=text).status == 1
    result = proved("-", input=text)
    assert (result.status, result.stdout) == (
        1, f'REJECTED: the puzzle is not "3x3x3", but {definition.stem}\n')


@pytest.mark.parametrize("name, status, unmet", [("pyraminx", 1, ["puzzle"]), ("ring", 2, None)])
def test_both_judge_a_valid_certificate_of_another_puzzle_alike(
        verify: Command, proved: Command, name: str, status: int, unmet: list[str] | None) -> None:
    for command in verify, proved:
        result = command(TESTS / "samples" / f"{name}.cert", "--json")
        assert (result.status, result.json["accepted"]) == (status, False)
        assert result.json.get("unmet") == unmet


def test_a_report_that_cannot_be_written_is_an_error(proved: Command) -> None:
    with open("/dev/full", "wb") as full:
        result = proved(GOOD, stdout=full)
    assert (result.status, result.stderr) == (2, "ERROR: the report cannot be written\n")

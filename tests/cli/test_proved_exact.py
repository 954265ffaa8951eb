"""verify-proved on exact certificates. Only the slow tests flood anything."""

import functools
import json
import lzma
import random
import resource
from collections import Counter

import pytest

from damage import mutated, signed_again
from support import CORPUS, REPOSITORY, TESTS, corpus, digest_of, join_lines, limiting, run, sign

pytestmark = pytest.mark.coq

EXACT = CORPUS / "exact"
PLAIN = EXACT / "valid" / "plain.cert"
VECTOR = lzma.decompress((TESTS / "vectors" / "exact.cert.xz").read_bytes())
HEADING = ["demigod-exact-certificate 1", "puzzle 3x3x3"]
NO_ROOM = "out of memory: this certificate needs about "

# No flood can start in this much memory.
cramped = limiting(resource.RLIMIT_AS, 1_000_000_000)


@pytest.fixture(scope="session")
def unflooded(build):
    """verify-proved with the toy engine of tests/proofs/unflooded.ml."""
    return functools.partial(run, build / "proofs" / "unflooded" / "program")


def cases_under(*folders):
    cases = [case for case in corpus(EXACT) if case["file"].startswith(folders)]
    return pytest.mark.parametrize("case", cases, ids=[case["file"] for case in cases])


@cases_under("invalid/", "unknown/")
def test_a_fault_that_needs_no_flood_is_found_with_none(proved, unflooded, case):
    path = EXACT / case["file"]
    # The toy reads a pipe, so that the reading that can accept meets each fault too.
    for result in proved(path, preexec_fn=cramped), unflooded("-", input=path.read_bytes()):
        assert result.status == int(case["status"])
        verdict = "REJECTED" if result.status == 1 else "ERROR"
        assert result.stdout.startswith(f"{verdict}: line {case['line']}: ")


def test_a_shard_is_rejected(proved):
    result = proved(TESTS / "samples" / "exact.shard", "--json")
    assert (result.status, result.json["line"]) == (1, 1)


@cases_under("valid/", "unfilled/")
def test_too_little_memory_is_an_error_that_says_how_much(proved, case):
    result = proved(EXACT / case["file"], preexec_fn=cramped)
    assert result.status == 2
    assert result.stdout.startswith(f"ERROR: {NO_ROOM}")


def test_standard_input_is_read_twice_if_it_is_a_file_and_once_if_a_pipe(proved):
    path = EXACT / "invalid" / "b-changed-after-signing.cert"
    with path.open("rb") as file:
        assert "REJECTED: line 12: " in proved("-", stdin=file, preexec_fn=cramped).stdout
    assert NO_ROOM in proved("-", input=path.read_bytes(), preexec_fn=cramped).stdout


def test_both_judge_damage_that_is_signed_alike(verify, proved, tmp_path):
    """A file in which no fault is found gets as far as the want of memory."""
    chance, path = random.Random("exact"), tmp_path / "damaged.cert"
    original = join_lines(PLAIN.read_text().splitlines()[:-2])
    ends = Counter()
    for _ in range(150):
        path.write_bytes(signed_again(mutated(original, chance)))
        results = [command(path, "--json", preexec_fn=cramped) for command in (verify, proved)]
        expected, found = ((result.status, result.json.get("line"), NO_ROOM in result.stdout)
                           for result in results)
        assert found == expected, path.read_bytes()
        ends[found[0], found[2]] += 1
    assert ends[1, False] > 0 and ends[2, True] > 0


@cases_under("valid/")
def test_a_valid_file_is_read_to_its_end(unflooded, case):
    result = unflooded(EXACT / case["file"])
    assert result.status == 0
    assert result.last_line.startswith("VERIFIED 3x3x3: D <= ")


def test_the_report_has_what_the_file_says(unflooded):
    body = [*HEADING, "note", 'note  a "b"', "coset 18", "word", "word U", "coset 25 R", "word R'",
            "end 2"]
    lines = sign(body)
    assert unflooded("-", "--json", input=join_lines(lines)).json == {
        "valid": True, "accepted": True, "unmet": [], "kind": "exact", "puzzle": "3x3x3",
        "notes": ["", ' a "b"'], "cosets": 2, "words": 3, "digest": digest_of("\n".join(lines)),
        "signer": lines[-2].removeprefix("key "), "labels": {"18": 10**6, "25": 10**6}, "bound": 25,
        "filled": [{"level": 18, "moves": ""}, {"level": 25, "moves": "R"}]}


PART = (REPOSITORY / "certs" / "exact-29.json").read_text()


def test_reports_combine_to_the_labels_of_all_their_cosets(unflooded, tmp_path):
    own = unflooded(PLAIN, "--json")
    (tmp_path / "two.json").write_text("\ufeff" + (own.stdout + PART).replace("\n", "\r\n"))
    words = "--combine", tmp_path / "two.json", "-"
    assert unflooded(*words, "--json", input=PART.encode()).json == {
        "valid": True, "accepted": True, "unmet": [], "kind": "combined", "puzzle": "3x3x3",
        "reports": 3, "cosets": own.json["cosets"] + 4, "bound": 30,
        "labels": {**own.json["labels"], "18": 10**6, "19": 10**6}}
    assert unflooded(*words, input=PART.encode()).last_line == (
        "COMBINED 3x3x3: D <= 30, which rests on these reports")
    for demand in ["--claim", 29], ["--seed", "X"]:
        result = unflooded(*words, *demand, input=PART.encode())
        assert (result.status, result.last_line[:9]) == (1, "REJECTED:")


@pytest.mark.parametrize("old, new", [
    ("true", "false"), ('"exact"', '"combined"'), ("3x3x3", "skewb"), ("filled", "other"),
    ('"level": 19', '"level": 31'), ('"level": 19', '"level": 19.0'), ("R2", "R3"),
    ("\n}", ""), ("\n}", ', "filled": []}'), (PART, ""), (PART, "[" * 1_000_000)],
    ids=lambda text: text[:12])
def test_both_refuse_to_combine_a_bad_report(verify, unflooded, old, new):
    for command in verify, unflooded:
        result = command("--combine", "-", input=PART.replace(old, new, 1).encode())
        assert (result.status, result.stdout[:10]) == (2, "ERROR: -: ")


@pytest.mark.slow
def test_both_print_the_same_combination(verify, proved):
    words = "--combine", REPOSITORY / "certs" / "exact-29.json", "--claim", 29
    assert proved(*words) == verify(*words)


@pytest.mark.parametrize("words, unmet", [
    (["--claim", 30, "--error", "1e-300"], []),
    (["--claim", 29], ["claim"]),
    (["--seed", "X"], ["seed"]),
    (["--seed", "", "--claim", 0], ["claim", "seed"]),
])
def test_the_demands_are_held_against_the_bound(unflooded, words, unmet):
    result = unflooded(PLAIN, "--json", *words)
    assert (result.status, result.json["unmet"]) == (1 if unmet else 0, unmet)
    assert unflooded(PLAIN, *words).last_line.startswith("REJECTED" if unmet else "VERIFIED")


@pytest.mark.parametrize("cosets, line, unmarked", [
    (["coset 17", "word", "coset 18", "word"], 3, 1),
    (["coset 18", "word", "", "coset 18 R U", "word U' R'", "word U' R' U D"], 6, 2),
])
def test_a_word_is_marked_at_its_length_and_an_unfilled_coset_is_blamed(
        unflooded, cosets, line, unmarked):
    result = unflooded("-", input=join_lines(sign([*HEADING, *cosets, "end 2"])))
    assert (result.status, result.stdout) == (
        1, f"REJECTED: line {line}: the coset is not filled; "
           f"its unmarked states number {unmarked}\n")


def test_a_pipe_names_an_unfilled_coset_and_a_file_the_fault_after_it(unflooded, tmp_path):
    path = tmp_path / "two-faults.cert"
    path.write_bytes(join_lines(sign([*HEADING, "coset 17", "word", "end 2"])))
    assert unflooded("-", "--json", input=path.read_bytes()).json["line"] == 3
    assert unflooded(path, "--json").json["line"] == 5


@pytest.mark.slow
def test_the_proved_verifier_checks_the_published_28(proved):
    certs = REPOSITORY / "certs"
    certificate = lzma.decompress((certs / "exact-28.cert.xz").read_bytes())
    result = proved("-", "--json", "--claim", 28, input=certificate)
    assert (result.status, result.json) == (0, json.loads((certs / "exact-28.json").read_text()))


@pytest.mark.slow
def test_both_print_the_same_report(verify, proved):
    words = EXACT / "valid" / "word-of-b-moves.cert", "--claim", 29, "--seed", "X"
    result = proved(*words)
    assert result == verify(*words)
    assert "the claim is D <= 29, but only D <= 30" in result.last_line


@pytest.mark.slow
def test_the_vector_is_rejected_with_one_straggler_left_out(proved):
    lines = VECTOR.decode().splitlines()
    result = proved("-", input=join_lines(sign([*lines[:2], *lines[5:-4], "end 1"])))
    assert (result.status, result.stdout) == (
        1, "REJECTED: line 3: the coset is not filled; its unmarked states number 1\n")


@pytest.mark.slow
def test_more_words_than_may_wait_change_no_level(proved):
    # H is 18 H-moves wide, and 1,352 of its states need them all.
    lines = [*HEADING, "coset 17", "word", *["word U"] * 12_000_001, "end 1"]
    result = proved("-", input=join_lines(sign(lines)))
    assert (result.status, result.stdout) == (
        1, "REJECTED: line 3: the coset is not filled; its unmarked states number 1352\n")

"""Exact certificates, through the real command. tests/verifier/core/exact/ has the small floods."""

import json
import lzma
import resource
import sys
from pathlib import Path

import pytest

from support import (CORPUS, TESTS, Command, corpus, files_of_corpus, join_lines,
                     limiting, run, sign)

EXACT = CORPUS / "exact"
PLAIN = EXACT / "valid" / "plain.cert"
VECTOR = lzma.decompress((TESTS / "vectors" / "exact.cert.xz").read_bytes())
NO_ROOM = "out of memory: this certificate needs about 5,800 MB"

# No flood can start in this much memory.
cramped = limiting(resource.RLIMIT_AS, 1_000_000_000)


def cases_under(*folders: str) -> pytest.MarkDecorator:
    cases = [case for case in corpus(EXACT) if case["file"].startswith(folders)]
    return pytest.mark.parametrize("case", cases, ids=[case["file"] for case in cases])


def assert_blames(report: dict, case: dict[str, str]) -> None:
    assert (report["valid"], report["line"]) == (False, int(case["line"]))
    assert case["reason"] in report["reason"]


@cases_under("invalid/")
def test_a_fault_that_needs_no_flood_is_found_with_none(verify: Command,
                                                        case: dict[str, str]) -> None:
    result = verify(EXACT / case["file"], "--json", preexec_fn=cramped)
    assert result.status == 1
    assert_blames(result.json, case)


@cases_under("unknown/")
def test_another_format_or_puzzle_cannot_be_judged(verify: Command, case: dict[str, str]) -> None:
    result = verify("-", "--puzzle", "2x2x2", input=(EXACT / case["file"]).read_bytes())
    assert result.status == 2
    assert result.last_line.startswith(f"ERROR: line {case['line']}: ")
    assert result.last_line.endswith(case["reason"])


@cases_under("valid/", "unfilled/")
def test_too_little_memory_is_an_error_that_says_how_much(verify: Command,
                                                          case: dict[str, str]) -> None:
    result = verify(EXACT / case["file"], preexec_fn=cramped)
    assert result.status == 2
    assert result.stdout.startswith(f"ERROR: {NO_ROOM}, and there is room for ")


def test_memory_that_is_refused_later_is_the_same_error(verify: Command) -> None:
    little_data = limiting(resource.RLIMIT_DATA, 50_000_000)
    assert verify(PLAIN, preexec_fn=little_data).stdout.startswith(f"ERROR: {NO_ROOM}")
    result = verify(PLAIN, "--json", preexec_fn=little_data)
    assert (result.status, result.json["valid"]) == (2, None)
    assert result.json["reason"].startswith(NO_ROOM)


def test_standard_input_is_read_twice_if_it_is_a_file_and_once_if_a_pipe(verify: Command) -> None:
    path = EXACT / "invalid" / "b-changed-after-signing.cert"
    with path.open("rb") as file:
        assert "REJECTED: line 12: " in verify("-", stdin=file, preexec_fn=cramped).stdout
    assert NO_ROOM in verify("-", input=path.read_bytes(), preexec_fn=cramped).stdout


def test_a_shard_is_named_as_one(verify: Command) -> None:
    result = verify("-", input=b"demigod-exact-shard 1\n")
    assert result.status == 1
    assert "the file is a shard" in result.last_line


@pytest.mark.parametrize("threads", ["0", "1025", "two"])
def test_a_number_of_threads_out_of_range_is_an_error(verify: Command, threads: str) -> None:
    result = verify(PLAIN, "--threads", threads)
    assert result.status == 2
    assert result.last_line.startswith("ERROR: --threads takes a whole number from 1 to 1,024")


def test_the_exact_corpus_is_what_its_script_writes(tmp_path: Path) -> None:
    assert run(sys.executable, CORPUS / "write_exact.py", tmp_path).status == 0
    assert files_of_corpus(tmp_path) == files_of_corpus(EXACT)


@pytest.mark.large
def test_the_vector_gives_its_result(verify: Command) -> None:
    expected = json.loads((TESTS / "vectors" / "exact.json").read_text())
    result = verify("-", "--json", "--claim", 30, input=VECTOR)
    assert result.status == 0
    assert result.json == {
        **expected, "unmet": [], "notes": ["H, and one coset with stragglers"],
        "filled": [{"level": 18, "moves": ""}, {"level": 20, "moves": "R U F L' B"}]}


@pytest.mark.large
@cases_under("unfilled/")
def test_an_unfilled_coset_is_rejected(verify: Command, case: dict[str, str]) -> None:
    result = verify(EXACT / case["file"], "--json")
    assert result.status == 1
    assert_blames(result.json, case)


@pytest.mark.large
def test_both_tables_ask_for_huge_pages_and_go_on_if_refused(build: Path) -> None:
    certificate = join_lines(sign([*VECTOR.decode().splitlines()[:2], "coset 0", "word", "end 1"]))
    result = run("strace", "-e", "trace=madvise", "-e", "inject=madvise:error=EINVAL",
                 build / "verify", "-", input=certificate)
    assert result.stderr.count("MADV_HUGEPAGE") == 2
    assert result.last_line.endswith("its unmarked states number 19508428799")


@pytest.mark.slow
def test_the_vector_is_rejected_with_one_straggler_left_out(verify: Command) -> None:
    lines = VECTOR.decode().splitlines()
    result = verify("-", input=join_lines(sign([*lines[:2], *lines[5:-4], "end 1"])))
    assert (result.status, result.stdout) == (
        1, "REJECTED: line 3: the coset is not filled; its unmarked states number 1\n")

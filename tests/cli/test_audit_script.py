"""cluster/audit.py, with stand-ins for the programs. test_parts.py runs it with the real ones."""

import functools
import hashlib
import os

import pytest

from stand_ins import COSETS, combined_cosets, parts_made, stand_ins
from support import run


@pytest.fixture
def words(tmp_path):
    return stand_ins(tmp_path)


@pytest.fixture
def audit(words, tmp_path):
    return functools.partial(run, *words, env={**os.environ, "HOME": str(tmp_path)})


@pytest.mark.parametrize("runner", [[], pytest.param(["--with", "parallel"],
                                                     marks=pytest.mark.tool)])
def test_a_failed_part_costs_only_itself(audit, tmp_path, runner):
    (tmp_path / "fail").write_text("1")
    first = audit(*runner)
    assert (first.status, parts_made(tmp_path)) == (1, [0, 1, 2, 3, 4])
    assert "part 1 failed" in first.stderr and "the file is empty" in first.stderr
    assert combined_cosets(first.last_line) == sorted(set(COSETS) - {COSETS[1]})

    (tmp_path / "fail").unlink()
    second = audit(*runner, "--claim", 26)
    assert (second.status, parts_made(tmp_path)) == (0, [1])
    assert combined_cosets(second.last_line) == sorted(COSETS)
    assert second.json["options"] == ["--claim", "26"]


def test_a_kill_costs_one_part(audit, tmp_path):
    (tmp_path / "kill").write_text("2")
    assert (audit().status, parts_made(tmp_path)) == (-9, [0, 1, 2])
    (tmp_path / "kill").unlink()
    result = audit()
    assert (result.status, parts_made(tmp_path)) == (0, [2, 3, 4])
    assert combined_cosets(result.last_line) == sorted(COSETS)


def test_neighbours_count_for_a_coset_that_gen_could_not_fill(audit, words, tmp_path):
    (tmp_path / "unfilled").touch()
    filled = sorted({*COSETS, "coset 20 R U F", "coset 21 R U D' L2"} - {"coset 19 R U"})
    result = audit("--parts", 2)
    assert (result.status, combined_cosets(result.last_line)) == (0, filled)

    others = (words[2] / "verify").rename(tmp_path / "others")
    result = audit("--seed", "X", "--sample", 1, "--others", others)
    assert "1 are checked, 4 are taken on trust" in result.stderr


def test_a_report_or_a_certificate_with_other_cosets_does_not_count(audit, words, tmp_path):
    audit()
    parts_made(tmp_path)
    for part in 1, 2:
        (words[2] / "verify" / f"{part}.json").write_text('{"filled": [{"level": 3, "moves": ""}]}')
    (words[2] / "2.cert").write_text("coset 19 D\n")
    result = audit()
    assert (result.status, parts_made(tmp_path)) == (1, [1])
    assert "2.cert has other cosets than the plan" in result.stderr
    assert combined_cosets(result.last_line) == sorted(set(COSETS) - {COSETS[2]})


def test_an_unmet_claim_is_the_exit_status(audit):
    assert audit("--claim", 17).status == 1


def test_fewer_parts_hold_all_the_cosets(audit, words):
    assert combined_cosets(audit("--parts", 2).last_line) == sorted(COSETS)
    assert sorted(os.listdir(words[2] / "verify")) == ["0-1.json", "2-4.json"]


def test_parts_that_were_made_beforehand_are_only_checked(audit, tmp_path):
    assert (audit("--make-only").stdout, parts_made(tmp_path)) == ("", [0, 1, 2, 3, 4])
    (tmp_path / "gen").unlink()
    assert combined_cosets(audit().last_line) == sorted(COSETS)


def test_gen_is_needed_while_a_part_is_not_made(audit, tmp_path):
    (tmp_path / "gen").unlink()
    result = audit()
    assert result.status == 2 and "gen is not on the PATH" in result.stderr


def test_one_verifiers_reports_do_not_pass_for_the_others(audit, tmp_path):
    audit()
    parts_made(tmp_path)
    assert audit("--verifier", tmp_path / "verify-proved").status == 0
    assert parts_made(tmp_path) == [0, 1, 2, 3, 4]


def test_a_longer_plan_goes_on_and_another_is_refused(audit, words, tmp_path):
    audit()
    parts_made(tmp_path)
    words[1].write_bytes(b"\xef\xbb\xbf" + "\r\n\r\n".join([*COSETS, "coset 20 U2"]).encode())
    assert (audit().status, parts_made(tmp_path)) == (0, [5])
    words[1].write_text("coset 18\ncoset 19 R\n")
    result = audit()
    assert (result.status, parts_made(tmp_path)) == (2, [])
    assert "is for another plan" in result.stderr


def drawn(seed, count):
    return sorted(sorted(range(5), key=lambda part: hashlib.sha256(
        f"{seed} {part}".encode()).hexdigest())[:count])


def test_a_seed_draws_the_parts_by_the_manuals_rule(audit, tmp_path):
    result = audit("--seed", "my own", "--sample", 2)
    assert (result.status, parts_made(tmp_path)) == (0, drawn("my own", 2))
    assert "2 are checked, 0 are taken on trust, and 3 are left out" in result.stderr


def test_a_borrowed_report_is_trusted_only_for_the_plans_own_cosets(audit, words, tmp_path):
    audit()
    parts_made(tmp_path)
    others = (words[2] / "verify").rename(tmp_path / "others")
    forged, lost = sorted(set(range(5)) - set(drawn("X", 1)))[:2]
    (others / f"{forged}.json").write_text('{"filled": [{"level": 3, "moves": ""}]}')
    (others / f"{lost}.json").unlink()
    result = audit("--seed", "X", "--sample", 1, "--others", others)
    assert (result.status, parts_made(tmp_path)) == (0, sorted([*drawn("X", 1), forged, lost]))
    assert "3 are checked, 2 are taken on trust, and 0 are left out" in result.stderr
    assert combined_cosets(result.last_line) == sorted(COSETS)


def test_reports_on_larger_parts_are_borrowed_unless_one_of_their_cosets_fails(
        audit, words, tmp_path):
    audit("--parts", 2)
    parts_made(tmp_path)
    others = (words[2] / "verify").rename(tmp_path / "others")
    result = audit("--seed", "X", "--sample", 1, "--others", others)
    assert (result.status, parts_made(tmp_path)) == (0, drawn("X", 1))
    assert "1 are checked, 4 are taken on trust, and 0 are left out" in result.stderr
    assert set(combined_cosets(result.last_line)) == set(COSETS)

    (part,) = set(drawn("X", 2)) - set(drawn("X", 1))
    (tmp_path / "fail").write_text(str(part))
    result = audit("--seed", "X", "--sample", 2, "--others", others)
    assert result.status == 1
    assert COSETS[part] not in combined_cosets(result.last_line)


def test_a_doubted_report_does_not_hide_a_sound_one(audit, words, tmp_path):
    audit()
    audit("--parts", 1)
    others = (words[2] / "verify").rename(tmp_path / "others")
    (others / "0-4.json").rename(others / "whole.json")
    (tmp_path / "fail").write_text(str(drawn("X", 1)[0]))
    result = audit("--seed", "X", "--sample", 1, "--others", others)
    assert "4 are taken on trust, and 1 are left out" in result.stderr


def test_a_drawn_part_that_fails_is_not_borrowed(audit, words, tmp_path):
    audit()
    others = (words[2] / "verify").rename(tmp_path / "others")
    (part,) = drawn("X", 1)
    (tmp_path / "fail").write_text(str(part))
    result = audit("--seed", "X", "--sample", 1, "--others", others)
    assert (result.status, result.stdout) == (1, "")
    assert "4 are taken on trust, and 1 are left out" in result.stderr


@pytest.mark.parametrize("options, reason", [
    (["--parts", 6], "more parts than cosets"), (["--parts", 0], "at least 1"),
    (["--seed", "X"], "go together"), (["--others", "."], "goes with --sample"),
    (["--verifier", "no such verifier"], "is not on the PATH")])
def test_a_usage_error_makes_nothing(audit, words, options, reason):
    result = audit(*options)
    assert (result.status, words[2].exists()) == (2, False)
    assert reason in result.stderr


@pytest.mark.parametrize("plan, reason", [
    (b"", "is empty"), (b"coset 18\nword\n", "line 2: expected a coset"),
    ("coset 18\n".encode("utf-16"), "line 1: expected a coset, in ASCII")])
def test_a_bad_plan_is_named(audit, words, plan, reason):
    words[1].write_bytes(plan)
    result = audit()
    assert result.status == 2 and reason in result.stderr

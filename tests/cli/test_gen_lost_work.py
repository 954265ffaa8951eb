"""Damaged drafts, other people's signatures, and runs that should not start."""

import itertools
import re
import resource
import shutil
import signal

import pytest

from support import TESTS, limiting, private_pem, public_hex, rows_in, run

SAMPLES = TESTS / "samples"
ROWS = 3_000
RUN = ["--seed", "X", "--n", ROWS]
BEGINNER = ["--seed", "X", "--method", "beginner"]
OUTPUT = ["--output", "F"]


def draft_of(whole):
    return whole[: whole.index("\nend ") + 1]


def damaged(text, *places):
    """Each place is a row, a distance from its start, and the text that takes one byte's place."""
    for row, offset, new in sorted(places, reverse=True):
        at = text.index(f"\n{row} ") + 1 + offset
        text = text[:at] + new + text[at + 1:]
    return text


def files_in(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize("places, first, lost", [
    pytest.param([(10, 20, "#")], 10, 1, id="a state"),
    pytest.param([(10, 0, "9")], 10, 1, id="an index"),
    pytest.param([(10, 60, "\0")], 10, 1, id="a move"),
    pytest.param([(0, 0, "#")], 0, 1, id="the first row"),
    pytest.param([(11, -1, " ")], 10, 2, id="a line end"),
    pytest.param([(10, 30, "\n")], 10, 1, id="a new line end"),
    pytest.param([(10, 30, "")], 10, 1, id="a lost byte"),
    pytest.param([(10, 30, "\0" * 20_000)], 10, 1, id="a long line"),
    pytest.param([(11, -1, "\n\n")], 11, 0, id="a blank line"),
    pytest.param([(row, 9, "#") for row in (10, 11, 500, 2_998)], 10, 4, id="several rows"),
])
def test_only_the_damaged_rows_are_made_again(small_gen, tmp_path, places, first, lost):
    whole = small_gen(*RUN).stdout
    (tmp_path / "F.partial").write_text(damaged(draft_of(whole), *places))
    result = small_gen(*RUN, *OUTPUT)
    assert f"F.partial is damaged at row {first};" in result.stderr
    assert f"going on from the {ROWS - lost:,} rows already on disk" in result.stderr
    assert files_in(tmp_path) == {"F": whole}


def test_a_damaged_shard_is_mended_with_a_notice_even_when_quiet(small_gen, tmp_path):
    words = [*RUN, "--shard", "1/2"]
    whole = small_gen(*words).stdout
    (tmp_path / "F.partial").write_text(damaged(whole, (1_510, 9, "#")))
    assert "damaged at row 1510;" in small_gen(*words, *OUTPUT, "--quiet").stderr
    assert files_in(tmp_path) == {"F": whole}


def test_a_draft_that_is_only_cut_short_gets_no_notice(small_gen, tmp_path):
    (tmp_path / "F.partial").write_text(draft_of(small_gen(*RUN).stdout)[:-30])
    assert small_gen(*RUN, *OUTPUT, "--quiet").stderr == ""


@pytest.mark.parametrize("share", [0.1, 0.7], ids=["while saving", "while taking back"])
def test_a_mending_run_that_is_stopped_loses_nothing(small_gen, tmp_path, share):
    whole = small_gen(*RUN).stdout
    draft = tmp_path / "F.partial"
    draft.write_text(damaged(draft_of(whole), (1_500, 9, "#"), (2_900, 9, "#")))
    limit = limiting(resource.RLIMIT_FSIZE, int(share * len(whole)))
    assert small_gen(*RUN, *OUTPUT, preexec_fn=limit).status == 1
    assert (tmp_path / "F.salvage").exists() == (share > 0.5)

    draft.write_text(damaged(draft.read_text(), (10, 9, "#")))
    lost = 2 if share > 0.5 else 3
    assert f"on disk, and {lost} made again" in small_gen(*RUN, *OUTPUT).stderr
    assert files_in(tmp_path) == {"F": whole}


@pytest.mark.tool
@pytest.mark.parametrize("call", ["/^rename", "ftruncate", "/^unlink"])
def test_a_mending_run_that_is_killed_at_any_step_loses_nothing(build, environment, gen, tmp_path,
                                                                call):
    words = [*BEGINNER, "--n", 30, *OUTPUT]
    whole = gen(*BEGINNER, "--n", 30).stdout
    for when in itertools.count(1):
        for path in list(tmp_path.iterdir()):
            path.unlink()
        (tmp_path / "F.partial").write_text(damaged(draft_of(whole), (10, 9, "#")))
        first = run("strace", "-o", "/dev/null", "-e", f"inject={call}:signal=KILL:when={when}",
                    build / "gen", *words, env=environment, cwd=tmp_path)
        if first.status == 0:
            break
        assert first.status == -signal.SIGKILL
        assert re.search("going on from the (29|30) rows", gen(*words).stderr)
        assert (tmp_path / "F").read_text() == whole
    assert when > 1


def test_sound_rows_beyond_n_wait_for_a_larger_n(small_gen, tmp_path):
    whole = small_gen(*RUN).stdout
    (tmp_path / "F.partial").write_text(damaged(draft_of(whole), (10, 9, "#")))
    assert "F.salvage is kept" in small_gen("--seed", "X", "--n", 50, *OUTPUT).stderr
    assert rows_in((tmp_path / "F").read_text()) == rows_in(whole)[:50]
    assert "going on from the 3,000 rows" in small_gen(*RUN, *OUTPUT).stderr
    assert files_in(tmp_path) == {"F": whole}


@pytest.mark.parametrize("name", ["F.partial", "F.salvage"])
@pytest.mark.parametrize("old, new, cause", [
    ("\n", "\r\n", "its line ends"),
    ("demigod", "\ufeffdemigod", "its encoding"),
    ("seed X", "seed \0", 'another seed, "\\x00"'),
])
def test_a_draft_with_a_damaged_heading_is_kept(small_gen, tmp_path, name, old, new, cause):
    text = draft_of(small_gen("--seed", "X", "--n", 5).stdout).replace(old, new).encode()
    (tmp_path / name).write_bytes(text)
    result = small_gen(*RUN, *OUTPUT)
    assert result.status == 1 and cause in result.stderr
    assert (tmp_path / name).read_bytes() == text


@pytest.mark.parametrize("name", ["F", "F.partial"])
@pytest.mark.parametrize("first, second, cause", [
    ("--n 5 --effort quick --low-memory", "--n 9 --effort quick",
     "made with --low-memory, and this run is without --low-memory"),
    ("--n 5 --effort quick --low-memory", "--bound 38 --low-memory",
     "made with --effort quick, and this run is with --effort strong; go on with --effort quick"),
    ("--n 5 --method beginner", "--n 9",
     "made with --method beginner, and this run is with --method two-phase"),
    ("--n 6 --method beginner --shard 0/2", "--n 8 --method beginner --shard 0/2", "another --n"),
    ("--n 6 --method beginner --shard 0/2", "--n 6 --method beginner --shard 0/3",
     "another --shard"),
    ("--puzzle pancake:20 --bound 60", "--puzzle pancake:20 --bound 50",
     "made with --bound 60 or 61, and this run is with --bound 50 or 51"),
    ("--puzzle pancake:20 --n 3", "--puzzle pancake:21 --n 3", "give that --puzzle"),
])
def test_the_option_that_differs_is_named(gen, tmp_path, name, first, second, cause):
    work = gen("--seed", "X", *first.split()).stdout
    (tmp_path / name).write_text(work)
    result = gen("--seed", "X", *second.split(), *OUTPUT)
    assert result.status == 1 and cause in result.stderr
    assert files_in(tmp_path) == {name: work}


@pytest.mark.parametrize("first, second", [
    ([*BEGINNER, "--n", 5], [*BEGINNER, "--n", 5]),
    ([*BEGINNER, "--n", 5], [*BEGINNER, "--n", 9]),
    (["merge", SAMPLES / "whole.cert"], ["merge", SAMPLES / "whole.cert"]),
    (["merge", SAMPLES / "whole.cert"], ["merge", "F"]),
    (["merge", SAMPLES / "exact.shard"], ["merge", SAMPLES / "exact.shard"]),
    (["merge", SAMPLES / "exact.shard"], ["merge", "F"]),
], ids=["run", "longer run", "merge", "merge in place", "exact merge", "exact merge in place"])
def test_the_signature_of_another_is_never_replaced(gen, tmp_path, first, second):
    (tmp_path / "theirs.pem").write_bytes(private_pem("theirs"))
    assert gen(*first, *OUTPUT, "--key", "theirs.pem").status == 0
    before = files_in(tmp_path)
    result = gen(*second, *OUTPUT)
    assert result.status == 1
    assert f"signed by another key, {public_hex(private_pem('theirs'))}" in result.stderr
    assert files_in(tmp_path) == before

    assert gen(*second, *OUTPUT, "--key", "theirs.pem").status == 0
    assert gen("merge", "F", "--output", "copy").status == 0
    assert gen(*second, "--output", "copy").status == 0


def test_an_import_replaces_no_signed_file(gen, tmp_path):
    whole = (SAMPLES / "whole.cert").read_text()
    (tmp_path / "F").write_text(whole)
    row = rows_in(gen(*BEGINNER, "--n", 1).stdout)[0]
    result = gen("import", "-", "--seed", "X", "--n", 1, *OUTPUT, input=row.encode())
    assert result.status == 1 and "F is left as it is" in result.stderr
    assert files_in(tmp_path) == {"F": whole}


@pytest.mark.parametrize("bound", [30, 29, 26, 25])
def test_a_bound_that_gen_exact_reaches_is_not_sampled(gen, tmp_path, bound):
    result = gen("--seed", "X", "--bound", bound, *OUTPUT)
    assert (result.status, files_in(tmp_path)) == (2, {})
    assert f"use gen exact --bound {bound}," in result.stderr


def test_a_run_that_the_disk_cannot_hold_does_not_start(gen, tmp_path):
    result = gen("--seed", "X", "--n", "1e12", *OUTPUT)
    assert (result.status, files_in(tmp_path)) == (1, {})
    assert "the disk is too small: F needs 116 TB more" in result.stderr
    with open(tmp_path / "F", "w") as output:
        assert "the disk is too small" in gen("--seed", "X", "--n", "1e12", stdout=output).stderr


def test_a_run_stops_once_its_first_rows_show_that_the_disk_is_too_small(gen, tmp_path):
    # The states alone take under 70 bytes a row, and the beginner's moves over 200.
    rows = shutil.disk_usage(tmp_path).free // 120
    result = gen(*BEGINNER, "--n", rows, *OUTPUT, preexec_fn=limiting(resource.RLIMIT_FSIZE, 10**6))
    assert result.status == 1 and "the disk is too small" in result.stderr
    assert len(rows_in((tmp_path / "F.partial").read_text())) == 64


@pytest.mark.parametrize("words, forecast", [
    ("--seed X --bound 33 --threads 2",
     r"D <= 33 at effort strong should take about \d\d0,000 samples, \d+ s on 2 threads"),
    ("--seed X --bound 29 --threads 1", r"D <= 29 .* days on 1 thread, and 961 GB of disk"),
    ("--seed X --n 500k --shard 0/2 --threads 1",
     r"this run at effort paper takes 250,000 samples, 6\.0 min on 1 thread, and 27 MB of disk"),
    ("--seed X --puzzle 3x3x3-quarter --bound 49", r"D <= 49 should take about \d+ samples"),
    ("--seed X --puzzle skewb --n 1000", r"this run takes 1,000 samples, and over \d+ kB of disk"),
    ("--seed X --puzzle skewb --bound 20", r"D <= 20 has no forecast"),
    ("exact --bound 25", r"D <= 25 takes about 2,128 cosets; .* 670 GB of disk"),
])
def test_a_dry_run_gives_the_forecast_and_writes_nothing(gen, tmp_path, words, forecast):
    result = gen(*words.split(), *OUTPUT, "--dry-run", "--quiet", env={"HOME": str(tmp_path)})
    assert re.match(forecast, result.stdout)
    assert result.status == ("the disk is too small" in result.stderr
                             or "out of memory" in result.stderr)
    assert list(tmp_path.iterdir()) == []

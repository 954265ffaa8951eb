"""verify-proved gives the verdicts that verify gives on sampled certificates of other puzzles."""

import json
import lzma
import random
import re
from collections import Counter

import pytest

from agreement import agreed
from damage import mutated, signed_again
from support import REPOSITORY, SMALL_CERTIFICATE, TESTS, join_lines

pytestmark = pytest.mark.coq

PUBLISHED = REPOSITORY / "certs" / "puzzles"
OF_BEADS = ("--puzzle", TESTS / "vectors" / "staged" / "beads.puzzle")
RING = "turn := (1,2,3,4,5); back := turn^-1; swap := (1,2);"

SOURCE = (REPOSITORY / "proofs" / "Sampled" / "SampledBeads.v").read_text()
EXAMPLE = re.findall(r'^  "([^"]*)"', re.sub(r'" \+\+\s*"', "", SOURCE), re.M)


@pytest.fixture(scope="session")
def both(verify, proved):
    return lambda text, *words: agreed(verify, proved, "-", *words, input=text)


def test_the_example_inside_coq_is_a_certificate_with_its_bound(both):
    assert both(join_lines(EXAMPLE), *OF_BEADS, "--error", 0.5).json["bound"] == 21
    assert both(join_lines(EXAMPLE), *OF_BEADS).status == 3


@pytest.mark.parametrize("puzzle", ["pancake:20", "lrx:20", "loopover-4x4", "15-puzzle-torus"])
def test_both_give_a_published_certificate_its_bound(both, proved, puzzle):
    name = puzzle.replace(":", "-")
    text = lzma.decompress((PUBLISHED / f"{name}.cert.xz").read_bytes())
    bound = json.loads((PUBLISHED / f"{name}.json").read_text())["bound"]
    assert both(text, "--puzzle", puzzle).json["bound"] == bound
    assert proved("-", "--puzzle", puzzle, input=text).last_line == (
        f"VERIFIED {puzzle}: D <= {bound}, error at most 1e-10")


@pytest.mark.parametrize("constants", [
    "cap := 12, slack := 1, far := 1/50, human := 30",
    "cap := 20, slack := 3/2, far := 0, human := 20"])
def test_both_use_a_definitions_own_constants_for_the_mean(both, gen, tmp_path, constants):
    puzzle = tmp_path / "ring.puzzle"
    puzzle.write_text(f"{RING} mean := rec({constants});")
    text = gen("--puzzle", puzzle, "--seed", "X", "--n", 600).stdout.encode()
    assert both(text, "--puzzle", puzzle, "--error", 0.1).json["established"]["mean"] is not None


def test_both_draw_a_sample_of_a_large_group_from_several_hashes(both, gen):
    text = gen("--puzzle", "pancake:60", "--seed", "X", "--n", 3, "--effort", "best").stdout
    assert both(text.encode(), "--puzzle", "pancake:60").json["samples"] == 3


def test_both_judge_damage_that_is_signed_alike(both):
    chance = random.Random(0)
    header, body = join_lines(EXAMPLE[:2]), join_lines([*EXAMPLE[2:6], "end 2"])
    statuses = Counter(both(signed_again(header + mutated(body, chance)), *OF_BEADS).status
                       for _ in range(80))
    assert statuses[1] > 0 and statuses[3] > 0


def test_a_certificate_of_another_puzzle_is_not_verified(verify, proved):
    for text, puzzle, status in ((SMALL_CERTIFICATE.read_bytes(), "3x3x3", 0),
                                 (SMALL_CERTIFICATE.read_bytes(), "skewb", 1),
                                 (join_lines(EXAMPLE), "skewb", 2)):
        for command in verify, proved:
            assert command("-", "--puzzle", puzzle, input=text).status == status

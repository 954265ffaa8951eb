"""gen exact, and the exact certificates in certs/. generator_tests has the damaged files."""

import json
import lzma
import math
import resource
import shutil
import subprocess

import pytest

from support import REPOSITORY, TESTS, limiting, wait_until

CERTS = REPOSITORY / "certs"
SAMPLES = TESTS / "samples"
KEY = ["--key", SAMPLES / "test-only-key.pem"]


def published(bound):
    return lzma.decompress((CERTS / f"exact-{bound}.cert.xz").read_bytes()).decode()


def report_of(bound):
    return json.loads((CERTS / f"exact-{bound}.json").read_text())


def cosets_and_words(text):
    return text[text.index("\ncoset "):text.index("\nend ")]


def assert_gives_29(result, path):
    """Its note may name another revision."""
    assert result.status == 0, result.stderr
    assert cosets_and_words(path.read_text()) == cosets_and_words(published(29))


def test_the_forecast_comes_first_and_too_little_memory_is_named(gen, tmp_path):
    result = gen("exact", "--bound", 27, "--output", "run.cert",
                 preexec_fn=limiting(resource.RLIMIT_AS, 2_000_000_000))
    forecast, error = result.stderr.splitlines()
    assert all(part in forecast for part in ["D <= 27", "cosets", "CPU time", "memory", "disk"])
    assert error == "gen: error: out of memory: gen exact needs about 9.0 GB"
    assert (result.status, list(tmp_path.iterdir())) == (1, [])


def test_a_stored_exact_shard_merges_to_the_stored_certificate(gen):
    merged = gen("merge", "-", *KEY, input=(SAMPLES / "exact.shard").read_bytes())
    assert merged.stdout == (SAMPLES / "exact.cert").read_text()


def test_exact_and_sampled_files_do_not_merge(gen):
    result = gen("merge", SAMPLES / "whole.cert", SAMPLES / "exact.shard")
    assert (result.status, result.stdout) == (1, "")
    assert "whole.cert is not an exact shard" in result.stderr


def test_verify_says_what_to_do_with_an_exact_shard(verify):
    result = verify(SAMPLES / "exact.shard")
    assert result.status == 1
    assert "gen merge" in result.stdout


@pytest.mark.parametrize("bound, most_bytes", [(29, 2_000_000), (28, 10_000_000)])
def test_a_published_certificate_is_small_and_has_its_reports_cosets(bound, most_bytes):
    text, report = published(bound), report_of(bound)
    assert (CERTS / f"exact-{bound}.cert.xz").stat().st_size < most_bytes
    assert (text.count("\ncoset "), text.count("\nword")) == (report["cosets"], report["words"])
    assert [f"coset {coset['level']} {coset['moves']}".rstrip() for coset in report["filled"]] == [
        line for line in text.splitlines() if line.startswith("coset ")]
    assert json.loads((CERTS / f"exact-{bound}.proved.json").read_text()) == report


@pytest.mark.parametrize("bound", [29, 28, 27, 26])
def test_a_published_report_labels_every_coset_within_its_bound(bound):
    report = report_of(bound)
    assert (report["accepted"], report["bound"]) == (True, bound)
    assert max(map(int, report["labels"])) == bound
    assert sum(report["labels"].values()) == 3**7 * 2**11 * math.comb(12, 4)


@pytest.mark.parametrize("bound", [pytest.param(29, marks=pytest.mark.large),
                                   pytest.param(28, marks=pytest.mark.slow)])
def test_a_published_certificate_gives_its_report(verify, bound):
    result = verify("-", "--json", "--claim", bound, input=published(bound).encode())
    assert (result.status, result.json) == (0, report_of(bound))


@pytest.mark.large
def test_a_stored_exact_draft_is_resumed(gen, tmp_path):
    shutil.copy(SAMPLES / "exact.cert.partial", tmp_path)
    result = gen("exact", "--bound", 30, "--output", "exact.cert", *KEY)
    assert "going on from what is on disk: 1 coset" in result.stderr
    assert (tmp_path / "exact.cert").read_text() == (SAMPLES / "exact.cert").read_text()


@pytest.mark.slow
def test_30_is_extended_to_the_published_29_by_the_portable_kernels(gen, tmp_path):
    assert gen("merge", SAMPLES / "exact.cert", "--output", "exact.cert").status == 0
    result = gen("exact", "--bound", 29, "--output", "exact.cert", "--portable", "--threads", 3)
    assert "going on from what is on disk: 1 coset" in result.stderr
    assert (result.status, result.stderr.split()[-1]) == (0, report_of(29)["digest"])


@pytest.mark.slow
def test_a_killed_exact_run_is_finished_on_one_thread(gen, build, environment, tmp_path):
    words = ["exact", "--bound", "29", "--output", "run.cert"]
    draft = tmp_path / "run.cert.partial"
    with subprocess.Popen([build / "gen", *words], env=environment, cwd=tmp_path) as process:
        wait_until(lambda: process.poll() is not None
                   or draft.exists() and "\n\n" in draft.read_text())
        process.kill()
    assert not (tmp_path / "run.cert").exists()
    result = gen(*words, "--threads", 1)
    assert "going on from what is on disk: 1 coset" in result.stderr
    assert_gives_29(result, tmp_path / "run.cert")


@pytest.mark.slow
def test_exact_shards_merge_to_the_published_29(gen, tmp_path):
    for part in 0, 1:
        assert gen("exact", "--bound", 29, "--shard", f"{part}/2", "--output", part).status == 0
    assert_gives_29(gen("merge", 1, 0, "--output", "run.cert"), tmp_path / "run.cert")

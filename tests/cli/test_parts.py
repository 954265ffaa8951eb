"""Plans and their parts, from gen plan to verify --combine, with the real programs."""

import itertools
import json
import lzma

import pytest

from stand_ins import AUDIT
from support import REPOSITORY, TESTS, run

CERTS = REPOSITORY / "certs"
KEY = ["--key", TESTS / "samples" / "test-only-key.pem"]


def report_of(bound):
    return json.loads((CERTS / f"exact-{bound}.json").read_text())


def plan_of(bound):
    text = lzma.decompress((CERTS / f"exact-{bound}.cert.xz").read_bytes()).decode()
    return "".join(line for line in text.splitlines(True) if line.startswith("coset "))


def test_a_published_plan_starts_with_the_one_before():
    plans = [plan_of(29), plan_of(28)]
    plans += [(CERTS / f"exact-{bound}.plan").read_text() for bound in (27, 26, 25)]
    assert all(longer.startswith(plan) for plan, longer in itertools.pairwise(plans))
    assert [plan.count("\n") for plan in plans[:-1]] == [
        report_of(bound)["cosets"] for bound in (29, 28, 27, 26)]


def published_parts():
    return sorted((CERTS / "exact-26.proved").iterdir(),
                  key=lambda path: int(path.stem.split("-")[0]))


def test_the_published_parts_list_the_plan_for_26():
    reports = [json.loads(path.read_text()) for path in published_parts()]
    assert all(report["accepted"] for report in reports)
    assert [f"coset {coset['level']} {coset['moves']}".rstrip() for report in reports
            for coset in report["filled"]] == (CERTS / "exact-26.plan").read_text().splitlines()


@pytest.mark.large
@pytest.mark.parametrize("bound, parts", [(27, 3), (26, 22)])
def test_the_published_parts_combine_to_both_published_reports(verify, bound, parts):
    result = verify("--combine", *published_parts()[:parts], "--json", "--claim", bound)
    assert (result.status, result.json) == (0, report_of(bound))
    assert json.loads((CERTS / f"exact-{bound}.proved.json").read_text()) == result.json


@pytest.mark.large
def test_the_plan_for_25_would_give_25(verify):
    lines = (CERTS / "exact-25.plan").read_text().splitlines()
    claims = {**report_of(29),
              "filled": [{"level": int(line[6:8]), "moves": line[9:]} for line in lines]}
    assert verify("--combine", "-", "--json", input=json.dumps(claims).encode()).json["bound"] == 25


@pytest.mark.parametrize("plan, words, reason", [
    (b"coset 18\ncoset 19 R\n", ["--part", "0/3"], "than cosets, of which the plan has 2"),
    (b"coset 18\n", ["--part", "1/1"], "--part takes I/K"),
    (b"coset 18\n", ["--bound", 30], "either --bound or --plan"),
    (b"coset 18\n", ["--part", "0/1", "--shard", "0/1"], "either --part or --shard"),
    (b"", [], "the file is empty"),
    (b"coset 18\nword\n", [], 'line 2: expected "coset ...", as gen plan prints it'),
    (b"coset 17\n", [], "levels are from 18 to 20"),
    (b"coset 21 R\n", [], "levels are from 18 to 20"),
    (b"coset 19 R3\n", [], '"R3" is not a move'),
    ("coset 18\n".encode("utf-16"), [], "UTF-16")])
def test_a_bad_plan_or_part_is_a_usage_error(gen, plan, words, reason):
    result = gen("exact", "--plan", "-", *words, input=plan)
    assert (result.status, result.stdout) == (2, "")
    assert reason in result.stderr


def test_a_part_needs_a_plan(gen):
    result = gen("exact", "--bound", 29, "--part", "0/2")
    assert result.status == 2 and "--part needs --plan" in result.stderr


@pytest.mark.parametrize("part, cosets", [("0/1", "4 cosets;"), ("0/3", "1 coset;"),
                                          ("2/3", "2 cosets;")])
def test_the_forecast_is_for_the_part_however_the_plan_was_saved(gen, part, cosets):
    saved = b"\xef\xbb\xbf" + plan_of(28).replace("\n", " \r\n\r\n").rstrip().encode()
    assert f"the plan gives {cosets}" in gen("exact", "--plan", "-", "--part", part, "--dry-run",
                                             input=saved).stdout


@pytest.mark.large
def test_a_part_is_a_certificate_of_its_own_cosets(gen):
    result = gen("exact", "--plan", "-", "--part", "0/2", *KEY, input=plan_of(29).encode())
    assert result.stdout.startswith("demigod-exact-certificate 1\npuzzle 3x3x3\n"
                                    "note gen exact 2, solver 1\ncoset 18\nword\n\nend 1\nkey ")


@pytest.mark.large
def test_a_report_that_is_taken_apart_combines_to_its_own_labels(verify):
    whole = report_of(28)
    parts = "".join(json.dumps({**whole, "filled": [coset]}) for coset in whole["filled"][::-1])
    result = verify("--combine", "-", "--json", "--claim", 28, "--signer", whole["signer"],
                    input=parts.encode())
    assert (result.status, result.json) == (0, {
        "valid": True, "accepted": True, "unmet": [], "kind": "combined", "puzzle": "3x3x3",
        "reports": 4, "cosets": 4, "labels": whole["labels"], "bound": 28})


@pytest.mark.slow
def test_the_plan_for_28_is_the_published_certificates(gen):
    assert gen("plan", "--bound", 28).stdout == plan_of(28)


@pytest.mark.slow
def test_the_plan_for_27_is_the_published_one(gen):
    assert gen("plan", "--bound", 27).stdout == (CERTS / "exact-27.plan").read_text()


@pytest.mark.slow
def test_a_part_with_long_and_light_words_has_its_published_digest(gen):
    result = gen("exact", "--plan", CERTS / "exact-26.plan", "--part", "3/22", "--threads", 3,
                 "--output", "part.cert")
    report = json.loads((CERTS / "exact-26.proved" / "22-28.json").read_text())
    assert (result.status, result.stderr.split()[-1]) == (0, report["digest"])


@pytest.mark.slow
def test_an_audit_in_two_parts_gives_29(environment, tmp_path):
    (tmp_path / "plan").write_text(plan_of(29))
    result = run(AUDIT, "plan", "audit", "--claim", 29, env=environment, cwd=tmp_path)
    assert (result.status, result.last_line) == (
        0, "COMBINED 3x3x3: D <= 29, which rests on these reports")
    reports = [json.loads(path.read_text()) for path in sorted(tmp_path.glob("audit/verify/*"))]
    assert [coset for part in reports for coset in part["filled"]] == report_of(29)["filled"]
    assert sum(part["words"] for part in reports) == report_of(29)["words"]


@pytest.mark.slow
@pytest.mark.coq
def test_the_proved_verifier_audits_a_part_that_was_made_beforehand(environment, tmp_path):
    (tmp_path / "plan").write_text("coset 18\n")
    audit = [AUDIT, "plan", "audit", "--verifier", "verify-proved", "--claim", 30]
    assert run(*audit, "--make-only", env=environment, cwd=tmp_path).status == 0
    result = run(*audit, env=environment, cwd=tmp_path)
    assert (result.status, result.last_line) == (
        0, "COMBINED 3x3x3: D <= 30, which rests on these reports")

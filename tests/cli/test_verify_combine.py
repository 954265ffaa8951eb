"""What verify --combine refuses. test_parts.py has what it accepts, which takes longer."""

import resource

import pytest

from support import REPOSITORY, limiting

CERTS = REPOSITORY / "certs"
REPORT = CERTS / "exact-29.json"

# The labels do not fit in this.
cramped = limiting(resource.RLIMIT_AS, 500_000_000)


@pytest.mark.parametrize("name, reason", [
    ("paper-500000.json", "it is not a report on an exact certificate"),
    ("example.cert", "--combine takes what verify --json prints"),
    ("lost.json", "No such file")])
def test_one_file_that_is_no_such_report_stops_it(verify, name, reason):
    result = verify("--combine", REPORT, CERTS / name, preexec_fn=cramped)
    assert result.status == 2
    assert result.stdout.startswith("ERROR: ") and name in result.stdout and reason in result.stdout


def test_a_report_without_its_cosets_stops_it(verify):
    result = verify("--combine", "-", input=REPORT.read_bytes().replace(b"filled", b"other"))
    assert result.status == 2 and "it lists no filled cosets" in result.stdout


def test_it_needs_a_report(verify):
    result = verify("--combine")
    assert (result.status, result.stdout) == (
        2, "ERROR: name the reports to combine; see verify --help\n")


def test_two_files_need_the_option(verify):
    assert verify(REPORT, REPORT).stdout.startswith("ERROR: name one file")


def test_sound_reports_get_as_far_as_the_labels(verify):
    result = verify("--combine", "-", REPORT, input=REPORT.read_bytes(), preexec_fn=cramped)
    assert result.status == 2 and "needs about 1,300 MB" in result.stdout


def test_a_combination_is_no_certificate(verify):
    result = verify("-", input=b"Reports on parts\n")
    assert result.status == 1 and "proves nothing by itself" in result.stdout

"""Programs that answer as gen exact and a verifier do, but at once, for the tests of audit.py."""

import json
import sys

from support import REPOSITORY

AUDIT = REPOSITORY / "cluster" / "audit.py"
COSETS = ["coset 18", "coset 19 R U", "coset 20 F'", "coset 20 L2 D", "coset 20 B"]

# Its certificate is just its cosets. A file `fail` names a part at which it dies, and `kill` one at
# which it kills the audit too. With a file `unfilled`, neighbours take the place of one coset.
GEN = """
options = dict(zip(sys.argv[2::2], sys.argv[3::2]))
part, parts = map(int, options["--part"].split("/"))
cosets = [line for line in Path(options["--plan"]).read_text("utf-8-sig").splitlines() if line]
with open(HERE / "made", "a") as made:
    print(part, file=made)
if (HERE / "fail").exists() and (HERE / "fail").read_text() == str(part):
    sys.exit(1)
if (HERE / "kill").exists() and (HERE / "kill").read_text() == str(part):
    os.kill(os.getppid(), 9)
    sys.exit(1)
share = cosets[len(cosets) * part // parts:len(cosets) * (part + 1) // parts]
if (HERE / "unfilled").exists() and "coset 19 R U" in share:
    share.remove("coset 19 R U")
    share += ["coset 20 R U F", "coset 21 R U D' L2"]
print(*share, sep="\\n", file=open(options["--output"], "w") if "--output" in options else None)
"""

# It combines by printing the cosets of the reports, and the options.
VERIFIER = """
if sys.argv[1] == "--combine":
    reports = [word for word in sys.argv[2:] if word.endswith(".json")]
    filled = [coset for path in reports for coset in json.loads(Path(path).read_text())["filled"]]
    print(json.dumps({"filled": filled, "options": sys.argv[2 + len(reports):]}))
    sys.exit(int(sys.argv[-1] == "17"))
lines = (sys.stdin if sys.argv[1] == "-" else open(sys.argv[1])).read().splitlines()
filled = [{"level": int(line[6:8]), "moves": line[9:]} for line in lines]
print(json.dumps({"filled": filled} if filled else {"reason": "the file is empty"}))
sys.exit(0 if filled else 1)
"""


def stand_ins(folder):
    """Writes the programs and a plan there. Gives the words that start an audit."""
    for name, text in ("gen", GEN), ("verify", VERIFIER), ("verify-proved", VERIFIER):
        (folder / name).write_text(f"#!{sys.executable}\nimport json, os, sys\nfrom pathlib import "
                                   f"Path\nHERE = Path(__file__).parent\n{text}")
        (folder / name).chmod(0o755)
    (folder / "a plan").write_text("\n".join(COSETS) + "\n")
    return [AUDIT, folder / "a plan", folder / "100% of 'an' $audit", "--gen", folder / "gen",
            "--verifier", folder / "verify"]


def combined_cosets(line):
    return sorted(f"coset {coset['level']} {coset['moves']}".rstrip()
                  for coset in json.loads(line)["filled"])


def parts_made(folder):
    """Since this was last asked."""
    log = folder / "made"
    parts = sorted(map(int, log.read_text().split())) if log.exists() else []
    log.unlink(missing_ok=True)
    return parts

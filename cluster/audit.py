#!/usr/bin/env python3
"""Makes and checks each part of a plan that has no report in FOLDER yet, and then combines the
reports. After a kill, run the same command again. See docs/long-runs.md, "An audit in parts"."""

import argparse
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

FAILED, MISUSED = 1, 2
MOST_REPLACEMENTS = 30 - 18  # from a plan's lowest level to a certificate's highest


def say(message: str) -> None:
    print(f"audit: {message}", file=sys.stderr, flush=True)


def refuse(message: str) -> NoReturn:
    say(f"error: {message}")
    sys.exit(MISUSED)


def program(name: str) -> Path:
    path = shutil.which(name) or refuse(f"{name} is not on the PATH; give its path")
    return Path(path).absolute()


def write_whole(path: Path, content: bytes) -> None:
    """The file never holds a part of it."""
    draft = path.with_name(f"{path.name}.{os.uname().nodename}-{os.getpid()}")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def cosets_in(plan: Path) -> list[str]:
    lines = [line.rstrip() for line in plan.read_text("utf-8-sig", "replace").splitlines()]
    for number, line in enumerate(lines, 1):
        if line and not re.fullmatch(r"coset (18|19|20)( [URFDLB][2']?)*", line):
            refuse(f"{plan}, line {number}: expected a coset, in ASCII, as gen plan prints it")
    return [line for line in lines if line] or refuse(f"{plan} is empty")


def origin_of(level: int, moves: list[str], planned: set[str]) -> str:
    """The planned coset that this one is, or stands in for: if gen cannot fill a coset, it fills
    each that is one move on, at the next level. Any other coset is its own origin."""
    lineage = [" ".join(["coset", str(level - back), *moves[:len(moves) - back]])
               for back in range(min(len(moves), MOST_REPLACEMENTS) + 1)]
    return next((coset for coset in lineage if coset in planned), lineage[0])


def origins_in(report: Path, planned: set[str]) -> set[str]:
    """Of the cosets that it lists as filled. What is no report has none."""
    try:
        filled = json.loads(report.read_bytes())["filled"]
        return {origin_of(coset["level"], coset["moves"].split(), planned) for coset in filled}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return set()


@dataclass(frozen=True)
class Audit:
    """A file is named by its cosets' places in the plan, so a longer plan can use it again."""
    folder: Path
    cosets: list[str]
    parts: int
    gen: str
    verifier: Path

    def places(self, part: int) -> range:
        return range(len(self.cosets) * part // self.parts,
                     len(self.cosets) * (part + 1) // self.parts)

    def name(self, part: int) -> str:
        places = self.places(part)
        return f"{places[0]}-{places[-1]}" if len(places) > 1 else str(places[0])

    def certificate(self, part: int) -> Path:
        return self.folder / f"{self.name(part)}.cert"

    def report(self, part: int) -> Path:
        """Each verifier has its own, so that one's work never passes for the other's."""
        return self.folder / self.verifier.name / f"{self.name(part)}.json"

    def open_folder(self) -> None:
        """The folder keeps the longest plan that it was used for."""
        self.report(0).parent.mkdir(parents=True, exist_ok=True)
        kept = self.folder / "plan"
        earlier = cosets_in(kept) if kept.exists() else []
        if any(old != new for old, new in zip(earlier, self.cosets)):
            refuse(f"{self.folder} is for another plan; name a new folder")
        if len(self.cosets) > len(earlier):
            write_whole(kept, "".join(f"{coset}\n" for coset in self.cosets).encode())

    def share(self, part: int) -> set[str]:
        return {self.cosets[place] for place in self.places(part)}

    def is_checked(self, part: int) -> bool:
        return origins_in(self.report(part), self.share(part)) == self.share(part)

    def is_made(self, part: int) -> bool:
        return self.certificate(part).exists()


def do_part(audit: Audit, part: int, plan: Path, make_only: bool) -> None:
    making = [audit.gen, "exact", "--plan", str(plan), "--part", f"{part}/{audit.parts}"]
    certificate = audit.certificate(part)
    if make_only:
        subprocess.run([*making, "--output", certificate])
        return
    # A verifier reads a file twice, to find its faults sooner, but a pipe only once.
    source = ["cat", str(certificate)] if audit.is_made(part) else making
    with subprocess.Popen(source, stdout=subprocess.PIPE) as maker:
        checked = subprocess.run([audit.verifier, "-", "--json"], stdin=maker.stdout,
                                 stdout=subprocess.PIPE)
    if checked.returncode != 0:
        say(f"part {part} failed, with the status {checked.returncode}: "
            + " ".join(checked.stdout.decode("ascii", "backslashreplace").split()))
        return
    write_whole(audit.report(part), checked.stdout)
    if not audit.is_checked(part):
        say(f"part {part} failed: {certificate} has other cosets than the plan; remove it")


def drawn(seed: str, count: int, parts: int) -> list[int]:
    """The parts I with the least SHA-256 of "SEED I"."""
    return sorted(range(parts),
                  key=lambda part: hashlib.sha256(os.fsencode(f"{seed} {part}")).digest())[:count]


def borrowed_reports(audit: Audit, others: Path | None, failed: list[int]) -> dict[int, set[Path]]:
    """For each part whose cosets they all list, the reports that do. They may divide the plan in
    another way. None is trusted that lists a coset from outside it, or of a part that failed."""
    planned = set(audit.cosets)
    credible = planned.difference(*map(audit.share, failed))
    paths = sorted(others.glob("*.json")) if others else []
    offered = {path: origins_in(path, planned) for path in paths}
    listing = {coset: path for path, cosets in offered.items() if cosets <= credible
               for coset in cosets}
    return {part: {listing[coset] for coset in audit.share(part)} for part in range(audit.parts)
            if all(coset in listing for coset in audit.share(part))}


def chosen_parts(audit: Audit, options: argparse.Namespace) -> list[int]:
    if options.sample is None:
        return list(range(audit.parts))
    chosen = set(drawn(options.seed, options.sample, audit.parts))
    if options.others:
        chosen |= set(range(audit.parts)) - set(borrowed_reports(audit, options.others, []))
    return sorted(chosen)


def combine(audit: Audit, chosen: list[int], options: argparse.Namespace) -> int:
    own = {part: audit.report(part) for part in range(audit.parts) if audit.is_checked(part)}
    failed = [part for part in chosen if part not in own]
    borrowed = {part: paths
                for part, paths in borrowed_reports(audit, options.others, failed).items()
                if part not in own}
    say(f"of {audit.parts} parts, {len(own)} are checked, {len(borrowed)} are taken on trust, and "
        f"{audit.parts - len(own) - len(borrowed)} are left out")
    if failed:
        say(f"these failed, or were stopped: {' '.join(map(str, failed))}")
    if not own:
        return FAILED
    claim = [] if options.claim is None else ["--claim", str(options.claim)]
    trusted = sorted({path for paths in borrowed.values() for path in paths})
    combined = subprocess.run([audit.verifier, "--combine", *own.values(), *trusted, *claim])
    return combined.returncode or (FAILED if failed else 0)


def job(which: int | str) -> list[str]:
    """The present command, but for one part, or for the combining alone."""
    return [sys.executable, str(Path(__file__).absolute()), f"--job={which}", *sys.argv[1:]]


def submit(audit: Audit, commands: list[list[str]], last: list[str] | None) -> None:
    """The jobs share a name, by which the last one waits for all the others, however they end."""
    name = "demigod-audit-" + hashlib.sha256(bytes(audit.folder)).hexdigest()[:8]
    logs = str(audit.report(0).parent).replace("%", "%%")
    site_sets_memory = {"SBATCH_MEM_PER_NODE", "SBATCH_MEM_PER_CPU"} & set(os.environ)
    memory = os.environ.get("MEM", "" if site_sets_memory else "16G")
    sbatch = ["sbatch", "--parsable", f"--job-name={name}", "--open-mode=append",
              f"--cpus-per-task={os.environ.get('CPUS', 1)}", *([f"--mem={memory}"] * bool(memory))]
    for command in commands:
        subprocess.run([*sbatch, f"--output={logs}/part-%j.log", "--wrap", shlex.join(command)],
                       check=True, stdout=subprocess.DEVNULL)
    if last:
        subprocess.run([*sbatch, f"--output={logs}/combined.log", "--dependency=singleton",
                        "--wrap", shlex.join(last)], check=True)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("plan", type=Path, metavar="PLAN", help="as gen plan prints it")
    add("folder", type=Path, metavar="FOLDER", help="for the reports")
    add("--claim", type=int, metavar="B", help="fail unless the reports combine to D <= B")
    add("--verifier", default="verify", help="verify (the default) or verify-proved, or its path")
    add("--gen", default=os.environ.get("GEN", "gen"), help="the path of gen")
    add("--parts", type=int, metavar="K", help="how many parts (one for each coset)")
    add("--with", dest="runner", choices=["parallel", "slurm"],
        help="what runs the parts (this process, one after another)")
    add("--make-only", action="store_true",
        help="write the parts' certificates to FOLDER, for a later run to check")
    add("--seed", metavar="X", help="any text, which draws the parts of --sample")
    add("--sample", type=int, metavar="N", help="do only so many parts, drawn at random")
    add("--others", type=Path, metavar="DIR",
        help="with --sample, trust the reports in DIR for the parts that are not drawn")
    add("--job", help=argparse.SUPPRESS)  # a part's number, or "combine"
    options = parser.parse_args()
    if (options.seed is None) != (options.sample is None):
        parser.error("--seed and --sample go together")
    if options.others and (options.sample is None or not options.others.is_dir()):
        parser.error("--others takes a folder, and goes with --sample")
    if any(count is not None and count < 1 for count in (options.parts, options.sample)):
        parser.error("--parts and --sample are at least 1")
    return options


def main() -> int:
    options = read_options()
    cosets = cosets_in(options.plan)
    audit = Audit(options.folder.absolute(), cosets, options.parts or len(cosets),
                  options.gen, program(options.verifier))
    if audit.parts > len(cosets):
        refuse(f"there are more parts than cosets, of which the plan has {len(cosets)}")
    audit.open_folder()
    is_done = audit.is_made if options.make_only else audit.is_checked
    if options.job not in (None, "combine"):
        part = int(options.job)
        if not is_done(part):
            do_part(audit, part, options.plan, options.make_only)
        return 0 if is_done(part) else FAILED
    chosen = chosen_parts(audit, options)
    if options.job:
        return combine(audit, chosen, options)

    left = [part for part in chosen if not is_done(part)]
    if not all(map(audit.is_made, left)):
        program(audit.gen)
    say(f"{len(left)} of {audit.parts} parts are to be done")
    if options.runner == "slurm":
        submit(audit, [job(part) for part in left],
               None if options.make_only else job("combine"))
        return 0
    if options.runner == "parallel":
        # One job to a machine, for each uses every core. $PARALLEL may name the machines.
        commands = "".join(shlex.join(job(part)) + "\0" for part in left)
        subprocess.run(["parallel", "--null", "--jobs", "1", "--workdir", "."],
                       input=os.fsencode(commands))
    else:
        for part in left:
            say(f"part {part}")
            do_part(audit, part, options.plan, options.make_only)
    if options.make_only:
        return 0 if all(map(is_done, chosen)) else FAILED
    return combine(audit, chosen, options)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, subprocess.CalledProcessError) as error:
        refuse(str(error))
    except KeyboardInterrupt:
        sys.exit("audit: stopped; the same command goes on")

#!/usr/bin/env python3
"""Times gen beside rob-twophase on the same states, in CPU time, and prints the ratios.

Run nothing else meanwhile. docs/performance.md has the method and the current figures.
"""

import argparse
import os
import re
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

NO_TIME_LIMIT = "3600000"
PEER_MS = 1_100


@dataclass(frozen=True)
class Job:
    effort: str
    states: int
    peer_flags: tuple[str, ...]


def jobs(peer_ms: int) -> list[Job]:
    return [
        Job("quick", 10_000, ("-l", "20", "-m", NO_TIME_LIMIT)),
        Job("strong", 1_000, ("-l", "19", "-m", NO_TIME_LIMIT)),
        Job("paper", 150, ("-m", str(peer_ms))),
    ]


SEEDS = ["benchmark 1", "benchmark 2", "benchmark 3"]


@dataclass(frozen=True)
class Timing:
    cpu_ms: float  # for a state
    mean_length: float


def run_gen(gen: Path, *options: str) -> tuple[list[list[str]], float]:
    """The rows as fields, and the CPU ms a row from when the tables are in."""
    done = subprocess.run([gen, *options], capture_output=True, text=True, check=True)
    (cpu_ms,) = re.findall(r"at (\S+) CPU ms a row", done.stderr)
    rows = [line.split() for line in done.stdout.splitlines() if line[0].isdigit()]
    return rows, float(cpu_ms)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def time_peer(peer: Path, flags: tuple[str, ...], states: list[str]) -> Timing:
    # It keeps its tables in its working folder, and never ends by itself.
    with subprocess.Popen(
        [peer, *flags], cwd=peer.parent, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        assert process.stdin and process.stdout
        replies = process.stdout

        def until_ready() -> str:
            text = ""
            for line in replies:
                if line.startswith("Ready!"):
                    return text
                text += line
            raise SystemExit(f"the peer ended early: {text}")

        try:
            until_ready()
            start = cpu_seconds(process.pid)
            lengths = []
            for state in states:
                print("solve", state, file=process.stdin, flush=True)
                (length,) = re.findall(r"\((\d+)\)", until_ready())
                lengths.append(int(length))
            spent = cpu_seconds(process.pid) - start
        finally:
            process.kill()
    return Timing(1000 * spent / len(states), statistics.mean(lengths))


def compare(gen: Path, peer: Path, job: Job) -> None:
    ratios = []
    means = []
    for seed in SEEDS:
        options = ["--seed", seed, "--n", str(job.states), "--effort", job.effort]
        rows, cpu_ms = run_gen(gen, *options, "--threads", "1")
        ours = Timing(cpu_ms, statistics.mean(len(row) - 2 for row in rows))
        theirs = time_peer(peer, job.peer_flags, [row[1] for row in rows])
        ratios.append(theirs.cpu_ms / ours.cpu_ms)
        means.append((ours.mean_length, theirs.mean_length))
        print(
            f"{job.effort}, {job.states} states of seed '{seed}': "
            f"gen {ours.cpu_ms:.4f} ms, mean {ours.mean_length:.3f}; "
            f"peer {theirs.cpu_ms:.2f} ms, mean {theirs.mean_length:.3f}; {ratios[-1]:.0f}x",
            flush=True,
        )
    our_mean, their_mean = (statistics.mean(column) for column in zip(*means, strict=True))
    print(
        f"{job.effort}: median {statistics.median(ratios):.0f}x, "
        f"at mean lengths of {our_mean:.3f} for gen and {their_mean:.3f} for the peer",
        flush=True,
    )


def seconds_on(threads: str, gen: Path, seed: str) -> float:
    """From the arrival of row 1,000 to that of the last, which leaves out loading the tables."""
    command = [str(gen), "--seed", seed, "--n", "11000", "--threads", threads, "--quiet"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        arrivals = [time.monotonic() for line in process.stdout if line[0].isdigit()]
    if process.returncode != 0:
        raise SystemExit("gen failed")
    return round(arrivals[-1] - arrivals[1_000], 2)


def compare_threads(gen: Path) -> None:
    gains = []
    for seed in SEEDS:
        one, two = (seconds_on(threads, gen, seed) for threads in "12")
        gains.append(one / two)
        print(f"threads, seed '{seed}': one {one} s, two {two} s; {gains[-1]:.2f}x", flush=True)
    print(f"threads: median {statistics.median(gains):.2f}x")


def main() -> None:
    names = [job.effort for job in jobs(PEER_MS)] + ["threads"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gen", type=Path, help="the gen program")
    parser.add_argument("peer", type=Path, help="rob-twophase's twophase program")
    parser.add_argument("--only", choices=names, action="append", help="run only this part")
    parser.add_argument(
        "--peer-ms",
        type=int,
        default=PEER_MS,
        help="at paper, the peer's time for a state: that at which its mean length equals gen's",
    )
    arguments = parser.parse_args()
    chosen = arguments.only or names
    for job in jobs(arguments.peer_ms):
        if job.effort in chosen:
            compare(arguments.gen.resolve(), arguments.peer.resolve(), job)
    if "threads" in chosen:
        compare_threads(arguments.gen.resolve())


if __name__ == "__main__":
    main()

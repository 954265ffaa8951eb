"""The job-array recipe, on a one-node Slurm of the test's own that listens on loopback only."""

import functools
import getpass
import os
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from stand_ins import COSETS, combined_cosets, parts_made, stand_ins
from support import REPOSITORY, run, size_of, wait_until

RECIPE = REPOSITORY / "cluster" / "slurm.sh"
SMALL_RUN = ["--seed", "X", "--n", 64, "--effort", "quick", "--low-memory"]
CONFIGURATION = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}
SlurmdSpoolDir={folder}
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
SlurmctldLogFile={folder}/slurmctld.log
SlurmdLogFile={folder}/slurmd.log
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
MaxArraySize=2
SlurmdParameters=config_overrides
NodeName={host} NodeAddr=127.0.0.1 CPUs=2 RealMemory=10000
PartitionName=main Nodes=ALL Default=YES State=UP
"""


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        return a.getsockname()[1], b.getsockname()[1]


@pytest.fixture
def cluster(environment):
    """The environment in which Slurm's commands reach the test's cluster and no other."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        variables = {
            name: value
            for name, value in environment.items()
            if not name.startswith(("SLURM_", "SBATCH_", "SQUEUE_", "SCANCEL_"))
        }
        variables["SLURM_CONF"] = str(folder / "slurm.conf")
        variables["PATH"] += os.pathsep + "/usr/sbin"
        (folder / "slurm.conf").write_text(
            CONFIGURATION.format(
                host=socket.gethostname().split(".")[0],
                ports=free_ports(),
                user=getpass.getuser(),
                folder=folder,
            )
        )
        folder.chmod(0o755)
        (folder / "munge.key-file").touch(0o600)
        (folder / "munge.key-file").write_bytes(os.urandom(128))

        def start(*words):
            daemon = stack.enter_context(subprocess.Popen(words, env=variables))
            stack.callback(daemon.terminate)
            return daemon

        def await_daemons(condition, *daemons):
            wait_until(lambda: any(daemon.poll() is not None for daemon in daemons) or condition())
            assert all(daemon.poll() is None for daemon in daemons)

        files = ["socket", "key-file", "pid-file", "seed-file"]
        munge = start("munged", "--foreground", *(f"--{f}={folder}/munge.{f}" for f in files))
        await_daemons((folder / "munge.socket").exists, munge)
        await_daemons(
            lambda: run("sinfo", "-h", "-o", "%t", env=variables).stdout == "idle\n",
            start("slurmctld", "-D"),
            start("slurmd", "-D"),
        )
        stack.callback(run, "scancel", "--partition=main", env=variables)
        yield variables


@pytest.fixture
def slurm(cluster):
    """Runs a command on the cluster, which must succeed, and gives the words that it prints."""

    def command(*words, **variables):
        result = run(*words, env={**cluster, **variables})
        assert result.status == 0, result.stderr
        return result.stdout.split()

    return command


@pytest.fixture
def queue(slurm):
    return functools.partial(slurm, "squeue", "--noheader")


def test_a_run_with_a_killed_task_is_finished_by_the_same_command(gen, slurm, queue, tmp_path):
    folder = tmp_path / "100% of a run"
    options = ["--seed", "a 'seed' $HOME", "--n", 30_000, "--effort", "strong"]
    slurm(RECIPE, folder, 3, *options)
    wait_until(lambda: size_of(folder / "1-of-3.shard.partial") > 10_000 or not queue())
    (task,) = [job for job in queue("--array", "--format=%i") if job.endswith("_1")]
    slurm("scancel", "--batch", "--signal=KILL", task)
    wait_until(lambda: not queue())
    assert sorted(path.name for path in folder.glob("*.shard")) == ["0-of-3.shard", "2-of-3.shard"]
    assert not (folder / "run.cert").exists()

    slurm(RECIPE, folder, 3, *options)
    wait_until(lambda: not queue())
    assert (folder / "run.cert").read_text() == gen(*options).stdout
    logs = [log.read_text() for log in folder.glob("shard-*.log")]
    assert sum("going on from" in log and "made" in log for log in logs) == 1
    assert not any("building" in log for log in logs)


def test_an_exact_run_is_sharded_and_merged(slurm, queue, tmp_path):
    slurm(RECIPE, tmp_path, 2, "exact", "--bound", 30)
    wait_until(lambda: not queue())
    assert "\ncoset 18\nword\n\nend 1\nkey " in (tmp_path / "run.cert").read_text()


def test_a_run_that_the_queue_cannot_hold_leaves_no_job(cluster, queue, tmp_path):
    # This sbatch refuses the merge, as it would a job over the user's limit.
    script(tmp_path / "sbatch", 'case "$*" in *demigod-merge*) exit 1 ;; esac',
           f'exec {shutil.which("sbatch")} "$@"')
    path = f"{tmp_path}{os.pathsep}{cluster['PATH']}"
    result = run(RECIPE, tmp_path, 3, *SMALL_RUN, env={**cluster, "PATH": path})
    assert (result.status, result.stdout) == (1, "")
    wait_until(lambda: not queue())
    states = queue("--states=all", "--name=demigod-shard", "--format=%T")
    assert set(states) == {"CANCELLED"}


def script(path, *lines):
    path.write_text("\n".join(["#!/bin/sh", *lines, ""]))
    path.chmod(0o755)
    return path


@pytest.mark.parametrize("variables, memory", [
    ({}, "3G"), ({"MEM": "5G"}, "5G"), ({"MEM": ""}, "0"), ({"SBATCH_MEM_PER_NODE": "4G"}, "4G")])
def test_the_sites_memory_setting_holds(slurm, queue, tmp_path, variables, memory):
    slurm("scontrol", "update", "PartitionName=main", "State=DOWN")
    slurm(RECIPE, tmp_path, 1, *SMALL_RUN, **variables)
    assert queue("--name=demigod-tables,demigod-shard", "--format=%m") == [memory] * 2


@pytest.mark.parametrize("words, of_a_shard",
                         [([], "--threads 2"), (["--threads=3"], "--threads=3")])
def test_a_task_has_as_many_threads_as_processors(slurm, queue, tmp_path, words, of_a_shard):
    slurm(RECIPE, tmp_path, 1, *SMALL_RUN, *words, CPUS="2",
          GEN=str(script(tmp_path / "echo", 'echo "$@"')))
    wait_until(lambda: not queue())
    (tables,), (shard,) = tmp_path.glob("tables-*.log"), tmp_path.glob("shard-*.log")
    assert "--threads 2" in tables.read_text()
    assert re.findall(r"--threads.\d", shard.read_text()) == [of_a_shard]


@pytest.mark.parametrize("effort", [["--effort", "best"], ["--effort=best"]])
def test_the_first_job_builds_the_tables_of_the_runs_effort(slurm, queue, tmp_path, effort):
    slurm(RECIPE, tmp_path, 1, "--seed", "X", "--n", 1, "--puzzle", "megaminx", *effort,
          GEN=str(script(tmp_path / "echo", 'echo "$@"')))
    wait_until(lambda: not queue())
    (tables,) = tmp_path.glob("tables-*.log")
    assert tables.read_text().split()[:-2] == ["tables", "--puzzle", "megaminx", *effort]


def test_a_requeued_task_keeps_its_log(slurm, queue, tmp_path):
    waiting = script(tmp_path / "waiting", "echo started", "exec sleep 600")
    slurm(RECIPE, tmp_path, 1, *SMALL_RUN, GEN=str(waiting))
    (job,) = queue("--name=demigod-tables", "--format=%i")
    log = tmp_path / f"tables-{job}.log"
    wait_until(lambda: size_of(log))
    slurm("scontrol", "requeue", job)
    wait_until(lambda: queue("--job", job, "--format=%T") == ["PENDING"])
    slurm("scontrol", "update", f"JobId={job}", "StartTime=now")
    wait_until(lambda: log.read_text().endswith("started\n") and queue("--states=RUNNING"))
    assert log.read_text().count("started") == 2


def test_a_merge_goes_on_after_sigterm(gen, slurm, queue, tmp_path):
    # The merge waits for its last shard, which is a pipe.
    last = tmp_path / "last-of-1.shard"
    os.mkfifo(last)
    (job,) = slurm(RECIPE, tmp_path, 1, *SMALL_RUN)
    with open(last, "w") as pipe:
        slurm("scancel", job)
        wait_until(lambda: "CANCELLED" in (tmp_path / f"merge-{job}.log").read_text())
        pipe.write((tmp_path / "0-of-1.shard").read_text())
    wait_until(lambda: not queue())
    assert (tmp_path / "run.cert").read_text() == gen(*SMALL_RUN).stdout


def test_an_audit_with_a_failed_part_is_finished_by_the_same_command(slurm, queue, tmp_path):
    words = stand_ins(tmp_path)
    (tmp_path / "fail").write_text("3")
    for made, cosets in ([0, 1, 2, 3, 4], COSETS[:3] + COSETS[4:]), ([3], COSETS):
        slurm(*words, "--with", "slurm", MEM="1G")
        wait_until(lambda: not queue())
        last_line = (words[2] / "verify" / "combined.log").read_text().splitlines()[-1]
        assert (parts_made(tmp_path), combined_cosets(last_line)) == (made, sorted(cosets))
        (tmp_path / "fail").unlink(missing_ok=True)

"""CPU time and peak memory of whole processes."""

import os
import shutil
import subprocess
import sys
from statistics import median
from typing import NamedTuple

# A child starts with its parent's peak memory, so a small interpreter stands in between.
METER = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, used = os.wait4(child.pid, 0)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
sys.exit(status != 0)
"""
UNITS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def cost(command, folder):
    """A command is its words. It finds `folder/cache` as the command before it left it."""
    shutil.rmtree(folder / "output", ignore_errors=True)
    metered = [sys.executable, "-S", "-c", METER, *map(str, command)]
    env = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}
    done = subprocess.run(metered, cwd=folder, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"{command} failed:\n{done.stderr}")
    seconds, peak = map(float, done.stdout.split())
    return Cost(seconds, peak / UNITS_PER_MB)


def medians(commands, folder, runs):
    """The commands take turns, so that a busy moment falls on all alike."""
    rounds = []
    for _ in range(runs):
        shutil.rmtree(folder / "cache", ignore_errors=True)
        rounds.append([cost(command, folder) for command in commands.values()])
    return {
        name: Cost(*map(median, zip(*costs, strict=True)))
        for name, costs in zip(commands, zip(*rounds, strict=True), strict=True)
    }

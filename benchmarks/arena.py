"""What `solve --program` itself costs, with a program that answers at once.

    python -m benchmarks.arena

It needs Linux. The exit status is 1 if a target is missed.
"""

import json
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from games.engine.codes import Rules
from games.solver.strategies import Strategy
from games.terminal.arena import playing, report, scoring

PLAY_TARGET, REPORT_TARGET, MEMORY_TARGET = 1, 10, 1.1

LOOKS_UP = """
import json, sys
tree = json.load(open(sys.argv[1]))
for line in sys.stdin:
    node = tree if line.startswith("new") else node["next"].get(",".join(line.split()))
    if node:
        print(node["guess"], flush=True)
"""
# This runs the command, and prints the most memory that the command's own process had.
PEAK = """
import atexit
from mastermind_site.cli import main
atexit.register(lambda: print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]))
main()
"""


def peak_megabytes(written: int) -> float:
    """Return the peak memory of a run whose program tries to write this many bytes on one line."""
    flood = f"import os\nfor _ in range({written // 10_000}): os.write(1, b'R' * 10_000)"
    words = ["solve", "--program", shlex.join([sys.executable, "-c", flood])]
    done = subprocess.run([sys.executable, "-c", PEAK, *words], capture_output=True, text=True)
    assert "flooded" in done.stderr, done.stderr
    return int(done.stdout) / 1024


def main() -> int:
    rules = Rules()
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder) / "knuth.json"
        tree.write_text(json.dumps(Strategy(rules, "knuth").tree(lambda _: None)))
        command = shlex.join([sys.executable, "-c", LOOKS_UP, str(tree)])
        started, used = time.perf_counter(), time.process_time()
        games = scoring.play_all(rules, command, playing.shuffled_secrets(rules, None, 1), 10)
        played, ours = time.perf_counter() - started, time.process_time() - used
    started = time.perf_counter()
    judged = report.judge(rules, games)
    reported = time.perf_counter() - started
    little, much = peak_megabytes(10_000), peak_megabytes(1_000_000_000)
    print(f"{len(games):,} games, {judged.total:,} guesses: {played:.2f} s in all")
    print(f"Our processor time: {ours:.2f} s (target: {PLAY_TARGET} s)")
    print(f"The report: {reported:.1f} s (target: {REPORT_TARGET} s)")
    print(f"Every position weighed: {judged.weighed_all}")
    print(f"Peak memory with floods of 10 KB and 1 GB: {little:.0f} and {much:.0f} MB")
    return int(ours > PLAY_TARGET or reported > REPORT_TARGET or much > MEMORY_TARGET * little)


if __name__ == "__main__":
    sys.exit(main())

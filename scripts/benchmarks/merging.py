"""Times `merge` on the catalog that is named, such as a large one of another program."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

RUNS = 3


def cpu_seconds(catalog: Path) -> float:
    with tempfile.TemporaryDirectory() as home:
        copy = shutil.copy(catalog, Path(home, "foreign.po"))
        command = [sys.executable, "-m", "spacewar_arcade", "merge", str(copy)]
        before = os.times()
        subprocess.run(command, env=os.environ | {"SPACEWAR_ARCADE_HOME": home}, check=True)
        after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system


if __name__ == "__main__":
    median = statistics.median(cpu_seconds(Path(sys.argv[1])) for _run in range(RUNS))
    print(f"merge: {median:.1f} s of processor time")

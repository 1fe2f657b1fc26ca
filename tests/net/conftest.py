import os
import subprocess
import sys

import pytest

from tests.helpers import ROOT
from tests.support.friends import Friends


@pytest.fixture
def friends(tmp_path):
    friends = Friends(tmp_path / "friends")
    yield friends
    friends.close()


@pytest.fixture
def server(friends):
    return friends.server()


@pytest.fixture
def start(tmp_path):
    started = []

    def start(who, *arguments):
        process = subprocess.Popen(
            [sys.executable, "-m", "spacewar_arcade", who, *map(str, arguments), "--json"],
            cwd=ROOT,
            env=os.environ | {"SPACEWAR_ARCADE_HOME": str(tmp_path / who)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        started.append(process)
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()

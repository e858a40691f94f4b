import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def root():
    return Path(__file__).parents[2]


@pytest.fixture
def command():
    """Runs the command that was installed with the module."""

    def run(*words, text=b""):
        program = Path(sys.executable).with_name("llgraft")
        return subprocess.run([program, *words], input=text, capture_output=True, check=False)

    return run

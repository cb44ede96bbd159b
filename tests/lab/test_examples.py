import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.full
def test_the_trained_agent_clearly_beats_random():
    printed = subprocess.check_output([sys.executable, EXAMPLES / "train_agent.py"], text=True)
    assert float(re.search(r"new games it won \S+ \((\S+) to", printed)[1]) > 70

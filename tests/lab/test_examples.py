import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_agent.py"


@pytest.mark.full
def test_the_agent_trained_from_another_folder_clearly_beats_medium(tmp_path):
    assert len(EXAMPLE.read_text().splitlines()) < 100
    printed = subprocess.check_output(
        [sys.executable, shutil.copy(EXAMPLE, tmp_path)], text=True, cwd=tmp_path.parent
    )
    assert float(re.search(r"interval (\S+)% to", printed)[1]) > 50

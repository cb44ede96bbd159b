import os
import subprocess
import sys

CALLEE = """
from truhla.engines.jit import highest_bit, inlined, lowest_bit, popcount, reversed_bits

@inlined
def facts(bits):
    return popcount(bits), lowest_bit(bits), highest_bit(bits), reversed_bits(bits << 60)
"""
CALLER = """
from callee import facts
from truhla.engines.jit import kernel

@kernel
def ask(bits):
    return facts(bits)

print(ask(12), len(ask.stats.cache_hits))
"""


def run(folder, **environment):
    inherited = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    command = [sys.executable, "-B", folder / "caller.py"]
    return subprocess.run(
        command, env=inherited | environment, capture_output=True, text=True, check=True
    ).stdout


def written(folder):
    (folder / "callee.py").write_text(CALLEE)
    (folder / "caller.py").write_text(CALLER)
    return folder


def test_a_kernel_is_cached_until_one_that_it_calls_changes(tmp_path):
    assert [run(written(tmp_path)), run(tmp_path)] == ["(2, 2, 3, 3) 0\n", "(2, 2, 3, 3) 1\n"]
    (tmp_path / "callee.py").write_text(CALLEE.replace("popcount(bits)", "popcount(bits) + 5"))
    assert run(tmp_path) == "(7, 2, 3, 3) 0\n"


def test_kernels_run_where_no_cache_can_be_written(tmp_path):
    blocked = tmp_path / "__pycache__"
    blocked.touch()  # a file in a folder's place stops even root
    assert run(written(tmp_path), HOME=str(blocked), XDG_CACHE_HOME=str(blocked)) == "(2, 2, 3, 3) 0\n"

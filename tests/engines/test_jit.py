"""What `jit` assumes of Numba's private parts."""

import os
import subprocess
import sys

CALLEE = """
from truhla.engines.bits import highest_bit, lowest_bit, popcount, reversed_bits

def facts(bits):
    return popcount(bits), lowest_bit(bits), highest_bit(bits), reversed_bits(bits << 60)
"""
CALLER = """
import os, resource
if most := os.environ.get("MOST_BYTES"):
    resource.setrlimit(resource.RLIMIT_FSIZE, (int(most), int(most)))

from callee import facts
from truhla.engines.jit import kernel

@kernel
def ask(bits):
    return facts(bits)

assert ask(12) == facts(12)
print(ask(12), len(ask.stats.cache_hits))
"""
LEAN = """
import numpy as np
from truhla.engines.jit import kernel

@kernel(allocates=False)
def part(numbers, start):
    return numbers[start]

@kernel
def both(numbers):
    return part(numbers, 1) + part(numbers, 2)

print(both(np.arange(3)), len(part.signatures), part.overloads[part.signatures[0]].target_context.enable_nrt)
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


def test_a_cache_file_that_was_cut_short_is_made_again(tmp_path):
    run(written(tmp_path))
    for kind in ("*.nbi", "*.nbc"):
        (file,) = tmp_path.rglob(kind)
        file.write_bytes(file.read_bytes()[:100])
        assert run(tmp_path) == "(2, 2, 3, 3) 0\n"
    assert run(tmp_path) == "(2, 2, 3, 3) 1\n"


def test_a_full_disk_only_costs_time_and_leaves_no_stale_code(tmp_path):
    run(written(tmp_path))
    (tmp_path / "callee.py").write_text(CALLEE.replace("popcount(bits)", "popcount(bits) + 5"))
    # There is room for the small index, but not for the code.
    assert run(tmp_path, MOST_BYTES="4000") == run(tmp_path) == "(7, 2, 3, 3) 0\n"


def test_constants_share_one_compilation_and_a_kernel_need_not_count_references(tmp_path):
    (tmp_path / "caller.py").write_text(LEAN)
    assert run(tmp_path) == "3 1 False\n"


def test_kernels_run_where_no_cache_can_be_written(tmp_path):
    blocked = tmp_path / "__pycache__"
    blocked.touch()  # a file in a folder's place stops even root
    assert run(written(tmp_path), HOME=str(blocked), XDG_CACHE_HOME=str(blocked)) == "(2, 2, 3, 3) 0\n"

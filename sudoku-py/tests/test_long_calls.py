"""Signals, threads and forks. Each endless call here would run for hours if it were not stopped."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import sudoku_rs as sk

FOREVER = 2**60
HOPELESS = {"givens": 17, "symmetry": "none", "attempts": FOREVER}
UNBOUNDED = {"limit": FOREVER, "budget": FOREVER}
ENDLESS = {
    "count": lambda: sk.Puzzle().count_solutions(**UNBOUNDED),
    "deal": lambda: sk.deal("expert", **HOPELESS),
    "deal_many": lambda: sk.deal_many("expert", 1000, **HOPELESS),
    "list": lambda: sk.count_solutions_many([sk.Puzzle()] * 1000, **UNBOUNDED),
    "array": lambda: sk.count_solutions_many(np.zeros((1000, 81), int), threads=1, **UNBOUNDED),
}


@pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)
def test_ctrl_c_from_another_python_thread_stops_an_endless_call(call):
    # The timer is Python code, so it runs only if the call has released the GIL.
    timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, previous)


def test_progress_is_reported_on_the_way_and_its_exception_stops_the_work():
    def give_up(rows):
        raise TimeoutError(rows)

    with pytest.raises(TimeoutError) as raised:
        sk.deal_many("expert", 10_000_000, as_array=True, progress=give_up)
    assert 0 < raised.value.args[0] < 10_000_000


def test_the_most_deals_start_in_little_memory_and_one_more_is_refused():
    program = """
import resource, sudoku_rs as sk
try:
    sk.deal_many("easy", 10**8, variant=4, threads=1, progress=lambda rows: 1 / 0)
except ZeroDivisionError:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
    peak = int(subprocess.check_output([sys.executable, "-c", program]))
    assert peak * (1 if sys.platform == "darwin" else 1024) < 2**30
    with pytest.raises(sk.InvalidArgument, match="count must be from 0 to 100000000,"):
        sk.deal_many("easy", 10**8 + 1)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits an address space")
@pytest.mark.parametrize("options", ["", "as_array=True", "variant='4+jigsaw'"])
def test_a_deal_with_no_room_raises_memory_error(options):
    program = f"""
import resource, numpy, sudoku_rs as sk
sk.deal_many("easy", 64, threads=2)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 32 * 2**20,) * 2)
try:
    sk.deal_many("easy", 10**8, threads=2, **(dict(variant="4") | dict({options})))
except MemoryError:
    print(len(sk.deal_many("easy", 2)))
"""
    assert subprocess.check_output([sys.executable, "-c", program]) == b"2\n"


def deal_and_solve(seed):
    dealt = sk.deal_many("medium", 200, seed=seed, as_array=True, threads=2)
    return sk.solve_many(dealt.puzzles, threads=2).solutions.tobytes()


def test_batches_work_in_a_forked_child_after_the_parent_has_used_them():
    expected = [deal_and_solve(seed) for seed in (1, 2)]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(deal_and_solve, (1, 2)).get(timeout=120) == expected


def test_threads_take_turns_at_a_table_while_it_deals():
    table = sk.Table("ann", level="medium", variant="killer", seed=1)
    table.join("bo")
    table.ready("bo")
    with ThreadPoolExecutor(4) as threads:
        started = threads.submit(table.start, "ann")
        phases = set(threads.map(lambda _: table.view("bo").phase, range(200)))
    assert phases <= {"lobby", "racing"} and started.result().events[-1].event.type == "started"


def test_numpy_is_optional():
    program = """
import sys
sys.modules["numpy"] = None
import sudoku_rs as sk
dealt = sk.deal_many("easy", 3)
assert sk.solve_many(dealt).solutions == dealt.solutions
assert sk.grade_many([dealt[0].to_list()]).levels == ["easy"]
dealt[0].to_numpy()
"""
    errors = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert errors.endswith("ImportError: arrays need NumPy: pip install numpy\n")

"""Living in other people's processes: memory, threads and pickles."""

import multiprocessing
import pickle
import resource
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import permutations

import numpy as np
import pytest

from aclnn_py import AclnnError, instance_norm, max_pool, set_output_cache, soc
from aclnn_py.capi import ffi, lib
from support import raw, samples
from support.accuracy import assert_same_results
from support.arrays import random_array
from support.process import resident_bytes
from support.programs import PROGRAMS, WITH_SUPPORT, run

MEBIBYTE = 2**20


@pytest.mark.parametrize("name", samples.OPERATORS)
def test_functions_and_results_can_be_pickled(rng, name):
    function, keywords = samples.python_call(rng, name)
    result = function(**keywords)
    same_function, copy = pickle.loads(pickle.dumps((function, result)))
    assert (same_function, type(copy)) == (function, type(result))
    assert_same_results(copy, result)


def test_an_exception_has_only_its_own_message_and_can_be_pickled():
    raw.lib.aclDestroyAclOpExecutor(raw.ffi.NULL)  # leaves an earlier failure in the error text
    with pytest.raises(AclnnError, match=r"^aclnnMaxPool: kernelShape[^\n]*$") as caught:
        max_pool([[[1]]], 0)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy), copy.status) == (AclnnError, str(caught.value), 161002)


def test_large_results_are_aligned_and_own_their_memory():
    x = np.ones((3, 100, 101), np.float32)
    results = [max_pool(x * i, 1) for i in range(20)]
    for i, y in enumerate(results):
        assert (y.ctypes.data % 64, y.flags.owndata) == (0, True)
        assert (y == i).all()
    y.resize(2 * y.size, refcheck=False)
    assert y.sum() == 19 * x.size


def test_repeated_calls_reuse_their_pages():
    x = np.ones((40, 512, 512), np.float32)
    address = max_pool(x, 1).ctypes.data
    faults = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    assert {max_pool(x, 1).ctypes.data for _ in range(10)} == {address}
    assert resource.getrusage(resource.RUSAGE_SELF).ru_minflt - faults < 100


def test_the_memory_kept_for_reuse_is_bounded():
    x = np.ones((100, 1024, 1024), np.uint8)
    before = resident_bytes()
    results = [max_pool(x, 1) for _ in range(5)]
    del results
    assert resident_bytes() - before < 260 * MEBIBYTE


def test_nothing_is_kept_while_the_cache_is_off():
    x = np.ones((100, 1024, 1024), np.uint8)
    max_pool(x, 1)
    before = resident_bytes()
    set_output_cache(False)
    try:
        assert max_pool(x, 1).all()
        assert before - resident_bytes() > 90 * MEBIBYTE
    finally:
        set_output_cache(True)


def test_results_of_a_few_huge_pages_are_reused():
    """In a new process, where malloc still maps them, with the rest of their alignment behind."""
    script = """if True:
        import resource, numpy as np, aclnn_py
        def faults(): return resource.getrusage(resource.RUSAGE_SELF).ru_minflt
        for size in range(2**21, 2**22, 300_000):
            x = np.ones(size, "i1")
            aclnn_py.neg(x)
            before = faults()
            for _ in range(50):
                aclnn_py.neg(x)
            print(faults() - before)
    """
    assert max(map(int, run(sys.executable, "-c", script).stdout.split())) < 50


def test_memory_stays_flat_over_many_calls(pytestconfig):
    """In a new process: this one grows when Linux turns earlier tests' heap into huge pages."""
    flags = ["--no-accelerator"] if pytestconfig.getoption("--no-accelerator") else []
    result = run("python", PROGRAMS / "many_calls.py", *flags, env=WITH_SUPPORT)
    growth, *references = map(int, result.stdout.split())
    assert growth < MEBIBYTE / 2
    assert references == [0, 0]


def test_workers_go_to_sleep_although_tiny_calls_go_on():
    script = """if True:
        import time, numpy as np, aclnn_py
        def workers_time(): return time.process_time() - time.thread_time()
        aclnn_py.set_num_threads(2)
        tiny = aclnn_py.neg(np.ones(2**20, "f4"))[:8]
        before = workers_time()
        until = time.thread_time() + 0.2
        while time.thread_time() < until:
            aclnn_py.neg(tiny)
        print(workers_time() - before)
    """
    seconds = run(sys.executable, "-c", script, env={"OPENBLAS_NUM_THREADS": "1"}).stdout
    assert float(seconds) < 0.02


def test_the_gil_is_released():
    """With switching all but disabled, the observer can run only while a call has let go."""
    x = np.ones((16, 256, 256), np.float32)
    go, observed = threading.Event(), threading.Event()
    observer = threading.Thread(target=lambda: go.wait() and observed.set())
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        observer.start()
        go.set()
        assert any(max_pool(x, 3) is not None and observed.is_set() for _ in range(2000))
    finally:
        sys.setswitchinterval(interval)
        observer.join()


def pool_and_normalize(x):
    return max_pool(x, 3), *instance_norm(x, [1] * 8, [0] * 8)


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_worker_processes_give_the_same_bits(rng, set_threads, method):
    set_threads(3)
    x = random_array(rng, (2, 8, 150, 150))
    normalize = partial(instance_norm, gamma=[1] * 8, beta=[0] * 8)
    expected = normalize(x)
    with multiprocessing.get_context(method).Pool(2) as workers:
        for result in workers.map_async(normalize, [x] * 4).get(timeout=60):
            assert_same_results(result, expected)


def test_calling_threads_give_the_same_bits(rng, set_threads):
    x = random_array(rng, (2, 8, 150, 150))
    expected = pool_and_normalize(x)

    def call(number):
        set_threads(1 + number % 4)
        return pool_and_normalize(x)

    with ThreadPoolExecutor(6) as callers:
        for result in callers.map(call, range(40)):
            assert_same_results(result, expected)


def test_exit_with_calls_under_way():
    script = """if True:
        import threading, numpy, aclnn_py
        x, started = numpy.ones((16, 256, 256), "f4"), threading.Event()
        def work():
            while aclnn_py.max_pool(x, 3).any():
                started.set()
        threading.Thread(target=work, daemon=True).start()
        started.wait()
    """
    assert run("python", "-c", script).stderr == ""


def test_exit_with_live_objects_is_quiet():
    script = """if True:
        import aclnn_py
        stream, executor = aclnn_py.Stream(), aclnn_py.plan("max_pool", [[[1]]], 1)
        print(executor.run(stream=stream).item())
    """
    result = run("python", "-c", script, env={"ACLNN_LITE_LOG": "error"})
    assert (result.stdout, result.stderr) == ("1.0\n", "")


@pytest.mark.parametrize("holder", ["sys.modules[__name__]", "sys", "os", "Cycle"])
def test_a_stream_outlasts_every_atexit_hook_and_does_not_leak(holder):
    script = f"""if True:
        import atexit, os, sys, threading, time
        threading.Thread(target=lambda: time.sleep(60), daemon=True).start()
        atexit.register(lambda: print(aclnn_py.neg([1], stream={holder}.stream).item()))
        import aclnn_py
        class Cycle: pass
        {holder}.stream = aclnn_py.Stream()
    """
    result = run("python", "-c", script, env={"ACLNN_LITE_CHECK": "leaks"})
    assert (result.stdout, result.stderr) == ("-1\n", "")


def test_the_bindings_streams_hide_no_leak_of_another():
    script = """if True:
        import aclnn_py
        from aclnn_py.capi import ffi, lib
        kept = aclnn_py.Stream()
        aclnn_py.Stream().close()
        lib.aclrtCreateStream(ffi.new("aclrtStream *"))
    """
    result = run("python", "-c", script, env={"ACLNN_LITE_CHECK": "leaks"}, status=70)
    assert "alive at exit: 1 aclrtStream\n" in result.stderr


@pytest.mark.parametrize(
    "call",
    [
        "cast([1], 'bfloat16')",
        "reduce_sum([1], dtype='bfloat16')",
        "cast([1], __import__('ml_dtypes').bfloat16)",
        "neg(np.ones(1, __import__('ml_dtypes').bfloat16))",
        "mean(np.ones(1, __import__('ml_dtypes').bfloat16))",
    ],
)
def test_ml_dtypes_is_imported_only_for_its_dtypes(call):
    script = f"""if True:
        import sys, numpy as np, aclnn_py
        aclnn_py.cumsum([1, 2], 0), aclnn_py.cast([1], "float16")
        print("ml_dtypes" in sys.modules, aclnn_py.{call}.dtype)
    """
    assert run("python", "-c", script).stdout == "False bfloat16\n"


def selected_chip():
    return ffi.string(lib.aclrtGetSocName()).decode()


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_blocks_of_soc_may_end_in_any_order(order):
    """As those of several threads do."""
    chips, before = ["Ascend910A", "Ascend310P3", "Ascend910B3"], selected_chip()
    blocks = dict(enumerate(map(soc, chips)))
    for block in blocks.values():
        block.__enter__()
    for leaving in order:
        blocks.pop(leaving).__exit__(None, None, None)
        assert selected_chip() == (chips[max(blocks)] if blocks else before)
    assert max_pool([[[1.0]]], 1).item() == 1


@pytest.mark.parametrize(("method", "chip"), [("fork", "Ascend910A"), ("spawn", "Ascend310P3")])
def test_the_chip_that_a_worker_gets(tmp_path, method, chip):
    (tmp_path / "main.py").write_text(f"""if True:
        import multiprocessing, aclnn_py
        from aclnn_py.capi import ffi, lib
        def work():
            with aclnn_py.soc(None):
                pass
            return ffi.string(lib.aclrtGetSocName()).decode()
        if __name__ == "__main__":
            context = multiprocessing.get_context("{method}")
            with aclnn_py.soc("Ascend910A"), context.Pool(1) as pool:
                print(pool.apply(work))
    """)
    result = run("python", tmp_path / "main.py", env={"ACLNN_LITE_SOC": "Ascend310P3"})
    assert result.stdout == f"{chip}\n"

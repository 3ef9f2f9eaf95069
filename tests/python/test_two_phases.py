"""Planning a call in Python, and running it with workspaces and streams."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import aclnn_py
from aclnn_py import AclnnError, Stream, Tensor, Workspace, max_pool, plan
from support import samples
from support.accuracy import assert_same_results
from support.arrays import byte_swapped, random_array, with_gaps
from support.samples import as_tuple, map_arrays


@pytest.fixture
def x():
    """Strided, so that a run needs a workspace."""
    return with_gaps(np.arange(16, dtype=np.float32).reshape(1, 4, 4))


@pytest.mark.parametrize(
    ("name", "arrange"),
    [
        (name, arrange)
        for name in samples.OUT_OF_PLACE
        for arrange in samples.allowed(name, [np.copy, with_gaps, byte_swapped])
    ],
)
def test_each_run_reads_the_inputs_anew(rng, name, arrange):
    function, keywords = samples.python_call(rng, name)
    keywords = map_arrays(arrange, keywords)
    inputs = list(samples.tensors(keywords).values())
    with (
        plan(function, **keywords) as executor,
        Workspace(executor.workspace_size) as workspace,
        Stream() as stream,
    ):
        for resources in [(), (workspace,), (workspace, stream), (None, stream)]:
            for data in inputs[:1]:
                data[...] = random_array(rng, data.shape)
            result = executor.run(*resources)
            stream.synchronize()
            expected = function(**keywords, stream=stream)
            assert type(result) is type(expected)
            assert_same_results(result, expected)
            outputs = [array for each in executor.outputs for array in as_tuple(each)]
            assert list(map(id, outputs)) == list(map(id, as_tuple(result)))


def test_planning_by_name_writes_nothing(x):
    out = np.zeros((1, 1, 1), np.float32)
    executor = plan("max_pool", x, kernel_shape=4, out=out)
    assert out.item() == 0
    assert executor.run() is out
    assert out.item() == 15


def test_what_plan_refuses(x):
    with pytest.raises(AclnnError, match="kernelShape"):
        plan(max_pool, x, 0)
    with pytest.raises(TypeError, match=r"max_pool.*kernel_shape"):
        plan(max_pool, x)
    with pytest.raises(TypeError, match=r"stream.*Executor\.run"):
        plan(max_pool, x, 2, stream=Stream())
    for other in ("soc", print):
        with pytest.raises(ValueError, match="instance_norm"):
            plan(other, x)


def test_a_short_workspace_is_refused_and_the_executor_kept(x):
    executor = plan(max_pool, x, 4)
    with pytest.raises(AclnnError, match=str(executor.workspace_size)):
        executor.run(Workspace(executor.workspace_size - 1))
    with pytest.raises(TypeError, match="Workspace"):
        executor.run(bytearray(executor.workspace_size))
    with pytest.raises(ValueError, match="negative"):
        Workspace(-1)
    assert executor.run(Workspace(executor.workspace_size + 1)).item() == 15


def test_closed_objects_say_so(x):
    executor = plan(max_pool, x, 4)
    uses = [
        (Workspace(executor.workspace_size), executor.run),
        (Stream(), lambda stream: executor.run(stream=stream)),
        (Stream(), Stream.synchronize),
        (Tensor(x), lambda tensor: max_pool(tensor, 4)),
        (executor, aclnn_py.Executor.run),
    ]
    for resource, use in uses:
        with resource:
            use(resource)
        resource.close()
        with pytest.raises(ValueError, match=f"{type(resource).__name__} is closed"):
            use(resource)


def test_an_executor_holds_its_arrays_until_it_is_closed():
    x = np.full((1, 300, 300), 7, np.float32)
    alive = weakref.ref(x)
    with plan(max_pool, x, 300) as executor:
        del x
        gc.collect()
        y = executor.run()
    assert alive() is None
    assert y.item() == 7


def test_objects_may_pass_between_threads(rng):
    inputs = [with_gaps(random_array(rng, (4, 50, 50))) for _ in range(16)]
    with ThreadPoolExecutor(4) as pool:
        stream = pool.submit(Stream).result()
        executors = list(pool.map(lambda x: plan(max_pool, x, 50), inputs))
        shared = Workspace(executors[0].workspace_size)
        results = list(pool.map(lambda executor: executor.run(shared, stream), executors))
        pool.submit(stream.synchronize).result()
    with ThreadPoolExecutor(1) as newcomer:
        newcomer.submit(stream.close).result()
    for x, y in zip(inputs, results, strict=True):
        np.testing.assert_array_equal(y, x.max((1, 2), keepdims=True))

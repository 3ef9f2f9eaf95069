import numpy as np
import pytest
from ml_dtypes import bfloat16

import aclnn_py
from support.programs import run

pytestmark = pytest.mark.torch


@pytest.fixture
def torch():
    import torch

    torch.manual_seed(0)
    return torch


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64"])
@pytest.mark.parametrize("memory_format", ["contiguous_format", "channels_last"])
def test_tensors_in_and_out(torch, dtype, memory_format):
    x = torch.randn(2, 5, 9, 9).to(
        getattr(torch, dtype), memory_format=getattr(torch, memory_format)
    )
    expected = torch.nn.functional.max_pool2d(x, 3, 2, 1)
    y = aclnn_py.max_pool(x, 3, 2, 1)
    assert (y.dtype.name, y.strides) == (dtype, tuple(s * y.itemsize for s in expected.stride()))
    np.testing.assert_array_equal(y.astype(np.float64), expected.double())

    out = torch.zeros_like(expected)
    aclnn_py.max_pool(x, 3, 2, 1, out=out)
    assert torch.equal(out, expected)
    assert x.dtype == getattr(torch, dtype)


def test_bfloat16_from_any_dlpack_exporter(torch):
    class OldExporter:
        def __dlpack__(self, stream=None):
            return torch.tensor([[[1.5, -2]]], dtype=torch.bfloat16).__dlpack__()

        def __dlpack_device__(self):
            return 1, 0

    y = aclnn_py.max_pool(OldExporter(), (1, 2))
    assert (y.dtype, y.item()) == (bfloat16, 1.5)


def test_parameters_that_require_gradients(torch):
    norm = torch.nn.InstanceNorm2d(3, affine=True)
    x = torch.randn(2, 3, 8, 8, requires_grad=True)
    y = aclnn_py.instance_norm(x, norm.weight, norm.bias).y
    np.testing.assert_allclose(y, norm(x).detach(), atol=1e-5)


def test_a_pending_negation_is_applied(torch):
    x = torch.tensor([[[1j, 2j]]]).conj().imag
    assert x.is_neg()
    assert aclnn_py.max_pool(x, (1, 2)).item() == -1


def test_tensors_as_attributes(torch):
    y = aclnn_py.max_pool(torch.ones(1, 4, 4), torch.Size([2, 3]), torch.tensor(2))
    assert y.shape == (1, 2, 1)


def test_tensors_without_dense_host_memory_are_refused(torch):
    x = torch.ones(1, 2, 2)
    for unusable in (x.to("meta"), x.to_sparse(), x.bfloat16().to("meta")):
        with pytest.raises(TypeError, match=r"max_pool: x .* dense tensor on the CPU"):
            aclnn_py.max_pool(unusable, 1)


def statistics_of(x, mean):
    aclnn_py.batch_norm(x.detach()[None].repeat(2, 1), None, None, mean, None, training=True)


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize(
    "write",
    [
        lambda x, saved: aclnn_py.neg(x, out=saved),
        lambda x, saved: aclnn_py.neg(x[1:], out=aclnn_py.Tensor(saved[1:])),
        lambda x, saved: aclnn_py.sort(x, out=(saved, None)),
        lambda x, saved: aclnn_py.foreach_mul_scalar([x], 2, out=[saved]),
        lambda x, saved: aclnn_py.inplace_zero(saved),
        statistics_of,
    ],
)
def test_autograd_notices_a_write_to_a_tensor_that_it_saved(torch, dtype, write):
    x = torch.ones(2, dtype=getattr(torch, dtype), requires_grad=True)
    saved = x.exp()
    loss = saved.sum()
    write(x, saved)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


def test_every_run_counts_as_a_write_and_nothing_else_does(torch):
    x, out = torch.ones(2), torch.ones(2)
    executor = aclnn_py.plan(aclnn_py.neg, x, out=out)
    assert out._version == 0
    executor.run(), executor.run()
    aclnn_py.batch_norm(x[None], None, None, out, out, training=False)
    assert (x._version, out._version) == (0, 2)
    with torch.inference_mode():
        assert aclnn_py.neg(x, out=torch.ones(2)).tolist() == [-1, -1]


@pytest.mark.parametrize("wrap", [lambda value: value, aclnn_py.Tensor])
def test_a_tensor_with_a_pending_negation_cannot_be_written(torch, wrap):
    with pytest.raises(ValueError, match=r"out is written.*resolve_neg"):
        aclnn_py.neg([1.0], out=wrap(torch.tensor([1j]).conj().imag))


def test_pytorchs_bfloat16_needs_no_import_of_ml_dtypes():
    script = "import torch, aclnn_py; print(aclnn_py.neg(torch.ones(1).bfloat16()).dtype)"
    assert run("python", "-c", script).stdout == "bfloat16\n"

import numpy as np
import pytest
from ml_dtypes import bfloat16

import aclnn_py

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

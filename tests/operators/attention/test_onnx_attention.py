"""ONNX's node test cases for Attention and RotaryEmbedding."""

import ml_dtypes
import numpy as np
import pytest

import aclnn_py
from support import onnx_cases

CASES = onnx_cases.load("attention", "rotaryembedding")

# The first three are outside the operator's definition, the next only other ways to make a mask,
# and an "expanded" case repeats another as a graph of simpler nodes.
EXCLUDED = "softcap", "diff_heads", "qk_matmul", "nonpad", "padded_kv", "window", "expanded"
INCLUDED = [name for name in CASES if not any(word in name for word in EXCLUDED)]


def each_case(op_type):
    return pytest.mark.parametrize("name", [n for n in INCLUDED if CASES[n].op_type == op_type])


def test_every_kind_of_node_has_cases():
    assert {CASES[name].op_type for name in INCLUDED} == {"Attention", "RotaryEmbedding"}


def split_heads(x, heads):
    """ONNX has [B, N, S, D], or [B, S, N * D]."""
    return x if x.ndim == 4 else x.reshape(*x.shape[:2], heads, -1).swapaxes(1, 2)


def join_heads(y, like):
    return y if like.ndim == 4 else y.swapaxes(1, 2).reshape(like.shape)


def attention(x, key, value, mask=None, *past, is_causal=0, scale=None, **heads):
    query = split_heads(x, heads.get("q_num_heads"))
    key, value = (split_heads(each, heads.get("kv_num_heads")) for each in (key, value))
    if past:
        key, value = (np.concatenate(pair, 2) for pair in zip(past, (key, value), strict=True))
    shift = np.zeros((*query.shape[:3], key.shape[2]), np.float32)
    if mask is not None:
        shift += np.where(mask, 0, -np.inf) if mask.dtype == bool else mask
    if is_causal:
        shift[..., ~np.tri(*shift.shape[2:], past[0].shape[2] if past else 0, bool)] = -np.inf
    dtype = np.float16 if x.dtype == np.float32 else x.dtype
    operands = (each.astype(dtype) for each in (query, key, value, shift))
    return join_heads(aclnn_py.fused_infer_attention_score_v2(*operands, scale), x)


@each_case("Attention")
def test_attention(name):
    """ONNX's results come from float32 inputs or from 16-bit arithmetic, so a few roundings to 16
    bits lie between them and ours. The values are positive, so the error is relative."""
    case = CASES[name]
    actual = attention(*case.inputs, **case.attributes)
    tolerance = 2 * float(ml_dtypes.finfo(actual.dtype).eps)
    np.testing.assert_allclose(actual.astype("f8"), case.outputs[0].astype("f8"), tolerance)


def rotary(x, cos, sin, positions=None, interleaved=0, rotary_embedding_dim=None, num_heads=None):
    tables = (table if positions is None else table[positions] for table in (cos, sin))
    cos, sin = ((t.repeat(2, -1) if interleaved else np.tile(t, 2))[:, None] for t in tables)
    y = split_heads(x, num_heads).copy()
    rotated = y[..., :rotary_embedding_dim]
    aclnn_py.rotary_position_embedding(rotated, cos, sin, interleaved, out=rotated)
    return join_heads(y, x)


@each_case("RotaryEmbedding")
def test_rotary_embedding(isa, name):
    case = CASES[name]
    case.check([rotary(*case.inputs, **case.attributes)])

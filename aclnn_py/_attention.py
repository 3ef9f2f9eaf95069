"""Attention."""

# Generated from src/catalog by ./dev generate. Do not edit.

from __future__ import annotations

from aclnn_py import _adapters
from aclnn_py._arrays import Array
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import TensorLike

_FUSED_INFER_ATTENTION_SCORE_V2 = Operator[Array]("aclnnFusedInferAttentionScoreV2")
_ROTARY_POSITION_EMBEDDING = Operator[Array]("aclnnRotaryPositionEmbedding")


@plannable
def fused_infer_attention_score_v2(
    query: TensorLike,
    key: TensorLike,
    value: TensorLike,
    pse_shift: TensorLike | None = None,
    scale_value: float | None = None,
    input_layout: str = "BNSD",
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Computes `softmax(scale_value * query @ key.T + pse_shift) @ value` for each head.

    The arrays are float16 or bfloat16, with the axes that `input_layout` names: batch, heads
    (N), sequence and depth, as "BNSD" or "BSND". `key` and `value` may have fewer heads.
    `pse_shift` is [batch or 1, heads, queries, keys], and -inf in it masks a key.
    `scale_value` is 1 / sqrt(depth) by default.
    """
    heads, key_heads, usual_scale = _adapters.attention_extents(query, key, input_layout)
    inputs = (
        query,
        [key],
        [value],
        pse_shift,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        None,
        heads,
        usual_scale if scale_value is None else scale_value,
        0,
        0,
        input_layout,
        key_heads,
        0,
        0,
        0,
        0,
        False,
        0,
        0,
        None,
    )
    return _FUSED_INFER_ATTENTION_SCORE_V2.call(inputs, out, stream)


@plannable
def rotary_position_embedding(
    x: TensorLike,
    cos: TensorLike,
    sin: TensorLike,
    mode: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Rotates pairs of elements along the last axis of `x` by the angles of `cos` and `sin`.

    Mode 0 pairs the two halves of the axis, and mode 1 neighbours.
    """
    inputs = (x, cos, sin, mode)
    return _ROTARY_POSITION_EMBEDDING.call(inputs, out, stream)

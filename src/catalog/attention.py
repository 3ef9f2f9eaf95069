"""Attention and rotary embedding."""

from catalog.schema import (
    LIKE_DATA,
    OPTIONAL,
    Kind,
    Parameter,
    ints,
    operator,
    output,
    shape_of,
    string,
    tensor,
    tensor_list,
    value,
)
from catalog.support import F3, RECENT, on


def refused_tensors(names: str) -> list[Parameter]:
    return [shape_of(f"{name}Optional", OPTIONAL).hidden("None") for name in names.split()]


def refused_arrays(names: str) -> list[Parameter]:
    return [ints(f"{name}Optional", None, OPTIONAL).hidden("None") for name in names.split()]


def zeros(names: str) -> list[Parameter]:
    return [value(name, Kind.INT64).hidden("0") for name in names.split()]


ROWS = (
    operator(
        "FusedInferAttentionScoreV2",
        "Computes `softmax(scaleValue * query @ key.T + pseShiftOptional) @ value` for each head.",
        [
            tensor("query"),
            tensor_list("key").typed("TensorLike").passing("[key]"),
            tensor_list("value").typed("TensorLike").passing("[value]"),
            tensor("pseShiftOptional", LIKE_DATA | OPTIONAL),
            *refused_tensors("attenMask"),
            *refused_arrays("actualSeqLengths actualSeqLengthsKv"),
            *refused_tensors(
                "deqScale1 quantScale1 deqScale2 quantScale2 quantOffset2 antiquantScale"
                " antiquantOffset blockTable queryPaddingSize kvPaddingSize keyAntiquantScale"
                " keyAntiquantOffset valueAntiquantScale valueAntiquantOffset keySharedPrefix"
                " valueSharedPrefix"
            ),
            *refused_arrays("actualSharedPrefixLen"),
            value("numHeads", Kind.INT64).hidden("heads"),
            value("scaleValue", Kind.DOUBLE, None)
            .typed("float | None")
            .passing("usual_scale if scale_value is None else scale_value"),
            *zeros("preTokens nextTokens"),
            string("inputLayout", "BNSD"),
            value("numKeyValueHeads", Kind.INT64).hidden("key_heads"),
            *zeros("sparseMode innerPrecise blockSize antiquantMode"),
            value("softmaxLseFlag", Kind.BOOL).hidden("False"),
            *zeros("keyAntiquantMode valueAntiquantMode"),
            output("attentionOut", const=True),
            shape_of("softmaxLse", OPTIONAL).hidden("None"),
        ],
        on(RECENT, F3 - {"FLOAT"}),
        note='`inputLayout` is "BSND" or "BNSD", and each list holds one tensor. Of the optional'
        " inputs, all but `pseShiftOptional` must be null. `softmaxLse` is left alone.",
        doc="""
        Computes `softmax(scale_value * query @ key.T + pse_shift) @ value` for each head.

        The arrays are float16 or bfloat16, with the axes that `input_layout` names: batch, heads
        (N), sequence and depth, as "BNSD" or "BSND". `key` and `value` may have fewer heads.
        `pse_shift` is [batch or 1, heads, queries, keys], and -inf in it masks a key.
        `scale_value` is 1 / sqrt(depth) by default.
        """,
        rules="Attention",
        prelude=[
            "heads, key_heads, usual_scale = _adapters.attention_extents(query, key, input_layout)"
        ],
    ),
    operator(
        "RotaryPositionEmbedding",
        "Rotates pairs of elements along the last axis of `x` by the angles of `cos` and `sin`.",
        [
            tensor("x"),
            tensor("cos", LIKE_DATA),
            tensor("sin", LIKE_DATA),
            value("mode", Kind.INT64, 0),
            output("out"),
        ],
        on(RECENT, F3),
        note="Mode 0 pairs the two halves of the axis, and mode 1 neighbours. `out` may be `x`.",
        rules="Rotary",
    ).explained("Mode 0 pairs the two halves of the axis, and mode 1 neighbours."),
)

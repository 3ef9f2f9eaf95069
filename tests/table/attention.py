"""The rows of attention and rotary embedding."""

import numpy as np

from support.chips import CHIPS
from support.dtypes import F3, widened
from support.raw import INNER_TILING, Spec, Tensors
from support.rules import accepted, computes, dtype, no_op, only_in_cann, refused, shape, shapes
from table.row import (
    DATA,
    OTHER,
    RESULT,
    C,
    Drawn,
    H,
    N,
    Near,
    Tensor,
    W,
    mixing_row,
    one_of,
    optional,
    output,
)

ATLAS_CHIPS = CHIPS["Atlas A2"], CHIPS["Atlas A3"]
KEY_HEADS = Drawn("p->groups", 4)
DEPTH = Drawn("p->kernel[0]", 1) * 16
QUERY = Tensor((N, C, H, DEPTH), DATA.usually("FLOAT16"))
KEY = Tensor((N, KEY_HEADS, W, DEPTH), OTHER.usually("FLOAT16"))

OTHER_INPUTS = [
    f"{name}Optional"
    for name in """attenMask actualSeqLengths actualSeqLengthsKv deqScale1 quantScale1 deqScale2
    quantScale2 quantOffset2 antiquantScale antiquantOffset blockTable queryPaddingSize
    kvPaddingSize keyAntiquantScale keyAntiquantOffset valueAntiquantScale valueAntiquantOffset
    keySharedPrefix valueSharedPrefix actualSharedPrefixLen""".split()  # noqa: SIM905
]
ATTENTION = {
    "query": QUERY,
    "key": [KEY],
    "value": [KEY],
    "pseShiftOptional": optional(QUERY.but(shape=(N, C, H, W))),
    **dict.fromkeys(OTHER_INPUTS),
    "numHeads": C,
    "scaleValue": 0.3,
    "preTokens": 0,
    "nextTokens": 0,
    "inputLayout": "BNSD",
    "numKeyValueHeads": KEY_HEADS,
    **dict.fromkeys(["sparseMode", "innerPrecise", "blockSize", "antiquantMode"], 0),
    "softmaxLseFlag": False,
    "keyAntiquantMode": 0,
    "valueAntiquantMode": 0,
    "attentionOut": output(QUERY.but(dtype=RESULT.usually("FLOAT16"))),
    "softmaxLse": None,
}
IN_PYTHON = {"query", "key", "value", "pseShiftOptional", "scaleValue", "inputLayout"}


def attention(a):
    order = (0, 1, 2, 3) if a.inputLayout == "BNSD" else (0, 2, 1, 3)
    query, key, value = (widened(x).transpose(order) for x in (a.query, *a.key, *a.value))
    key, value = (x.repeat(query.shape[1] // x.shape[1], 1) for x in (key, value))
    scores = a.scaleValue * query @ key.mT
    scores += 0 if a.pseShiftOptional is None else widened(a.pseShiftOptional)
    weights = np.exp(scores - scores.max(-1, keepdims=True, initial=-np.inf))
    weights /= weights.sum(-1, keepdims=True)
    return Near(*((weights @ x).transpose(order) for x in (value, np.abs(value))), 2e-5)


def sized(batch=2, heads=8, key_heads=4, queries=6, keys=6, depth=16, layout="BNSD"):
    """The changes that give a call these extents."""
    query, key = (
        (batch, *[count, length][:: 1 if layout == "BNSD" else -1], depth)
        for count, length in ((heads, queries), (key_heads, keys))
    )
    tensors = {"query": query, "key[0]": key, "value[0]": key, "attentionOut": query}
    return shapes(**tensors, pseShiftOptional=(batch, heads, queries, keys)) | {
        "numHeads": int(heads),
        "numKeyValueHeads": int(key_heads),
        "inputLayout": layout,
    }


def draw_attention(rng):
    key_heads, group = rng.choice([1, 1, 2, 3]), rng.choice([1, 2, 3, 5, 100])
    queries = rng.choice([1, 2] if group > 5 else [1, 2, 7, 35, 100])
    keys, depth = rng.choice([1, 5, 17, 64, 65, 150]), rng.choice([1, 3, 16, 40, 64, 80])
    layout = str(rng.choice(["BNSD", "BSND"]))
    call = sized(rng.integers(1, 3), key_heads * group, key_heads, queries, keys, depth, layout)
    shared = shapes(pseShiftOptional=(1, key_heads * group, queries, keys))
    shift = [{}, shared, {"pseShiftOptional": None}][rng.integers(3)]
    return call | shift | {"scaleValue": float(rng.uniform(-1, 2) / np.sqrt(depth))}


def atlas_limit(text, within, beyond):
    yield accepted(**sized(**beyond))
    for chip in ATLAS_CHIPS:
        yield accepted(on=chip, **sized(**within))
        yield refused(text, status=INNER_TILING, on=chip, **sized(**beyond))


ATTENTION_RULES = (
    computes(**sized(queries=5, keys=7, layout="BSND")),
    computes(**sized(key_heads=8) | {"numKeyValueHeads": 0}),
    computes(**sized(keys=0)),
    computes(pseShiftOptional=None, preTokens=-1, nextTokens=2, innerPrecise=3, blockSize=128),
    computes(antiquantMode=1, keyAntiquantMode=1, valueAntiquantMode=1),
    accepted(softmaxLse=Spec((3,), "INT32")),
    *(no_op(**sized(**{extent: 0})) for extent in ("batch", "queries", "depth")),
    *(only_in_cann(key, **{key: [6] if "Len" in key else Spec((1,))}) for key in OTHER_INPUTS),
    *(
        only_in_cann(key, **{key: Tensors([Spec((1, 4, 6, 16), "FLOAT16")] * 2)})
        for key in ("key", "value")
    ),
    only_in_cann("key[0]", dtype("key[0] value[0]", "INT8")),
    only_in_cann("value[0]", dtype("value[0]", "INT4")),
    only_in_cann("attentionOut", dtype("attentionOut", "INT8")),
    *(only_in_cann("inputLayout", inputLayout=name) for name in ("BSH", "BNSD_BSND", "TND")),
    only_in_cann("sparseMode", sparseMode=3),
    refused(("sparseMode", "must be 0"), sparseMode=-1),
    only_in_cann("softmaxLseFlag", softmaxLseFlag=True),
    refused(("key", "empty"), key=Tensors()),
    refused(("inputLayout", "BSND"), inputLayout="NCHW"),
    *(refused("innerPrecise", innerPrecise=bad) for bad in (-1, 4)),
    *(refused("numHeads", numHeads=bad) for bad in (-8, 0, 4)),
    *(refused("numKeyValueHeads", numKeyValueHeads=bad) for bad in (-4, 0, 2)),
    refused("divide", **sized(key_heads=3)),
    refused("numKeyValueHeads", **sized(key_heads=0)),
    refused(("query", "rank 3"), shape("query attentionOut", (8, 6, 16))),
    *(refused("key[0]", shape("key[0] value[0]", bad)) for bad in [(1, 4, 6, 16), (2, 4, 6, 32)]),
    refused("value[0]", shape("value[0]", (2, 4, 6, 32))),
    *(
        refused("pseShiftOptional", shape("pseShiftOptional", bad))
        for bad in [(3, 8, 6, 6), (2, 1, 6, 6), (2, 8, 6, 7), (8, 6, 6)]
    ),
    *atlas_limit("512", {"depth": 512}, {"depth": 528}),
    *atlas_limit("multiple of 16", {"depth": 24, "queries": 1}, {"depth": 24}),
    *atlas_limit("256", {"heads": 256}, {"heads": 264, "key_heads": 8}),
    *atlas_limit("64", {"heads": 64, "key_heads": 1}, {"heads": 65, "key_heads": 1}),
)


def rotary(a):
    x, cos, sin = map(widened, (a.x, a.cos, a.sin))
    if a.mode == 0:
        low, high = np.split(x, 2, -1)
        turned = np.concatenate([-high, low], -1)
    else:
        turned = np.stack([-x[..., 1::2], x[..., ::2]], -1).reshape(x.shape)
    return Near(x * cos + turned * sin, np.abs(x * cos) + np.abs(turned * sin))


def draw_rotary(rng):
    outer, depth = rng.choice([1, 2, 3, 9], 3), rng.choice([2, 6, 16, 34, 64, 130, 1024])
    x, table = (*outer, depth), (*np.where(rng.integers(2, size=3), outer, 1), depth)
    return shapes(x=x, cos=table, sin=table, out=x) | {"mode": int(rng.integers(2))}


def of_depth(depth):
    return shape("x cos sin out", (1, 2, 1, depth))


def wrong_for_tiling(text, *fields, **options):
    return refused(text, *fields, status=INNER_TILING, **options)


ROTATED = Tensor((N, H, C, W * 2))
ANGLES = Tensor((1, H, 1, W * 2), OTHER)

ROWS = [
    mixing_row(
        "aclnnFusedInferAttentionScoreV2",
        ATTENTION,
        attention,
        one_of({"FLOAT16", "BF16"}),
        "",
        draw=draw_attention,
        rules=ATTENTION_RULES,
        edge_values=False,
        streams=False,
        c_only=tuple(ATTENTION.keys() - IN_PYTHON),
        unlisted=("key", "value"),
    ),
    mixing_row(
        "aclnnRotaryPositionEmbedding",
        {
            "x": ROTATED,
            "cos": ANGLES,
            "sin": ANGLES,
            "mode": Drawn("p->ceil_mode", 0),
            "out": output(ROTATED.but(dtype=RESULT)),
        },
        rotary,
        one_of(F3),
        "",
        draw=draw_rotary,
        edge_values=False,
        wrong_shape_status=INNER_TILING,
        rules=(
            computes(mode=1),
            no_op(shape("x out", (0, 6, 8, 12))),
            no_op(of_depth(0)),
            *(only_in_cann("mode", mode=mode) for mode in (2, 3)),
            *(wrong_for_tiling("mode", mode=mode) for mode in (-1, 4)),
            wrong_for_tiling(("x", "rank 3"), shape("x out", (6, 8, 12))),
            wrong_for_tiling("sin", shape("sin", (2, 6, 1, 12))),
            *(
                wrong_for_tiling("cos", shape("cos sin", bad))
                for bad in [(6, 1, 12), (1, 5, 1, 12), (1, 6, 1, 1), (1, 6, 1, 6)]
            ),
            wrong_for_tiling("even", of_depth(7)),
            accepted(of_depth(1024)),
            wrong_for_tiling("1024", of_depth(1026)),
            *(accepted(of_depth(896), on=chip) for chip in ATLAS_CHIPS),
            *(wrong_for_tiling("896", of_depth(898), on=chip) for chip in ATLAS_CHIPS),
        ),
    ),
]

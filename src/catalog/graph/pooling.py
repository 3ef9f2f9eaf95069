"""The pooling types. Most allow what no aclnn entry point can say: NHWC, and uneven padding."""

from dataclasses import replace

from catalog.graph.rows import attribute, entry_named, fixed, from_input, like, renamed
from catalog.pooling import BOTH_INDICES, ROWS
from catalog.schema import (
    ANY_INDEX,
    ANY_SUPPORTED,
    LIKE_DATA,
    NO_DEFAULT,
    NO_FLAGS,
    GraphType,
    Kind,
    Tags,
    ints,
    output,
    rules_named,
    shape_of,
    tensor,
    value,
)
from catalog.support import PLAIN_FORMATS

MAX_POOL = entry_named(ROWS, "MaxPoolV3")
UPDATE = entry_named(ROWS, "AvgPoolUpdate")
WITH_INDICES = entry_named(ROWS, "MaxPool2dWithIndices")
WITH_INDICES_BACKWARD = entry_named(ROWS, "MaxPool2dWithIndicesBackward")
AVERAGE = entry_named(ROWS, "AvgPool2d")
ADAPTIVE_AVERAGE = entry_named(ROWS, "AdaptiveAvgPool2d")
ADAPTIVE_MAX = entry_named(ROWS, "AdaptiveMaxPool2d")
GLOBAL_AVERAGE = entry_named(ROWS, "GlobalAveragePool")

X, Y = tensor("x"), output("y")
WINDOW = (ints("ksize"), ints("strides"))
SAME_OR_VALID = (
    value("padding", Kind.STRING, NO_DEFAULT).known_as("padding_mode"),
    attribute("data_format", "NHWC"),
)
ANY_PADDING = (
    attribute("padding_mode", "CALCULATED"),
    attribute("pads", (0, 0, 0, 0)),
    attribute("data_format", "NCHW"),
    attribute("global_pooling", False),
    attribute("ceil_mode", False),
)
DIVISOR = (attribute("exclusive", True), attribute("divisor_override", 0))
BATCH_IN_INDEX = attribute("include_batch_in_index", False)
DILATED_WINDOW = (
    ints("ksize").known_as("kernel_size"),
    ints("strides").known_as("stride"),
    ints("pads").known_as("padding"),
    value("dtype", Kind.DTYPE, 3),
    attribute("dilation", (1, 1)),
    attribute("ceil_mode", False),
    attribute("data_format", "NCHW"),
)


def in_either_layout(graph_type: GraphType) -> GraphType:
    support = graph_type.support.items()
    anywhere = {product: each._replace(formats=PLAIN_FORMATS) for product, each in support}
    return replace(graph_type, support=anywhere)


TYPES = (
    like(MAX_POOL, "MaxPoolV3", [X, *WINDOW, *ANY_PADDING, Y]),
    like(UPDATE, "AvgPoolUpdate", renamed(UPDATE)),
    like(MAX_POOL, "MaxPool", [X, *WINDOW, *SAME_OR_VALID, Y]),
    like(MAX_POOL, "MaxPoolV2", [X, *map(from_input, WINDOW), *SAME_OR_VALID, Y]),
    GraphType(
        "MaxPoolV3Grad",
        [
            tensor("orig_input"),
            shape_of("orig_output", LIKE_DATA),
            tensor("grad", LIKE_DATA),
            *WINDOW,
            *ANY_PADDING,
            output("out_grad"),
        ],
        WITH_INDICES_BACKWARD.support,
        rules_named("MaxPoolV3Grad"),
    ),
    GraphType(
        "MaxPoolWithArgmax",
        [
            X,
            *WINDOW,
            *SAME_OR_VALID,
            value("Targmax", Kind.DTYPE, 9),
            BATCH_IN_INDEX,
            attribute("nan_prop", False),
            Y,
            output("argmax", NO_FLAGS),
        ],
        WITH_INDICES.support,
        rules_named("MaxPoolWithArgmax"),
    ),
    GraphType(
        "MaxPoolGradWithArgmax",
        [
            shape_of("x", ANY_SUPPORTED),
            tensor("grad", LIKE_DATA),
            tensor("argmax", NO_FLAGS, BOTH_INDICES),
            *WINDOW,
            *SAME_OR_VALID,
            BATCH_IN_INDEX,
            Y,
        ],
        WITH_INDICES_BACKWARD.support,
        rules_named("MaxPoolGradWithArgmax"),
    ),
    in_either_layout(
        like(
            WITH_INDICES,
            "MaxPoolWithArgmaxV3",
            [
                X.known_as("self"),
                *DILATED_WINDOW,
                Y.known_as("out"),
                output("argmax", NO_FLAGS, BOTH_INDICES).known_as("indices"),
            ],
        ).overriding("infer")
    ),
    in_either_layout(
        like(
            WITH_INDICES_BACKWARD,
            "MaxPoolGradWithArgmaxV3",
            [
                shape_of("x", ANY_SUPPORTED).known_as("self"),
                tensor("grad", LIKE_DATA).known_as("grad_output"),
                tensor("argmax", ANY_INDEX).known_as("indices"),
                *DILATED_WINDOW,
                Y.known_as("grad_input"),
            ],
        ).overriding("infer")
    ),
    GraphType(
        "AvgPool",
        [X, *WINDOW, *SAME_OR_VALID, fixed("exclusive", True), Y],
        AVERAGE.support,
        rules_named("AvgPoolV2"),
    ),
    GraphType(
        "AvgPoolV2",
        [X, *WINDOW, *ANY_PADDING, *DIVISOR, Y],
        AVERAGE.support,
        rules_named("AvgPoolV2"),
    ),
    GraphType(
        "AvgPoolV2Grad",
        [
            from_input(ints("orig_input_shape")),
            tensor("input_grad"),
            *WINDOW,
            *ANY_PADDING,
            *DIVISOR,
            output("out_grad"),
        ],
        entry_named(ROWS, "AvgPool2dBackward").support,
        rules_named("AvgPoolV2Grad"),
    ),
    like(ADAPTIVE_AVERAGE, "AdaptiveAvgPool2d", renamed(ADAPTIVE_AVERAGE, self="x", out="y")).where(
        tags=Tags.BY_RANK
    ),
    like(
        entry_named(ROWS, "AdaptiveAvgPool2dBackward"),
        "AdaptiveAvgPool2dGrad",
        [
            tensor("input_grad").known_as("grad_output"),
            ints("orig_input_shape"),
            output("output_grad").known_as("out"),
        ],
    ).overriding("infer", "plan"),
    like(
        ADAPTIVE_MAX,
        "AdaptiveMaxPool2d",
        renamed(ADAPTIVE_MAX, self="x", output_out="y", indices_out="argmax"),
    ).where(
        tags=Tags.BY_RANK,
        support={
            product: each._replace(index_dtypes=BOTH_INDICES)
            for product, each in ADAPTIVE_MAX.support.items()
        },
    ),
    like(GLOBAL_AVERAGE, "GlobalAveragePool", renamed(GLOBAL_AVERAGE, self="x", out="y")),
)

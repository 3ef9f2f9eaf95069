"""The pooling operators."""

from catalog.schema import (
    ANY_INDEX,
    ANY_SUPPORTED,
    LIKE_DATA,
    NO_FLAGS,
    OPTIONAL,
    Kind,
    Parameter,
    ints,
    operator,
    output,
    shape_of,
    string,
    tensor,
    value,
)
from catalog.support import (
    F2,
    F3,
    F4,
    FLOAT,
    GRAPH_FORMATS,
    INT,
    PLAIN_FORMATS,
    RECENT,
    names,
    on,
    recent_and,
)

MAX_POOL_DTYPES = F4 | INT | names("UINT16 QINT8")
MAX_POOL_FORMATS = names("ND NCHW NCL")
GLOBAL_FORMATS = names("ND NCHW NCDHW")
ADAPTIVE_MAX_FORMATS = names("NCHW NHWC NCL")
AVERAGING = recent_and("IT", F3, names("NCHW NCL"))
BOTH_INDICES = names("INT32 INT64")

CEIL_MODE = value("ceilMode", Kind.BOOL, False)
OUTPUT_SIZE = ints("outputSize").passing("_adapters.pair(output_size)")
GRAPH_PADDING = (string("paddingMode", "CALCULATED"), ints("pads", (0, 0, 0, 0), OPTIONAL))
DILATED_WINDOW = (
    ints("kernelSize"),
    ints("stride", ()),
    ints("padding", 0),
    ints("dilation", 1),
    CEIL_MODE,
)


def averaging_options(const: bool) -> list[Parameter]:
    return [
        value("ceilMode", Kind.BOOL, False, const),
        value("countIncludePad", Kind.BOOL, True, const),
        value("divisorOverride", Kind.INT64, None, const)
        .typed("int | None")
        .passing("divisor_override or 0"),
        # Every product accepts mode 2, and no mode changes a result here.
        value("cubeMathType", Kind.INT8, const=const).hidden("2"),
    ]


ROWS = (
    operator(
        "MaxPoolV3",
        "2-D max pooling with every attribute of the graph operator MaxPoolV3.",
        [
            tensor("x"),
            ints("ksize", flags=OPTIONAL),
            ints("strides", flags=OPTIONAL),
            *GRAPH_PADDING,
            string("dataFormat", "NCHW"),
            value("globalPooling", Kind.BOOL, False),
            CEIL_MODE,
            output("y"),
        ],
        on(RECENT + "IT", MAX_POOL_DTYPES, GRAPH_FORMATS),
        note='`ksize` and `strides` have 4 entries, in the order of `dataFormat` ("NCHW" or '
        '"NHWC"). `paddingMode` is "CALCULATED", "SAME" or "VALID". `pads` is [top, bottom, '
        "left, right], or null. CANN has no two-phase entry point of this name.",
        doc="""
        The largest value in each window of a rank-4 array, in either layout.

        `ksize` and `strides` have four entries, in the order of `data_format`. `padding_mode` is
        "CALCULATED", "SAME" or "VALID"; only the first uses `pads`: (top, bottom, left, right).

        >>> max_pool_v3([[[[1, 3, 2]]]], (1, 1, 1, 2), (1, 1, 1, 1), "SAME")
        array([[[[3., 3., 2.]]]], dtype=float32)
        """,
    ),
    operator(
        "MaxPool",
        "2-D max pooling of a (C, H, W) or (N, C, H, W) tensor.",
        [
            tensor("self"),
            ints("kernelShape"),
            ints("strides", ()),
            value("autoPad", Kind.INT64, const=True).hidden("0"),
            ints("pads", ()),
            ints("dilations", ()),
            value("ceilMode", Kind.INT64, False, const=True).typed("bool"),
            output("out"),
        ],
        on("*", MAX_POOL_DTYPES, MAX_POOL_FORMATS)
        | on("9", MAX_POOL_DTYPES - names("DOUBLE QINT8"), MAX_POOL_FORMATS)
        | on("3A", F2, MAX_POOL_FORMATS)
        | on("T", names("FLOAT16"), MAX_POOL_FORMATS),
        note="An array of one entry serves both axes. Empty `strides` mean 1. `pads` is empty, "
        "[all], [H, W] or [top, left, bottom, right]. `autoPad` must be 0, and every "
        "dilation 1.",
        doc="""
        The largest value in each window of a (C, H, W) or (N, C, H, W) array.

        One number serves both axes. Empty `strides` mean 1. `pads` may also be (H, W) or (top,
        left, bottom, right). Every dilation must be 1.

        >>> max_pool([[[1, 2, 3, 4, 5]]], (1, 2), strides=2, ceil_mode=True)
        array([[[2., 4., 5.]]], dtype=float32)
        """,
    ),
    operator(
        "AvgPoolUpdate",
        "Turns window sums into averages that leave padding out.",
        [
            tensor("x1"),
            shape_of("x2", dtypes=F2 | names("INT4 INT8")),
            ints("ksize"),
            ints("strides"),
            *GRAPH_PADDING,
            string("dataFormat", "NHWC"),
            CEIL_MODE,
            value("exclusive", Kind.BOOL, True),
            output("y"),
        ],
        recent_and("2IT", F2, GRAPH_FORMATS),
        note="Divides each sum in `x1` by the number of input cells in its window. `x2` is the "
        "pooling's input, of which only H and W are used. CANN has no two-phase entry point "
        "of this name.",
        doc="""
        Divides each window sum in `x1` by the number of input cells in its window.

        `x2` is the pooling's input, of which only the shape is used. The attributes are as for
        `max_pool_v3`.

        >>> x, sums = [[[[1, 3, 2]]]], [[[[4, 5, 2]]]]
        >>> avg_pool_update(sums, x, (1, 1, 1, 2), (1, 1, 1, 1), "SAME", data_format="NCHW")
        array([[[[2. , 2.5, 2. ]]]], dtype=float32)
        """,
    ),
    operator(
        "AvgPool2d",
        "2-D average pooling.",
        [
            tensor("self"),
            ints("kernelSize"),
            ints("strides", ()),
            ints("paddings", 0),
            *averaging_options(const=True),
            output("out"),
        ],
        AVERAGING,
        header="avgpool2d",
        note="The tensors are rank 4 and tagged NCHW, or rank 3 and NCL. Empty `strides` mean the"
        " kernel's size, and a `divisorOverride` of 0 means none. `cubeMathType` is checked,"
        " but never lowers the precision.",
        doc="""
        The mean of each window. Empty `strides` mean the kernel's size.

        >>> avg_pool2d([[[1, 2, 3, 5]]], (1, 2))
        array([[[1.5, 4. ]]], dtype=float32)
        """,
    ),
    operator(
        "AvgPool2dBackward",
        "The gradient of 2-D average pooling.",
        [
            tensor("gradOutput"),
            shape_of("self", ANY_SUPPORTED),
            ints("kernelSize"),
            ints("stride", (), OPTIONAL),
            ints("padding", 0),
            *averaging_options(const=False),
            output("gradInput"),
        ],
        AVERAGING,
        header="avgpool2d_backward",
        note="The attributes are those of aclnnAvgPool2d. Only the shape of `self` is used.",
        doc="""
        The gradient of `avg_pool2d` with respect to `x`, of which only the shape is used.

        >>> avg_pool2d_backward([[[2, 6]]], [[[0, 0, 0, 0]]], (1, 2))
        array([[[1., 1., 3., 3.]]], dtype=float32)
        """,
    ),
    operator(
        "AdaptiveAvgPool2d",
        "2-D average pooling to a given size.",
        [tensor("self"), OUTPUT_SIZE, output("out")],
        AVERAGING,
        note="The tensors are rank 4 and tagged NCHW, or rank 3 and NCL. `outputSize` is [H, W].",
        doc="""
        Averages each plane down, or up, to `output_size`.

        >>> adaptive_avg_pool2d([[[1, 2, 4]]], (1, 2))
        array([[[1.5, 3. ]]], dtype=float32)
        """,
    ),
    operator(
        "AdaptiveAvgPool2dBackward",
        "The gradient of 2-D average pooling to a given size.",
        [tensor("gradOutput"), shape_of("self", LIKE_DATA), output("out", NO_FLAGS)],
        recent_and("IT", F3, PLAIN_FORMATS),
        note="The last two axes are H and W, whatever the tag. Only the shape of `self` is used.",
        doc="""
        The gradient of `adaptive_avg_pool2d` with respect to `x`, of which only the shape is used.

        >>> adaptive_avg_pool2d_backward([[[2, 6]]], [[[0, 0, 0]]])
        array([[[1., 4., 3.]]], dtype=float32)
        """,
    ),
    operator(
        "GlobalAveragePool",
        "The mean of each sample and channel.",
        [tensor("self"), output("out")],
        recent_and("IT", F4, GLOBAL_FORMATS),
        note="The rank is from 4 to 8. `out` is [N, C, 1, ..., 1].",
        doc="""
        The mean over every axis after the second, of an array of rank 4 to 8.

        >>> global_average_pool([[[[1, 2], [3, 4]]]])
        array([[[[2.5]]]], dtype=float32)
        """,
    ),
    operator(
        "MaxPool2dWithIndices",
        "2-D max pooling, with indices.",
        [tensor("self"), *DILATED_WINDOW, output("out"), output("indices", ANY_INDEX)],
        on("9", F3, PLAIN_FORMATS, BOTH_INDICES)
        | on("3A", F3, PLAIN_FORMATS - {"NHWC"}, BOTH_INDICES),
        results=("MaxPool2dWithIndicesResult", "out indices"),
        note="Rank 4 tagged NHWC has its channels last. An empty `stride` means the kernel's "
        "size. An index is h * W + w in its plane; the first of equal maxima wins, but the "
        "last NaN.",
        doc="""
        The largest value in each window of a (C, H, W) or (N, C, H, W) array, and its place.

        An empty `stride` means the kernel's size. An index is h * W + w. Indices are int64, unless
        an int32 array is given in `out`.

        >>> tuple(max_pool2d_with_indices([[[1, 2, 5, 3]]], (1, 2)))
        (array([[[2., 5.]]], dtype=float32), array([[[1, 2]]]))
        """,
    ),
    operator(
        "MaxPool2dWithIndicesBackward",
        "The gradient of 2-D max pooling.",
        [
            tensor("gradOutput"),
            shape_of("self", LIKE_DATA),
            tensor("indices", ANY_INDEX),
            *DILATED_WINDOW,
            output("gradInput"),
        ],
        on("9", F3, PLAIN_FORMATS, BOTH_INDICES)
        | on("3A", FLOAT, PLAIN_FORMATS - {"NHWC"}, names("INT32")),
        note="The attributes are those of aclnnMaxPool2dWithIndices. Only the shape of `self` is "
        "used. An index outside its plane is skipped.",
        doc="""
        The gradient of `max_pool2d_with_indices`. Only the shape of `x` is used.

        >>> max_pool2d_with_indices_backward([[[7, 8]]], [[[1, 2, 5, 3]]], [[[1, 2]]], (1, 2))
        array([[[0., 7., 8., 0.]]], dtype=float32)
        """,
    ),
    operator(
        "AdaptiveMaxPool2d",
        "2-D max pooling to a given size, with indices.",
        [tensor("self"), OUTPUT_SIZE, output("outputOut"), output("indicesOut", ANY_INDEX)],
        on(RECENT, F4, ADAPTIVE_MAX_FORMATS, names("INT64"))
        | on("T", F4 - {"BF16"}, ADAPTIVE_MAX_FORMATS, names("INT64")),
        results=("AdaptiveMaxPool2dResult", "output indices"),
        note="Rank 4 tagged NHWC has its channels last. `outputSize` is [H, W]. An index is h * W"
        " + w in its plane, as INT64.",
        doc="""
        Pools each plane to `output_size`, with the place of each maximum.

        >>> tuple(adaptive_max_pool2d([[[1, 2, 4]]], (1, 2)))
        (array([[[2., 4.]]], dtype=float32), array([[[1, 2]]]))
        """,
    ),
    operator(
        "GlobalMaxPool",
        "The maximum of each sample and channel.",
        [tensor("self"), output("out")],
        recent_and("IT", F4 - {"BF16"}, GLOBAL_FORMATS),
        note="The rank is from 4 to 8. `out` is [N, C, 1, ..., 1].",
        doc="""
        The maximum over every axis after the second, of an array of rank 4 to 8.

        >>> global_max_pool([[[[1, 2], [4, 3]]]])
        array([[[[4.]]]], dtype=float32)
        """,
    ),
)

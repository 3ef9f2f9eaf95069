"""The normalization operators."""

from catalog.schema import (
    ANY_SUPPORTED,
    LIKE_DATA,
    NO_FLAGS,
    OPTIONAL,
    Kind,
    Parameter,
    ints,
    operator,
    output,
    string,
    tensor,
    updated,
    value,
)
from catalog.support import F2, F3, FLOAT, GRAPH_FORMATS, PLAIN_FORMATS, names, on, recent_and

CHANNELS_FIRST = PLAIN_FORMATS - names("NHWC NDHWC")
ANY_OR_NULL = ANY_SUPPORTED | OPTIONAL

EPS = value("eps", Kind.DOUBLE, 1e-5)
TRAINING = value("training", Kind.BOOL, False)
LAYER_NORM = (
    tensor("input"),
    ints("normalizedShape"),
    tensor("weightOptional", LIKE_DATA | OPTIONAL, FLOAT),
    tensor("biasOptional", LIKE_DATA | OPTIONAL, FLOAT),
    EPS,
    output("out", LIKE_DATA | ANY_SUPPORTED),
    output("meanOutOptional", ANY_OR_NULL),
    output("rstdOutOptional", ANY_OR_NULL),
)

ROWS = (
    operator(
        "BatchNormExt2",
        "Batch normalization of a rank-4 tensor, for training or inference.",
        [
            tensor("x"),
            tensor("scale", NO_FLAGS, FLOAT),
            tensor("offset", NO_FLAGS, FLOAT),
            tensor("meanOptional", OPTIONAL, FLOAT),
            tensor("varianceOptional", OPTIONAL, FLOAT),
            value("epsilon", Kind.DOUBLE, 1e-4),
            string("dataFormat", "NHWC"),
            value("isTraining", Kind.BOOL, True),
            output("y"),
            output("meanOut", NO_FLAGS, FLOAT),
            output("varianceOut", NO_FLAGS, FLOAT),
            output("reserveSpace1", NO_FLAGS, FLOAT),
            output("reserveSpace2", NO_FLAGS, FLOAT),
        ],
        recent_and("2IT", F2, GRAPH_FORMATS),
        results=("BatchNormExt2Result", "y mean variance reserve_space_1 reserve_space_2"),
        note="Training takes no mean or variance. It gives the batch's mean (`meanOut`, "
        "`reserveSpace1`), its unbiased variance (`varianceOut`) and 1 / sqrt(biased "
        "variance + epsilon) (`reserveSpace2`). Inference needs both, and copies them out. "
        "CANN has no two-phase entry point of this name.",
        doc="""
        Normalizes each channel of a rank-4 array. The vectors are float32.

        Training takes no `mean` or `variance`. It returns the batch's mean (also as
        `reserve_space_1`), its unbiased variance, and 1 / sqrt(biased variance + epsilon) as
        `reserve_space_2`. Inference needs both, and returns copies of them.

        >>> result = batch_norm_ext2([[[[1], [3]]]], scale=[10], offset=[0], epsilon=0)
        >>> result.y.ravel(), result.variance
        (array([-10.,  10.], dtype=float32), array([2.], dtype=float32))
        """,
    ),
    operator(
        "InstanceNorm",
        "Normalizes each plane of a rank-4 tensor by its own statistics.",
        [
            tensor("x"),
            tensor("gamma", LIKE_DATA),
            tensor("beta", LIKE_DATA),
            string("dataFormat", "NCHW"),
            EPS,
            output("y"),
            output("mean"),
            output("variance"),
        ],
        on("I", F2),
        results=("InstanceNormResult", "y mean variance"),
        note="`gamma` and `beta` are [C]. `mean` and the biased `variance` are [N, C, 1, 1], or "
        '[N, 1, 1, C] when `dataFormat` is "NHWC".',
        doc="""
        Normalizes each plane of a rank-4 array by its own mean and biased variance.

        >>> y, mean, variance = instance_norm([[[[1, 5]]]], gamma=[1], beta=[0], eps=0)
        >>> y.ravel(), mean.item(), variance.item()
        (array([-1.,  1.], dtype=float32), 3.0, 4.0)
        """,
    ),
    operator(
        "BatchNorm",
        "Batch normalization with running statistics.",
        [
            tensor("input"),
            tensor("weight", ANY_OR_NULL),
            tensor("bias", ANY_OR_NULL),
            updated("runningMean", ANY_OR_NULL),
            updated("runningVar", ANY_OR_NULL),
            TRAINING,
            value("momentum", Kind.DOUBLE, 0.1),
            EPS,
            output("output", LIKE_DATA | ANY_SUPPORTED),
            output("saveMean", ANY_OR_NULL),
            output("saveInvstd", ANY_OR_NULL),
        ],
        recent_and("IT", F3, CHANNELS_FIRST) | on("9", F3, PLAIN_FORMATS),
        results=("BatchNormResult", "output save_mean? save_invstd?"),
        prelude=[
            "if not training:",
            '    running_mean = _adapters.writable("batch_norm: running_mean", running_mean)',
            '    running_var = _adapters.writable("batch_norm: running_var", running_var)',
        ],
        note="Training updates `runningMean` and `runningVar` in place. `saveInvstd` gets 1 / "
        "sqrt(variance + eps) on Ascend 950 and when no product is selected, but the biased "
        "variance on the other products. The four input vectors may be null; in inference, "
        "so may the saved ones.",
        doc="""
        Normalizes each channel (axis 1) of an array of rank 2 to 8.

        Training updates the running statistics in place, and saves the two that
        `batch_norm_backward` takes. `save_invstd` is 1 / sqrt(variance + eps), but the biased
        variance itself when a product other than Ascend 950 is selected. Inference saves nothing,
        and returns None for both.

        >>> import numpy as np
        >>> running_mean = np.zeros(1, np.float32)
        >>> result = batch_norm([[1], [3]], running_mean=running_mean, training=True, eps=0)
        >>> result.output.ravel(), running_mean
        (array([-1.,  1.], dtype=float32), array([0.2], dtype=float32))
        """,
    ),
    operator(
        "BatchNormBackward",
        "The gradients of batch normalization.",
        [
            tensor("gradOut"),
            tensor("input", LIKE_DATA),
            tensor("weight", ANY_OR_NULL),
            tensor("runningMean", ANY_OR_NULL),
            tensor("runningVar", ANY_OR_NULL),
            tensor("saveMean", ANY_OR_NULL),
            tensor("saveInvstd", ANY_OR_NULL),
            TRAINING,
            EPS,
            Parameter("outputMask", Kind.BOOLS, OPTIONAL, default=(True, True, True)),
            output("gradInput", LIKE_DATA | ANY_OR_NULL),
            output("gradWeight", ANY_OR_NULL),
            output("gradBias", ANY_OR_NULL),
        ],
        recent_and("T", F3, CHANNELS_FIRST) | on("9", F3, PLAIN_FORMATS),
        const_stream=True,
        results=("BatchNormBackwardResult", "grad_input? grad_weight? grad_bias?"),
        note="`outputMask` selects among the three outputs; the others may be null, as may the "
        "five input vectors. `saveInvstd` means what aclnnBatchNorm stores there on the same"
        " product.",
        doc="""
        The gradients of `batch_norm`. Those that `output_mask` leaves out are None.

        Training uses the saved statistics, and inference the running ones.

        >>> result = batch_norm_backward([[1], [2]], [[3], [4]], running_var=[4], eps=0)
        >>> result.grad_input.ravel(), result.grad_weight.item(), result.grad_bias.item()
        (array([0.5, 1. ], dtype=float32), 5.5, 3.0)
        """,
    ),
    operator(
        "GroupNorm",
        "Normalizes groups of consecutive channels in each sample.",
        [
            tensor("self"),
            tensor("gamma", LIKE_DATA | OPTIONAL),
            tensor("beta", LIKE_DATA | OPTIONAL),
            value("N", Kind.INT64).hidden("samples"),
            value("C", Kind.INT64).hidden("channels"),
            value("HxW", Kind.INT64).hidden("positions"),
            value("group", Kind.INT64, None).typed("int | None"),
            EPS,
            output("out"),
            output("meanOut"),
            output("rstdOut"),
        ],
        recent_and("IT", F3, CHANNELS_FIRST - {"HWCN"}),
        results=("GroupNormResult", "out mean rstd"),
        prelude=["x, samples, channels, positions = _adapters.group_norm_extents(x)"],
        note="`group` is the number of groups. `gamma` and `beta` are [C], or null. `meanOut` and"
        " `rstdOut` are [N, group]. All tensors have one dtype.",
        doc="""
        Normalizes each of `group` runs of channels (axis 1) in each sample. `group` is required.

        >>> result = group_norm([[1, 3, 10, 20]], group=2)
        >>> result.out.round(3), result.mean
        (array([[-1.,  1., -1.,  1.]], dtype=float32), array([[ 2., 15.]], dtype=float32))
        """,
    ),
    operator(
        "LayerNorm",
        "Normalizes over the last axes.",
        LAYER_NORM,
        recent_and("2IT", F3),
        results=("LayerNormResult", "out mean rstd"),
        note="`normalizedShape` holds the last extents of `input`, which is also the shape of the"
        " weight and the bias. The statistics have the shape of `input`, with 1 for those "
        "axes.",
        doc="""
        Normalizes over the last axes, whose extents are `normalized_shape`.

        The statistics are float32, whatever the input's dtype.

        >>> result = layer_norm([[1, 5]], 2, weight=[2, 3], eps=0)
        >>> result.out, result.mean.item(), result.rstd.item()
        (array([[-2.,  3.]], dtype=float32), 3.0, 0.5)
        """,
    ),
    operator(
        "LayerNormWithImplMode",
        "aclnnLayerNorm with a choice of precision, which changes no result here.",
        [*LAYER_NORM, value("implMode", Kind.INT32, 0)],
        recent_and("2IT", F3),
        header="layer_norm",
        results=("LayerNormResult", "out mean rstd"),
        rules="LayerNorm",
        note="`implMode` is 0, 1, or 2 for FLOAT16 alone. All three are computed alike.",
        doc="""
        As `layer_norm`. Every mode gives the same result, but 2 takes only float16.

        >>> layer_norm_with_impl_mode([[1, 5]], 2, eps=0, impl_mode=1).out
        array([[-1.,  1.]], dtype=float32)
        """,
    ),
    operator(
        "RmsNorm",
        "Divides each row by its root mean square.",
        [
            tensor("x"),
            tensor("gamma", LIKE_DATA, FLOAT),
            value("epsilon", Kind.DOUBLE, 2.0**-23),
            output("yOut", const=True),
            output("rstdOut", NO_FLAGS, FLOAT, const=True),
        ],
        recent_and("I", F3, names("ND NCL NCHW NHWC NCDHW")),
        results=("RmsNormResult", "y rstd"),
        note="A row is the last axes of `x`, as many as `gamma` has. `rstdOut` is FLOAT, with one"
        " value for each row. Both outputs are written, although CANN declares them const.",
        doc="""
        Divides by the root mean square over the last axes, as many as `gamma` has.

        The default `epsilon` is that of float32, as in PyTorch.

        >>> tuple(rms_norm([[2, -2]], [1, 3], epsilon=0))
        (array([[ 1., -3.]], dtype=float32), array([[0.5]], dtype=float32))
        """,
    ),
    operator(
        "AddRmsNorm",
        "Adds two tensors, and divides each row of the sum by its root mean square.",
        [
            tensor("x1"),
            tensor("x2", LIKE_DATA),
            tensor("gamma", LIKE_DATA),
            value("epsilon", Kind.DOUBLE, 2.0**-23),
            output("yOut"),
            output("rstdOut", OPTIONAL, FLOAT),
            output("xOut", LIKE_DATA | OPTIONAL),
        ],
        recent_and("I", F3),
        results=("AddRmsNormResult", "y rstd x"),
        note="`xOut` gets the sum, and `yOut` and `rstdOut` what aclnnRmsNorm makes of it. All"
        " three are required.",
        doc="""
        Gives the results of `rms_norm` for `x1 + x2`, and then that sum.

        >>> result = add_rms_norm([[1, 1]], [[1, -3]], [1, 3], epsilon=0)
        >>> result.y, result.x
        (array([[ 1., -3.]], dtype=float32), array([[ 2., -2.]], dtype=float32))
        """,
    ),
)

"""The normalization types."""

from dataclasses import replace

from catalog.graph.rows import attribute, entry_named, fixed, inputs, like, renamed
from catalog.norm import ROWS
from catalog.schema import (
    ANY_SUPPORTED,
    LIKE_DATA,
    NO_FLAGS,
    GraphType,
    Kind,
    Parameter,
    Tags,
    output,
    rules_named,
    tensor,
    value,
)
from catalog.support import F3, FLOAT, recent_and

EXT2 = entry_named(ROWS, "BatchNormExt2")
RMS_NORM = entry_named(ROWS, "RmsNorm")

X, Y = tensor("x"), output("y")
GAMMA_AND_BETA = (tensor("gamma", LIKE_DATA, FLOAT), tensor("beta", LIKE_DATA, FLOAT))
TRAINING = attribute("is_training", True)


def statistic(name: str, member: str) -> Parameter:
    return output(name, ANY_SUPPORTED).known_as(member)


def group_norm(name: str, data_format: str, eps: float, spread: str, flat: bool) -> GraphType:
    parameters = [
        X.known_as("self"),
        *GAMMA_AND_BETA,
        value("num_groups", Kind.INT64).known_as("group"),
        attribute("data_format", data_format),
        attribute("eps", eps),
        TRAINING,
        fixed("gives_variance", spread == "variance"),
        fixed("flat_statistics", flat),
        Y.known_as("out"),
        output("mean").known_as("mean_out"),
        output(spread).known_as("rstd_out"),
    ]
    shared = like(entry_named(ROWS, "GroupNorm"), "GroupNorm", parameters).overriding("infer")
    return shared.where(name=name)


def layer_norm(name: str, epsilon: float, spread: str) -> GraphType:
    parameters = [
        X,
        *GAMMA_AND_BETA,
        attribute("begin_norm_axis", 0),
        attribute("begin_params_axis", 0),
        attribute("epsilon", epsilon),
        fixed("gives_variance", spread == "variance"),
        Y,
        statistic("mean", "mean"),
        statistic(spread, "spread"),
    ]
    support = entry_named(ROWS, "LayerNorm").support
    return GraphType(name, parameters, support, rules_named("LayerNormV3"))


TYPES = (
    like(
        EXT2,
        "BatchNormExt2",
        renamed(
            EXT2,
            **{name: f"input_{name}" for name in ("x", "scale", "offset", "mean", "variance")},
            y="output_y",
            mean_out="output_mean",
            variance_out="output_variance",
            reserve_space1="output_reserve_space_1",
            reserve_space2="output_reserve_space_2",
        ),
    ).overriding("infer"),
    like(
        entry_named(ROWS, "InstanceNorm"),
        "InstanceNorm",
        [
            X,
            *GAMMA_AND_BETA,
            attribute("data_format", "NDHWC"),
            attribute("epsilon", 1e-6).known_as("eps"),
            Y,
            statistic("mean", "mean"),
            statistic("variance", "variance"),
        ],
    )
    .overriding("infer", "plan")
    .where(support=recent_and("2IT", F3), tags=Tags.KEPT),
    like(
        EXT2,
        "BatchNorm",
        [
            *renamed(
                EXT2,
                mean_out="batch_mean",
                variance_out="batch_variance",
                reserve_space1="reserve_space_1",
                reserve_space2="reserve_space_2",
            ),
            attribute("exponential_avg_factor", 1.0),
            output("reserve_space_3", NO_FLAGS, FLOAT).known_as("reserve_space3"),
        ],
    )
    .overriding("infer", "plan")
    .where(support=recent_and("2IT", F3)),
    like(
        entry_named(ROWS, "BatchNorm"),
        "BatchNormV3",
        [
            X.known_as("input"),
            *inputs("weight bias running_mean running_var"),
            attribute("epsilon", 1e-5).known_as("eps"),
            attribute("momentum", 0.1),
            TRAINING.known_as("training"),
            Y.known_as("output"),
            statistic("running_mean", "running_mean_out"),
            statistic("running_var", "running_var_out"),
            statistic("save_mean", "save_mean"),
            statistic("save_rstd", "save_invstd"),
        ],
    )
    .overriding("infer", "plan")
    .where(tags=Tags.BY_RANK),
    like(
        entry_named(ROWS, "BatchNormBackward"),
        "BatchNormGradV3",
        [
            tensor("dy").known_as("grad_out"),
            tensor("x", LIKE_DATA).known_as("input"),
            *inputs("weight running_mean running_var save_mean"),
            tensor("save_rstd").known_as("save_invstd"),
            TRAINING.known_as("training"),
            attribute("epsilon", 1e-5).known_as("eps"),
            fixed("output_mask", (1, 1, 1)),
            output("dx").known_as("grad_input"),
            statistic("dweight", "grad_weight"),
            statistic("dbias", "grad_bias"),
        ],
    ).where(tags=Tags.BY_RANK),
    group_norm("GroupNorm", "NCHW", 1e-4, "variance", flat=False),
    # CANN's manual says [N, num_groups] for both, but its code flattens these.
    group_norm("GroupNormV2", "NHWC", 1e-5, "rstd", flat=True),
    layer_norm("LayerNorm", 1e-7, "variance"),
    layer_norm("LayerNormV3", 1e-5, "rstd"),
    like(
        RMS_NORM,
        "RmsNorm",
        [
            replace(each, default=1e-6) if each.name == "epsilon" else each
            for each in renamed(RMS_NORM, y_out="y", rstd_out="rstd")
        ],
    ),
)

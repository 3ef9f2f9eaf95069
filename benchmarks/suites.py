"""The cases, mostly layers of well-known networks."""

from collections.abc import Sequence

from benchmarks.case import Case
from benchmarks.contender import AnyCase
from benchmarks.neural.suite import CONV, NEURAL
from benchmarks.tensor.suite import TENSOR


def both(op: str, shape: tuple[int, ...], dtypes: str, *window: int) -> list[Case]:
    layouts = ("NCHW", "NHWC") if len(shape) == 4 else ("NCHW",)
    return [Case(op, shape, way, dtype, window) for dtype in dtypes.split() for way in layouts]


F32 = "float32"
FLOATS = "float32 float16"

CORE = [
    *both("max_pool", (8, 64, 112, 112), f"{FLOATS} uint8", 3, 2, 1),  # ResNet stem
    *both("max_pool", (1, 128, 112, 112), F32, 2, 2, 0),  # VGG
    *both("max_pool", (1, 256, 20, 20), F32, 5, 1, 2),  # YOLO SPPF
    *both("max_pool", (1, 512, 19, 19), F32, 13, 1, 6),  # YOLO SPP
    *both("batch_norm_train", (16, 64, 56, 56), FLOATS),
    *both("batch_norm_train", (16, 2048, 7, 7), F32),
    *both("batch_norm_infer", (16, 64, 56, 56), FLOATS),
    *both("instance_norm", (1, 64, 256, 256), FLOATS),  # style transfer
    *both("instance_norm", (4, 256, 32, 32), F32),
    *both("avg_pool_update", (16, 192, 35, 35), FLOATS, 3, 1, 1),  # Inception
]

# The core operators where cliffs would be: odd widths and channel counts, tiny and huge planes.
SHAPES = [
    *both("max_pool", (1, 3, 720, 1280), f"{F32} uint8", 2, 2, 0),
    *both("max_pool", (1, 1, 720, 1280), F32, 3, 1, 1)[:1],
    *both("max_pool", (8, 96, 55, 55), "float32 float64 int16", 3, 2, 0),
    *both("max_pool", (64, 20, 24, 24), F32, 2, 2, 0),
    *both("max_pool", (32, 512, 4, 4), F32, 2, 2, 0),
    *both("max_pool", (8, 2048, 7, 7), F32, 7, 1, 0),
    *both("max_pool", (4, 192, 28, 28), f"{FLOATS} int8", 3, 1, 1),
    *both("max_pool", (2, 32, 99, 101), F32, 3, 3, 0),
    *both("max_pool", (1, 20, 127, 127), F32, 5, 2, 2),
    *both("max_pool", (1, 512, 13, 13), F32, 9, 1, 4),
    *both("batch_norm_train", (1, 3, 720, 1280), F32),
    *both("batch_norm_train", (64, 20, 13, 13), FLOATS),
    *both("batch_norm_train", (32, 512, 4, 4), F32),
    *both("batch_norm_train", (8, 256, 28, 28), F32),
    *both("batch_norm_infer", (1, 2048, 7, 7), F32),
    *both("batch_norm_infer", (1, 3, 720, 1280), FLOATS),
    *both("batch_norm_infer", (8, 20, 45, 45), F32),
    *both("batch_norm_infer", (1, 20, 720, 1280), F32),
    *both("instance_norm", (1, 3, 720, 1280), F32),
    *both("instance_norm", (16, 512, 4, 4), F32),
    *both("instance_norm", (2, 20, 99, 101), FLOATS),
    *both("instance_norm", (1, 2048, 7, 7), F32),
    *both("avg_pool_update", (1, 3, 720, 1280), F32, 3, 1, 1),
    *both("avg_pool_update", (8, 2048, 8, 8), F32, 3, 1, 1),
    *both("avg_pool_update", (4, 20, 113, 113), FLOATS, 5, 1, 2),
]

# The rest of each family.
POOLING = [
    *both("avg_pool2d", (8, 128, 56, 56), FLOATS, 2, 2, 0),  # DenseNet, ResNet-D
    *both("avg_pool2d", (8, 192, 35, 35), FLOATS, 3, 1, 1),  # Inception
    *both("avg_pool2d_backward", (8, 128, 56, 56), FLOATS, 2, 2, 0),
    *both("adaptive_avg_pool2d", (2, 512, 45, 45), FLOATS, 6),  # PSPNet
    *both("adaptive_avg_pool2d_backward", (16, 2048, 7, 7), FLOATS, 1),  # ResNet head
    *both("global_average_pool", (16, 2048, 7, 7), FLOATS),
    *both("max_pool2d_with_indices", (8, 64, 112, 112), FLOATS, 3, 2, 1),
    *both("max_pool2d_with_indices_backward", (8, 64, 112, 112), FLOATS, 3, 2, 1),
    *both("adaptive_max_pool2d", (8, 256, 38, 38), FLOATS, 7),  # region pooling
    *both("global_max_pool", (8, 512, 28, 28), FLOATS),  # channel attention
]
NORM = [
    *both("batch_norm", (16, 128, 28, 28), FLOATS),
    *both("batch_norm_backward", (16, 128, 28, 28), FLOATS),
    *both("group_norm", (2, 320, 64, 64), FLOATS),  # diffusion U-Net
    *both("group_norm", (2, 1280, 16, 16), FLOATS),
    *both("layer_norm", (8, 197, 768), FLOATS),  # ViT
    *both("layer_norm_with_impl_mode", (2, 4096, 320), FLOATS),  # U-Net attention
    *both("rms_norm", (1, 512, 4096), FLOATS),  # Llama
]

SUITES: dict[str, Sequence[AnyCase]] = {
    "core": CORE,
    "shapes": SHAPES,
    "pooling": POOLING,
    "norm": NORM,
    "tensor": TENSOR,
    "neural": NEURAL,
    "conv": CONV,
}

# Not timed: these show each contender's error on data far from zero.
ACCURACY = [
    Case(op, (4, 32, 56, 56), layout, F32, offset=1e5)
    for op in ("batch_norm_train", "instance_norm")
    for layout in ("NCHW", "NHWC")
]

"""The cases: a transformer's products and softmax, and ResNet-18's convolutions."""

from benchmarks.neural.case import NeuralCase

NEURAL = [
    NeuralCase("linear", (1, 4096), (4096, 4096), "float16"),  # generating a token
    NeuralCase("mm", (1024, 1024), (1024, 1024)),
    NeuralCase("mm", (197, 768), (768, 3072)),  # ViT
    NeuralCase("linear", (197, 768), (3072, 768)),
    *(NeuralCase("softmax", (512, 4096), dtype=dtype) for dtype in ("float32", "float16")),
]


def _resnet18(batch: int) -> list[NeuralCase]:
    """Each layer that differs from the others."""

    def layer(channels: int, side: int, filters: int, kernel: int, stride: int) -> NeuralCase:
        weight = filters, channels, kernel, kernel
        return NeuralCase("conv2d", (batch, channels, side, side), weight, stride=stride)

    layers = [layer(3, 224, 64, 7, 2), layer(64, 56, 64, 3, 1)]
    for channels, side in ((64, 56), (128, 28), (256, 14)):
        layers += [layer(channels, side, 2 * channels, kernel, 2) for kernel in (3, 1)]
        layers.append(layer(2 * channels, side // 2, 2 * channels, 3, 1))
    return layers


CONV = [*_resnet18(1), *_resnet18(8)]

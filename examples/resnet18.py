"""Classifies a photograph with ResNet-18, whose batch norms and max pool go through aclnn_py.

PyTorch does the convolutions. Needs the extra: pip install ".[resnet]"
"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import skimage.data
import torch
from huggingface_hub import hf_hub_download
from PIL import Image, ImageOps
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

import aclnn_py

MODEL = "timm/resnet18.a1_in1k"
CLASS_NAMES = "microsoft/resnet-50"  # its configuration names ImageNet's classes, unlike timm's
EPS = 1e-5
TOLERANCE = 1e-4


def aclnn_batch_norm(x: Tensor, mean: Tensor, var: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    result = aclnn_py.batch_norm_ext2(x, weight, bias, mean, var, EPS, "NCHW", is_training=False)
    return torch.from_numpy(result.y)


def aclnn_max_pool(x: Tensor, kernel: int, stride: int, pad: int) -> Tensor:
    return torch.from_numpy(aclnn_py.max_pool(x, kernel, stride, pad))


def resnet18(
    x: Tensor,
    weights: dict[str, Tensor],
    batch_norm: Callable[..., Tensor],
    max_pool: Callable[..., Tensor],
) -> Tensor:
    def layer(x: Tensor, convolution: str, norm: str, stride: int = 1) -> Tensor:
        kernel = weights[f"{convolution}.weight"]
        x = functional.conv2d(x, kernel, stride=stride, padding=kernel.shape[-1] // 2)
        parts = ("running_mean", "running_var", "weight", "bias")
        return batch_norm(x, *(weights[f"{norm}.{part}"] for part in parts))

    x = max_pool(layer(x, "conv1", "bn1", stride=2).relu(), 3, 2, 1)
    for block in (f"layer{stage}.{index}" for stage in (1, 2, 3, 4) for index in (0, 1)):
        shortcut, stride = x, 1
        if f"{block}.downsample.0.weight" in weights:
            stride = 2
            shortcut = layer(x, f"{block}.downsample.0", f"{block}.downsample.1", stride)
        x = layer(x, f"{block}.conv1", f"{block}.bn1", stride).relu()
        x = (layer(x, f"{block}.conv2", f"{block}.bn2") + shortcut).relu()
    return functional.linear(x.mean((2, 3)), weights["fc.weight"], weights["fc.bias"])[0]


def configuration(model: str) -> dict[str, Any]:
    return json.loads(Path(hf_hub_download(model, "config.json")).read_text())


def preprocess(image: Image.Image) -> Tensor:
    config = configuration(MODEL)["pretrained_cfg"]
    size = config["input_size"][-1]
    margin = round(size * (1 / config["crop_pct"] - 1) / 2)
    square = ImageOps.fit(ImageOps.exif_transpose(image).convert("RGB"), (size + 2 * margin,) * 2)
    pixels = (np.asarray(ImageOps.crop(square, margin)) / 255 - config["mean"]) / config["std"]
    return torch.from_numpy(pixels).float().permute(2, 0, 1)[None]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image", nargs="?", help="by default, scikit-image's photograph of a cat")
    path = parser.parse_args().image
    try:
        x = preprocess(Image.open(path) if path else Image.fromarray(skimage.data.chelsea()))
    except OSError as error:
        parser.error(str(error))
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))

    logits = resnet18(x, weights, aclnn_batch_norm, aclnn_max_pool)
    reference = resnet18(x, weights, partial(functional.batch_norm, eps=EPS), functional.max_pool2d)

    names = configuration(CLASS_NAMES)["id2label"]
    for probability, index in zip(*logits.softmax(0).topk(5), strict=True):
        print(f"{probability:6.1%}  {names[str(index.item())]}")
    difference = (logits - reference).abs().max().item()
    print(f"Largest difference from PyTorch's logits: {difference:.1e}")
    if not difference <= TOLERANCE:
        raise SystemExit(f"That is more than {TOLERANCE}.")


if __name__ == "__main__":
    main()

"""Classifies a photograph with ResNet-18, every layer of which runs on aclnn_py.

PyTorch only checks the logits. Needs the extra: pip install ".[resnet]"
"""

import argparse
import json
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import skimage.data
import torch
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from PIL import Image, ImageOps
from safetensors.numpy import load_file
from torch.nn import functional

import aclnn_py

MODEL = "timm/resnet18.a1_in1k"
CLASS_NAMES = "microsoft/resnet-50"  # its configuration names ImageNet's classes, unlike timm's
EPS = 1e-5
TOLERANCE = 1e-4

# The same layers twice: on NumPy's arrays, and on PyTorch's tensors.
ACLNN = SimpleNamespace(
    convolution=aclnn_py.convolution,
    batch_norm=lambda x, mean, variance, weight, bias, eps: (
        aclnn_py.batch_norm_ext2(x, weight, bias, mean, variance, eps, "NCHW", is_training=False).y
    ),
    relu=aclnn_py.relu,
    max_pool=aclnn_py.max_pool,
    add=aclnn_py.add,
    mean=aclnn_py.mean,
    addmm=aclnn_py.addmm,
)
PYTORCH = SimpleNamespace(
    convolution=functional.conv2d,
    batch_norm=functional.batch_norm,
    relu=torch.relu,
    max_pool=functional.max_pool2d,
    add=torch.add,
    mean=torch.mean,
    addmm=torch.addmm,
)


def resnet18(ops: SimpleNamespace, x: Any, weights: dict[str, Any]) -> Any:
    def layer(x: Any, convolution: str, norm: str, stride: int = 1) -> Any:
        kernel = weights[f"{convolution}.weight"]
        x = ops.convolution(x, kernel, stride=stride, padding=kernel.shape[-1] // 2)
        parts = ("running_mean", "running_var", "weight", "bias")
        return ops.batch_norm(x, *(weights[f"{norm}.{part}"] for part in parts), eps=EPS)

    x = ops.max_pool(ops.relu(layer(x, "conv1", "bn1", stride=2)), 3, 2, 1)
    for block in (f"layer{stage}.{index}" for stage in (1, 2, 3, 4) for index in (0, 1)):
        shortcut, stride = x, 1
        if f"{block}.downsample.0.weight" in weights:
            stride = 2
            shortcut = layer(x, f"{block}.downsample.0", f"{block}.downsample.1", stride)
        x = ops.relu(layer(x, f"{block}.conv1", f"{block}.bn1", stride))
        x = ops.relu(ops.add(layer(x, f"{block}.conv2", f"{block}.bn2"), shortcut))
    return ops.addmm(weights["fc.bias"], ops.mean(x, (2, 3)), weights["fc.weight"].T)[0]


def configuration(model: str) -> dict[str, Any]:
    return json.loads(Path(hf_hub_download(model, "config.json")).read_text())


def preprocess(image: Image.Image) -> NDArray[np.float32]:
    config = configuration(MODEL)["pretrained_cfg"]
    size = config["input_size"][-1]
    margin = round(size * (1 / config["crop_pct"] - 1) / 2)
    square = ImageOps.fit(ImageOps.exif_transpose(image).convert("RGB"), (size + 2 * margin,) * 2)
    pixels = (np.asarray(ImageOps.crop(square, margin)) / 255 - config["mean"]) / config["std"]
    return np.ascontiguousarray(pixels.transpose(2, 0, 1)[None], np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image", nargs="?", help="by default, scikit-image's photograph of a cat")
    path = parser.parse_args().image
    try:
        x = preprocess(Image.open(path) if path else Image.fromarray(skimage.data.chelsea()))
    except OSError as error:
        parser.error(str(error))
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))

    logits = resnet18(ACLNN, x, weights)
    tensors = {name: torch.from_numpy(array) for name, array in weights.items()}
    reference = resnet18(PYTORCH, torch.from_numpy(x), tensors).numpy()

    names = configuration(CLASS_NAMES)["id2label"]
    for probability, index in zip(*aclnn_py.topk(aclnn_py.softmax(logits, 0), 5), strict=True):
        print(f"{probability:6.1%}  {names[str(index)]}")
    difference = np.abs(logits - reference).max()
    print(f"Largest difference from PyTorch's logits: {difference:.1e}")
    if not difference <= TOLERANCE:
        raise SystemExit(f"That is more than {TOLERANCE}.")


if __name__ == "__main__":
    main()

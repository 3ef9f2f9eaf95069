"""Trains a small network to tell the direction of stripes: with aclnn_py, and with PyTorch alone.

In the first run, every batch norm and pooling goes through aclnn_py, forward and backward.
PyTorch does the convolutions. Needs: pip install torch
"""

from typing import Any

import torch
from torch import Tensor, from_numpy
from torch.autograd import Function
from torch.nn import functional

import aclnn_py

STEPS, BATCH, SIDE, CLASSES = 20, 32, 16, 4
TOLERANCE = 1e-4


class BatchNorm(Function):
    @staticmethod
    def forward(context: Any, x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        y, *context.statistics = aclnn_py.batch_norm(x, weight, bias, training=True)
        context.save_for_backward(x, weight)
        return from_numpy(y)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, ...]:
        mean, invstd = context.statistics
        gradients = aclnn_py.batch_norm_backward(
            gradient, *context.saved_tensors, save_mean=mean, save_invstd=invstd, training=True
        )
        return tuple(map(from_numpy, gradients))


class MaxPool(Function):
    @staticmethod
    def forward(context: Any, x: Tensor) -> Tensor:
        y, indices = aclnn_py.max_pool2d_with_indices(x, 3, 2, 1)
        context.save_for_backward(x, from_numpy(indices))
        return from_numpy(y)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Tensor:
        x, indices = context.saved_tensors
        return from_numpy(aclnn_py.max_pool2d_with_indices_backward(gradient, x, indices, 3, 2, 1))


class AveragePool(Function):
    @staticmethod
    def forward(context: Any, x: Tensor) -> Tensor:
        context.save_for_backward(x)
        return from_numpy(aclnn_py.avg_pool2d(x, 2))

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Tensor:
        return from_numpy(aclnn_py.avg_pool2d_backward(gradient, *context.saved_tensors, 2))


class AdaptivePool(Function):
    @staticmethod
    def forward(context: Any, x: Tensor) -> Tensor:
        context.save_for_backward(x)
        return from_numpy(aclnn_py.adaptive_avg_pool2d(x, 3))

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Tensor:
        return from_numpy(aclnn_py.adaptive_avg_pool2d_backward(gradient, *context.saved_tensors))


ACLNN = (BatchNorm.apply, MaxPool.apply, AveragePool.apply, AdaptivePool.apply)
PYTORCH = (
    lambda x, weight, bias: functional.batch_norm(x, None, None, weight, bias, training=True),
    lambda x: functional.max_pool2d(x, 3, 2, 1),
    lambda x: functional.avg_pool2d(x, 2),
    lambda x: functional.adaptive_avg_pool2d(x, 3),
)


def stripes() -> tuple[Tensor, Tensor]:
    """A batch of noisy images, and the direction of each."""
    labels = torch.randint(CLASSES, (BATCH,))
    angles = (labels * torch.pi / CLASSES).view(-1, 1, 1, 1)
    steps = torch.arange(SIDE)
    phases = steps * angles.cos() + steps[:, None] * angles.sin() + 6 * torch.rand_like(angles)
    return phases.sin() + torch.randn_like(phases), labels


def train(layers: tuple[Any, ...]) -> list[float]:
    batch_norm, max_pool, average_pool, adaptive_pool = layers
    torch.manual_seed(0)
    convolutions = [torch.nn.Conv2d(*sizes, 3, padding=1, bias=False) for sizes in [(1, 8), (8, 8)]]
    norms = [torch.nn.BatchNorm2d(8) for _ in convolutions]  # for their parameters alone
    classifier = torch.nn.Linear(8 * 3 * 3, CLASSES)
    modules = torch.nn.ModuleList([*convolutions, *norms, classifier])
    optimizer = torch.optim.SGD(modules.parameters(), lr=0.1, momentum=0.9)

    losses = []
    for _ in range(STEPS):
        x, labels = stripes()
        for convolve, norm, pool in zip(convolutions, norms, (max_pool, average_pool), strict=True):
            x = pool(batch_norm(convolve(x), norm.weight, norm.bias).relu())
        loss = functional.cross_entropy(classifier(adaptive_pool(x).flatten(1)), labels)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return losses


def main() -> None:
    losses = list(zip(train(ACLNN), train(PYTORCH), strict=True))
    print("step  aclnn_py   PyTorch")
    for step, (ours, reference) in enumerate(losses, 1):
        print(f"{step:4}  {ours:.6f}  {reference:.6f}")
    if not all(abs(ours - reference) <= TOLERANCE for ours, reference in losses):
        raise SystemExit(f"The losses differ by more than {TOLERANCE}.")


if __name__ == "__main__":
    main()

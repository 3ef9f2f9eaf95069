"""Builds llama.cpp's Ascend back end against the toolkit, and generates text or runs its tests."""

import argparse
import os
import subprocess
import sys
from itertools import product

from clients.llama import backend_ops, generation, prepare

WEIGHTS = "f16", "q8_0"
ATTENTION = "fused", "plain"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev llama", description=__doc__)
    parser.add_argument(
        "task",
        nargs="?",
        default="generate",
        choices=["generate", "test"],
        help="generate text, which is the default, or run test-backend-ops",
    )
    parser.add_argument("--capture", action="store_true", help="build with graph capture")

    text = parser.add_argument_group("generate")
    text.add_argument("--weights", nargs="+", type=str.lower, choices=WEIGHTS, default=WEIGHTS[:1])
    text.add_argument("--attention", nargs="+", choices=ATTENTION, default=ATTENTION[:1])
    text.add_argument("--prompt", default="The capital of France is")
    text.add_argument("--tokens", type=int, default=64)
    text.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    text.add_argument("--rounds", type=int, default=3, help="the speed is their median")
    text.add_argument("--compare", action="store_true", help="fail if the two texts differ")

    test = parser.add_argument_group("test")
    test.add_argument("--operators", help="only these, such as ADD,ROPE")
    test.add_argument("--quick", action="store_true", help="leave out the slow cases")

    arguments = parser.parse_args()
    if min(arguments.threads, arguments.rounds, arguments.tokens - 1) < 1:
        parser.error("--threads and --rounds must be positive, and --tokens at least 2")
    return arguments


def generate(arguments: argparse.Namespace) -> bool:
    models = {weights: prepare.model(weights) for weights in arguments.weights}
    program = prepare.programs(capture=arguments.capture) / "generate"
    same = True
    for weights, attention in product(models, arguments.attention):
        prepare.announce(f"{weights} weights, {attention} attention, threads: {arguments.threads}")
        request = generation.Request(
            models[weights], attention, arguments.threads, arguments.tokens, arguments.prompt
        )
        same &= generation.compare(program, request, arguments.rounds)
    if not same and "q8_0" in models:
        print("\nWith q8_0 the CPU back end also rounds activations to 8 bits, so texts can part.")
    return same or not arguments.compare


def test(arguments: argparse.Namespace) -> bool:
    program = prepare.programs(capture=arguments.capture) / "test-backend-ops"
    prepare.announce("Running test-backend-ops")
    return backend_ops.run(program, arguments.operators, quick=arguments.quick)


def main() -> bool:
    arguments = parse_arguments()
    try:
        return test(arguments) if arguments.task == "test" else generate(arguments)
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))


sys.exit(not main())

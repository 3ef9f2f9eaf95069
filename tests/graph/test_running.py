"""Feeding, inference, empty tensors, results and dumps."""

import re
import sys
import time

import numpy as np
import pytest

import aclnn_py
from aclnn_py._tables import GRAPH_TYPES
from support.accuracy import assert_equal
from support.chips import A2, CHIPS
from support.graphs import PROTOTYPES, Graph, Node, Tagged, constant, run_node, take_errors, tensor
from support.programs import ROOT, WITH_SUPPORT, run

VALUE_TESTS = sorted((ROOT / "tests/graph").glob("test_*_types.py"))
WINDOW = {"ksize": [1, 1, 2, 2], "strides": [1, 1, 2, 2], "data_format": "NCHW"}


def f32(*values):
    return np.float32(values)


def values(results):
    return [result.array.tolist() for result in results]


def test_every_type_is_compared_with_a_reference():
    text = "".join(path.read_text() for path in VALUE_TESTS)
    assert [name for name in GRAPH_TYPES if f'"{name}"' not in text] == []


def test_checking_mode_raises_no_false_alarm_for_any_type():
    command = [sys.executable, "-m", "pytest", "-q", "-s", "-p", "no:cacheprovider", *VALUE_TESTS]
    result = run(*command, env={"ACLNN_LITE_CHECK": "leaks,strict"}, cwd=ROOT, timeout=300)
    # Some of those tests make calls that are refused, and checking mode prints each.
    assert all(line.startswith("aclnn_lite: error ") for line in result.stderr.splitlines())


@pytest.mark.parametrize(
    ("indices", "listed", "order"),
    [
        ((2, 0, 1), "abc", "bca"),
        ((0, 0, 0), "cab", "cab"),
        ((1, 2, 3), "bac", "bac"),
        ((0, -1, 1), "abc", "abc"),
        ((0, 0, 0), "cb", "cba"),
        ((1, 2, 0), "b", "cab"),
    ],
)
def test_feeds_go_by_index_only_if_the_indices_are_0_to_n(indices, listed, order):
    data = {name: Node("Data", name, index=i) for name, i in zip("abc", indices, strict=True)}
    joined = Node("ConcatD", x=list(data.values()), concat_dim=0)
    graph = Graph([data[name] for name in listed], [joined])
    assert values(graph.run(*(f32(ord(name)) for name in order))) == [list(b"abc")]


def test_constants_take_no_feed_and_extra_feeds_are_ignored():
    x, c = Node("Data"), Node("Constant", value=f32(10))
    graph = Graph([c, x], [Node("Sub", x1=c, x2=x)])
    assert values(graph.run(f32(1, 2), f32(5))) == [[9, 8]]
    assert values(Graph([constant(f32(10))]).run()) == [[10]]


def test_every_run_infers_again_and_sees_later_attributes_but_not_later_edges():
    x, other = Node("Data"), constant(f32(0))
    x.declare_output(0, [7, 7], np.int8)
    node = Node("Unsqueeze", x=x)
    node.declare_output(0, [9], np.float16)
    graph = Graph([x], [node])
    node.set(x=other)
    with graph.in_session() as run_graph:
        assert_equal(run_graph(f32(1, 2))[0].array, f32(1, 2))
        node.set(axes=[0])
        assert_equal(run_graph(np.int64([3]))[0].array, np.int64([[3]]))


def test_a_shape_may_be_computed_in_the_graph():
    x, model = Node("Data"), Node("Data")
    graph = Graph([x, model], [Node("Reshape", x=x, shape=Node("Shape", x=model))])
    assert values(graph.run(f32(1, 2, 3, 4), np.zeros((2, 2)))) == [[[1, 2], [3, 4]]]


def test_a_longer_buffer_gives_a_result_of_the_exact_size():
    x = Node("Data")
    assert values(Graph([x], [x]).run(tensor(f32(1, 2, 3), shape=[2]))) == [[1, 2]]


def test_without_chosen_outputs_the_results_are_those_of_the_ends():
    x = Node("Data")
    Node("Relu", x=Node("Square", x=x))
    Node("Rank", x=x)
    assert sorted(values(Graph([x]).run(f32(-3))), key=str) == [1, [9]]


def test_a_node_that_no_result_needs_is_not_run():
    x = Node("Data")
    Node("Mish", clauses=PROTOTYPES["Relu"], x=x)
    assert values(Graph([x], [Node("Relu", x=x)]).run(f32(-1, 2))) == [[0, 2]]


def test_ports_are_bound_by_name_and_unknown_attributes_are_ignored():
    x1, x2 = Node("Data"), Node("Data")
    ports = [("INPUT", "spare", ""), ("INPUT", "x2", ""), ("INPUT", "x1", ""), ("OUTPUT", "y", "")]
    node = Node("Sub", clauses=ports, x1=x1, x2=x2, flavour="new")
    assert values(Graph([x1, x2], [node]).run(f32(5), f32(3))) == [[2]]
    assert take_errors() == ""


def test_an_older_prototype_may_lack_outputs_and_attributes():
    x, one = Node("Data"), constant(f32(1, 1))
    ports = [*(("INPUT", name, "") for name in ("x", "gamma", "beta")), ("OUTPUT", "mean", "")]
    node = Node("LayerNorm", clauses=ports, x=x, gamma=one, beta=one)
    assert values(Graph([x], [node]).run(f32(1, 5))) == [[3]]


@pytest.mark.parametrize("tag", ["ND", "NCHW", "NHWC", "HWCN"])
def test_the_attribute_gives_the_layout_and_the_output_keeps_the_tag(tag):
    x = Tagged(np.arange(8, dtype=np.float32).reshape(1, 2, 2, 2), tag)
    [y] = run_node("MaxPoolV3", {"x": x}, **WINDOW)
    assert (y.array.ravel().tolist(), y.format) == ([3, 7], tag)
    assert run_node("Squeeze", {"x": x})[0].format == "ND"


def empty(*shape, dtype=np.float32):
    return np.zeros(shape, dtype)


@pytest.mark.parametrize(
    ("name", "inputs", "attributes", "shapes"),
    [
        (
            "AvgPoolUpdate",
            {"x1": empty(0, 3, 2, 2), "x2": empty(0, 3, 4, 4)},
            WINDOW,
            [(0, 3, 2, 2)],
        ),
        (
            "AvgPoolUpdate",
            {"x1": empty(0, 2, dtype=np.int32), "x2": empty(1)},
            {**WINDOW, "exclusive": False},
            [(0, 2)],
        ),
        ("MaxPoolV3", {"x": empty(2, 0, 4, 6, dtype=np.complex64)}, WINDOW, [(2, 0, 2, 3)]),
        (
            "MaxPoolV3",
            {"x": empty(0, 1, 40, 40)},
            {**WINDOW, "ksize": [1, 1, 20, 20]},
            [(0, 1, 11, 11)],
        ),
        ("AvgPool", {"x": empty(2, 3, 0, 5)}, {**WINDOW, "padding": "SAME"}, [(2, 3, 0, 3)]),
        (
            "InstanceNorm",
            {"x": empty(0, 3, 4), "gamma": empty(7), "beta": empty(3)},
            {},
            [(0, 3, 4), (0, 3, 1), (0, 3, 1)],
        ),
        ("RmsNorm", {"x": empty(0, 4), "gamma": empty(4)}, {}, [(0, 4), (0, 1)]),
        ("Add", {"x1": empty(0, 1), "x2": empty(3)}, {}, [(0, 3)]),
        ("Add", {"x1": empty(*[0] * 9), "x2": empty(1, dtype=np.uint32)}, {}, [(0,) * 9]),
        (
            "AdaptiveMaxPool2d",
            {"x": empty(1, 2, 3, 3)},
            {"output_size": [0, 0]},
            [(1, 2, 0, 0)] * 2,
        ),
        (
            "GroupNorm",
            {"x": empty(0, 3), "gamma": empty(3), "beta": empty(3)},
            {"num_groups": 2},
            [(0, 3), (0, 2), (0, 2)],
        ),
        (
            "MaxPoolWithArgmaxV3",
            {"x": empty(0, 1, 2, 2)},
            {"ksize": [2], "strides": [2], "pads": [2]},
            [(0, 1, 3, 3)] * 2,
        ),
        (
            "MaxPoolGradWithArgmaxV3",
            {"x": empty(0, 1, 2, 2), "grad": empty(5), "argmax": empty(7)},
            {"ksize": [2], "strides": [2], "pads": [0]},
            [(0, 1, 2, 2)],
        ),
        ("Reshape", {"x": empty(0, 4), "shape": np.int32([2, -1])}, {}, [(2, 0)]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("chip", [None, CHIPS["Atlas 200I/500 A2"]])
def test_a_node_with_only_empty_outputs_is_not_checked(name, inputs, attributes, shapes, chip):
    with aclnn_py.soc(chip):
        results = run_node(name, inputs, **attributes)
    assert [result.array.shape for result in results] == shapes
    assert results[0].array.dtype == next(iter(inputs.values())).dtype


def test_what_an_operator_leaves_unwritten_for_an_empty_input_is_zero():
    vectors = dict.fromkeys(
        ["weight", "running_mean", "running_var", "save_mean", "save_rstd"], f32(1, 1)
    )
    _, *gradients = run_node("BatchNormGradV3", {"dy": empty(0, 2), "x": empty(0, 2), **vectors})
    assert values(gradients) == [[0, 0], [0, 0]]


def test_instance_norm_has_none_of_its_aclnn_operators_limits():
    inputs = {"x": f32([[1, 3]]), "gamma": f32(1), "beta": f32(0)}
    with aclnn_py.soc(A2):
        assert values(run_node("InstanceNorm", inputs, epsilon=0.0))[0] == [[[-1, 1]]]


def chain(length):
    x, one = Node("Data"), constant(f32(1))
    node = x
    for _ in range(length):
        node = Node("Add", x1=node, x2=one)
    return x, node


def seconds_for_chain(length):
    x, end = chain(length)
    start = time.process_time()
    assert values(Graph([x], [end]).run(f32(0))) == [[length]]
    return time.process_time() - start


def test_a_long_chain_takes_time_in_proportion():
    short, long = (min(seconds_for_chain(length) for _ in range(3)) for length in (1000, 10_000))
    assert long < 30 * short


def test_intermediates_are_freed_after_their_last_reader():
    script = """if True:
        import resource
        import numpy as np
        from support.graphs import Graph, Node
        x = node = Node("Data")
        for _ in range(100):
            node = Node("Add", x1=Node("Relu", x=node), x2=x)
        feed = np.ones(2**21, np.float32)
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        assert (Graph([x], [node]).run(feed)[0].array == 101).all()
        print((resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) * 1024 / feed.nbytes)
    """
    assert float(run(sys.executable, "-c", script, env=WITH_SUPPORT).stdout) < 8  # not 200


def test_a_dump_is_a_listing_and_a_drawing(tmp_path):
    x = Node("Data", "x")
    x.declare_output(0, [-1, 4], np.float16)
    scaled = Node("Mul", 'say "hi"', x1=x, x2=constant(f32(1, 2), "two"))
    Node("Unsqueeze", "spare", x=x, axes=[0, -1])
    assert Graph([x], [scaled], "a/b").dump(tmp_path / "dump") == 0
    assert {path.name for path in tmp_path.iterdir()} == {
        f"ge_proto_a_b_dump.{e}" for e in ("txt", "dot")
    }
    assert (tmp_path / "ge_proto_a_b_dump.txt").read_text().split("\n\n") == [
        "graph a/b",
        "x = Data\n    input   x is not connected\n    attr    index = 0\n"
        "    output  y, declared FLOAT16[-1, 4] ND",
        "two = Const\n    attr    value = FLOAT[2]\n    output  y",
        'say "hi" = Mul\n    input   x1 <- x:y, declared FLOAT16[-1, 4] ND\n'
        "    input   x2 <- two:y\n    output  y",
        "spare = Unsqueeze    (no result depends on it)\n"
        "    input   x <- x:y, declared FLOAT16[-1, 4] ND\n"
        "    attr    axes = [0, -1]\n    output  y",
        'outputs[0] <- say "hi":y\n',
    ]
    drawing = (tmp_path / "ge_proto_a_b_dump.dot").read_text()
    labels = dict(re.findall(r'^ +(\w+) \[label="((?:\\.|[^"\\])*)"', drawing, re.MULTILINE))
    edges = {(labels[a], labels[b]) for a, b in re.findall(r"(\w+) -> (\w+)", drawing)}
    data, product = r"x\nData", r"say \"hi\"\nMul"
    assert drawing.startswith('digraph "a/b" {\n')
    assert edges == {
        (data, product),
        (r"two\nConst", product),
        (data, r"spare\nUnsqueeze"),
        (product, "outputs[0]"),
    }


def test_a_dump_that_cannot_be_written_leaves_no_file(tmp_path):
    x = Node("Data")
    graph = Graph([x])
    (tmp_path / "ge_proto_graph_dump.txt").mkdir()
    assert graph.dump(tmp_path / "dump") == 0xFFFFFFFF
    assert "cannot write" in take_errors()
    assert len(list(tmp_path.iterdir())) == 1
    for file in (f"{tmp_path}/", "", tmp_path / "absent/dump", "a/" * 3000 + "dump"):
        assert graph.dump(file) == 50331649


def test_an_input_that_is_connected_again_leaves_its_first_source():
    a, b = Node("Data"), Node("Data")
    readers = [Node("Add", x1=a, x2=constant(f32(i))) for i in range(4)]
    for i in (1, 3, 0, 0):
        readers[i].set(x1=b)
    assert values(Graph([a]).run(f32(10))) == [[12]]
    assert sorted(values(Graph([b]).run(f32(20)))) == [[20], [21], [23]]

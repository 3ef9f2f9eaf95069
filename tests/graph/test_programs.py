"""Graph programs in C++, built as their authors build them."""

import re

import pytest
from _aclnn_cli.toolkit import HOME, PROTOTYPE_DIR

from aclnn_py._tables import GRAPH_TYPES
from support.graphs import PROTOTYPES
from support.programs import EXAMPLES, PROGRAMS, ROOT, aclnn_lite, compile_program, config, run

HABITS = PROGRAMS / "graph_habits.cpp"
HABITS_OUTPUT = "dtype 0, format 2: 3 2 3\ndtype 0, format 2:\n1970 [] []\n"
WARNINGS = ["-Wall", "-Wextra", "-pedantic", "-Wshadow", "-Wconversion", "-Werror"]
# As -I, since the compilers keep quiet about what they find through -idirafter.
INCLUDES = [
    f"-I{path}" for path in (*(HOME / "include" / n for n in ("", "graph", "ge")), PROTOTYPE_DIR)
]


def test_a_sample_builds_with_the_published_command(tmp_path):
    command = f"""eval "$(aclnn-lite env)" && root=$ASCEND_HOME_PATH &&
        g++ {HABITS} -I$root/include -I$root/include/graph -I$root/include/ge \
            -I$ASCEND_OPP_PATH/built-in/op_proto/inc \
            -L$root/lib64 -lgraph -lge_runner -lgraph_base -lge_compiler && ./a.out &&
        ACLNN_LITE_CHECK=leaks ./a.out && ACLNN_LITE_LOG=trace ./a.out"""
    result = run("sh", "-c", command, cwd=tmp_path)
    assert result.stdout == HABITS_OUTPUT * 3
    operands = re.escape("x1 FLOAT[1, 1, 1, 3], x2 INT8[1, 1, 2, 3], y FLOAT[1, 1, 1, 3]")
    trace = rf'aclnn_lite: trace: RunGraph: node "update" \(AvgPoolUpdate\): {operands}; .*\n'
    assert re.fullmatch(trace, result.stderr)
    assert len(list(tmp_path.glob("ge_proto_*_dump.*"))) == 2


def test_the_run_command_needs_no_flags(tmp_path):
    result = aclnn_lite("run", HABITS, "--check", "--soc", "Ascend910B3", cwd=tmp_path)
    assert (result.stdout, result.stderr) == (HABITS_OUTPUT, "")


def test_the_error_log_shows_a_chips_refusal():
    example = EXAMPLES / "test_geir_max_pool_v3.cpp"
    options = {"env": {"ACLNN_LITE_LOG": "error"}, "status": 1}
    log = aclnn_lite("run", example, "--soc", "Ascend310B1", **options).stderr
    assert log.startswith('aclnn_lite: error 161002: RunGraph: node "pool" (MaxPoolV3): the Atlas')


@pytest.mark.parametrize(
    "compiler", ["g++", pytest.param("clang++", marks=pytest.mark.needs("clang++"))]
)
@pytest.mark.parametrize("standard", [11, 17])
@pytest.mark.parametrize("abi", [0, 1])
def test_the_headers_give_no_warning_and_serve_both_abis(tmp_path, compiler, standard, abi):
    command = [
        compiler,
        f"-std=c++{standard}",
        f"-D_GLIBCXX_USE_CXX11_ABI={abi}",
        *WARNINGS,
        *INCLUDES,
    ]
    run(*command, "-fsyntax-only", ROOT / "tests/c/test_graph_api.cpp")
    run(*command, HABITS, *config("--libs"), "-o", tmp_path / "habits")
    assert run(tmp_path / "habits", cwd=tmp_path).stdout == HABITS_OUTPUT


def test_files_with_other_abis_and_other_prototypes_share_a_graph(tmp_path):
    (tmp_path / "own.cpp").write_text("""
        #include "graph/operator_reg.h"
        namespace ge {
        #ifndef OPS_PROTO_DEF_SUB
        #define OPS_PROTO_DEF_SUB
        REG_OP(Sub).INPUT(x2, "T").INPUT(x1, "T").INPUT(extra, "T").OUTPUT(y, "T")
            .OP_END_FACTORY_REG(Sub)
        #endif
        }
        #include "all_ops.h"
        ge::Operator Own() { return ge::op::Sub(std::string("own")); }""")
    (tmp_path / "main.cpp").write_text("""
        #include "all_ops.h"
        ge::Operator Own();
        int main() {
            return ge::op::Sub(std::string("ours")).GetInputsSize() != 2 ||
                   Own().GetInputsSize() != 3 || Own().GetName() != "own";
        }""")
    run("c++", "-c", "-D_GLIBCXX_USE_CXX11_ABI=0", *INCLUDES, "own.cpp", cwd=tmp_path)
    run(compile_program(tmp_path / "main.cpp", tmp_path / "main", tmp_path / "own.o"))


def classes_of(header):
    text = run("c++", "-E", "-xc++", *INCLUDES, PROTOTYPE_DIR / header).stdout
    return set(re.findall(r"class (\w+) : public ::ge::Operator", text))


def test_no_header_declares_more_than_canns():
    arrays = {
        "Data",
        "Const",
        "Constant",
        "Identity",
        "IdentityN",
        "Reshape",
        "Shape",
        "ShapeN",
        "Rank",
    }
    arrays |= {name + version for name in ("Squeeze", "Unsqueeze") for version in ("", "V2", "V3")}
    assert classes_of("array_ops.h") == classes_of("ops_proto_legacy.h") == arrays
    assert classes_of("nn_other.h") == classes_of("experiment_ops.h") == set()
    assert classes_of("transformation_ops.h") == {"Permute", "Transpose"}
    arithmetic = classes_of("elewise_calculation_ops.h")
    assert {"Cast", "Sqrt", "Add", "Less"} <= arithmetic
    assert not arithmetic & {"Relu", "SelectV2", "ReduceSum", *arrays}
    assert classes_of("all_ops.h") == set(PROTOTYPES) > {*GRAPH_TYPES, "ShapeN"}


def test_a_programs_own_types_h_is_not_hidden(build, tmp_path):
    (tmp_path / "inc").mkdir()
    (tmp_path / "inc/types.h").write_text("typedef int Mine;")
    run(build('#include "types.h"\nint main(void) { return (Mine)0; }', f"-I{tmp_path}/inc"))


SHAPE_N = "ShapeN().create_dynamic_input_x(1).set_dynamic_input_x(0, x).create_dynamic_output_y(1)"
SILENT = """
    #include "ge_api.h"
    #include "all_ops.h"
    using namespace ge;
    int main() {
        op::Data x;
        Graph graph("graph");
        op::TYPE;
        graph.SetInputs({x});
        GEInitialize({});
        Session session({});
        std::vector<Tensor> tensors{Tensor(TensorDesc(), {0, 0, 0, 0})};
        return session.AddGraph(0, graph) || session.RunGraph(0, tensors, tensors);
    }"""


@pytest.mark.parametrize(
    ("text", "status", "explanation"),
    [
        (SILENT.replace("TYPE", SHAPE_N), 1, "the operator type ShapeN, which"),
        (SILENT.replace("TYPE", "Mish"), 2, "the operator type Mish, which"),
        (SILENT.replace("TYPE", "Mish").replace("all_ops", "nonlinear_fuc_ops"), 2, "type Mish,"),
        (
            SILENT.replace("TYPE", "Relu").replace("all_ops", "nonlinear_fuc_ops"),
            2,
            "all_ops.h has",
        ),
    ],
    ids=["declared", "unknown", "unknown header", "other header"],
)
def test_the_run_command_names_a_missing_type(tmp_path, text, status, explanation):
    (tmp_path / "main.cpp").write_text(text)
    assert (
        explanation
        in aclnn_lite("run", tmp_path / "main.cpp", status=status).stderr.splitlines()[-1]
    )


def test_the_ops_command_lists_the_types():
    listed = aclnn_lite("ops", "--graph").stdout.split()
    assert {"MaxPoolV3", "InstanceNorm", "Reshape"} <= set(listed) <= set(PROTOTYPES) - {"ShapeN"}
    tables = (ROOT / "docs/graph-mode.md").read_text().partition("\n## Types\n")[2]
    documented = re.findall(r"^\| `(\w+)` \|.*→", tables, re.MULTILINE)
    assert sorted([*listed, "Data", "Const", "Constant"]) == sorted(documented)


def test_any_allocation_of_a_graph_may_fail(tmp_path):
    support = [PROGRAMS / "scarcity.c", ROOT / "tests/c/expect.c", ROOT / "src/base/phrase.c"]
    run("cc", "-c", "-D_GNU_SOURCE", f"-I{ROOT}/src", *config("--cflags"), *support, cwd=tmp_path)
    program = compile_program(
        PROGRAMS / "scarce_graphs.cpp", tmp_path / "scarce", *tmp_path.glob("*.o")
    )
    assert int(run(program, cwd=tmp_path).stdout) > 150

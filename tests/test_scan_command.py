"""`aclnn-lite scan`."""

import pytest

from support.programs import EXAMPLES, PROGRAMS, aclnn_lite, run

MAIN = """\
#include "acl/acl.h"
#include <aclnnop/aclnn_inverse.h>
#include "common.h"
// aclnnCommentedGetWorkspaceSize(), "
int main() {
    const char *text = "http://aclrtInString()"; aclInit(nullptr);
    aclnnInverse(0, 0, 0, 0);
    if (aclnnInverseGetWorkspaceSize(0, 0, 0, 0)) {
        return 2 * aclmdlUnload(1);
    }
    EXEC_NPU_CMD(aclnnDigamma, x);
    EXEC_NPU_CMD(aclnnAdd, x);
    aclopExecuteV2("Mish");
    std::vector<int> aclInputShape(3);
    aclnnStatus aclnnRet = aclrtOwnHelper(aclrtOwnMacro(1)) + object.aclrtMember();
    CHECK(aclnnRet, aclInputShape);
}
"""
COMMON = """\
#include <hccl/hccl.h>
#include <acl/libacl.h>
#define aclrtOwnMacro(x) x
static int
aclrtOwnHelper(int x) { return HcclBarrier(); }
"""
REPORT = [
    "aclnn_lite lacks 7 of the 11 parts of CANN that this uses.",
    "common.h:1: header hccl/hccl.h",
    "common.h:5: function HcclBarrier",
    "main.cpp:11: operator aclnnDigamma",
    "main.cpp:13: operator type Mish",
    "main.cpp:2: header aclnnop/aclnn_inverse.h",
    "main.cpp:7: operator aclnnInverse",
    "main.cpp:9: function aclmdlUnload",
]


def scan(*paths, **options):
    return sorted(aclnn_lite("scan", *paths, **options).stdout.splitlines())


@pytest.mark.parametrize("path", ["main.cpp", "."])
@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: f"{text}// 初始化".encode("gbk"),
    ],
    ids=["plain", "Windows", "GBK"],
)
def test_sources(tmp_path, path, save):
    (tmp_path / "main.cpp").write_bytes(save(MAIN))
    (tmp_path / "common.h").write_bytes(save(COMMON))
    assert scan(path, cwd=tmp_path, status=1) == REPORT


@pytest.mark.parametrize(
    ("code", "lacking"),
    [
        ("if (ok&&aclmdlUnload(id)) {}", "function aclmdlUnload"),
        ("if (not aclGetOtherThing(f(a))) {}", "function aclGetOtherThing"),
        ("size = n *aclmdlGetNumOutputs(d);", "function aclmdlGetNumOutputs"),
        ("#define LOAD aclmdlLoadFromFile\nint x;", "function aclmdlLoadFromFile"),
        ("auto f = &aclmdlExecuteAsync;", "function aclmdlExecuteAsync"),
        ("ACL_CALL(aclmdlCreateDataset, x);", "function aclmdlCreateDataset"),
        ("EXEC_NPU_CMD_V2(aclnnDigamma, x);", "operator aclnnDigamma"),
        ("void f(const aclmdlDesc *d, aclrtStream s);", "type aclmdlDesc"),
        ("void f(aclrtStream s) { add<half><<<8, nullptr, s>>>(x); }", "device kernel add"),
        ("ACLRT_LAUNCH_KERNEL(add)(8, stream);", "device kernel add"),
        ("__global__ __aicore__ void add(GM_ADDR x) {}", "device kernel add"),
        ('#include "register/op_def_registry.h"', "header register/op_def_registry.h"),
        ('#include "hccl/hccl.h"', "header hccl/hccl.h"),
        ("void f(cudaStream_t s) { add<<<8, 1, 0, s>>>(x); }", None),
        ("int aclCheckStatus(int) const { return aclCheckStatus(1); }", None),
        ("auto aclCopyOut(int (*f)(int)) noexcept -> int { aclCopyOut(0); }", None),
        ("void H::aclSetUp() { aclSetUp(); }", None),
        ("typedef int (*aclnnPhase)(int); aclnnPhase f;", None),
        ("typedef struct {} aclrtMine; aclrtMine *m; int a, aclnnRet = 0;", None),
    ],
)
def test_what_a_line_means(tmp_path, code, lacking):
    (tmp_path / "hccl.h").write_text(code)
    lines = scan("hccl.h", cwd=tmp_path, status=int(bool(lacking)))
    assert lines[1:] == ([f"hccl.h:1: {lacking}"] if lacking else [])


def test_an_odd_file_in_a_folder_is_skipped_with_a_warning(tmp_path):
    (tmp_path / "a.h").write_text("int a;", "utf-16")
    (tmp_path / "b.py").write_text("print 1")
    (tmp_path / "c.c").write_text("int c(void) { return aclmdlUnload(1); }")
    result = aclnn_lite("scan", ".", cwd=tmp_path, status=1)
    assert result.stdout.startswith("c.c:1: function aclmdlUnload\n")
    assert result.stderr.count("skipped: ") == 2


def test_a_projects_own_headers_and_functions_are_not_lacking(tmp_path):
    files = {
        "src/main.cpp": '#include "graph/own.h"\nint main() { aclnnOwnGetWorkspaceSize(); }',
        "inc/graph/own.h": "int aclnnOwnGetWorkspaceSize();",
        "lib/own.cc": "int aclnnOwnGetWorkspaceSize() { return aclFinalize(); }",
        "other.h": "#include <sys/acl.h>\n#include <runtime/IRuntime.h>",
        "notes.txt": "aclmdlUnload()",
        ".git/old.c": "aclmdlUnload()",
        "src/._main.cpp": "\0",
        "third_party/aclnn_lite/include/aclnn_lite.h": "int aclFinalize() {}",
        "env/pyvenv.cfg": "",
        "env/other.py": "import acl",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert scan(tmp_path) == ["aclnn_lite has the 1 part of CANN that this uses."]


def test_programs_that_run_here_lack_nothing():
    [line] = scan(EXAMPLES, PROGRAMS / "habits.cpp")
    assert line.startswith("aclnn_lite has the ")


def test_python_that_needs_pyacl(tmp_path):
    (tmp_path / "infer.py").write_text(
        "import aclnn_py, os\nimport os, acl.rt\n'''\nimport torch_npu'''"
    )
    assert scan(".", cwd=tmp_path, status=1)[1:] == ["infer.py:2: Python module acl"]


@pytest.mark.parametrize("built", ["main.o", "main.a", "main.so"])
def test_built_files(tmp_path, built):
    (tmp_path / "main.cpp").write_text("""
        #define CALL(name) aclnn##name##GetWorkspaceSize() + aclnn##name()
        extern "C" int aclnnI0GetWorkspaceSize(), aclnnI0(), aclnnAddGetWorkspaceSize(), aclnnAdd();
        extern "C" int aclmdlUnload(), aclnnProbed() __attribute__((weak));
        namespace ge { int GEFinalize(); }
        int f() { return CALL(I0) + CALL(Add) + aclmdlUnload() + ge::GEFinalize() + !aclnnProbed; }
    """)
    steps = "c++ -fPIC -c main.cpp; ar rc main.a main.o; c++ -s -shared main.o -o main.so"
    run("sh", "-ec", steps, cwd=tmp_path)
    assert scan(built, cwd=tmp_path, status=1) == [
        "A graph program must be rebuilt with this library's headers.",
        "aclnn_lite lacks 3 of the 4 parts of CANN that this uses.",
        f"{built}: function aclmdlUnload",
        f"{built}: function ge::GEFinalize",
        f"{built}: operator aclnnI0",
    ]


def test_a_graph_program_that_was_built_here(build):
    program = build((EXAMPLES / "test_geir_chain.cpp").read_text(), f"-I{EXAMPLES}", suffix=".cpp")
    [line] = scan(program)
    assert line.startswith("aclnn_lite has the ")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        ("folder", "has no source"),
        ("aclInit(0);".encode("utf-16"), "UTF-16"),
        (b"\x7fELF", "cannot read the symbols"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, content, cause):
    path = tmp_path / "given"
    if content == "folder":
        path.mkdir()
    elif content:
        path.write_bytes(content)
    result = aclnn_lite("scan", path, status=2)
    assert (result.stdout, str(path) in result.stderr, cause in result.stderr) == ("", True, True)

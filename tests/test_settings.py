"""Settings and aclInit's file, as people really type and save them."""

import pytest

from support.programs import compile_program, run

PROGRAM = r"""
#include <stdio.h>
#include "acl/acl.h"
#include "aclnn_lite.h"
int main(int argc, char **argv) {
    int32_t device = -1;
    uint32_t count = 0;
    if (aclInit(argv[1]) || aclrtGetDeviceCount(&count)) return !!puts(aclGetRecentErrMsg());
    aclrtGetDevice(&device);
    printf("%s, %d threads, device %d of %u\n", aclrtGetSocName(), aclnnLiteGetNumThreads(),
           device, count);
    return argc > 2 && (aclFinalize() || aclInit(argv[2]));
}"""
USUAL = {"ACLNN_LITE_THREADS": "3", "ACLNN_LITE_DEVICES": "4"}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    source = tmp_path_factory.mktemp("settings") / "program.c"
    source.write_text(PROGRAM)
    return compile_program(source, source.with_suffix(""))


@pytest.mark.parametrize("typed", ["{}", " {} ", "{}\r", "\t{}\r\n"])
@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_case_and_space_do_not_matter(program, typed, case):
    clean = USUAL | {
        "ACLNN_LITE_SOC": "Ascend910ProB",
        "ACLNN_LITE_LOG": "error",
        "ACLNN_LITE_ISA": "Baseline",
        "ACLNN_LITE_CHECK": "Leaks",
        "ASCEND_RT_VISIBLE_DEVICES": "3 , 1",
    }
    result = run(program, env={name: typed.format(case(value)) for name, value in clean.items()})
    assert result.stdout == "Ascend910ProB, 3 threads, device -1 of 2\n"
    [line] = result.stderr.splitlines()
    assert line.startswith("aclnn_lite: error 107002: aclrtGetDevice")


@pytest.mark.parametrize(
    ("typed", "name"), [(" ", "Ascend950PR_9599"), ("ascend950dt_1b ", "Ascend950DT_1b")]
)
def test_names_of_the_open_ended_family(program, typed, name):
    assert run(program, env={"ACLNN_LITE_SOC": typed}).stdout.startswith(f"{name}, ")


@pytest.mark.parametrize("value", ["1 2", "2x", "0", "1.5"])
def test_a_bad_count_is_named(program, value):
    result = run(program, env={"ACLNN_LITE_DEVICES": value})
    assert result.stdout.endswith("of 1\n")
    assert f'ACLNN_LITE_DEVICES is "{value}"' in result.stderr


@pytest.mark.parametrize(
    ("text", "device"),
    [
        ('{"defaultDevice": {"default_device": "2"}}', 2),
        ('\ufeff{\r\n"defaultDevice": {"default_device": " 2 "}\r\n}\r\n', 2),
        ('{"defaultDevice": {"default_device": 2.0}}', 2),
        ('{"defaultDevice": 2}', 2),
        ('{"default_device": "2"}', 2),
        ('{"defaultDevice": {"default_device": ""}}', -1),
        ('{"dump": {"default_device": "2", "err_msg_mode": "any"}}', -1),
        ('{"dump": {"defaultDevice": {"default_device": "one"}}}', -1),
        ('[{"default_device": "2"}]', -1),
    ],
)
def test_the_default_device(program, tmp_path, text, device):
    (tmp_path / "acl.json").write_bytes(text.encode())
    assert run(program, tmp_path / "acl.json", env=USUAL).stdout.endswith(f" {device} of 4\n")


@pytest.mark.parametrize("text", ["", "\n", "\ufeff", "\ufeff \r\n"])
def test_a_blank_file_is_the_same_configuration_as_none(program, tmp_path, text):
    (tmp_path / "acl.json").write_bytes(text.encode())
    assert run(program, tmp_path / "acl.json", "", env=USUAL).stdout.endswith(" -1 of 4\n")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_another_encoding_is_named(program, tmp_path, encoding):
    (tmp_path / "acl.json").write_text("{}", encoding)
    assert "UTF-16" in run(program, tmp_path / "acl.json", status=1).stdout

"""Where the installed headers and libraries are, and how to build against them."""

from pathlib import Path

import _aclnn_native

HOME = Path(_aclnn_native.__file__).resolve().parent / "toolkit"
PROGRAM_DIR = HOME / "bin"
INCLUDE_DIR = HOME / "include"
LIBRARY_DIR = HOME / "lib64"
LIBRARY = LIBRARY_DIR / "libaclnn_lite.so.0"
PROTOTYPE_DIR = HOME / "opp/built-in/op_proto/inc"
VARIABLES = {
    **dict.fromkeys(("ASCEND_HOME_PATH", "ASCEND_TOOLKIT_HOME", "ASCEND_HOME"), str(HOME)),
    "ASCEND_OPP_PATH": str(HOME / "opp"),
}

# CANN programs count on all these directories. Those of the graph API are searched last, as they
# have such names as types.h, which must not hide a program's own.
COMPILE_FLAGS = (
    *(f"-I{INCLUDE_DIR / name}" for name in ("", "aclnn", "aclnnop")),
    *(f"-idirafter{path}" for path in (INCLUDE_DIR / "graph", INCLUDE_DIR / "ge", PROTOTYPE_DIR)),
)
LINK_FLAGS = (f"-L{LIBRARY_DIR}", f"-Wl,-rpath,{LIBRARY_DIR}", "-laclnn_lite")

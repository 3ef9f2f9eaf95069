"""Where the installed headers and libraries are, and how to build against them."""

from pathlib import Path

import _aclnn_native

HOME = Path(_aclnn_native.__file__).resolve().parent / "toolkit"
INCLUDE_DIR = HOME / "include"
LIBRARY_DIR = HOME / "lib64"
LIBRARY = LIBRARY_DIR / "libaclnn_lite.so.0"
PROTOTYPE_DIR = HOME / "opp/built-in/op_proto/inc"

# toolkit/set_env.sh sets the same.
_NAMES_OF_HOME = ("HOME_PATH", "TOOLKIT_HOME", "HOME", "CUSTOM_PATH", "INSTALL_PATH")
VARIABLES = {
    **{f"ASCEND_{name}": str(HOME) for name in _NAMES_OF_HOME},
    "ASCEND_OPP_PATH": str(HOME / "opp"),
}
SEARCH_PATHS = {"LD_LIBRARY_PATH": LIBRARY_DIR, "PATH": HOME / "bin"}

# CANN programs count on all these directories. Those of the graph API are searched last, as they
# have such names as types.h, which must not hide a program's own.
_EARLY_DIRS = (INCLUDE_DIR, INCLUDE_DIR / "aclnn", INCLUDE_DIR / "aclnnop")
_LATE_DIRS = (INCLUDE_DIR / "graph", INCLUDE_DIR / "ge", PROTOTYPE_DIR)
INCLUDE_DIRS = _EARLY_DIRS + _LATE_DIRS
COMPILE_FLAGS = (
    *(f"-I{path}" for path in _EARLY_DIRS),
    *(f"-idirafter{path}" for path in _LATE_DIRS),
)
LINK_FLAGS = (f"-L{LIBRARY_DIR}", f"-Wl,-rpath,{LIBRARY_DIR}", "-laclnn_lite")

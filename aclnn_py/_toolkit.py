"""Where the installed headers and libraries are, and how to build against them."""

from pathlib import Path

import _aclnn_native

HOME = Path(_aclnn_native.__file__).resolve().parent / "toolkit"
INCLUDE_DIR = HOME / "include"
LIBRARY_DIR = HOME / "lib64"
LIBRARY = LIBRARY_DIR / "libaclnn_lite.so.0"
HOME_VARIABLES = ("ASCEND_HOME_PATH", "ASCEND_TOOLKIT_HOME", "ASCEND_HOME")

# CANN programs count on all three directories.
COMPILE_FLAGS = tuple(f"-I{INCLUDE_DIR / name}" for name in ("", "aclnn", "aclnnop"))
LINK_FLAGS = (f"-L{LIBRARY_DIR}", f"-Wl,-rpath,{LIBRARY_DIR}", "-laclnn_lite")

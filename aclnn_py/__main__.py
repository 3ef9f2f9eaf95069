"""`python -m aclnn_py` is the `aclnn-lite` command."""

import sys

from _aclnn_cli import main

sys.exit(main())

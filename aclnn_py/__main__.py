"""`python -m aclnn_py` is the `aclnn-lite` command."""

import sys

from aclnn_py._cli import main

sys.exit(main())

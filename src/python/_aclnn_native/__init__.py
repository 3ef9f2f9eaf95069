"""The compiled parts of aclnn_py, and the toolkit tree. Private."""

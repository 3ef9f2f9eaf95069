"""Times aclnn_py beside other libraries. `./dev bench --help` says how."""

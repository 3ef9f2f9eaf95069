"""Times aclnn_py beside PyTorch, ONNX Runtime and OpenVINO. `./dev bench --help` says how."""

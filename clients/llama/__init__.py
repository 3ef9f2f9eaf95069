"""llama.cpp and its Ascend back end. See docs/llama-cpp.md."""

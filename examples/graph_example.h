// The steps around a graph, which are the same in every program that runs one.
#ifndef GRAPH_EXAMPLE_H
#define GRAPH_EXAMPLE_H

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "ge/ge_api.h"

inline void check(ge::Status status)
{
    if (status != ge::SUCCESS) {
        std::fprintf(stderr, "status %u: %s\n", status, ge::GEGetErrorMsgV2().GetString());
        std::exit(EXIT_FAILURE);
    }
}

// The tensor has its own copy of the values.
inline ge::Tensor floats(const std::vector<int64_t> &shape, const std::vector<float> &values,
                         ge::Format format = ge::FORMAT_ND)
{
    return ge::Tensor(ge::TensorDesc(ge::Shape(shape), format, ge::DT_FLOAT),
                      reinterpret_cast<const uint8_t *>(values.data()),
                      values.size() * sizeof(float));
}

inline std::vector<ge::Tensor> run_once(const ge::Graph &graph,
                                        const std::vector<ge::Tensor> &inputs)
{
    check(ge::GEInitialize({{"ge.exec.deviceId", "0"}, {"ge.graphRunMode", "1"}}));
    const std::map<ge::AscendString, ge::AscendString> options;
    ge::Session session(options);
    check(session.AddGraph(0, graph));
    std::vector<ge::Tensor> outputs;
    check(session.RunGraph(0, inputs, outputs));
    check(ge::GEFinalize());
    return outputs;
}

// Prints a FLOAT tensor, and returns how many of its values are not as expected.
inline int show(const char *label, const ge::Tensor &tensor, const std::vector<float> &expected)
{
    const float *values = reinterpret_cast<const float *>(tensor.GetData());
    const size_t count = tensor.GetSize() / sizeof(float);
    int wrong = count != expected.size();
    std::printf("%-9s", label);
    for (size_t i = 0; i < count; i++) {
        std::printf(" %g", values[i]);
        wrong += i >= expected.size() || !(std::fabs(values[i] - expected[i]) <= 1e-5F);
    }
    std::puts(wrong ? "   (WRONG)" : "   (as expected)");
    return wrong;
}

#endif

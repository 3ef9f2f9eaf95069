// BatchNormExt2 as a graph, in training. The scale and the offset are constants.
#include "all_ops.h"
#include "graph_example.h"

int main()
{
    ge::op::Data x("x");
    ge::op::Const scale("scale"), offset("offset");
    scale.set_attr_value(floats({2}, {1, 10}));
    offset.set_attr_value(floats({2}, {0, 100}));
    ge::op::BatchNormExt2 norm("norm");
    norm.set_input_input_x(x)
        .set_input_input_scale(scale)
        .set_input_input_offset(offset)
        .set_attr_data_format("NCHW")
        .set_attr_epsilon(0);
    ge::Graph graph("batch_norm_ext2");
    graph.SetInputs({x}).SetOutputs({norm});

    const auto outputs = run_once(graph, {floats({1, 2, 1, 2}, {1, 3, 10, 20})});
    int wrong = show("y", outputs[0], {-1, 1, 90, 110});
    wrong += show("mean", outputs[1], {2, 15});
    wrong += show("unbiased", outputs[2], {2, 50});
    wrong += show("1 / sd", outputs[4], {1, 0.2F});
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}

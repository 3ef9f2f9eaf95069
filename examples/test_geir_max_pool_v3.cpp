// MaxPoolV3 as a graph, with SAME padding and the channels last.
#include "all_ops.h"
#include "graph_example.h"

int main()
{
    ge::op::Data x("x");
    ge::op::MaxPoolV3 pool("pool");
    pool.set_input_x(x)
        .set_attr_ksize({1, 2, 2, 1})
        .set_attr_strides({1, 2, 2, 1})
        .set_attr_padding_mode("SAME")
        .set_attr_data_format("NHWC");
    ge::Graph graph("max_pool_v3");
    graph.SetInputs({x}).SetOutputs({pool});

    const auto outputs = run_once(graph, {floats({1, 3, 3, 1}, {1, 2, 3, 4, 5, 6, 7, 8, 9})});
    return show("maxima", outputs[0], {5, 6, 8, 9}) ? EXIT_FAILURE : EXIT_SUCCESS;
}

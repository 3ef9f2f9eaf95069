// AvgPoolUpdate as a graph. Like most published programs, this one brings its operator's prototype.
#include "array_ops.h"
#include "graph_example.h"

// clang-format off
namespace ge {
REG_OP(AvgPoolUpdate)
    .INPUT(x1, TensorType({DT_FLOAT16, DT_FLOAT}))
    .INPUT(x2, TensorType({DT_INT4, DT_INT8, DT_FLOAT16, DT_FLOAT}))
    .OUTPUT(y, TensorType({DT_FLOAT16, DT_FLOAT}))
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .ATTR(padding_mode, String, "CALCULATED")
    .ATTR(data_format, String, "NHWC")
    .OP_END_FACTORY_REG(AvgPoolUpdate)
}
// clang-format on

int main()
{
    ge::op::Data sums("sums"), image("image");
    ge::op::AvgPoolUpdate update("update");
    update.set_input_x1(sums)
        .set_input_x2(image)
        .set_attr_ksize({1, 1, 3, 1})
        .set_attr_strides({1, 1, 1, 1})
        .set_attr_padding_mode("SAME");
    ge::Graph graph("avg_pool_update");
    graph.SetInputs({sums, image}).SetOutputs({update});

    // The windows at the two ends hold only two cells of the image.
    const auto outputs =
        run_once(graph, {floats({1, 1, 4, 1}, {3, 6, 9, 7}), floats({1, 1, 4, 1}, {1, 2, 3, 4})});
    return show("averages", outputs[0], {1.5, 2, 3, 3.5}) ? EXIT_FAILURE : EXIT_SUCCESS;
}

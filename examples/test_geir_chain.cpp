// A graph of several operators: bias, ReLU and pooling, with a residual sum. The engine infers
// every shape, so the same graph runs on images of two sizes.
#include "all_ops.h"
#include "graph_example.h"

static ge::Graph build()
{
    ge::op::Data image("image");
    auto bias = ge::op::Const("bias").set_attr_value(floats({1}, {-2}));
    auto shifted = ge::op::BiasAdd("shifted").set_input_x(image).set_input_bias(bias);
    auto active = ge::op::Relu("active").set_input_x(shifted);
    auto sum = ge::op::Add("sum").set_input_x1(active).set_input_x2(image);
    auto pool = ge::op::AvgPool("pool")
                    .set_input_x(sum)
                    .set_attr_ksize({1, 2, 2, 1})
                    .set_attr_strides({1, 2, 2, 1})
                    .set_attr_padding("VALID");
    auto flat = ge::op::Squeeze("flat").set_input_x(pool);
    return ge::Graph("chain").SetInputs({image}).SetOutputs({active, flat});
}

int main()
{
    const ge::Graph graph = build();
    std::puts("image     1 2 3 4");
    const auto small = run_once(graph, {floats({1, 2, 2, 1}, {1, 2, 3, 4})});
    int wrong = show("active", small[0], {0, 0, 1, 2});
    wrong += show("pooled", small[1], {3.25});
    std::puts("wider     1 2 3 4 5 6 7 8");
    const auto wide = run_once(graph, {floats({1, 2, 4, 1}, {1, 2, 3, 4, 5, 6, 7, 8})});
    wrong += show("pooled", wide[1], {5.25, 9});
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}

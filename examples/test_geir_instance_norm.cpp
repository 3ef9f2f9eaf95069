// InstanceNorm as a graph. The tag of x says where the channels are, whatever `data_format` is.
#include "all_ops.h"
#include "graph_example.h"

int main()
{
    ge::op::Data x("x"), gamma("gamma"), beta("beta");
    ge::op::InstanceNorm norm("norm");
    norm.set_input_x(x).set_input_gamma(gamma).set_input_beta(beta).set_attr_epsilon(0);
    ge::Graph graph("instance_norm");
    graph.SetInputs({x, gamma, beta}).SetOutputs({norm});

    const auto outputs = run_once(graph, {floats({1, 1, 2, 2}, {1, 10, 5, 30}, ge::FORMAT_NHWC),
                                          floats({2}, {1, 2}), floats({2}, {0, 5})});
    int wrong = show("y", outputs[0], {-1, 3, 1, 7});
    wrong += show("mean", outputs[1], {3, 20});
    wrong += show("variance", outputs[2], {4, 100});
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}

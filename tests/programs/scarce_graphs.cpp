// Builds, dumps and runs a graph with each allocation failing in turn. It must fail or give the
// right values, and free all that it took. Prints how many attempts failed.
#include <atomic>
#include <new>

#include "all_ops.h"
#include "ge_api.h"
#include "ge_ir_build.h"

extern "C" {
#include "../c/expect.h"

// From scarcity.h, which is C.
extern std::atomic<long> until_failure;
extern std::atomic<long> live_blocks;
}

using namespace ge;

template <typename Item>
static Tensor Make(DataType dtype, const vector<int64_t> &shape, const vector<Item> &values)
{
    return Tensor(TensorDesc(Shape(shape), FORMAT_ND, dtype),
                  reinterpret_cast<const uint8_t *>(values.data()), values.size() * sizeof(Item));
}

// If an attribute, the optional input or the choice of outputs were lost, it would still run.
static Graph Build()
{
    op::Data x("x");
    auto joined = op::ConcatD().create_dynamic_input_x(2).set_attr_concat_dim(3);
    joined.set_dynamic_input_x(0, x).set_dynamic_input_x(1,
                                                         op::Add().set_input_x1(x).set_input_x2(x));
    auto pool = op::MaxPoolV3()
                    .set_input_x(joined)
                    .set_attr_ksize({1, 1, 1, 2})
                    .set_attr_strides({1, 1, 1, 2});
    pool.set_attr_pads({0, 0, 1, 0});
    auto axes = op::Const().set_attr_value(Make<int32_t>(DT_INT32, {2}, {0, 1}));
    auto squeezed = op::SqueezeV3().set_input_x(pool).set_input_axes(axes);
    return Graph("graph").SetInputs({x}).SetOutputs({squeezed, x});
}

static bool Attempt()
{
    try {
        Session session(map<AscendString, AscendString>{});
        const Graph graph = Build();
        aclgrphDumpGraph(graph, "dump", 4);
        vector<Tensor> outputs;
        if (session.AddGraph(0, graph) != SUCCESS ||
            session.RunGraph(0, {Make<float>(DT_FLOAT, {1, 1, 1, 2}, {1, 3})}, outputs) !=
                SUCCESS) {
            EXPECT(std::strstr(GEGetErrorMsgV2().GetString(), "memory"));
            return false;
        }
        EXPECT(outputs.size() == 2 &&
               outputs[0].GetTensorDesc().GetShape().GetDims() == (vector<int64_t>{1, 2}));
        const float *maxima = reinterpret_cast<const float *>(outputs[0].GetData());
        EXPECT(maxima[0] == 1 && maxima[1] == 3);
        return true;
    } catch (const std::bad_alloc &) {
        return false;
    }
}

int main()
{
    EXPECT_OK(GEInitialize({}));
    EXPECT(Attempt());
    const long settled = live_blocks;
    int failed = 0;
    for (long failing = 0; until_failure < 0; failing++) {
        until_failure = failing;
        failed += !Attempt();
        EXPECT_EQUAL(live_blocks, settled);
    }
    until_failure = -1;
    std::printf("%d\n", failed);
    return 0;
}

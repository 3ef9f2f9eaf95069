// A graph program with the habits of published samples. It compiles as C++11.
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include "ge_api.h"
#include "ge_api_types.h"
#include "ge_error_codes.h"
#include "ge_ir_build.h"
#include "graph.h"
#include "tensor.h"
#include "types.h"

#define FAILED -1 // NOLINT(bugprone-macro-parentheses)
#define SUCCESS 0

#include "array_ops.h"
#include "experiment_ops.h"
#include "graph/operator_reg.h"
#include "graph/types.h"
#include "nn_other.h"
#include "ops_proto_legacy.h"

// clang-format off
namespace ge {
REG_OP(AvgPoolUpdate)
    .INPUT(x1, TensorType({DT_FLOAT16, DT_FLOAT}))
    .INPUT(x2, TensorType({DA_INT4, DT_INT8, DT_FLOAT16, DT_FLOAT}))
    .OUTPUT(y, TensorType({DT_FLOAT16, DT_FLOAT}))
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .ATTR(padding_mode, String, "CALCULATED")
    .ATTR(pads, ListInt, {0, 0, 0, 0})
    .ATTR(data_format, String, "NHWC")
    .ATTR(newer_option, Bool, false)
    .OP_END_FACTORY_REG(AvgPoolUpdate)
}
// clang-format on

using namespace ge;

enum RunMode { kStatic, kDynamic };
const int kSuccess = 0, kFailed = 1;

string GetTime()
{
    const time_t now = 0;
    char text[8];
    strftime(text, sizeof text, "%Y", gmtime(&now));
    return text;
}

uint32_t GetDataTypeSize(DataType dtype)
{
    return dtype == DT_INT8 ? 1 : 4;
}

static Operator AddInput(Graph &graph, const char *name, const vector<int64_t> &shape,
                         DataType dtype, RunMode mode, vector<Tensor> &feeds)
{
    auto data = op::Data(name).set_attr_index(0);
    TensorDesc desc = TensorDesc(Shape(shape), FORMAT_ND, dtype);
    desc.SetPlacement(kPlacementHost);
    desc.SetRealDimCnt(static_cast<int64_t>(shape.size()));
    const size_t count = static_cast<size_t>(desc.GetShape().GetShapeSize());
    float *values = new float[count];
    std::fill_n(values, count, 12.0F);
    feeds.emplace_back(desc, reinterpret_cast<uint8_t *>(values), count * GetDataTypeSize(dtype));
    delete[] values;
    desc.SetShape(mode == kDynamic ? Shape({-1, -1, -1, -1}) : Shape(shape));
    data.update_input_desc_x(desc);
    graph.AddOp(data);
    return data;
}

static int RunCase(Session *session, uint32_t id, int64_t batch, RunMode mode)
{
    Graph graph("tc_ge_irrun_test");
    vector<Tensor> feeds, results;
    vector<Operator> inputs, outputs;
    {
        auto update = op::AvgPoolUpdate("update");
        inputs.push_back(AddInput(graph, "sums", {batch, 1, 1, 3}, DT_FLOAT, mode, feeds));
        inputs.push_back(AddInput(graph, "image", {batch, 1, 2, 3}, DT_INT8, mode, feeds));
        update.set_input_x1(inputs[0]).set_input_x2(inputs[1]);
        update.set_attr_ksize({1, 1, 2, 3})
            .set_attr_strides({1, 1, 2, 1})
            .set_attr_pads({0, 0, 1, 1});
        update.SetAttr("data_format", string("NCHW")).SetAttr("padding_mode", "CALCULATED");
        update.update_output_desc_y(TensorDesc(Shape({9, 9}), FORMAT_NHWC, DT_FLOAT16));
        outputs.push_back(update);
    }
    graph.SetInputs(inputs).SetOutputs(outputs);
    const std::map<AscendString, AscendString> options = {};
    const string path = "./dump";
    aclgrphDumpGraph(graph, path.c_str(), path.length());
    if (session->AddGraph(id, graph, options) != SUCCESS ||
        session->RunGraph(id, feeds, results) != SUCCESS) {
        return FAILED;
    }
    session->RemoveGraph(id);

    const TensorDesc desc = results[0].GetTensorDesc();
    std::cout << "dtype " << desc.GetDataType() << ", format " << desc.GetFormat() << ":";
    for (int64_t i = 0; i < desc.GetShape().GetShapeSize(); i++) {
        float value = 0;
        memcpy(&value, results[0].GetData() + i * 4, 4);
        std::cout << " " << value;
    }
    std::cout << "\n";
    return SUCCESS;
}

int main()
{
    std::map<AscendString, AscendString> options = {{"ge.exec.deviceId", "6"},
                                                    {"ge.graphRunMode", "1"}};
    const Status status = ge::GEInitialize(options);
    static Session *session = new Session(options); // and never deleted
    int failures = status != SUCCESS;
    failures += RunCase(session, 0, 1, kStatic) != SUCCESS;
    failures += RunCase(session, 1, 0, kDynamic) != SUCCESS;
    printf("%s [%s] [%s]\n", GetTime().c_str(), GEGetErrorMsgV2().GetString(),
           GEGetWarningMsgV2().GetString());
    return ge::GEFinalize() == SUCCESS && failures == 0 ? kSuccess : kFailed;
}

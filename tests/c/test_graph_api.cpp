// The classes of the graph API, as its specification describes them. It is C++11.
#include <atomic>
#include <thread>
#include <unordered_set>

#include "all_ops.h"
#include "ge_api.h"
#include "ge_ir_build.h"

extern "C" {
#include "expect.h"
}

#define MACRO_NAME 1

// clang-format off
namespace ge {
REG_OP(Sample)
    .ATTR(count, Int, DT_INT32)
    .INPUT(x, TensorType({DT_FLOAT32, DT_BFLOAT16}))
    .DATATYPE(T, TensorType({DT_FLOAT, DT_INT8}))
    .OUTPUT(x, "T")
    .OPTIONAL_INPUT(else, TensorType::NoSuchSet())
    .DYNAMIC_INPUT(items, ListTensorType(TensorType::ALL()))
    .OUTPUT(value, Promote({"T1", "T2"}))
    .DYNAMIC_OUTPUT(parts, "T")
    .ATTR(N, Float, 1e-4)
    .ATTR(else, Bool, true)
    .ATTR(MACRO_NAME, String, "text")
    .ATTR(type, Type, DT_BF16)
    .ATTR(value, Tensor, Tensor())
    .ATTR(none, ListInt, {})
    .ATTR(one, ListInt, {-1})
    .ATTR(reals, ListFloat, {0.5, 1})
    .ATTR(flags, ListBool, {true, false})
    .ATTR(words, ListString, {"a", "b"})
    .ATTR(types, ListType, {DT_INT8})
    .ATTR(tensors, ListTensor, {})
    .ATTR(rows, ListListInt, {{1, 2}, {}, {3}})
    .REQUIRED_ATTR(needed, ListInt)
    .OP_END_FACTORY_REG(Sample)
}
// clang-format on

using namespace ge;
using Ints = vector<int64_t>;
using Options = map<AscendString, AscendString>;

static bool Complains(const char *text)
{
    return std::strstr(GEGetErrorMsgV2().GetString(), text) != nullptr;
}

static Tensor Vector(const vector<float> &values)
{
    return Tensor(TensorDesc(Shape({static_cast<int64_t>(values.size())})),
                  reinterpret_cast<const uint8_t *>(values.data()), values.size() * sizeof(float));
}

static vector<float> Values(const Tensor &tensor)
{
    const float *data = reinterpret_cast<const float *>(tensor.GetData());
    const size_t count = tensor.GetSize() / sizeof(float);
    return vector<float>(data, data + count);
}

static void TestTypes()
{
    static_assert(DT_UNDEFINED == 28 && DT_HIFLOAT4 == 42 && FORMAT_NCL == 47 && FORMAT_ND == 2,
                  "");
    static_assert(FAILED == 0xFFFFFFFF && GRAPH_FAILED == FAILED && GRAPH_PARAM_INVALID == 50331649,
                  "");
    EXPECT(GetSizeByDataType(DT_BF16) == 2 && GetSizeByDataType(DT_COMPLEX128) == 16);
    EXPECT(GetSizeByDataType(DT_INT4) == 1004 && GetSizeByDataType(DT_FLOAT6_E2M3) == 1006);
    for (DataType dtype : {DT_STRING, DT_UNDEFINED, DT_MAX, static_cast<DataType>(-5)}) {
        EXPECT_EQUAL(GetSizeByDataType(dtype), -1);
    }
    EXPECT(UNKNOWN_SHAPE == Ints{-1} && UNKNOWN_RANK == Ints{-2});

    const AscendString a = "ab", b("abc", 2), c = "abc";
    EXPECT(a == b && a != c && a < c && c > a && a <= b && a >= b && a == "ab" && "x" != a);
    EXPECT(c.GetLength() == 3 && AscendString() == "" && *AscendString(nullptr).GetString() == 0);
    EXPECT_EQUAL((std::unordered_set<AscendString>{a, b, c}).size(), 2);
    static_assert(!std::is_constructible<AscendString, string>::value, "");
}

static void TestShapesAndDescriptors()
{
    Shape shape({2, 3});
    EXPECT(shape.GetDimNum() == 2 && shape.GetShapeSize() == 6 && shape.GetDim(2) == 0);
    EXPECT(shape.SetDim(2, 1) == GRAPH_FAILED && shape.SetDim(0, -1) == GRAPH_SUCCESS);
    EXPECT(shape.GetShapeSize() == -1 && Shape().GetShapeSize() == 0 &&
           Shape({1}).GetDimNum() == 1);
    EXPECT(Shape(UNKNOWN_RANK).GetDimNum() == 0 && Shape(UNKNOWN_RANK).GetShapeSize() == -1);
    EXPECT_EQUAL(Shape({INT64_MAX, 2}).GetShapeSize(), 0);

    TensorDesc desc;
    EXPECT(desc.GetFormat() == FORMAT_ND && desc.GetDataType() == DT_FLOAT && desc.GetSize() == 0);
    desc.Update(shape, FORMAT_NC, DT_INT8);
    EXPECT(desc.GetOriginShape().GetDims().empty() && desc.GetOriginFormat() == FORMAT_ND);
    EXPECT(desc.GetRealDimCnt() == 0 && desc.GetPlacement() == kPlacementHost);
    TensorDesc copy = desc;
    copy.SetOriginShape(Shape({6}));
    copy.SetOriginFormat(FORMAT_NCL);
    copy.SetRealDimCnt(5);
    copy.SetSize(7);
    copy.SetPlacement(kPlacementDevice);
    copy = Tensor(copy).GetTensorDesc();
    EXPECT(copy.GetOriginShape().GetDim(0) == 6 && copy.GetOriginFormat() == FORMAT_NCL);
    EXPECT(copy.GetRealDimCnt() == 5 && copy.GetSize() == 7 && desc.GetSize() == 0);
    EXPECT(copy.GetShape().GetDims() == (Ints{-1, 3}) && copy.GetPlacement() == kPlacementDevice);
}

static void TestTensors()
{
    EXPECT(Tensor().GetData() && Tensor().GetSize() == 0);
    vector<uint8_t> bytes = {1, 2, 3};
    Tensor tensor(TensorDesc(), bytes);
    bytes[0] = 9;
    Tensor shared = tensor;
    const Tensor clone = tensor.Clone();
    shared.GetData()[1] = 5;
    EXPECT_OK(shared.SetTensorDesc(TensorDesc(Shape({3}), FORMAT_NCL, DT_UINT8)));
    EXPECT(tensor.GetData()[0] == 1 && tensor.GetData()[1] == 5 && clone.GetData()[1] == 2);
    EXPECT(tensor.GetDataType() == DT_UINT8 && tensor.GetFormat() == FORMAT_NCL);
    EXPECT(clone.GetDataType() == DT_FLOAT && clone.GetPlacement() == kPlacementHost);
    EXPECT(tensor.SetData(nullptr, 8) == GRAPH_SUCCESS && tensor.GetSize() == 3);
    EXPECT(tensor.SetData(tensor.GetData() + 1, 2) == GRAPH_SUCCESS && shared.GetData()[1] == 3);
    EXPECT(tensor.SetData(nullptr, 0) == GRAPH_SUCCESS && shared.GetSize() == 0 &&
           shared.GetData());
}

static void TestPrototypes()
{
    op::Sample node(string("sample"));
    AscendString text;
    EXPECT(node.GetName(text) == GRAPH_SUCCESS && text == "sample" && node.GetOpType() == "Sample");
    EXPECT(op::Sample().GetName().find("Sample_") == 0 &&
           op::Sample().GetName() != op::Sample().GetName());
    EXPECT(op::Sample(text).GetName() == "sample" && !node.IsEmpty() && Operator().IsEmpty());
    EXPECT(Operator().GetOpType(text) == GRAPH_FAILED && Operator("a", "B").GetInputsSize() == 0);

    EXPECT(node.get_attr_count() == 3 && node.get_attr_N() == 1e-4F && node.get_attr_else());
    EXPECT(node.get_attr_MACRO_NAME() == "text" && node.get_attr_type() == DT_BF16);
    EXPECT(node.get_attr_value().GetSize() == 0 && node.get_attr_none().empty());
    EXPECT(node.get_attr_one() == Ints{-1} && node.get_attr_reals() == (vector<float>{0.5, 1}));
    EXPECT(node.get_attr_flags() == (vector<bool>{true, false}) && node.get_attr_words()[1] == "b");
    EXPECT(node.get_attr_types() == vector<DataType>{DT_INT8} && node.get_attr_tensors().empty());
    EXPECT(node.get_attr_rows() == (vector<Ints>{{1, 2}, {}, {3}}) &&
           node.get_attr_needed().empty());
    node.set_attr_MACRO_NAME("new").set_attr_needed({4}).set_attr_tensors({Vector({7}), Tensor()});
    EXPECT(node.get_attr_MACRO_NAME(text) == GRAPH_SUCCESS && text == "new");
    EXPECT(node.get_attr_needed() == Ints{4} && Values(node.get_attr_tensors()[0])[0] == 7);
}

static void TestAttributes()
{
    Operator node("node", "Any");
    node.SetAttr("a", 1).SetAttr(string("b"), "literal").SetAttr("c", {1, 2}).SetAttr("d", 2U);
    node.SetAttr("e", string("s"))
        .SetAttr("f", vector<AscendString>{"", "x"})
        .SetAttr("g", DT_INT8);
    node.SetAttr("h", vector<int32_t>{-1}).SetAttr("a", int64_t{-5}).SetAttr("i", 0.5F);
    int32_t small = 0;
    bool flag = false;
    float real = 0;
    string text;
    Ints ints;
    vector<string> texts;
    EXPECT(node.GetAttr("a", small) == GRAPH_SUCCESS && small == -5);
    EXPECT(node.GetAttr("b", flag) == GRAPH_FAILED && node.GetAttr("absent", flag) == GRAPH_FAILED);
    EXPECT(node.GetAttr("b", text) == GRAPH_SUCCESS && text == "literal");
    EXPECT(node.GetAttr("c", ints) == GRAPH_SUCCESS && ints == (Ints{1, 2}));
    EXPECT(node.GetAttr("h", ints) == GRAPH_SUCCESS && ints == Ints{-1});
    EXPECT(node.GetAttr("f", texts) == GRAPH_SUCCESS && texts == (vector<string>{"", "x"}));
    EXPECT(node.GetAttr("g", small) == GRAPH_FAILED && small == -5);
    EXPECT(node.GetAttr("i", real) == GRAPH_SUCCESS && real == 0.5F);

    Tensor reused = Vector({1});
    vector<Tensor> tensors;
    node.SetAttr("j", {reused, reused}).SetAttr("k", {string("p"), string("q")});
    reused.SetData(nullptr, 0);
    EXPECT(node.GetAttr("j", tensors) == GRAPH_SUCCESS && Values(tensors[1]) == vector<float>{1});
    EXPECT(node.GetAttr("k", texts) == GRAPH_SUCCESS && texts == (vector<string>{"p", "q"}));
    EXPECT(GEGetErrorMsgV2() == "" && GEGetWarningMsgV2() == "");
}

static int64_t Extent(const TensorDesc &desc)
{
    return desc.GetShape().GetDim(0);
}

static void TestPorts()
{
    op::Sample source("source"), node("node");
    EXPECT(node.GetInputsSize() == 2 && node.GetOutputsSize() == 2);
    source.create_dynamic_output_parts(2);
    node.create_dynamic_input_items(2, false);
    EXPECT(node.GetInputsSize() == 4 && source.GetOutputsSize() == 4);
    for (uint32_t i = 0; i < 4; i++) {
        EXPECT_OK(source.UpdateOutputDesc(i, TensorDesc(Shape({10 + i}), FORMAT_NCL, DT_INT8)));
    }
    EXPECT(Extent(source.get_output_desc_value()) == 11 &&
           Extent(source.get_dynamic_output_desc_parts(1)) == 13);

    EXPECT_OK(node.update_input_desc_x(TensorDesc(Shape(), FORMAT_NC)));
    node.set_input_x(source, 0)
        .set_input_else_by_name(source, "parts0")
        .set_dynamic_input_items(1, source, "value");
    EXPECT(Extent(node.GetInputDesc(1)) == 11 && Extent(node.GetInputDescByName("items1")) == 11);
    EXPECT(Extent(node.GetInputDesc(2)) == 10 && Extent(node.get_input_desc_else()) == 12);
    EXPECT(node.get_input_desc_x().GetFormat() == FORMAT_NC &&
           node.get_input_desc_x().GetDataType() == DT_INT8);
    node.SetInput(2, source, 3);
    EXPECT_OK(source.update_output_desc_x(TensorDesc(Shape({20}))));
    EXPECT_OK(source.update_dynamic_output_desc_parts(0, TensorDesc(Shape({22}))));
    EXPECT(Extent(node.get_input_desc_x()) == 13 && Extent(node.get_input_desc_else()) == 22);
    EXPECT(GEGetErrorMsgV2() == "");

    node.set_input_x(source);
    EXPECT(Complains("node \"source\" (Sample) has no single output") &&
           Extent(node.GetInputDesc(2)) == 13);
    node.set_dynamic_input_items(2, op::Data());
    EXPECT(Complains("has no input items2; it has items0 to items1, x, else"));
    node.SetInput("x", Operator());
    EXPECT(Complains("the source is an empty Operator"));
    node.create_dynamic_input_items(3).create_dynamic_output_parts(UINT32_MAX);
    EXPECT(Complains("may have 65536") && node.GetInputsSize() == 4);
    EXPECT(node.UpdateInputDesc("y", TensorDesc()) == GRAPH_FAILED && Complains("no input y"));
    EXPECT(node.UpdateOutputDesc(2, TensorDesc()) == GRAPH_FAILED && Complains("no output 2"));
    EXPECT_EQUAL(node.GetOutputDescByName("y").GetFormat(), FORMAT_ND);
}

static void TestBuilding()
{
    op::Data x("x");
    auto relu = op::Relu("relu").set_input_x(x);
    Graph graph("graph");
    EXPECT(graph.AddOp(relu) == GRAPH_SUCCESS && !graph.IsValid());
    EXPECT(!graph.SetInputs({relu, Operator()}).IsValid() && Complains("no Data node"));
    EXPECT(!Graph().SetInputs({x}).IsValid() && Complains("unusable"));
    EXPECT(aclgrphDumpGraph(graph, "dump", 4) == GRAPH_PARAM_INVALID && Complains("not valid"));
    EXPECT(Graph(graph).SetInputs({relu, x}).IsValid() && graph.IsValid());
    EXPECT(aclgrphDumpGraph(graph, "dump", 3) == GRAPH_PARAM_INVALID && Complains("length"));
    EXPECT(aclgrphDumpGraph(graph, nullptr, 0) == GRAPH_PARAM_INVALID && Complains("length"));
    graph.SetInputs({x});
    EXPECT(Complains("built already"));
    op::Square("relu").set_input_x(x);
    EXPECT(!Graph(string("twins")).SetInputs({x}).IsValid() && Complains("have one name"));
}

// Its nodes outlive their variables.
static Graph Statistics(Operator &norm)
{
    op::Data x("x");
    auto one = op::Const().set_attr_value(Vector({1, 1}));
    norm = op::LayerNorm("norm")
               .set_input_x(x)
               .set_input_gamma(one)
               .set_input_beta(one)
               .set_attr_epsilon(0);
    return Graph("statistics").SetInputs({x});
}

static vector<float> FirstValues(Session &session, uint32_t id)
{
    vector<Tensor> tensors = {Vector({1, 5})};
    EXPECT_OK(session.RunGraph(id, tensors, tensors));
    vector<float> firsts;
    firsts.reserve(tensors.size());
    for (const Tensor &tensor : tensors) {
        firsts.push_back(Values(tensor)[0]);
    }
    return firsts;
}

static void TestChoosingOutputs(Session &session)
{
    Operator norm;
    Graph graph = Statistics(norm);
    EXPECT_OK(session.AddGraph(1, graph, Options{{"any", "thing"}}));
    EXPECT(FirstValues(session, 1) == (vector<float>{0, 3, 4}));
    using ByIndex = vector<std::pair<Operator, vector<size_t>>>;
    graph.SetOutputs(ByIndex{{norm, {2, 3, SIZE_MAX, 1}}, {op::Data("outside"), {}}, {norm, {}}});
    EXPECT(Complains("skipped") && FirstValues(session, 1) == (vector<float>{4, 3, 0, 3, 4}));
    graph.SetOutputs({{norm, "variance"}, {norm, "absent"}, {norm, ""}});
    EXPECT(Complains("no output absent") && FirstValues(session, 1) == (vector<float>{4, 0, 3, 4}));
    graph.SetOutputs(vector<std::pair<Operator, string>>{{norm, "mean"}});
    EXPECT(FirstValues(session, 1) == vector<float>{3});
    graph.SetOutputs({op::Data("outside")});
    EXPECT(Complains("skipped") && FirstValues(session, 1).empty());
    EXPECT_OK(session.RemoveGraph(1));
}

static void TestResultsAreTheCallers(Session &session)
{
    op::Data x("x");
    auto square = op::Square().set_input_x(x);
    EXPECT_OK(session.AddGraph(2, Graph("graph").SetInputs({x}).SetOutputs({x, square, square})));
    const Tensor feed = Vector({3});
    vector<Tensor> outputs(7);
    EXPECT(session.RunGraph(2, {}, outputs) == FAILED && Complains("no feed") &&
           outputs.size() == 7);
    EXPECT(session.RunGraph(2, {Tensor(TensorDesc(Shape(), FORMAT_ND, DT_UNDEFINED))}, outputs) ==
           FAILED);
    EXPECT(session.RunGraph(2, {Tensor(TensorDesc(Shape(Ints(99, 1))))}, outputs) == FAILED);
    EXPECT(Complains("more than 25 axes"));
    EXPECT_OK(session.RunGraph(2, {feed}, outputs));
    EXPECT_OK(session.RemoveGraph(2));
    std::memset(outputs[0].GetData(), 0, sizeof(float));
    std::memset(outputs[1].GetData(), 0, sizeof(float));
    EXPECT(outputs.size() == 3 && Values(feed)[0] == 3 && Values(outputs[2])[0] == 9);
    EXPECT(outputs[2].GetTensorDesc().GetShape().GetDims() == Ints{1});
}

static void TestConstants(Session &session)
{
    Tensor value = Vector({1, 2});
    auto constant = op::Constant("c").set_attr_value(value);
    EXPECT_OK(session.AddGraph(3, Graph("graph").SetInputs({constant})));
    vector<Tensor> outputs;
    EXPECT(session.RunGraph(3, {}, outputs) == SUCCESS && Values(outputs[0])[1] == 2);
    EXPECT_OK(value.SetTensorDesc(TensorDesc(Shape({1}))));
    EXPECT(session.RunGraph(3, {}, outputs) == SUCCESS && Values(outputs[0]).size() == 2);
    constant.set_attr_value(value);
    EXPECT(session.RunGraph(3, {}, outputs) == FAILED &&
           Complains("\"c\" (Constant): value is FLOAT[1]"));
    EXPECT_OK(session.RemoveGraph(3));
}

static Graph Chain(int length)
{
    op::Data x("x");
    auto one = op::Const().set_attr_value(Vector({1}));
    Operator last = x;
    for (int i = 0; i < length; i++) {
        last = op::Add().set_input_x1(last).set_input_x2(one);
    }
    return Graph("chain").SetInputs({x});
}

static void TestLifeCycle()
{
    const Graph graph = Chain(1);
    vector<Tensor> outputs;
    EXPECT_OK(GEFinalize());
    Session early({});
    EXPECT(GEInitialize({{"", "0"}}) == FAILED && Complains("empty key"));
    EXPECT_OK(GEInitialize(map<string, string>{{"ge.exec.deviceId", "5"}}));
    EXPECT_OK(GEInitialize(Options{{"", "0"}}));
    EXPECT(early.AddGraph(0, graph) == FAILED && Complains("before GEInitialize"));

    Session session(map<string, string>{});
    EXPECT(session.AddGraph(0, Graph("empty")) == FAILED && Complains("not valid"));
    EXPECT(session.AddGraph(0, graph) == SUCCESS && session.AddGraph(0, graph) == SUCCESS);
    EXPECT(session.AddGraph(1, graph) == FAILED && Complains("already added, with id 0"));
    EXPECT(session.AddGraph(0, Chain(2)) == SUCCESS && FirstValues(session, 0)[0] == 2);
    EXPECT(session.RunGraph(1, {}, outputs) == 1343242242 && Complains("no graph with id 1"));
    EXPECT(session.RemoveGraph(1) == FAILED && session.RemoveGraph(0) == SUCCESS);
    EXPECT_OK(session.AddGraph(1, graph, map<string, string>{}));

    EXPECT(GEFinalize() == SUCCESS && GEInitialize(Options()) == SUCCESS);
    EXPECT(session.RunGraph(1, {Vector({1})}, outputs) == FAILED &&
           Complains("GEFinalize has ended"));
}

// Sessions share a graph freely, but one Session runs one at a time.
static void TestThreads(Session &shared)
{
    const Graph graph = Chain(200);
    EXPECT_OK(shared.AddGraph(4, graph));
    std::atomic<bool> collided(false);
    const auto work = [&] {
        Session own(Options{});
        EXPECT(own.AddGraph(0, graph) == SUCCESS && FirstValues(own, 0)[0] == 201);
        while (!collided) {
            vector<Tensor> outputs;
            const bool ran = shared.RunGraph(4, {Vector({1})}, outputs) == SUCCESS;
            EXPECT(ran ? Values(outputs[0])[0] == 201 : Complains("another thread"));
            collided = collided || !ran;
        }
    };
    std::thread other(work);
    work();
    other.join();
}

int main()
{
    TestTypes();
    TestShapesAndDescriptors();
    TestTensors();
    TestPrototypes();
    TestAttributes();
    TestPorts();
    TestBuilding();
    TestLifeCycle();
    Session session(Options{});
    TestChoosingOutputs(session);
    TestResultsAreTheCallers(session);
    TestConstants(session);
    TestThreads(session);
    EXPECT(session.AddGraph(5, Chain(10000)) == SUCCESS && FirstValues(session, 5)[0] == 10001);
    return static_cast<int>(GEFinalize());
}

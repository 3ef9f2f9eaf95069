// A node of a graph.
#ifndef ACLNN_LITE_GRAPH_OPERATOR_H
#define ACLNN_LITE_GRAPH_OPERATOR_H

#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "internal/attr_codec.h"
#include "tensor.h"

namespace aclnn_lite
{
class Prototype;
}

namespace ge
{

// Programs that use this namespace may name these without `std::`.
using std::function;
using std::map;
using std::shared_ptr;
using std::string;
using std::vector;

// A shared handle. The node lives as long as any handle or graph leads to it, along edges in either
// direction. A method that returns the Operator reports no failure: a bad call changes nothing, and
// leaves a message for GEGetErrorMsgV2.
class Operator
{
    // A `const char *`, a `std::string` or an AscendString.
    using Text = aclnn_lite::Text;

public:
    Operator() = default;
    // A node without ports.
    Operator(Text name, Text type) : object_(aclnnLitePrivateNodeCreate(name.Get(), type.Get())) {}

    bool IsEmpty() const { return aclnnLitePrivateNodeName(object_.Get()) == nullptr; }

    std::string GetName() const { return Text(aclnnLitePrivateNodeName(object_.Get())).Get(); }
    std::string GetOpType() const { return Text(aclnnLitePrivateNodeType(object_.Get())).Get(); }
    graphStatus GetName(AscendString &name) const
    {
        return Assign(name, aclnnLitePrivateNodeName(object_.Get()));
    }
    graphStatus GetOpType(AscendString &type) const
    {
        return Assign(type, aclnnLitePrivateNodeType(object_.Get()));
    }

    size_t GetInputsSize() const
    {
        return aclnnLitePrivateNodePortCount(object_.Get(), ACLNN_LITE_INPUTS);
    }
    size_t GetOutputsSize() const
    {
        return aclnnLitePrivateNodePortCount(object_.Get(), ACLNN_LITE_OUTPUTS);
    }

    // Edges. Unless one of the source's outputs is chosen, it must have only one.

    Operator &SetInput(Text port, const Operator &source)
    {
        return Connect(aclnn_lite::Named(port), source, aclnn_lite::Unspecified());
    }
    Operator &SetInput(Text port, const Operator &source, Text output)
    {
        return Connect(aclnn_lite::Named(port), source, aclnn_lite::Named(output));
    }
    Operator &SetInput(Text port, const Operator &source, uint32_t output)
    {
        return Connect(aclnn_lite::Named(port), source, aclnn_lite::At(output));
    }
    Operator &SetInput(uint32_t index, const Operator &source, uint32_t output)
    {
        return Connect(aclnn_lite::At(index), source, aclnn_lite::At(output));
    }
    Operator &SetInput(Text port, uint32_t member, const Operator &source)
    {
        return Connect(aclnn_lite::Member(port, member), source, aclnn_lite::Unspecified());
    }
    Operator &SetInput(Text port, uint32_t member, const Operator &source, Text output)
    {
        return Connect(aclnn_lite::Member(port, member), source, aclnn_lite::Named(output));
    }

    // Declared descriptors, which a run overrides. That of an unknown port is the default one.

    graphStatus UpdateInputDesc(Text port, const TensorDesc &desc)
    {
        return Declare(ACLNN_LITE_INPUTS, aclnn_lite::Named(port), desc);
    }
    graphStatus UpdateInputDesc(uint32_t index, const TensorDesc &desc)
    {
        return Declare(ACLNN_LITE_INPUTS, aclnn_lite::At(index), desc);
    }
    graphStatus UpdateDynamicInputDesc(Text port, uint32_t member, const TensorDesc &desc)
    {
        return Declare(ACLNN_LITE_INPUTS, aclnn_lite::Member(port, member), desc);
    }
    graphStatus UpdateOutputDesc(Text port, const TensorDesc &desc)
    {
        return Declare(ACLNN_LITE_OUTPUTS, aclnn_lite::Named(port), desc);
    }
    graphStatus UpdateOutputDesc(uint32_t index, const TensorDesc &desc)
    {
        return Declare(ACLNN_LITE_OUTPUTS, aclnn_lite::At(index), desc);
    }
    graphStatus UpdateDynamicOutputDesc(Text port, uint32_t member, const TensorDesc &desc)
    {
        return Declare(ACLNN_LITE_OUTPUTS, aclnn_lite::Member(port, member), desc);
    }

    TensorDesc GetInputDescByName(Text port) const
    {
        return Declared(ACLNN_LITE_INPUTS, aclnn_lite::Named(port));
    }
    TensorDesc GetInputDesc(Text port) const { return GetInputDescByName(port); }
    TensorDesc GetInputDesc(uint32_t index) const
    {
        return Declared(ACLNN_LITE_INPUTS, aclnn_lite::At(index));
    }
    TensorDesc GetDynamicInputDesc(Text port, uint32_t member) const
    {
        return Declared(ACLNN_LITE_INPUTS, aclnn_lite::Member(port, member));
    }
    TensorDesc GetOutputDescByName(Text port) const
    {
        return Declared(ACLNN_LITE_OUTPUTS, aclnn_lite::Named(port));
    }
    TensorDesc GetOutputDesc(Text port) const { return GetOutputDescByName(port); }
    TensorDesc GetOutputDesc(uint32_t index) const
    {
        return Declared(ACLNN_LITE_OUTPUTS, aclnn_lite::At(index));
    }
    TensorDesc GetDynamicOutputDesc(Text port, uint32_t member) const
    {
        return Declared(ACLNN_LITE_OUTPUTS, aclnn_lite::Member(port, member));
    }

    // Attributes, of any name. The three integer types are one kind, and so are the strings. A
    // Tensor is copied, with its data.

    Operator &SetAttr(Text name, int64_t value) { return Store(name, value); }
    Operator &SetAttr(Text name, int32_t value) { return Store(name, value); }
    Operator &SetAttr(Text name, uint32_t value) { return Store(name, value); }
    Operator &SetAttr(Text name, float value) { return Store(name, value); }
    Operator &SetAttr(Text name, bool value) { return Store(name, value); }
    Operator &SetAttr(Text name, const char *value) { return Store(name, value); }
    Operator &SetAttr(Text name, Text value) { return Store(name, value); }
    Operator &SetAttr(Text name, DataType value) { return Store(name, value); }
    Operator &SetAttr(Text name, const Tensor &value) { return Store(name, value); }
    Operator &SetAttr(Text name, const std::vector<Tensor> &values) { return Store(name, values); }
    Operator &SetAttr(Text name, const std::vector<std::string> &values)
    {
        return Store(name, values);
    }
    Operator &SetAttr(Text name, std::initializer_list<int64_t> &&values)
    {
        return Store(name, std::vector<int64_t>(values));
    }
    template <typename Item> Operator &SetAttr(Text name, const std::vector<Item> &values)
    {
        return Store(name, values);
    }

    // Fails, and leaves `value` alone, if the attribute is absent or of another kind.
    template <typename Value> graphStatus GetAttr(Text name, Value &value) const
    {
        size_t size = 0;
        const char *next = static_cast<const char *>(aclnnLitePrivateNodeAttr(
            object_.Get(), name.Get(), aclnn_lite::Codec<Value>::kind, &size));
        if (next) {
            value = aclnn_lite::Codec<Value>::Read(next, next + size);
        }
        return aclnn_lite::StatusOf(next != nullptr);
    }

private:
    friend struct aclnn_lite::Access;
    friend class aclnn_lite::Prototype;

    explicit Operator(const aclnn_lite::Shared<aclnnLitePrivateNode> &object) : object_(object) {}

    static graphStatus Assign(AscendString &to, const char *text)
    {
        to = text;
        return aclnn_lite::StatusOf(text != nullptr);
    }

    Operator &Connect(aclnnLitePrivatePort input, const Operator &source,
                      aclnnLitePrivatePort output)
    {
        aclnnLitePrivateNodeConnect(object_.Get(), input, source.object_.Get(), output);
        return *this;
    }

    graphStatus Declare(aclnnLitePrivateSide side, aclnnLitePrivatePort port,
                        const TensorDesc &desc)
    {
        return aclnn_lite::StatusOf(
            aclnnLitePrivateNodeSetDesc(object_.Get(), side, port, &desc.fields_));
    }

    TensorDesc Declared(aclnnLitePrivateSide side, aclnnLitePrivatePort port) const
    {
        return TensorDesc::From(aclnnLitePrivateNodeDesc(object_.Get(), side, port));
    }

    template <typename Value> Operator &Store(Text name, const Value &value)
    {
        aclnn_lite::Bytes bytes;
        aclnn_lite::Codec<Value>::Write(bytes, value);
        aclnnLitePrivateNodeSetAttr(object_.Get(), name.Get(), aclnn_lite::Codec<Value>::kind,
                                    bytes.data(), bytes.size());
        return *this;
    }

    aclnn_lite::Shared<aclnnLitePrivateNode> object_;
};

} // namespace ge

#endif

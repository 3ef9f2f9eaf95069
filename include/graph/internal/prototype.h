// What the expansion of REG_OP calls.
#ifndef ACLNN_LITE_GRAPH_INTERNAL_PROTOTYPE_H
#define ACLNN_LITE_GRAPH_INTERNAL_PROTOTYPE_H

#include <string>
#include <vector>

#include "../operator.h"

namespace aclnn_lite
{

// Gives a new node its ports and its default attributes, one clause at a time.
class Prototype
{
public:
    explicit Prototype(ge::Operator &node) : node_(node) {}

    // A null name gives "TYPE_n".
    static ge::Operator Create(const char *name, const char *type)
    {
        return ge::Operator(Shared<aclnnLitePrivateNode>(aclnnLitePrivateNodeCreate(name, type)));
    }

    void Port(aclnnLitePrivateSide side, const char *name, int64_t members = -1, bool at_end = true)
    {
        aclnnLitePrivateNodeAddPort(node_.object_.Get(), side, name, members, at_end);
    }

    template <typename Value> void Attribute(const char *name, const Value &value)
    {
        node_.Store(name, value);
    }

    Prototype &Nothing() { return *this; }

private:
    ge::Operator &node_;
};

// A kind of attribute: what its getter gives, what its setter takes, and how a default becomes one.
template <typename Given, typename Taken = Given> struct AttrKind {
    using Value = Given;
    using Parameter = Taken;

    static Value Default(const Value &braced = Value()) { return braced; }
    template <typename Other> static Value Default(Other other) { return Value(other); }
};

using AttrInt = AttrKind<int64_t>;
using AttrFloat = AttrKind<float>;
using AttrBool = AttrKind<bool>;
using AttrString = AttrKind<std::string, Text>;
using AttrType = AttrKind<ge::DataType>;
using AttrTensor = AttrKind<ge::Tensor>;
using AttrListInt = AttrKind<std::vector<int64_t>>;
using AttrListFloat = AttrKind<std::vector<float>>;
using AttrListBool = AttrKind<std::vector<bool>>;
using AttrListString = AttrKind<std::vector<std::string>>;
using AttrListType = AttrKind<std::vector<ge::DataType>>;
using AttrListTensor = AttrKind<std::vector<ge::Tensor>>;
using AttrListListInt = AttrKind<std::vector<std::vector<int64_t>>>;

} // namespace aclnn_lite

#endif

// A graph of operators.
#ifndef ACLNN_LITE_GRAPH_GRAPH_H
#define ACLNN_LITE_GRAPH_GRAPH_H

#include <utility>
#include <vector>

#include "operator.h"

namespace ge
{

// A shared handle. As with Operator, a bad call to a method that returns the Graph leaves a
// message.
class Graph
{
public:
    // An unusable one.
    Graph() = default;
    explicit Graph(aclnn_lite::Text name) : object_(aclnnLitePrivateGraphCreate(name.Get())) {}

    // As in CANN, this does not put the node in the graph: only an edge does.
    graphStatus AddOp(const Operator &) { return aclnn_lite::StatusOf(object_.Get() != nullptr); }

    // Builds the graph, once, from all that is connected to the listed Data nodes and nodes without
    // inputs. Later edges are not seen, but later attributes are.
    Graph &SetInputs(const std::vector<Operator> &inputs)
    {
        aclnnLitePrivateGraphSetInputs(object_.Get(), aclnn_lite::Access::Objects(inputs).data(),
                                       inputs.size());
        return *this;
    }

    // Whether SetInputs has succeeded.
    bool IsValid() const { return aclnnLitePrivateGraphIsValid(object_.Get()); }

    // Chooses the results: all the outputs of each node.
    Graph &SetOutputs(const std::vector<Operator> &outputs)
    {
        Chosen chosen;
        for (const Operator &node : outputs) {
            chosen.push_back({aclnn_lite::Access::Object(node), aclnn_lite::Unspecified()});
        }
        return Choose(chosen);
    }

    // The same by position, where an empty list means all.
    Graph &SetOutputs(const std::vector<std::pair<Operator, std::vector<size_t>>> &outputs)
    {
        Chosen chosen;
        for (const auto &output : outputs) {
            aclnnLitePrivateNode *node = aclnn_lite::Access::Object(output.first);
            if (output.second.empty()) {
                chosen.push_back({node, aclnn_lite::Unspecified()});
            }
            for (size_t index : output.second) {
                chosen.push_back({node, aclnn_lite::At(static_cast<int64_t>(
                                            std::min<size_t>(index, INT64_MAX)))});
            }
        }
        return Choose(chosen);
    }

    // The same by name, where an empty one means all.
    Graph &SetOutputs(const std::vector<std::pair<Operator, AscendString>> &outputs)
    {
        return ChooseByName(outputs);
    }
    // The template loses to the overload above, so a braced list of literals is not ambiguous.
    template <typename = void>
    Graph &SetOutputs(const std::vector<std::pair<Operator, std::string>> &outputs)
    {
        return ChooseByName(outputs);
    }

private:
    friend struct aclnn_lite::Access;
    using Chosen = std::vector<aclnnLitePrivateOutput>;

    template <typename Name>
    Graph &ChooseByName(const std::vector<std::pair<Operator, Name>> &outputs)
    {
        Chosen chosen;
        for (const auto &output : outputs) {
            const aclnnLitePrivatePort port = aclnn_lite::Named(output.second);
            chosen.push_back({aclnn_lite::Access::Object(output.first),
                              *port.name ? port : aclnn_lite::Unspecified()});
        }
        return Choose(chosen);
    }

    Graph &Choose(const Chosen &chosen)
    {
        aclnnLitePrivateGraphSetOutputs(object_.Get(), chosen.data(), chosen.size());
        return *this;
    }

    aclnn_lite::Shared<aclnnLitePrivateGraph> object_;
};

} // namespace ge

#endif

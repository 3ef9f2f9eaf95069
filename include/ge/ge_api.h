// Starting the graph engine, and running graphs in sessions. Options are accepted, and none changes
// a result.
#ifndef ACLNN_LITE_GE_GE_API_H
#define ACLNN_LITE_GE_GE_API_H

// Published programs count on all of these.
#include <array>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "../graph/graph.h"
#include "ge_api_error_codes.h"
#include "ge_api_types.h"

namespace ge
{

// Each function with options has an older twin over `std::string`. Those are templates so that they
// lose to the newer one for an empty braced list.

// A repeat succeeds, and changes nothing.
inline Status GEInitialize(const std::map<AscendString, AscendString> &options)
{
    return aclnnLitePrivateInitialize(options.count(AscendString()) > 0);
}

template <typename = void> Status GEInitialize(const std::map<std::string, std::string> &options)
{
    return aclnnLitePrivateInitialize(options.count(std::string()) > 0);
}

// Ends every Session.
inline Status GEFinalize()
{
    return aclnnLitePrivateFinalize();
}

// The calling thread's failures since it last asked, one a line. Empty if there were none.
inline AscendString GEGetErrorMsgV2()
{
    return aclnnLitePrivateTakeErrors();
}

// Always empty: whatever this library has to say is among the errors.
inline AscendString GEGetWarningMsgV2()
{
    return AscendString();
}

// It works only if it was made after GEInitialize, and until GEFinalize.
class Session
{
public:
    explicit Session(const std::map<AscendString, AscendString> &)
        : object_(aclnnLitePrivateSessionCreate())
    {
    }
    template <typename = void>
    explicit Session(const std::map<std::string, std::string> &)
        : object_(aclnnLitePrivateSessionCreate())
    {
    }

    // Checks no operator. An id that is in use keeps its graph.
    Status AddGraph(uint32_t id, const Graph &graph)
    {
        return aclnnLitePrivateSessionAdd(object_.Get(), id, aclnn_lite::Access::Object(graph));
    }
    Status AddGraph(uint32_t id, const Graph &graph, const std::map<AscendString, AscendString> &)
    {
        return AddGraph(id, graph);
    }
    template <typename = void>
    Status AddGraph(uint32_t id, const Graph &graph, const std::map<std::string, std::string> &)
    {
        return AddGraph(id, graph);
    }

    Status RemoveGraph(uint32_t id)
    {
        return aclnnLitePrivateSessionRemove(object_.Get(), id);
    }

    // Success replaces `outputs` with new tensors, and a failure leaves it alone.
    Status RunGraph(uint32_t id, const std::vector<Tensor> &inputs, std::vector<Tensor> &outputs)
    {
        aclnnLitePrivateResults *results = nullptr;
        const Status status = aclnnLitePrivateSessionRun(
            object_.Get(), id, aclnn_lite::Access::Objects(inputs).data(), inputs.size(), &results);
        const aclnn_lite::Shared<aclnnLitePrivateResults> owner(results);
        std::vector<Tensor> tensors;
        while (aclnnLitePrivateTensor *tensor = aclnnLitePrivateResult(results, tensors.size())) {
            tensors.push_back(aclnn_lite::Access::Share<Tensor>(tensor));
        }
        if (results) {
            outputs.swap(tensors);
        }
        return status;
    }

private:
    aclnn_lite::Shared<aclnnLitePrivateSession> object_;
};

} // namespace ge

#endif

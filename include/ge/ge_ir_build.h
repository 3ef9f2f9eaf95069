// Writing a graph to files, to be looked at.
#ifndef ACLNN_LITE_GE_GE_IR_BUILD_H
#define ACLNN_LITE_GE_GE_IR_BUILD_H

#include "../graph/graph.h"

namespace ge
{

// For `file` "DIRECTORY/SUFFIX", writes a listing to DIRECTORY/ge_proto_GRAPH_SUFFIX.txt, and the
// same for Graphviz to a .dot file beside it. `length` is that of `file`.
inline graphStatus aclgrphDumpGraph(const Graph &graph, const char *file, size_t length)
{
    return aclnnLitePrivateGraphDump(aclnn_lite::Access::Object(graph), file, length);
}

} // namespace ge

#endif

/* The C functions behind the graph API's classes. No C++ type crosses into the library, so one
 * build of it serves both string ABIs.
 *
 * These are not for programs to call. But compiled programs do, through inline code, so a function
 * or a struct here is never changed, only joined by a new one.
 *
 * Any object may be null. A function that fails leaves a message, unless it only looks. */
#ifndef ACLNN_LITE_GRAPH_INTERNAL_ENGINE_H
#define ACLNN_LITE_GRAPH_INTERNAL_ENGINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* These count their references. A function that returns a new one says so. */
typedef struct aclnnLitePrivateTensor aclnnLitePrivateTensor;
typedef struct aclnnLitePrivateNode aclnnLitePrivateNode;
typedef struct aclnnLitePrivateGraph aclnnLitePrivateGraph;
typedef struct aclnnLitePrivateSession aclnnLitePrivateSession;
typedef struct aclnnLitePrivateResults aclnnLitePrivateResults;

void aclnnLitePrivateRetain(void *object);
void aclnnLitePrivateRelease(void *object);

/* The pending messages, or null. */
const char *aclnnLitePrivateTakeErrors(void);

/* Tensors. */

/* More than any run accepts, so a shape that was cut to this is still refused. */
enum { ACLNN_LITE_STORED_AXES = 32 };

typedef struct {
    size_t rank;
    int64_t dims[ACLNN_LITE_STORED_AXES];
} aclnnLitePrivateShape;

typedef struct {
    aclnnLitePrivateShape shape;
    aclnnLitePrivateShape origin_shape;
    int32_t dtype;
    int32_t format;
    int32_t origin_format;
    int32_t placement;
    int64_t real_dim_count;
    int64_t size;
} aclnnLitePrivateDesc;

/* New, and without data. */
aclnnLitePrivateTensor *aclnnLitePrivateTensorCreate(const aclnnLitePrivateDesc *desc);
aclnnLitePrivateDesc *aclnnLitePrivateTensorDesc(aclnnLitePrivateTensor *tensor);
/* Never null. */
uint8_t *aclnnLitePrivateTensorData(const aclnnLitePrivateTensor *tensor);
size_t aclnnLitePrivateTensorSize(const aclnnLitePrivateTensor *tensor);
bool aclnnLitePrivateTensorSetData(aclnnLitePrivateTensor *tensor, const uint8_t *data,
                                   size_t size);

/* Nodes. */

typedef enum { ACLNN_LITE_INPUTS = 0, ACLNN_LITE_OUTPUTS = 1 } aclnnLitePrivateSide;

/* Chooses a port by its name, by its position, or with both as a member of a dynamic port. With
 * neither it means the only output, or to aclnnLitePrivateGraphSetOutputs all of them. */
typedef struct {
    const char *name; /* or null */
    int64_t index;    /* or -1 */
} aclnnLitePrivatePort;

/* How the value of an attribute lies in its bytes. A list's items follow each other. */
typedef enum {
    ACLNN_LITE_ATTR_BOOL = 0,   /* uint8_t */
    ACLNN_LITE_ATTR_INT = 1,    /* int64_t */
    ACLNN_LITE_ATTR_FLOAT = 2,  /* float */
    ACLNN_LITE_ATTR_STRING = 3, /* with its terminator */
    ACLNN_LITE_ATTR_TYPE = 4,   /* int32_t */
    ACLNN_LITE_ATTR_TENSOR = 5, /* a pointer; the node keeps a copy of the tensor */
    ACLNN_LITE_ATTR_ROW = 6,    /* in a list of lists: a count and the entries, all int64_t */
    ACLNN_LITE_ATTR_LIST = 8,   /* is added to any of those */
} aclnnLitePrivateAttrKind;

/* New, and without ports. A null name gives "TYPE_n". */
aclnnLitePrivateNode *aclnnLitePrivateNodeCreate(const char *name, const char *type);
const char *aclnnLitePrivateNodeName(const aclnnLitePrivateNode *node);
const char *aclnnLitePrivateNodeType(const aclnnLitePrivateNode *node);

/* `members` is their number for a dynamic port, and else -1. */
void aclnnLitePrivateNodeAddPort(aclnnLitePrivateNode *node, aclnnLitePrivateSide side,
                                 const char *name, int64_t members, bool at_end);
size_t aclnnLitePrivateNodePortCount(const aclnnLitePrivateNode *node, aclnnLitePrivateSide side);
void aclnnLitePrivateNodeConnect(aclnnLitePrivateNode *node, aclnnLitePrivatePort input,
                                 aclnnLitePrivateNode *source, aclnnLitePrivatePort output);

const aclnnLitePrivateDesc *aclnnLitePrivateNodeDesc(const aclnnLitePrivateNode *node,
                                                     aclnnLitePrivateSide side,
                                                     aclnnLitePrivatePort port);
bool aclnnLitePrivateNodeSetDesc(aclnnLitePrivateNode *node, aclnnLitePrivateSide side,
                                 aclnnLitePrivatePort port, const aclnnLitePrivateDesc *desc);

/* Null if it is absent or of another kind. */
const void *aclnnLitePrivateNodeAttr(const aclnnLitePrivateNode *node, const char *name, int kind,
                                     size_t *size);
void aclnnLitePrivateNodeSetAttr(aclnnLitePrivateNode *node, const char *name, int kind,
                                 const void *value, size_t size);

/* Graphs. */

typedef struct {
    aclnnLitePrivateNode *node;
    aclnnLitePrivatePort port;
} aclnnLitePrivateOutput;

/* New. */
aclnnLitePrivateGraph *aclnnLitePrivateGraphCreate(const char *name);
void aclnnLitePrivateGraphSetInputs(aclnnLitePrivateGraph *graph,
                                    aclnnLitePrivateNode *const *nodes, size_t count);
void aclnnLitePrivateGraphSetOutputs(aclnnLitePrivateGraph *graph,
                                     const aclnnLitePrivateOutput *outputs, size_t count);
bool aclnnLitePrivateGraphIsValid(const aclnnLitePrivateGraph *graph);

/* This and those below return the graph API's statuses. */
uint32_t aclnnLitePrivateGraphDump(const aclnnLitePrivateGraph *graph, const char *file,
                                   size_t length);

/* Sessions. */

uint32_t aclnnLitePrivateInitialize(bool has_empty_key);
uint32_t aclnnLitePrivateFinalize(void);

/* New. */
aclnnLitePrivateSession *aclnnLitePrivateSessionCreate(void);
uint32_t aclnnLitePrivateSessionAdd(aclnnLitePrivateSession *session, uint32_t id,
                                    aclnnLitePrivateGraph *graph);
uint32_t aclnnLitePrivateSessionRemove(aclnnLitePrivateSession *session, uint32_t id);
/* Success gives new `results`. */
uint32_t aclnnLitePrivateSessionRun(aclnnLitePrivateSession *session, uint32_t id,
                                    aclnnLitePrivateTensor *const *inputs, size_t count,
                                    aclnnLitePrivateResults **results);
/* Null past the end. */
aclnnLitePrivateTensor *aclnnLitePrivateResult(const aclnnLitePrivateResults *results,
                                               size_t index);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif

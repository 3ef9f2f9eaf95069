/* GEInitialize, GEFinalize and sessions. LOCK_SESSIONS guards all their state, but is not held
 * during a run. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/lock.h"
#include "graph/run.h"

/* A graph under its id. A run holds a reference, so that it may be removed meanwhile. */
typedef struct Added {
    Object object;
    struct Added *next;
    uint32_t id;
    Graph *graph;
    size_t feeds[]; /* for each Data node, the position of its input */
} Added;

typedef struct aclnnLitePrivateSession {
    Object object;
    struct aclnnLitePrivateSession *next; /* among the open ones */
    bool open;
    bool running;
    Added *graphs;
} Session;

static bool initialized;
static Session *open_sessions;

uint32_t aclnnLitePrivateInitialize(bool has_empty_key)
{
    lock(LOCK_SESSIONS);
    const bool succeeds = initialized = initialized || !has_empty_key;
    unlock(LOCK_SESSIONS);
    return succeeds ? 0 : (uint32_t)fail(GE_FAILED, "GEInitialize", "an option has an empty key");
}

static void remove_at(Added **link)
{
    Added *added = *link;
    *link = added->next;
    object_release(added);
}

static void close_at(Session **link)
{
    Session *session = *link;
    *link = session->next;
    session->open = false;
    while (session->graphs) {
        remove_at(&session->graphs);
    }
}

uint32_t aclnnLitePrivateFinalize(void)
{
    lock(LOCK_SESSIONS);
    initialized = false;
    while (open_sessions) {
        close_at(&open_sessions);
    }
    unlock(LOCK_SESSIONS);
    return 0;
}

static void close_session(void *session)
{
    lock(LOCK_SESSIONS);
    Session **link = &open_sessions;
    while (*link && *link != session) {
        link = &(*link)->next;
    }
    if (*link) {
        close_at(link);
    }
    unlock(LOCK_SESSIONS);
}

Session *aclnnLitePrivateSessionCreate(void)
{
    Session *session = object_create("Session", sizeof *session, close_session);
    lock(LOCK_SESSIONS);
    if (session && initialized) {
        session->open = true;
        session->next = open_sessions;
        open_sessions = session;
    }
    unlock(LOCK_SESSIONS);
    return session;
}

static bool check_open(const char *function, const Session *session)
{
    if (!session) {
        return refuse(function, "the Session could not be made for lack of memory");
    }
    return session->open ||
           refuse(function, "the Session was made before GEInitialize, or GEFinalize has ended it");
}

/* It leads to null if the id is free. */
static Added **link_to(Session *session, uint32_t id)
{
    Added **link = &session->graphs;
    while (*link && (*link)->id != id) {
        link = &(*link)->next;
    }
    return link;
}

static int fail_unknown_id(int status, const char *function, uint32_t id)
{
    return fail(status, function, "the Session has no graph with id %" PRIu32, id);
}

/* Whether the Data nodes' `index` attributes are exactly 0 to n - 1, which are then in `feeds`. */
static bool read_indices(const Structure *structure, size_t *feeds, bool *taken)
{
    for (size_t i = 0; i < structure->vertex_count; i++) {
        const Vertex *vertex = &structure->vertices[i];
        if (vertex->data_number < 0) {
            continue;
        }
        const Attr *attr = attr_find(vertex->node->attributes, "index");
        uint64_t index = UINT64_MAX;
        if (attr && attr->kind == ATTR_INT) {
            memcpy(&index, attr->value, sizeof index);
        }
        if (index >= structure->data_count || taken[index]) {
            return false;
        }
        taken[index] = true;
        feeds[vertex->data_number] = index;
    }
    return true;
}

static void release_graph(void *added)
{
    object_release(((Added *)added)->graph);
}

static Added *create_added(uint32_t id, Graph *graph)
{
    const size_t count = graph->structure.data_count;
    bool *taken = allocate_zeros("AddGraph", count, sizeof *taken);
    Added *added =
        taken ? object_create("AddGraph", sizeof *added + count * sizeof(size_t), release_graph)
              : NULL;
    if (added) {
        added->id = id;
        added->graph = object_retain(graph);
        /* Many programs give every node index 0, and count on the order of SetInputs. */
        const bool renumbered = !read_indices(&graph->structure, added->feeds, taken);
        for (size_t i = 0; renumbered && i < count; i++) {
            added->feeds[i] = i;
        }
    }
    free(taken);
    return added;
}

static bool add(Session *session, uint32_t id, Graph *graph)
{
    if (!check_open("AddGraph", session) || !graph_check_valid("AddGraph", graph)) {
        return false;
    }
    for (const Added *other = session->graphs; other; other = other->next) {
        if (other->graph == graph && other->id != id) {
            return refuse("AddGraph", "graph \"%.150s\" was already added, with id %" PRIu32,
                          graph->name, other->id);
        }
    }
    Added **link = link_to(session, id);
    if (!*link) { /* a quirk of CANN's: an id in use keeps its graph, with success */
        *link = create_added(id, graph);
    }
    return *link;
}

uint32_t aclnnLitePrivateSessionAdd(Session *session, uint32_t id, Graph *graph)
{
    lock(LOCK_SESSIONS);
    const bool added = add(session, id, graph);
    unlock(LOCK_SESSIONS);
    return (uint32_t)(added ? 0 : GE_FAILED);
}

static int remove_graph(Session *session, uint32_t id)
{
    if (!check_open("RemoveGraph", session)) {
        return GE_FAILED;
    }
    Added **link = link_to(session, id);
    if (!*link) {
        return fail_unknown_id(GE_FAILED, "RemoveGraph", id);
    }
    remove_at(link);
    return 0;
}

uint32_t aclnnLitePrivateSessionRemove(Session *session, uint32_t id)
{
    lock(LOCK_SESSIONS);
    const int status = remove_graph(session, id);
    unlock(LOCK_SESSIONS);
    return (uint32_t)status;
}

/* Success marks the session as running, and gives a reference to the graph. */
static int start_run(Session *session, uint32_t id, Added **added)
{
    if (!check_open("RunGraph", session)) {
        return GE_FAILED;
    }
    if (session->running) {
        return fail(GE_FAILED, "RunGraph", "another thread is running a graph in this Session");
    }
    *added = object_retain(*link_to(session, id));
    session->running = *added != NULL;
    return *added ? 0 : fail_unknown_id(GE_GRAPH_NOT_FOUND, "RunGraph", id);
}

static bool check_input_count(const Added *added, size_t count)
{
    const Structure *structure = &added->graph->structure;
    for (size_t i = 0; count < structure->data_count && i < structure->vertex_count; i++) {
        const Vertex *vertex = &structure->vertices[i];
        if (vertex->data_number >= 0 && added->feeds[vertex->data_number] == count) {
            return refuse("RunGraph", "%s has no feed: the graph takes %zu inputs, but got %zu",
                          phrase_node(vertex->node).text, structure->data_count, count);
        }
    }
    return true;
}

uint32_t aclnnLitePrivateSessionRun(Session *session, uint32_t id, HostTensor *const *inputs,
                                    size_t count, Results **results)
{
    Added *added = NULL;
    lock(LOCK_SESSIONS);
    const int status = start_run(session, id, &added);
    unlock(LOCK_SESSIONS);
    if (!added) {
        return (uint32_t)status;
    }
    *results =
        check_input_count(added, count) ? graph_run(added->graph, added->feeds, inputs) : NULL;
    object_release(added);
    lock(LOCK_SESSIONS);
    session->running = false;
    unlock(LOCK_SESSIONS);
    return (uint32_t)(*results ? 0 : GE_FAILED);
}

/* A depth-first search from the results. It finishes one branch before it starts another, so few
 * intermediates are alive at once. Its stack is an array, as a chain may be of any length. */
#include "graph/order.h"

#include <stdlib.h>

typedef struct {
    enum { UNSEEN, OPEN, PLACED } state;
    int64_t next_input;
    const Vertex *reader; /* from which the search came */
} Visit;

typedef struct {
    const Vertex *vertices;
    Visit *visits; /* one for each */
    Order *order;
    size_t placed;
} Search;

static Visit *visit_of(const Search *search, const Vertex *vertex)
{
    return &search->visits[vertex - search->vertices];
}

static void place_with_sources(Search *search, const Vertex *vertex)
{
    if (visit_of(search, vertex)->state != UNSEEN) {
        return;
    }
    while (vertex) {
        Visit *visit = visit_of(search, vertex);
        visit->state = OPEN;
        if (visit->next_input == vertex->input_count) {
            visit->state = PLACED;
            search->order->vertices[search->placed++] = vertex;
            vertex = visit->reader;
            continue;
        }
        const Slot *source = vertex->inputs[visit->next_input++].source;
        Visit *next = source ? visit_of(search, source->vertex) : NULL;
        if (next && next->state == OPEN) {
            search->order->on_cycle = source->vertex;
        } else if (next && next->state == UNSEEN) {
            next->reader = vertex;
            vertex = source->vertex;
        }
    }
}

bool graph_sort(const char *function, const Graph *graph, Order *order)
{
    const Structure *structure = &graph->structure;
    const size_t count = structure->vertex_count;
    *order = (Order){.vertices = allocate_zeros(function, count, sizeof(Vertex *))};
    Search search = {.vertices = structure->vertices,
                     .visits =
                         order->vertices ? allocate_zeros(function, count, sizeof(Visit)) : NULL,
                     .order = order};
    if (!search.visits) {
        return false;
    }
    for (size_t i = 0; i < graph->result_count; i++) {
        place_with_sources(&search, graph->results[i]->vertex);
    }
    order->needed = search.placed;
    for (size_t i = 0; i < count; i++) {
        place_with_sources(&search, &structure->vertices[i]);
    }
    free(search.visits);
    return true;
}

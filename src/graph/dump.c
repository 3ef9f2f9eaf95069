/* aclgrphDumpGraph: a listing of the nodes in the order of a run, and the same graph for Graphviz.
 */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "graph/order.h"

#define FUNCTION "aclgrphDumpGraph"

/* Prints the item at `bytes`, and returns its size. */
static size_t print_item(FILE *file, int kind, const void *bytes)
{
    const int64_t *integers = bytes;
    switch (kind) {
    case ATTR_BOOL:
        fputs(*(const uint8_t *)bytes ? "true" : "false", file);
        return sizeof(uint8_t);
    case ATTR_INT:
        fprintf(file, "%" PRId64, *integers);
        return sizeof(int64_t);
    case ATTR_FLOAT:
        fprintf(file, "%g", *(const float *)bytes);
        return sizeof(float);
    case ATTR_STRING:
        fprintf(file, "\"%s\"", (const char *)bytes);
        return strlen(bytes) + 1;
    case ATTR_TYPE:
        fputs(phrase_dtype(*(const aclDataType *)bytes).text, file);
        return sizeof(int32_t);
    case ATTR_TENSOR: {
        const HostTensor *tensor = NULL;
        memcpy(&tensor, bytes, sizeof(HostTensor *));
        fputs(tensor ? phrase_desc(&tensor->desc).text : "none", file);
        return sizeof(HostTensor *);
    }
    default:
        fputs(phrase_ints(integers + 1, (size_t)integers[0]).text, file);
        return (size_t)(1 + integers[0]) * sizeof(int64_t);
    }
}

static void list_attribute(FILE *file, const Attr *attr)
{
    const bool is_list = attr->kind >= ATTR_LIST;
    fprintf(file, "    attr    %s = %s", attr->name, is_list ? "[" : "");
    for (size_t at = 0; at < attr->size && (is_list || at == 0);) {
        fputs(at ? ", " : "", file);
        at += print_item(file, attr->kind % ATTR_LIST, attr->value + at);
    }
    fputs(is_list ? "]\n" : "\n", file);
}

static void end_port(FILE *file, const Port *port)
{
    const Desc *desc = &port->declared;
    if (desc->shape.rank > 0 || desc->dtype != ACL_FLOAT || desc->format != ACL_FORMAT_ND) {
        fprintf(file, ", declared %s %s", phrase_desc(desc).text,
                phrase_format((aclFormat)desc->format).text);
    }
    fputc('\n', file);
}

static void print_slot(FILE *file, const Slot *slot)
{
    fprintf(file, "%s:%s", slot->vertex->node->name, phrase_port(slot->port).text);
}

static void list_vertex(FILE *file, const Vertex *vertex, bool needed)
{
    fprintf(file, "\n%s = %s%s\n", vertex->node->name, vertex->node->type,
            needed ? "" : "    (no result depends on it)");
    for (const Edge *edge = vertex->inputs; edge < vertex->inputs + vertex->input_count; edge++) {
        fprintf(file, "    input   %s %s", phrase_port(edge->port).text,
                edge->source ? "<- " : "is not connected");
        if (edge->source) {
            print_slot(file, edge->source);
        }
        end_port(file, edge->port);
    }
    for (const Attr *attr = vertex->node->attributes; attr; attr = attr->next) {
        list_attribute(file, attr);
    }
    for (int64_t i = 0; i < vertex->output_count; i++) {
        fprintf(file, "    output  %s", phrase_port(vertex->outputs[i].port).text);
        end_port(file, vertex->outputs[i].port);
    }
}

static void write_listing(FILE *file, const Graph *graph, const Order *order)
{
    fprintf(file, "graph %s\n", graph->name);
    for (size_t i = 0; i < graph->structure.vertex_count; i++) {
        list_vertex(file, order->vertices[i], i < order->needed);
    }
    fputc('\n', file);
    for (size_t i = 0; i < graph->result_count; i++) {
        fprintf(file, "outputs[%zu] <- ", i);
        print_slot(file, graph->results[i]);
        fputc('\n', file);
    }
}

/* For the inside of a quoted string of Graphviz's. */
static void print_escaped(FILE *file, const char *text)
{
    for (; *text; text++) {
        fprintf(file, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    }
}

static void draw_edge(FILE *file, const Graph *graph, const Slot *from, Phrase to,
                      const Port *input)
{
    fprintf(file, "    n%td -> %s [label=\"", from->vertex - graph->structure.vertices, to.text);
    print_escaped(file, phrase_port(from->port).text);
    print_escaped(file, input ? phrase(" to %s", phrase_port(input).text).text : "");
    fputs("\"];\n", file);
}

static void write_graphviz(FILE *file, const Graph *graph, const Order *order)
{
    fputs("digraph \"", file);
    print_escaped(file, graph->name);
    fputs("\" {\n    node [shape=box];\n", file);
    for (size_t i = 0; i < graph->structure.vertex_count; i++) {
        const Vertex *vertex = order->vertices[i];
        const Phrase id = phrase("n%td", vertex - graph->structure.vertices);
        fprintf(file, "    %s [label=\"", id.text);
        print_escaped(file, vertex->node->name);
        fputs("\\n", file);
        print_escaped(file, vertex->node->type);
        fputs(i < order->needed ? "\"];\n" : "\", style=dashed];\n", file);
        for (const Edge *edge = vertex->inputs; edge < vertex->inputs + vertex->input_count;
             edge++) {
            if (edge->source) {
                draw_edge(file, graph, edge->source, id, edge->port);
            }
        }
    }
    for (size_t i = 0; i < graph->result_count; i++) {
        fprintf(file, "    r%zu [label=\"outputs[%zu]\", shape=oval];\n", i, i);
        draw_edge(file, graph, graph->results[i], phrase("r%zu", i), NULL);
    }
    fputs("}\n", file);
}

typedef void Writer(FILE *file, const Graph *graph, const Order *order);

/* The file gets its name only once it is whole. */
static bool write_file(const char *stem, const char *extension, Writer *write, const Graph *graph,
                       const Order *order)
{
    char path[PATH_MAX + 8];
    char partial[PATH_MAX + 32];
    snprintf(path, sizeof path, "%s.%s", stem, extension);
    snprintf(partial, sizeof partial, "%s.%d.part", path, (int)gettid());
    FILE *file = fopen(partial, "we");
    bool written = file != NULL;
    if (file) {
        write(file, graph, order);
        written = !ferror(file);
        written = fclose(file) == 0 && written && rename(partial, path) == 0;
    }
    if (!written) {
        fail(GE_FAILED, FUNCTION, "cannot write %.500s: %s", path, strerror(errno));
        remove(partial);
    }
    return written;
}

/* DIRECTORY/SUFFIX gives DIRECTORY/ge_proto_GRAPH_SUFFIX, in PATH_MAX bytes. */
static bool find_stem(const Graph *graph, const char *file, size_t length, char *stem)
{
    if (!file || strlen(file) != length) {
        return !fail(GE_PARAM_INVALID, FUNCTION, "file must be a string of the given length, %zu",
                     length);
    }
    const char *slash = strrchr(file, '/');
    const char *suffix = slash ? slash + 1 : file;
    if (!*suffix) {
        return !fail(GE_PARAM_INVALID, FUNCTION, "file is \"%.500s\", but must end in a name",
                     file);
    }
    const int directory_length = (int)min64(suffix - file, PATH_MAX);
    struct stat status;
    snprintf(stem, PATH_MAX, "%.*s.", directory_length, file);
    if (stat(stem, &status) != 0) {
        return !fail(GE_PARAM_INVALID, FUNCTION, "the directory of \"%.500s\": %s", file,
                     strerror(errno));
    }
    Phrase name = phrase("%.64s", graph->name);
    for (char *letter = name.text; *letter; letter++) {
        *letter = isalnum((unsigned char)*letter) ? *letter : '_';
    }
    return snprintf(stem, PATH_MAX, "%.*sge_proto_%s_%s", directory_length, file, name.text,
                    suffix) < PATH_MAX ||
           !fail(GE_PARAM_INVALID, FUNCTION, "file is too long for a path");
}

uint32_t aclnnLitePrivateGraphDump(const Graph *graph, const char *file, size_t length)
{
    char stem[PATH_MAX];
    if (!graph_check_valid(FUNCTION, graph) || !find_stem(graph, file, length, stem)) {
        return GE_PARAM_INVALID;
    }
    Order order;
    const bool written = graph_sort(FUNCTION, graph, &order) &&
                         write_file(stem, "txt", write_listing, graph, &order) &&
                         write_file(stem, "dot", write_graphviz, graph, &order);
    free(order.vertices);
    return (uint32_t)(written ? 0 : GE_FAILED);
}

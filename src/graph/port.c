/* Giving nodes their ports, finding them, and connecting them. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/lock.h"
#include "graph/node.h"

enum { MAX_MEMBERS = 1 << 16 };

static const char *const side_nouns[] = {[INPUTS] = "input", [OUTPUTS] = "output"};

Phrase phrase_choice(PortChoice choice)
{
    Phrase text = phrase("%s", choice.name ? choice.name : "");
    if (choice.index >= 0) {
        phrase_append(&text, "%" PRId64, choice.index);
    }
    return text;
}

Phrase phrase_port(const Port *port)
{
    return phrase_choice((PortChoice){port->name, port->member});
}

/* Which of the ports under the name of `first` is meant, or NO_PORT. A member is also known by a
 * name such as "x0". */
static int64_t match_member(const Port *first, PortChoice choice)
{
    const size_t length = strlen(first->name);
    if (strncmp(choice.name, first->name, length) != 0) {
        return NO_PORT;
    }
    const char *rest = choice.name + length;
    if (first->member == NOT_DYNAMIC) {
        return !*rest && choice.index < 0 ? 0 : NO_PORT;
    }
    int64_t member = choice.index;
    if (member < 0 && isdigit((unsigned char)*rest)) {
        char *end = NULL;
        member = strtoll(rest, &end, 10);
        rest = end;
    }
    return !*rest && member < first->members ? member : NO_PORT;
}

int64_t node_find_port(const Node *node, int side, PortChoice choice)
{
    const int64_t count = node->port_counts[side];
    if (!choice.name && choice.index < 0) {
        return count == 1 ? 0 : NO_PORT;
    }
    if (!choice.name) {
        return choice.index < count ? choice.index : NO_PORT;
    }
    for (int64_t first = 0; first < count; first += node->ports[side][first]->members) {
        const int64_t member = match_member(node->ports[side][first], choice);
        if (member != NO_PORT) {
            return first + member;
        }
    }
    return NO_PORT;
}

/* "x1, x2", or for a dynamic port "x0 to x9" */
static Phrase phrase_ports(const Node *node, int side)
{
    Port *const *ports = node->ports[side];
    Phrase text = phrase("%s", node->port_counts[side] ? "" : "none");
    for (int64_t i = 0; i < node->port_counts[side]; i += ports[i]->members) {
        phrase_append(&text, "%s%s", i ? ", " : "", phrase_port(ports[i]).text);
        if (ports[i]->members > 1) {
            phrase_append(&text, " to %s", phrase_port(ports[i + ports[i]->members - 1]).text);
        }
    }
    return text;
}

static Port *require_port(const char *function, const Node *node, int side, PortChoice choice)
{
    const int64_t position = node_find_port(node, side, choice);
    if (position != NO_PORT) {
        return node->ports[side][position];
    }
    const Phrase wanted = choice.name || choice.index >= 0
                              ? phrase("%s %s", side_nouns[side], phrase_choice(choice).text)
                              : phrase("single %s to take by default", side_nouns[side]);
    fail(GE_FAILED, function, "%s has no %s; it has %s", phrase_node(node).text, wanted.text,
         phrase_ports(node, side).text);
    return NULL;
}

/* Appends all of them or none. */
static bool append_ports(Node *node, int side, const char *name, int64_t members, int64_t count)
{
    const int64_t old_count = node->port_counts[side];
    Port **ports = realloc(node->ports[side], (size_t)(old_count + count) * sizeof(Port *));
    if (!ports) {
        return false;
    }
    node->ports[side] = ports;
    for (int64_t i = 0; i < count; i++) {
        Port *port = ports[old_count + i] = malloc(sizeof *port + strlen(name) + 1);
        if (!port) {
            while (i > 0) {
                free(ports[old_count + --i]);
            }
            return false;
        }
        *port = (Port){.node = node,
                       .member = members == NOT_DYNAMIC ? NOT_DYNAMIC : i,
                       .members = count,
                       .declared = DEFAULT_DESC};
        memcpy(port->name, name, strlen(name) + 1);
    }
    node->port_counts[side] += count;
    return true;
}

static void reverse(Port **ports, int64_t count)
{
    for (int64_t i = 0; i < count / 2; i++) {
        Port *port = ports[i];
        ports[i] = ports[count - 1 - i];
        ports[count - 1 - i] = port;
    }
}

static bool check_members(const char *function, const Node *node, int side, const char *name,
                          int64_t members)
{
    if (members > MAX_MEMBERS) {
        return refuse(function, "%s: %s would have %" PRId64 " members, but may have %d",
                      phrase_node(node).text, name, members, MAX_MEMBERS);
    }
    return node_find_port(node, side, (PortChoice){name, 0}) == NO_PORT ||
           refuse(function, "%s: %s has its members already", phrase_node(node).text, name);
}

void aclnnLitePrivateNodeAddPort(NodeHolder *node, aclnnLitePrivateSide side, const char *name,
                                 int64_t members, bool at_end)
{
    const Phrase function = phrase("create_dynamic_%s", side_nouns[side]);
    Node *target = node_of(node);
    const int64_t count = members == NOT_DYNAMIC ? 1 : members;
    if (!target || count == 0 || !check_members(function.text, target, side, name, members)) {
        return;
    }
    if (!append_ports(target, side, name, members, count)) {
        note_lost_change(members == NOT_DYNAMIC ? target->type : function.text, target);
    } else if (!at_end) {
        /* Three reversals rotate the new ports to the front. */
        Port **ports = target->ports[side];
        reverse(ports, target->port_counts[side]);
        reverse(ports, count);
        reverse(ports + count, target->port_counts[side] - count);
    }
}

size_t aclnnLitePrivateNodePortCount(const NodeHolder *node, aclnnLitePrivateSide side)
{
    return node_of(node) ? (size_t)node->node->port_counts[side] : 0;
}

static void link_ports(Port *input, Port *output)
{
    if (input->source) {
        *input->reader_link = input->next_reader;
        if (input->next_reader) {
            input->next_reader->reader_link = input->reader_link;
        }
    }
    if (output->first_reader) {
        output->first_reader->reader_link = &input->next_reader;
    }
    input->reader_link = &output->first_reader;
    input->source = output;
    input->next_reader = output->first_reader;
    output->first_reader = input;
    input->declared.shape = output->declared.shape;
    input->declared.dtype = output->declared.dtype;
}

static bool is_damaged(const NodeHolder *holder)
{
    return node_was_lost(holder) || (node_of(holder) && holder->node->incomplete);
}

void aclnnLitePrivateNodeConnect(NodeHolder *node, PortChoice input, NodeHolder *source,
                                 PortChoice output)
{
    const char *function = "SetInput";
    Node *to = require_node(function, "this", node);
    Node *from = require_node(function, "the source", source);
    Port *reader = to ? require_port(function, to, INPUTS, input) : NULL;
    Port *written = from ? require_port(function, from, OUTPUTS, output) : NULL;
    if (reader && written) {
        lock(LOCK_GRAPH);
        link_ports(reader, written);
        merge_clusters(to, from);
        unlock(LOCK_GRAPH);
    } else if (is_damaged(node) || is_damaged(source)) {
        /* Without this edge, either end might run in a smaller graph than was meant. */
        if (to) {
            note_lost_change(function, to);
        }
        if (from) {
            note_lost_change(function, from);
        }
    }
}

const Desc *aclnnLitePrivateNodeDesc(const NodeHolder *node, aclnnLitePrivateSide side,
                                     PortChoice port)
{
    const int64_t position = node_of(node) ? node_find_port(node->node, side, port) : NO_PORT;
    return position == NO_PORT ? NULL : &node->node->ports[side][position]->declared;
}

bool aclnnLitePrivateNodeSetDesc(NodeHolder *node, aclnnLitePrivateSide side, PortChoice port,
                                 const Desc *desc)
{
    const char *function = side == ACLNN_LITE_INPUTS ? "UpdateInputDesc" : "UpdateOutputDesc";
    Port *found = require_node(function, "this", node)
                      ? require_port(function, node->node, side, port)
                      : NULL;
    if (!found) {
        return false;
    }
    found->declared = *desc;
    for (Port *reader = found->first_reader; reader; reader = reader->next_reader) {
        reader->declared = *desc;
    }
    return true;
}

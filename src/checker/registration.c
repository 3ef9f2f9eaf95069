/* The host ranges that the program has registered for the device to use. They may overlap, so they
 * are in an interval tree: a treap by start, whose nodes know the furthest end below them. */
#include "checker/registration.h"

#include <stdlib.h>

#include "base/lock.h"

enum { LOWER, HIGHER };

/* All registrations of one address. Unregistering does not say which of them ends, so the largest
 * size applies until all have ended. */
typedef struct Registration {
    Region region;
    size_t count;
    Trace made_at;
    struct Registration *children[2];
    const struct Registration *furthest; /* of this and those below it */
} Registration;

static Registration *root;
static PendingUses uses;

/* As good as random, which keeps the tree shallow. */
static uint64_t priority(const Registration *node)
{
    uint64_t bits = node->region.begin * 0x9E3779B97F4A7C15U;
    return (bits ^ bits >> 32) * 0x9E3779B97F4A7C15U;
}

static const Registration *further(const Registration *a, const Registration *b)
{
    return !a || (b && b->region.end > a->region.end) ? b : a;
}

static const Registration *furthest_of(const Registration *tree)
{
    return tree ? tree->furthest : NULL;
}

static Registration *updated(Registration *node)
{
    node->furthest = further(
        node, further(furthest_of(node->children[LOWER]), furthest_of(node->children[HIGHER])));
    return node;
}

/* Every start in `low` is below every start in `high`. */
static Registration *join(Registration *low, Registration *high)
{
    if (!low || !high) {
        return low ? low : high;
    }
    if (priority(low) > priority(high)) {
        low->children[HIGHER] = join(low->children[HIGHER], high);
        return updated(low);
    }
    high->children[LOWER] = join(low, high->children[LOWER]);
    return updated(high);
}

/* A tree in three parts, around the node that starts at some address. */
typedef struct {
    Registration *sides[2];
    Registration *match; /* without children; null if there is none */
} Parts;

static Parts split(Registration *tree, uintptr_t address)
{
    if (!tree) {
        return (Parts){0};
    }
    if (tree->region.begin == address) {
        const Parts parts = {{tree->children[LOWER], tree->children[HIGHER]}, tree};
        tree->children[LOWER] = tree->children[HIGHER] = NULL;
        return parts;
    }
    const int side = address > tree->region.begin ? HIGHER : LOWER;
    Parts parts = split(tree->children[side], address);
    tree->children[side] = parts.sides[!side];
    parts.sides[!side] = updated(tree);
    return parts;
}

static Registration *rejoin(Parts parts)
{
    Registration *match = parts.match ? updated(parts.match) : NULL;
    return join(join(parts.sides[LOWER], match), parts.sides[HIGHER]);
}

/* Of the ranges that hold the address, the one that reaches furthest. */
static const Registration *find_around(uintptr_t address)
{
    const Registration *best = NULL;
    for (const Registration *node = root; node;) {
        const bool starts_before = node->region.begin <= address;
        if (starts_before) {
            best = further(best, further(node, furthest_of(node->children[LOWER])));
        }
        node = node->children[starts_before ? HIGHER : LOWER];
    }
    return best && address < best->region.end ? best : NULL;
}

size_t registration_room(Region wanted)
{
    uintptr_t end = wanted.begin;
    for (const Registration *entry = find_around(end); entry && end < wanted.end;
         entry = find_around(end)) {
        end = entry->region.end;
    }
    return region_size(region_common(wanted, (Region){wanted.begin, end}));
}

PendingUses *registration_pending_uses(void)
{
    return &uses;
}

void finding_note_registration(Finding *finding, uintptr_t address)
{
    const Registration *entry = find_around(address);
    if (entry) {
        finding_note(
            finding,
            phrase("The range of %zu bytes was registered here", region_size(entry->region)),
            &entry->made_at);
    }
}

bool checker_register(void *data, size_t size)
{
    Trace trace = trace_here();
    lock(LOCK_CHECKER);
    Parts parts = split(root, (uintptr_t)data);
    Registration *entry = parts.match ? parts.match : (parts.match = calloc(1, sizeof *entry));
    if (entry && (entry->count++ == 0 || size > region_size(entry->region))) {
        entry->region = region_at(data, size);
        entry->made_at = trace;
    }
    root = rejoin(parts);
    unlock(LOCK_CHECKER);
    return entry != NULL;
}

/* Unregistered memory may be reused for anything, so its old uses must not be reported as races. */
static bool is_no_longer_registered(const Use *use, const void *context)
{
    const Region *ended = context;
    Region span = use->footprint.span;
    return regions_overlap(span, *ended) && registration_room(span) < region_size(span);
}

bool checker_unregister(const void *data)
{
    lock(LOCK_CHECKER);
    Parts parts = split(root, (uintptr_t)data);
    Registration *entry = parts.match;
    const bool found = entry != NULL;
    const bool ends = found && --entry->count == 0;
    parts.match = ends ? NULL : entry;
    root = rejoin(parts);
    if (ends) {
        pending_uses_drop(&uses, is_no_longer_registered, &entry->region);
        free(entry);
    }
    unlock(LOCK_CHECKER);
    return found;
}

bool checker_is_registered(const void *address)
{
    lock(LOCK_CHECKER);
    const bool registered = find_around((uintptr_t)address) != NULL;
    unlock(LOCK_CHECKER);
    return registered;
}

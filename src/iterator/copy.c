/* The iterator over two views, with block_copy as its work. */
#include "iterator/copy.h"

void copy_init(Copy *copy, const View *to, const View *from, Isa isa)
{
    copy->isa = isa;
    iterator_init(&copy->iterator, (const View *[]){to, from}, copy->strides, 2);
    if (to->dtype == from->dtype) {
        iterator_use_whole_tiles(&copy->iterator);
    }
}

int64_t copy_scratch_bytes(const Copy *copy)
{
    const bool casts = copy->strides[0].dtype != copy->strides[1].dtype;
    return casts ? BLOCK_COPY_BUFFERS * iterator_buffer_bytes(&copy->iterator) : 0;
}

static void copy_block(const void *context, const Position *position, void *scratch)
{
    const CopyJob *job = context;
    const Copy *copy = job->copy;
    const Block to = iterator_block(&copy->iterator, &copy->strides[0], job->to, position);
    const Block from =
        iterator_block(&copy->iterator, &copy->strides[1], (void *)job->from, position);
    block_copy(&to, &from, copy->isa, scratch);
}

void copy_item(const void *job, int64_t item, void *scratch)
{
    iterator_visit(&((const CopyJob *)job)->copy->iterator, item, copy_block, job, scratch);
}

/* Formats the trace of a launch. */
#include "executor/launch_log.h"

#include <inttypes.h>
#include <stdio.h>

void launch_log(const Executor *executor, int64_t nanoseconds)
{
    flockfile(stderr);
    fprintf(stderr, "aclnn_lite: trace: %s:", executor->op->name);
    const char *separator = "";
    for (const Operand *operand = executor->operands; operand; operand = operand->next) {
        if (operand->tensor && operand->present) {
            fprintf(stderr, "%s %s %s%s%s", separator, operand->name,
                    phrase_dtype(operand->view.dtype).text, phrase_shape(&operand->view).text,
                    operand->staged ? " (staged)" : "");
            separator = ",";
        }
    }
    fprintf(stderr, "; kernel %s, tasks %d, workspace %" PRId64 " bytes, %.1f us\n",
            isa_name(executor->isa), executor->tasks, executor->workspace_size,
            (double)nanoseconds / 1e3);
    funlockfile(stderr);
}

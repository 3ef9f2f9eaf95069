/* The step that solves triangular systems. */
#pragma once

#include "executor/call.h"

/* Solves `lower` x = b. Only the lower triangle is read, and with `unit` not its diagonal. The
 * batch axes broadcast to those of x. Nothing is empty. False for a null operand. */
bool schedule_substitution(Call *call, Operand *x, Operand *lower, Operand *b, bool unit);

/* The end of phase 1: which operands are staged, how many tasks run, and where each thing lies in
 * the workspace. Offsets count from the workspace's first cache line boundary. */
#pragma once

#include "executor/call.h"

bool workspace_lay_out(Call *call);

/* The part of phase 2 that computes. */
#pragma once

#include "executor/frame.h"

/* After frame_place. */
void frame_execute(const Frame *frame);

/* The same, without a line in the log. */
void frame_run_steps(const Frame *frame);

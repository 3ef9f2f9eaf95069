/* The part of phase 2 that computes. */
#pragma once

#include "executor/frame.h"

/* After frame_place. */
void frame_execute(const Frame *frame);

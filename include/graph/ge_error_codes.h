// The older name of error_codes.h.
#include "error_codes.h"

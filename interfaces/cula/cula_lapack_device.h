/* A name under which CULA programs include cula.h. */
#include "cula.h"

"""A pytest plug-in that runs a whole suite under hyla.accelerate(), with no size limit."""

import hyla

hyla.accelerate(min_order=0)

/* What the writer and the reader of our folded stacks agree on. */
#pragma once

#define FOLDED_RESERVED ";"

/* The format has no header, and some of its readers refuse a comment. So the unit, and how it was sampled,
 * are the frames of a stack that costs nothing: "{main};{Metric: Time_(10ns)};{Samples: 12} 0". */
#define FOLDED_METRIC "{Metric: "

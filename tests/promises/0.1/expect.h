// For the C and C++ programs here, which stop at the first thing that is not so.
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define EXPECT(claim) \
  ((claim) ? (void)0  \
           : (fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #claim), abort()))

#define EXPECT_NEAR(a, b) EXPECT(fabs((double)(a) - (double)(b)) < 1e-3)

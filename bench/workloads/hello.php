<?php

// The least that a request can do, so that a profiler's fixed costs are all that is left.
echo "Hello, world\n";

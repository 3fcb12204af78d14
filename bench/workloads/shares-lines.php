<?php

// Two lines of one function whose work is 10:1.
// Prints the numbers of the two lines, and the first one's true share.
// phpcs:ignoreFile -- each loop must lie on one line.
function alternate(): array
{
    [$x, $firstNs, $secondNs] = [1, 0, 0];
    for ($end = hrtime(true) + 2e9; ($t0 = hrtime(true)) < $end;) {
        for ($i = 0; $i < 50000; $i++) $x = ($x * 31 + 7) % 1009;
        $t1 = hrtime(true);
        for ($i = 0; $i < 5000; $i++) $x = ($x * 31 + 7) % 1009;
        $secondNs += hrtime(true) - $t1;
        $firstNs += $t1 - $t0;
    }
    return [__LINE__ - 6, __LINE__ - 4, $firstNs / ($firstNs + $secondNs), $x];
}
echo json_encode(alternate()), "\n";

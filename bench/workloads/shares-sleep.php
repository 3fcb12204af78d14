<?php

// Work against sleep.
// Prints the numbers of the two lines, and the first one's true share.
function work(int $x): int
{
    for ($i = 0; $i < 3000000; $i++) {
        $x = ($x * 31 + 7) % 1009;
    }
    return $x;
}
function alternate(): array
{
    [$x, $firstNs, $secondNs] = [1, 0, 0];
    for ($end = hrtime(true) + 2e9; ($t0 = hrtime(true)) < $end;) {
        $x = work($x);
        $t1 = hrtime(true);
        usleep(20000);
        $secondNs += hrtime(true) - $t1;
        $firstNs += $t1 - $t0;
    }
    return [__LINE__ - 6, __LINE__ - 4, $firstNs / ($firstNs + $secondNs), $x];
}
echo json_encode(alternate()), "\n";

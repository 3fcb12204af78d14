<?php

// Runs the including file's chatty(), then a phase without calls, and prints chatty's share of the time.

function quiet(): int
{
    $x = 1;
    for ($i = 0; $i < 5000000; $i++) {
        $x = ($x * 31 + 7) % 1009;
    }
    return $x;
}

$t0 = hrtime(true);
chatty();
$t1 = hrtime(true);
quiet();
$t2 = hrtime(true);
printf("%.1f\n", 100 * ($t1 - $t0) / ($t2 - $t0));

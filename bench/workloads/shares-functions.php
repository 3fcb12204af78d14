<?php

// Two functions whose work is 3:1.
// Prints the numbers of the two lines, and the first one's true share.
function heavy(int $x): int
{
    for ($i = 0; $i < 30000; $i++) {
        $x = ($x * 31 + 7) % 1009;
    }
    return $x;
}
function light(int $x): int
{
    for ($i = 0; $i < 10000; $i++) {
        $x = ($x * 31 + 7) % 1009;
    }
    return $x;
}
function alternate(): array
{
    [$x, $firstNs, $secondNs] = [1, 0, 0];
    for ($end = hrtime(true) + 2e9; ($t0 = hrtime(true)) < $end;) {
        $x = heavy($x);
        $t1 = hrtime(true);
        $x = light($x);
        $secondNs += hrtime(true) - $t1;
        $firstNs += $t1 - $t0;
    }
    return [__LINE__ - 6, __LINE__ - 4, $firstNs / ($firstNs + $secondNs), $x];
}
echo json_encode(alternate()), "\n";

<?php

// As distortion.php, where the tiny calls are to a closure.

function chatty(): int
{
    $factor = 31;
    $step = fn (int $x): int => ($x * $factor + 7) % 1009;
    $x = 1;
    for ($i = 0; $i < 2000000; $i++) {
        $x = $step($x);
    }
    return $x;
}

require __DIR__ . '/shared/chatty-share.php';

<?php

// As distortion.php, where the tiny calls are resumptions of a generator.

function steps(int $count): Generator
{
    for ($x = 1; $count > 0; $count--) {
        yield $x = ($x * 31 + 7) % 1009;
    }
}

function chatty(): int
{
    $x = 0;
    foreach (steps(2000000) as $step) {
        $x ^= $step;
    }
    return $x;
}

require __DIR__ . '/shared/chatty-share.php';

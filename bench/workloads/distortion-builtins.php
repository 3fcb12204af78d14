<?php

// As distortion.php, where the tiny calls are to a built-in function.

function chatty(): int
{
    $x = 1;
    for ($i = 0; $i < 2000000; $i++) {
        // Each argument depends on the last result, so the optimizer can neither fold nor drop the call.
        $x = abs($x * 31 - 7000) % 1009;
    }
    return $x;
}

require __DIR__ . '/shared/chatty-share.php';

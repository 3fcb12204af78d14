<?php

// As distortion.php, where the tiny calls are to methods.

final class Sequence
{
    private int $x = 1;

    public function next(): int
    {
        return $this->x = ($this->x * 31 + 7) % 1009;
    }
}

function chatty(): int
{
    $sequence = new Sequence();
    $x = 1;
    for ($i = 0; $i < 2000000; $i++) {
        $x = $sequence->next();
    }
    return $x;
}

require __DIR__ . '/shared/chatty-share.php';

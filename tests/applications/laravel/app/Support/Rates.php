<?php

namespace App\Support;

class Rates
{
    public function current(): float
    {
        $rate = 1.25;
        usleep(60000);

        return $rate;
    }
}

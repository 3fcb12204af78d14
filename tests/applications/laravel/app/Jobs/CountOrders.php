<?php

namespace App\Jobs;

use App\Models\Order;
use Illuminate\Contracts\Queue\ShouldQueue;

final class CountOrders implements ShouldQueue
{
    public function handle(): void
    {
        echo Order::count(), " orders\n";
    }
}

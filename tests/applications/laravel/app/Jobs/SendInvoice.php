<?php

namespace App\Jobs;

use App\Models\Order;
use Illuminate\Contracts\Queue\ShouldQueue;

final class SendInvoice implements ShouldQueue
{
    public function __construct(private readonly int $order)
    {
    }

    public function handle(): void
    {
        printf("Invoice over %d\n", Order::findOrFail($this->order)->cents);
    }
}

<?php

namespace App\Http\Controllers;

use App\Models\Order;
use App\Support\Rates;
use Illuminate\Contracts\View\View;
use Illuminate\Routing\Controller;

/** It has two faults: a query for each order, and a slow helper. */
class OrderController extends Controller
{
    public function index(Rates $rates): View
    {
        $rows = [];
        foreach (Order::all() as $order) {
            $name = $order->customer->name;
            $rows[] = ['name' => $name, 'cents' => $order->cents];
        }
        $rate = $rates->current();

        return view('orders', ['rows' => $rows, 'rate' => $rate]);
    }

    public function export(): string
    {
        return 'a-token-in-code-that-never-runs';
    }
}

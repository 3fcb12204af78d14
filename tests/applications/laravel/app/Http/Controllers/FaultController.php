<?php

namespace App\Http\Controllers;

use App\Models\Order;
use Illuminate\Http\Request;
use Illuminate\Routing\Controller;
use Planted\Faults;

/** The customers' page, slowed in the way that ?fault= names. The test puts Faults.php in app/. */
class FaultController extends Controller
{
    public function __invoke(Request $request, CustomerController $page): mixed
    {
        $fault = $request->query('fault');
        if ($fault === 'queryInLoop') {
            foreach (Order::crossJoin('customers')->select('orders.*')->limit(1000)->get() as $order) {
                $order->customer->name; // queryInLoop
            }
        } elseif ($fault === 'slowQuery') {
            $triples = "orders a, orders b, orders c, (SELECT 1 UNION SELECT 2) WHERE a.cents + b.cents + c.cents > ?";
            Order::whereRaw("id < (SELECT COUNT(*) FROM $triples)", [0])->first(); // slowQuery
        } elseif ($fault) {
            require app_path('Faults.php');
            (new Faults($request->query('host'), 'file_get_contents'))->$fault();
        }

        return $page->index();
    }
}

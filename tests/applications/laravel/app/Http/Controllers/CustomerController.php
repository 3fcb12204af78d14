<?php

namespace App\Http\Controllers;

use App\Models\Customer;
use App\Models\Order;
use Illuminate\Contracts\View\View;
use Illuminate\Http\JsonResponse;
use Illuminate\Http\Request;
use Illuminate\Routing\Controller;

/** Pages with no fault. */
class CustomerController extends Controller
{
    public function index(): View
    {
        $rows = Order::with('customer')->get()
            ->map(fn (Order $order) => ['name' => $order->customer->name, 'cents' => $order->cents]);

        return view('orders', ['rows' => $rows, 'rate' => 1]);
    }

    public function show(Customer $customer): JsonResponse
    {
        return response()->json(['customer' => $customer, 'orders' => Order::whereBelongsTo($customer)->get()]);
    }

    public function search(Request $request): JsonResponse
    {
        $query = $request->validate(['name' => 'required|string|max:40']);

        return response()->json(Customer::where('name', 'like', "%$query[name]%")->limit(50)->get());
    }
}

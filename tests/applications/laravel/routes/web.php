<?php

use App\Http\Controllers\CustomerController;
use App\Http\Controllers\FaultController;
use App\Http\Controllers\OrderController;
use Illuminate\Support\Facades\Route;

Route::get('/orders', [OrderController::class, 'index']);
Route::get('/customers', [CustomerController::class, 'index']);
Route::get('/customers/search', [CustomerController::class, 'search']);
Route::get('/customers/{customer}', [CustomerController::class, 'show']);
Route::get('/faults', FaultController::class);

<?php

return [
    'driver' => 'array',
    'lifetime' => 120,
    'expire_on_close' => false,
    'encrypt' => false,
    'lottery' => [0, 100],
    'cookie' => 'orders_session',
    'path' => '/',
    'domain' => null,
    'secure' => false,
];

<?php

spl_autoload_register(static function (string $class): void {
    if (str_starts_with($class, 'Support\\')) {
        require __DIR__ . '/' . substr($class, strlen('Support\\')) . '.inc';
    }
});

<?php

declare(strict_types=1);

namespace Bench;

/** The ways in which PHP can execute a program. */
enum Engine: string
{
    case Plain = 'plain';
    case Opcache = 'opcache';
    case Jit = 'jit';

    /** PHP code that prints the value of the case that is really in force. */
    public const PROBE = '$status = function_exists("opcache_get_status") ? opcache_get_status(false) : false;'
        . 'echo !$status ? "plain" : (empty($status["jit"]["on"]) ? "opcache" : "jit");';

    public function label(): string
    {
        return match ($this) {
            self::Plain => 'no opcache',
            self::Opcache => 'opcache',
            self::Jit => 'tracing JIT',
        };
    }

    /** @return list<string> */
    public function settings(Build $build): array
    {
        // By default opcache passes over files as new as those of a fresh checkout.
        $opcache = [
            ...$build->load('opcache', 'zend_extension'),
            'opcache.enable_cli=1',
            'opcache.file_update_protection=0',
        ];
        return match ($this) {
            self::Plain => [],
            self::Opcache => [...$opcache, 'opcache.jit=disable'],
            self::Jit => [...$opcache, 'opcache.jit=tracing', 'opcache.jit_buffer_size=64M'],
        };
    }
}

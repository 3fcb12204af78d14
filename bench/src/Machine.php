<?php

declare(strict_types=1);

namespace Bench;

/** Names the hardware, without which a timing cannot be compared. */
final class Machine
{
    public static function describe(): string
    {
        $cpuinfo = is_readable('/proc/cpuinfo') ? file_get_contents('/proc/cpuinfo') : '';
        return sprintf(
            '%s, %d logical cores, %s %s on %s.',
            preg_match('/^model name\s*: (.+)/m', $cpuinfo, $match) ? $match[1] : 'Unknown processor',
            Process::run(['getconf', '_NPROCESSORS_ONLN'])->output,
            php_uname('s'),
            php_uname('r'),
            php_uname('m'),
        );
    }
}

<?php

namespace Support;

/** The extensions for databases, caches and HTTP. Only the programs that need them pay for loading them. */
final class Clients
{
    public const MYSQL = ['mysqlnd', 'mysqli', 'pdo_mysql'];
    public const POSTGRESQL = ['pgsql', 'pdo_pgsql'];
    public const CURL = ['curl'];
    public const REDIS = ['igbinary', 'redis'];
    public const MEMCACHED = ['igbinary', 'msgpack', 'memcached'];

    /** @param list<string> $names */
    public static function skipUnlessAvailable(array $names): void
    {
        if (!getenv('PROFILER_TEST_CLIENTS')) {
            Skip::unlessExtensions(...$names);
        }
    }

    /**
     * @param list<string> $names in load order
     * @return list<string> the paths of those that this PHP has not loaded
     */
    public static function modules(array $names): array
    {
        $missing = array_filter($names, fn (string $name) => !extension_loaded($name));
        return array_map(fn (string $name) => getenv('PROFILER_TEST_CLIENTS') . "/$name.so", array_values($missing));
    }

    /** @param list<string> $names in load order */
    public static function loadInto(Script $script, array $names): Script
    {
        $arguments = array_map(fn (string $path) => "-dextension=$path", self::modules($names));
        return $script->arguments(...$arguments, ...["{$script->scratch->path}/main.php"]);
    }
}

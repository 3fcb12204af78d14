<?php

namespace Support;

/** Conditions for --SKIPIF-- sections. */
final class Skip
{
    public static function unless(bool $holds, string $need): void
    {
        if (!$holds) {
            exit("skip needs $need");
        }
    }

    public static function unlessProgram(string $name): void
    {
        self::unless((bool) shell_exec('command -v ' . escapeshellarg($name)), $name);
    }

    public static function unlessStrace(): void
    {
        self::unlessProgram('strace');
        self::unless(!getenv('SKIP_ASAN'), 'a build without sanitizers, which trace the process themselves');
    }

    public static function unlessExtensions(string ...$names): void
    {
        foreach ($names as $name) {
            self::unless(extension_loaded($name), "the $name extension");
        }
    }

    /** Older releases break FFI::new() under any observer, and the profiler writes a warning as they start. */
    public static function unlessSoundObservers(): void
    {
        self::unless(PHP_VERSION_ID >= (PHP_VERSION_ID < 80300 ? 80225 : 80313), 'a later release of this PHP');
    }

    public static function unlessCgi(): void
    {
        self::unless((bool) getenv('TEST_PHP_CGI_EXECUTABLE'), 'php-cgi');
    }

    public static function unlessLinux(): void
    {
        self::unless(PHP_OS === 'Linux', 'Linux');
    }

    public static function unlessPhpHeap(): void
    {
        self::unless(memory_get_usage() > 0, "PHP's own allocator");
    }
}

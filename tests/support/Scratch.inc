<?php

namespace Support;

/** A fresh folder that is removed when the test ends. */
final class Scratch
{
    public readonly string $path;

    public function __construct()
    {
        // Resolved, because PHP reports real paths and the temporary folder may be a link.
        $this->path = realpath(sys_get_temp_dir()) . '/profiler-test-' . bin2hex(random_bytes(6));
        mkdir($this->path);
        // Registered twice over, so that it runs after the shutdown functions that stop processes.
        register_shutdown_function(fn () => register_shutdown_function(self::remove(...), $this->path));
    }

    /** Returns the file's path. Missing folders are made. */
    public function write(string $name, string $contents): string
    {
        $this->folder(dirname($name));
        file_put_contents("$this->path/$name", $contents);
        return "$this->path/$name";
    }

    /** Returns the folder's path, making it if need be. */
    public function folder(string $name): string
    {
        if (!is_dir("$this->path/$name")) {
            mkdir("$this->path/$name", 0777, true);
        }
        return "$this->path/$name";
    }

    /** @return list<string> the sorted names in a folder, hidden ones included */
    public function list(string $folder): array
    {
        return self::entries("$this->path/$folder");
    }

    /** Makes the paths in a text relative, so that it is the same in every run. */
    public function strip(string $text): string
    {
        return str_replace(["$this->path/", $this->path], ['', '.'], $text);
    }

    private static function entries(string $path): array
    {
        return array_values(array_diff(scandir($path), ['.', '..']));
    }

    private static function remove(string $path): void
    {
        if (is_link($path) || !is_dir($path)) {
            unlink($path);
            return;
        }
        chmod($path, 0700);
        foreach (self::entries($path) as $name) {
            self::remove("$path/$name");
        }
        rmdir($path);
    }
}

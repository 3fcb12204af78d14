<?php

namespace Support;

/**
 * What a real web server serves: www/, a php.ini with opcache and the profiler, and out/ for the profiles.
 *
 * Under root the workers run as www-data, so whatever they write to is open to all.
 */
final class Site
{
    public const WORKER_USER = 'www-data';

    public readonly Scratch $scratch;
    public readonly string $root;

    /**
     * @param array<string, string> $files by their names in www/
     * @param array<string, string|int|null> $ini null leaves a setting out
     * @param list<string> $extensions names of PHP's own modules, or paths
     * @param ?string $root an application's folder, to be served instead of www/
     */
    public function __construct(
        array $files,
        private array $ini = [],
        private readonly array $extensions = [],
        ?string $root = null,
    ) {
        $this->scratch = new Scratch();
        $this->root = $root ?? $this->scratch->folder('www');
        foreach ($files as $name => $contents) {
            $this->scratch->write("www/$name", $contents);
        }
        chmod($this->scratch->write('errors.log', ''), 0666);
        $this->ini += [
            'extension' => getenv('PROFILER_TEST_EXTENSION'),
            'profiler.mode' => 'profile',
            'profiler.output_dir' => $this->writable('out'),
            'sys_temp_dir' => $this->writable('tmp'),
            'zend_extension' => 'opcache',
            'opcache.file_update_protection' => 0,
            'log_errors' => 1,
            'display_errors' => 0,
            'error_log' => "{$this->scratch->path}/errors.log",
        ];
    }

    /** Returns the path of a folder in which workers can write. */
    public function writable(string $name): string
    {
        chmod($path = $this->scratch->folder($name), 0777);
        return $path;
    }

    /** Returns the file's path. */
    public function writePhpIni(): string
    {
        $lines = array_map(fn (string $name) => "extension = $name\n", $this->extensions);
        foreach (array_filter($this->ini, fn ($value) => $value !== null) as $name => $value) {
            $lines[] = "$name = \"$value\"\n";
        }
        return $this->scratch->write('php.ini', implode($lines));
    }

    /** @return list<string> the sorted paths of a folder's files, hidden ones included */
    public function files(string $folder = 'out'): array
    {
        return array_map(fn (string $name) => "{$this->scratch->path}/$folder/$name", $this->scratch->list($folder));
    }

    /** Paths in the result are relative to the scratch folder. */
    public function profile(string $path): Profile
    {
        return Cachegrind::read($path, $this->scratch->strip(...));
    }

    /** PHP's error log, without its timestamps. */
    public function errors(): string
    {
        return preg_replace('/^\[.*?\] /m', '', $this->scratch->strip(Log::read("{$this->scratch->path}/errors.log")));
    }
}

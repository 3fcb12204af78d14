<?php

declare(strict_types=1);

namespace Bench;

/** The PHP under measurement and the extensions that exist for it, as bench/run found them. */
final class Build
{
    private function __construct(
        public readonly string $binary,
        public readonly string $cgiBinary,
        private readonly string $modulesFolder,
        public readonly string $extension,
        public readonly string $idleObserver,
        public readonly ?string $peersFolder,
    ) {
    }

    public static function fromEnvironment(): self
    {
        $required = static fn (string $name): string
            => getenv($name) ?: throw new \RuntimeException("$name is not set. Start the benchmarks with bench/run.");

        return new self(
            $required('BENCH_PHP'),
            $required('BENCH_CGI'),
            $required('BENCH_MODULES'),
            $required('BENCH_EXTENSION'),
            $required('BENCH_IDLE_OBSERVER'),
            getenv('BENCH_PEERS') ?: null,
        );
    }

    /** @return list<string> The setting that loads the module, or none if it is not a shared one. */
    public function load(string $module, string $directive = 'extension'): array
    {
        $file = "$this->modulesFolder/$module.so";
        return is_file($file) ? ["$directive=$file"] : [];
    }

    /**
     * @param list<string> $settings
     * @return list<string>
     */
    public function command(array $settings, bool $cgi = false): array
    {
        // Debian's libraries predate the newest PHP, and printing their deprecations would be measured too.
        $common = ['display_errors=stderr', 'error_reporting=' . (E_ALL & ~E_DEPRECATED)];
        $command = [$cgi ? $this->cgiBinary : $this->binary, '-n'];
        foreach ([...$common, ...$settings] as $setting) {
            array_push($command, '-d', $setting);
        }
        return $command;
    }

    public function describe(): string
    {
        $code = 'echo "PHP ", PHP_VERSION, PHP_ZTS ? " ZTS" : " NTS", PHP_DEBUG ? " debug" : "";';
        return Process::run([...$this->command([]), '-r', $code])->output
            . ' CLI, started with -n and only the modules that a workload needs.';
    }
}

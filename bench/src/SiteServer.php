<?php

declare(strict_types=1);

namespace Bench;

use Support\Laravel;
use Support\NginxFpm;
use Support\Scratch;
use Support\Site;
use Support\WebResponse;
use Support\WordPress;

/** nginx and one worker of PHP-FPM, which serve a site under one contender. PHP-FPM stops when this is dropped. */
final class SiteServer
{
    public readonly int $worker;

    private readonly ProfileFolder $folder;
    private readonly NginxFpm $server;
    private readonly int $master;
    /** Laravel calls fastcgi_finish_request(), and is profiled beyond that. */
    private readonly bool $respondsEarly;

    /** @param list<string> $settings These override the contender's own. */
    public function __construct(
        WordPress|Laravel $application,
        Build $build,
        Engine $engine,
        private readonly Contender $contender,
        array $settings = [],
    ) {
        $this->respondsEarly = $application instanceof Laravel;
        $this->folder = new ProfileFolder();
        if (posix_geteuid() === 0) {
            chown($this->folder->path, Site::WORKER_USER);
        }
        $this->server = new NginxFpm($application->site(self::ini([
            ...$engine->settings($build),
            // Otherwise one request in every two seconds would check each file, whoever's turn that is.
            'opcache.validate_timestamps=0',
            ...$contender->settings($build, $this->folder->path),
            ...$settings,
        ])));
        $this->worker = $this->server->workers()[0];
        $this->master = $this->server->php->master();
        self::exitOnInterruption();
        $this->requireSetUp($engine);
    }

    public function __destruct()
    {
        $this->server->php->stop();
        if ($map = $this->contender->perfMapOf($this->worker)) {
            unlink($map);
        }
    }

    /** Throws unless any profile is complete by the end of the response. */
    public function request(string $page): Request
    {
        $this->folder->clear();
        $usedNs = $this->processorNs();
        $startNs = hrtime(true);
        $response = $this->server->get($page);
        $wallSeconds = (hrtime(true) - $startNs) / 1e9;
        $bytesAtResponse = $this->writtenBytes();

        $this->waitForWorker();
        $processorSeconds = ($this->processorNs() - $usedNs) / 1e9;
        $this->requireSuccess($response);
        if (!$this->respondsEarly && $this->writtenBytes() !== $bytesAtResponse) {
            throw $this->failure('went on writing after the response');
        }
        $profile = $this->folder->profileOf($this->contender);
        return new Request($page, $response->body, $wallSeconds, $processorSeconds, $profile);
    }

    /** Runs PHP code as a page of the site. */
    public function evaluate(string $code): Request
    {
        $probe = "{$this->server->site->root}/probe.php";
        file_put_contents($probe, "<?php $code");
        try {
            return $this->request('/probe.php');
        } finally {
            unlink($probe);
        }
    }

    /** Without what the worker shares, such as opcache's memory. */
    public function privateBytes(): int
    {
        preg_match('/^RssAnon:\s*(\d+) kB/m', file_get_contents("/proc/$this->worker/status"), $match);
        return 1024 * (int) $match[1];
    }

    /** Ctrl-C does not reach the servers, and only an orderly exit stops them. Starting one resets the handlers. */
    private static function exitOnInterruption(): void
    {
        pcntl_async_signals(true);
        foreach ([SIGINT, SIGTERM, SIGHUP] as $signal) {
            pcntl_signal($signal, static fn (): never => exit(128 + $signal));
        }
    }

    /** Throws unless the worker has the contender's extension and the engine. PHP starts without either if it must. */
    private function requireSetUp(Engine $engine): void
    {
        $loaded = $this->contender->module() === null ? 'true' : "extension_loaded('{$this->contender->module()}')";
        // The pause gives a sampler something to record.
        $actual = $this->evaluate("$loaded or exit('no extension'); usleep(5000);" . Engine::PROBE)->body;
        $fallsBack = $engine === Engine::Jit && $this->contender->maySwitchJitOff();
        if ($actual !== $engine->value && !($fallsBack && $actual === Engine::Opcache->value)) {
            throw $this->failure("has '$actual' in place of '$engine->value'");
        }
    }

    /** Of all the worker's threads, as the scheduler counts it. It is up to date only while they sleep. */
    private function processorNs(): int
    {
        $files = glob("/proc/$this->worker/task/*/schedstat") ?: throw $this->failure('has no schedstat in /proc');
        return array_sum(array_map(static fn (string $file): int => (int) @file_get_contents($file), $files));
    }

    /**
     * @param list<string> $settings
     * @return array<string, ?string>
     */
    private static function ini(array $settings): array
    {
        // A Site loads our extension and opcache by default.
        $ini = ['extension' => null, 'zend_extension' => null, 'profiler.mode' => null, 'profiler.output_dir' => null];
        foreach ($settings as $setting) {
            [$name, $value] = explode('=', $setting, 2);
            $value = trim($value, '"');
            if ($name === 'auto_prepend_file') {
                // The worker's user may not be able to enter the checkout.
                $value = (new Scratch())->write(basename($value), file_get_contents($value));
            } elseif ($name === 'zend_extension' && isset($ini[$name])) {
                // A Site has one value for each name, and PHP takes this name in any case.
                $name = 'ZEND_EXTENSION';
            }
            $ini[$name] = $value;
        }
        return $ini;
    }

    private function requireSuccess(WebResponse $response): void
    {
        if ($response->status !== 200) {
            throw $this->failure("answered with status $response->status");
        }
        if ($this->contender === Contender::Native && $this->contender->perfMapOf($this->worker) === null) {
            throw $this->failure('wrote no map for perf');
        }
    }

    /**
     * A worker goes on after the response. It also sleeps while it waits for nginx to hang up, and on a futex while a
     * sampler stops its thread. Its wchan is 0 until it has left the processor.
     */
    private function waitForWorker(): void
    {
        $this->server->waitUntil(function (): bool {
            $hasHungUp = !array_diff(self::socketsOf($this->worker), self::socketsOf($this->master));
            $status = @file_get_contents("/proc/$this->worker/status") ?: throw $this->failure('lost its worker');
            return $hasHungUp && str_contains($status, "State:\tS")
                && !preg_match('/^0$|futex/', file_get_contents("/proc/$this->worker/wchan"));
        }, 'finishing the request');
    }

    /** @return array<string> */
    private static function socketsOf(int $pid): array
    {
        $targets = array_map(static fn (string $link): string => (string) @readlink($link), glob("/proc/$pid/fd/*"));
        return preg_grep('/^socket:/', $targets);
    }

    private function writtenBytes(): int
    {
        clearstatcache();
        return array_sum(array_map(filesize(...), glob("{$this->folder->path}/*")));
    }

    private function failure(string $what): \RuntimeException
    {
        $logs = $this->server->site->errors() . $this->server->log();
        return new \RuntimeException("The server for {$this->contender->label()} $what.\n$logs");
    }
}

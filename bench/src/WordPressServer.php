<?php

declare(strict_types=1);

namespace Bench;

use Support\NginxFpm;
use Support\WebResponse;
use Support\Scratch;
use Support\Site;
use Support\WordPress;

/** nginx and one worker of PHP-FPM, which serve WordPress under one contender. PHP-FPM stops when this is dropped. */
final class WordPressServer
{
    private readonly ProfileFolder $folder;
    private readonly NginxFpm $server;
    private readonly int $worker;

    public function __construct(
        WordPress $wordPress,
        Build $build,
        Engine $engine,
        private readonly Contender $contender,
    ) {
        $this->folder = new ProfileFolder();
        if (posix_geteuid() === 0) {
            chown($this->folder->path, Site::WORKER_USER);
        }
        $this->server = new NginxFpm(self::site($wordPress, [
            ...$engine->settings($build),
            // Otherwise one request in every two seconds would check each file, whoever's turn that is.
            'opcache.validate_timestamps=0',
            ...$contender->settings($build, $this->folder->path),
        ]));
        $this->worker = $this->server->workers()[0];
    }

    public function __destruct()
    {
        $this->server->php->stop();
        if ($map = $this->contender->perfMapOf($this->worker)) {
            unlink($map);
        }
    }

    /** Throws unless the worker has the contender's extension and the engine. PHP starts without either if it must. */
    public function requireSetUp(Engine $engine): void
    {
        $loaded = $this->contender->module() === null ? 'true' : "extension_loaded('{$this->contender->module()}')";
        $probe = "{$this->server->site->root}/probe.php";
        file_put_contents($probe, "<?php $loaded or exit('no extension');" . Engine::PROBE);
        $actual = $this->server->get('/probe.php')->body;
        unlink($probe);
        $this->waitForWorker();
        $this->folder->clear();

        $fallsBack = $engine === Engine::Jit && $this->contender->maySwitchJitOff();
        if ($actual !== $engine->value && !($fallsBack && $actual === Engine::Opcache->value)) {
            throw $this->failure("has '$actual' in place of '$engine->value'");
        }
    }

    /**
     * Gets the front page. Throws unless any profile is complete by the end of the response.
     *
     * @return array{body: string, seconds: float, profileBytes: int}
     */
    public function timeRequest(): array
    {
        $startNs = hrtime(true);
        $response = $this->server->get('/');
        $seconds = (hrtime(true) - $startNs) / 1e9;
        $bytesAtResponse = $this->writtenBytes();

        $this->waitForWorker();
        $this->requireSuccess($response);
        if ($this->writtenBytes() !== $bytesAtResponse) {
            throw $this->failure('went on writing after the response');
        }
        $this->folder->clear();
        return ['body' => $response->body, 'seconds' => $seconds, 'profileBytes' => $bytesAtResponse];
    }

    /** @param list<string> $settings */
    private static function site(WordPress $wordPress, array $settings): Site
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
        return $wordPress->site($ini);
    }

    private function requireSuccess(WebResponse $response): void
    {
        if ($response->status !== 200) {
            throw $this->failure("answered with status $response->status");
        }
        $this->folder->profileOf($this->contender);
        if ($this->contender === Contender::Native && $this->contender->perfMapOf($this->worker) === null) {
            throw $this->failure('wrote no map for perf');
        }
    }

    /** A worker frees the request's memory after the response, which must not slow the next contender. */
    private function waitForWorker(): void
    {
        $this->server->waitUntil(function (): bool {
            $status = @file_get_contents("/proc/$this->worker/status") ?: throw $this->failure('lost its worker');
            return str_contains($status, "State:\tS");
        }, 'finishing the request');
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

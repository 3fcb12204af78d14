<?php

namespace Support;

/** A child process. It runs in the background until wait(), and never outlives the test. */
final class Process
{
    /** Below the 60 s after which run-tests.php kills the test, so that the failure says what hung. */
    public const TIMEOUT_SECONDS = 45;

    private const SIGKILL = 9;
    private const SANITIZER_REPORT = '/(Address|Leak|Thread|UndefinedBehavior)Sanitizer|: runtime error: /';

    public readonly int $pid;

    /** @var resource */
    private $handle;
    /** @var resource */
    private $stdin;
    /** Files rather than pipes, so that a talkative child never blocks. */
    private string $streams;
    private float $deadline;
    private ?array $final = null;

    /**
     * @param list<string> $command
     * @param array<string, ?string> $env changes to the test's environment; null removes a variable
     */
    public function __construct(
        private readonly array $command,
        ?string $folder = null,
        array $env = [],
        float $timeoutSeconds = self::TIMEOUT_SECONDS,
    ) {
        $this->streams = (new Scratch())->path;
        $this->deadline = microtime(true) + $timeoutSeconds;
        self::restoreIgnoredSignals();
        $this->handle = proc_open(
            $command,
            [['pipe', 'r'], ['file', "$this->streams/stdout", 'a'], ['file', "$this->streams/stderr", 'a']],
            $pipes,
            $folder,
            array_filter($env + getenv(), fn (?string $value) => $value !== null),
        ) ?: throw new Failure("Cannot start $command[0]");
        $this->stdin = $pipes[0];
        $this->pid = $this->state()['pid'];
        register_shutdown_function($this->signal(...), self::SIGKILL);
    }

    /** What the process has printed so far. */
    public function stdout(): string
    {
        return file_get_contents("$this->streams/stdout");
    }

    public function stderr(): string
    {
        return Log::read("$this->streams/stderr");
    }

    public function send(string $input): void
    {
        fwrite($this->stdin, $input);
    }

    public function signal(int $signal): void
    {
        if ($this->state()['running']) {
            proc_terminate($this->handle, $signal);
        }
    }

    /** Fails if the process ends or times out before the condition holds. */
    public function waitUntil(callable $condition, string $what): void
    {
        $held = false;
        $this->poll(function () use ($condition, &$held): bool {
            return ($held = $condition()) || !$this->state()['running'];
        }, $what);
        if (!$held && !$condition()) {
            throw $this->failure("The process ended before $what");
        }
    }

    public function waitForOutput(string $text): void
    {
        $this->waitUntil(fn () => str_contains($this->stdout(), $text), "printing \"$text\"");
    }

    /** Waits until the process sleeps in a system call with no signal left to take. Needs Skip::unlessLinux(). */
    public function waitUntilBlocked(): void
    {
        $pattern = '/^State:\tS.*^SigPnd:\t0+\nShdPnd:\t0+$/ms';
        $this->waitUntil(fn () => preg_match($pattern, @file_get_contents("/proc/$this->pid/status")), 'blocking');
    }

    /** Leaves the input open, so that a process that is reading it cannot end for that reason. */
    public function waitForEnd(): void
    {
        $this->poll(fn () => !$this->state()['running'], 'ending');
    }

    /** Closes the input and waits for the end. Fails on a timeout or a sanitizer's report. */
    public function wait(): Outcome
    {
        if (is_resource($this->stdin)) {
            fclose($this->stdin);
        }
        $this->waitForEnd();
        if (preg_match(self::SANITIZER_REPORT, $this->stderr())) {
            throw $this->failure('A sanitizer reported an error');
        }
        $state = $this->state();
        return new Outcome(
            $this->pid,
            $this->stdout(),
            $this->stderr(),
            $state['signaled'] ? null : $state['exitcode'],
            $state['signaled'] ? $state['termsig'] : null,
        );
    }

    /** Background jobs ignore SIGINT and nohup ignores SIGHUP, which a child would inherit. */
    private static function restoreIgnoredSignals(): void
    {
        if (function_exists('pcntl_signal')) {
            pcntl_signal(SIGINT, SIG_DFL);
            pcntl_signal(SIGHUP, SIG_DFL);
        }
    }

    private function poll(callable $condition, string $what): void
    {
        while (!$condition()) {
            if (microtime(true) > $this->deadline) {
                $this->signal(self::SIGKILL);
                throw $this->failure("The process timed out before $what");
            }
            usleep(1000);
        }
    }

    private function state(): array
    {
        // Before PHP 8.3, proc_get_status() reports how a process ended only once.
        $state = $this->final ?? proc_get_status($this->handle);
        if (!$state['running']) {
            $this->final = $state;
        }
        return $state;
    }

    private function failure(string $message): Failure
    {
        $command = implode(' ', $this->command);
        return new Failure("$message: $command\nstdout:\n{$this->stdout()}\nstderr:\n{$this->stderr()}");
    }
}

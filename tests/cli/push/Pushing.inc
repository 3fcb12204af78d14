<?php

use Support\{Outcome, Process, Pyroscope};

require __DIR__ . '/../Tool.inc';

/** The folder runs/, a stand-in for Pyroscope, and the tool between them. */
final class Pushing
{
    public readonly Tool $tool;
    public readonly Pyroscope $server;

    private int $count = 0;
    /** The start of an interval, two or three minutes ago. */
    private int $second;

    public function __construct()
    {
        $this->tool = new Tool();
        $this->server = new Pyroscope();
        $this->second = intdiv(time(), 60) * 60 - 120;
        $this->tool->scratch->folder('runs');
    }

    /**
     * Writes a recording of 1 ms in one function. The Nth is runs/cachegrind.out.N.
     *
     * @param array<string, string> $notes
     */
    public function add(string $path = '/', string $function = 'work', int $seconds = 0, array $notes = []): void
    {
        $this->count++;
        $notes += ['Mode' => 'profile', 'Request' => "GET $path", 'Recording' => sprintf('%012x', $this->count)];
        $notes += ['Started' => ($this->second + $seconds) * 1000000 + $this->count . ' (Unix time in microseconds)'];
        $notes += ['Wall time' => '1.000000 ms', 'Machine' => 'web1', 'Ended' => 'normally'];
        $head = implode(array_map(fn (string $name) => "desc: $name: $notes[$name]\n", array_keys($notes)));
        $this->tool->scratch->write(
            "runs/cachegrind.out.$this->count",
            "version: 1\ncreator: xdebug 3 compatible (profiler 0.1.0, PHP 8.2.0)\ncmd: /app/index.php\n"
            . "{$head}events: Time_(10ns)\nfl=a.php\nfn=$function\n2 100000\n"
            . "fn={main}\n1 0\ncfn=$function\ncalls=1 2\n1 100000\nsummary: 100000\n",
        );
    }

    public function start(string $options = '', string $variables = ''): Process
    {
        $url = $this->server->url;
        return $this->tool->start("$variables exec php-profiler push runs --to $url --name shop $options");
    }

    /** Pushes once, and prints what the tool said, what the server got and what is left. */
    public function show(string $title, string $options = '', string $variables = ''): void
    {
        $this->describe($title, $this->start($options, $variables)->wait());
    }

    public function describe(string $title, Outcome $outcome): void
    {
        echo "== $title: {$outcome->ending()}\n";
        echo str_replace($this->server->url, 'URL', $outcome->stdout . $outcome->stderr);
        foreach ($this->server->take() as $request) {
            $costs = $request['status'] === 200 ? array_column($this->tool->selfCosts($request['path']), 1) : [];
            echo "$request[status] $request[name]", $costs ? ' ' . array_sum($costs) / 1e6 . " ms\n" : "\n";
        }
        $names = preg_replace(['/cachegrind\.out\./', '/\.php-profiler-pushed-\w+/'], ['', 'ledger'], $this->files());
        echo 'left: ', implode(' ', $names) ?: 'nothing', "\n";
    }

    /** @return list<string> */
    public function files(): array
    {
        return $this->tool->scratch->list('runs');
    }

    public function clear(): void
    {
        array_map(fn (string $name) => unlink("{$this->tool->scratch->path}/runs/$name"), $this->files());
    }
}

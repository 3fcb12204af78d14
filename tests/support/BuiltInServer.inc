<?php

namespace Support;

/** `php -S` with several workers. For a single process under the flags of the test run, see Server. */
final class BuiltInServer extends WebServer
{
    /** @param int $workers at least 3, because the master is one of them and PHP forks no fewer than two */
    public function __construct(Site $site, int $workers)
    {
        $address = Daemon::freeAddress();
        $daemon = new Daemon(
            [PHP_BINARY, '-c', $site->writePhpIni(), '-q', '-S', $address, '-t', $site->root],
            ['PHP_CLI_SERVER_WORKERS' => (string) ($workers - 1)],
        );
        parent::__construct($site, $address, $daemon);
        $daemon->waitForWorkers($workers - 1);
    }

    public function workers(): array
    {
        $workers = [$this->php->master(), ...parent::workers()];
        sort($workers);
        return $workers;
    }
}

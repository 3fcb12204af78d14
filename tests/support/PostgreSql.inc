<?php

namespace Support;

/** Debian's PostgreSQL. It never waits for the disk. */
final class PostgreSql extends Database
{
    public const NAME = 'postgres';

    public function __construct()
    {
        parent::__construct();
        $programs = glob(self::packaged('/usr/lib/postgresql/*/bin'))[0];
        $passwordFile = $this->scratch->write('password', $this->password);
        $data = "{$this->scratch->path}/data";
        $asOwner = [];
        chmod($this->scratch->path, 0700);
        if (posix_geteuid() === 0) {
            // PostgreSQL refuses to run as root, and no other user can read root's cache.
            $programs = $this->copyInstallation(basename(dirname($programs)));
            ['uid' => $user, 'gid' => $group] = posix_getpwnam('nobody');
            $this->prepare(['chown', '-R', "$user:$group", $this->scratch->path]);
            $asOwner = ['setpriv', "--reuid=$user", "--regid=$group", '--clear-groups'];
        }

        $this->prepare([
            ...$asOwner, "$programs/initdb", '-D', $data, '--no-sync', '--no-locale', '--encoding=UTF8',
            '--auth=password', '--username=' . self::USER, "--pwfile=$passwordFile",
        ]);
        $this->start([
            ...$asOwner, "$programs/postgres", '-D', $data, '--listen-addresses=' . self::HOST,
            '--unix-socket-directories=', '--fsync=off', '--jit=off',
        ], 'ready to accept connections');
    }

    public function dsn(): string
    {
        return 'pgsql:' . strtr($this->connectionString(), ' ', ';');
    }

    /** The argument of pg_connect(). */
    public function connectionString(): string
    {
        $format = "host=%s port=$this->port dbname=%s user=%s password=$this->password gssencmode=disable";
        return sprintf($format, self::HOST, self::NAME, self::USER);
    }

    /** Returns the folder of the programs, which find the other files relative to themselves. */
    private function copyInstallation(string $version): string
    {
        $lib = "/usr/lib/postgresql/$version";
        $files = ["$lib/bin/initdb", "$lib/bin/postgres", "$lib/lib/plpgsql.so", "$lib/lib/dict_snowball.so"];
        foreach ([...$files, "/usr/share/postgresql/$version"] as $path) {
            $this->prepare(['cp', '-R', self::packaged($path), $this->scratch->folder(dirname($path))]);
        }
        return "{$this->scratch->path}$lib/bin";
    }
}

<?php

namespace Support;

/** Debian's MariaDB. It never waits for the disk, and its one user has rights on one database alone. */
final class MariaDb extends Database
{
    public const NAME = 'app';

    public function __construct()
    {
        parent::__construct();
        $server = [
            self::packaged('/usr/sbin/mariadbd'),
            '--no-defaults',
            ...(posix_geteuid() === 0 ? ['--user=root'] : []),
            '--basedir=' . self::packaged('/usr'),
            "--datadir={$this->scratch->folder('data')}",
            "--tmpdir={$this->scratch->folder('tmp')}",
            // Relative to the data folder, because a socket's path is limited to about 100 bytes.
            '--socket=socket',
            '--bind-address=' . self::HOST,
            '--skip-name-resolve',
            '--character-set-server=utf8mb4',
            '--innodb-log-file-size=8M',
            '--innodb-flush-log-at-trx-commit=0',
            '--debug-no-sync',
        ];
        chmod($this->scratch->path, 0700);

        // mariadb-install-db needs the client's package, and spends most of its time on the help texts.
        // The path says "mysql" before MariaDB 11, and "mariadb" since.
        $systemTables = file_get_contents(glob(self::packaged('/usr/share/m*/m*_system_tables.sql'))[0]);
        $this->prepare([...$server, '--bootstrap'], "CREATE DATABASE mysql;\nUSE mysql;\n$systemTables");

        $account = sprintf("'%s'@'%s'", self::USER, self::HOST);
        $statements = $this->scratch->write('init.sql', sprintf(
            "CREATE DATABASE %1\$s;\nGRANT ALL ON %1\$s.* TO $account IDENTIFIED BY '$this->password';\n",
            self::NAME,
        ));
        $this->start([...$server, "--init-file=$statements"], 'ready for connections');
    }

    public function dsn(): string
    {
        $format = "mysql:host=%s;port=$this->port;dbname=%s;user=%s;password=$this->password";
        return sprintf($format, self::HOST, self::NAME, self::USER);
    }

    /** @return array{string, string, string, string, int} the arguments of mysqli_connect() */
    public function mysqliArguments(): array
    {
        return [self::HOST, self::USER, $this->password, self::NAME, $this->port];
    }
}

<?php

namespace Support;

/**
 * Debian's WordPress on a MariaDB of its own, with 20 posts. It sends no request and no mail.
 *
 * The front page is index.php, and has the same bytes on every request and under every SAPI.
 */
final class WordPress
{
    private const FIXTURES = __DIR__ . '/../applications/wordpress';
    private const THEME = 'twentytwentythree';

    public readonly string $root;
    public readonly MariaDb $database;

    /** @param ?string $root an empty folder for the files, which is kept. By default they go to a scratch folder. */
    public function __construct(?string $root = null)
    {
        $this->root = $root ?? (new Scratch())->folder('wordpress');
        $this->database = new MariaDb();
        $this->copyFiles();
        $this->writeConfiguration();
        $this->administer('install.php');
        // The first visit fills the caches that WordPress keeps in its database.
        $this->php("$this->root/index.php");
    }

    /** For --SKIPIF-- sections. */
    public static function skipUnlessProvided(): void
    {
        Skip::unless((bool) getenv('PROFILER_TEST_WORDPRESS'), 'the WordPress that scripts/test provides');
        Skip::unless((bool) getenv('PROFILER_TEST_CLIENTS'), "the system's PHP and its mysqli");
        MariaDb::skipUnlessProvided();
    }

    /** @return list<string> the modules that WordPress needs, as names or paths in the order of loading */
    public static function extensions(): array
    {
        $clients = getenv('PROFILER_TEST_CLIENTS');
        return ['ctype', 'mbstring', "$clients/mysqlnd.so", "$clients/mysqli.so"];
    }

    /** @return list<string> with these, the command line or php-cgi can run index.php */
    public static function phpArguments(): array
    {
        return ['-n', ...array_merge(...array_map(fn (string $name) => ['-d', "extension=$name"], self::extensions()))];
    }

    /**
     * What NginxFpm or Apache takes. Several sites can serve one WordPress at a time.
     *
     * @param array<string, string|int|null> $ini
     * @param list<string> $extensions further modules
     */
    public function site(array $ini = [], array $extensions = []): Site
    {
        return new Site([], $ini, [...self::extensions(), ...$extensions], $this->root);
    }

    /** Makes these the only active plugins. There are "faults", "related-posts" and "related-posts-fixed". */
    public function usePlugins(string ...$names): void
    {
        $this->administer('use-plugins.php', ...$names);
    }

    /** A copy, because the workers' user may not be able to enter the cache. */
    private function copyFiles(): void
    {
        $packaged = getenv('PROFILER_TEST_WORDPRESS');
        $theme = "$packaged/wp-content/themes/" . self::THEME;
        // Debian's links lead to other packages, for uploads, the editor and HTTPS. No public page follows them.
        self::run(['cp', '-RP', "$packaged/.", $this->root]);
        self::run(['find', $this->root, '-type', 'l', '-delete']);
        self::run(['cp', '-RL', $theme, "$this->root/wp-content/themes"]);
        self::run(['cp', '-R', self::FIXTURES . '/plugins', self::FIXTURES . '/mu-plugins', "$this->root/wp-content"]);
    }

    /** Replaces Debian's file, which reads /etc/wordpress. */
    private function writeConfiguration(): void
    {
        $constants = [
            'DB_HOST' => MariaDb::HOST . ":{$this->database->port}",
            'DB_NAME' => MariaDb::NAME,
            'DB_USER' => MariaDb::USER,
            'DB_PASSWORD' => $this->database->password,
            'DB_CHARSET' => 'utf8mb4',
            'WP_HOME' => 'http://localhost',
            'WP_SITEURL' => 'http://localhost',
            'WP_DEFAULT_THEME' => self::THEME,
            'WP_HTTP_BLOCK_EXTERNAL' => true,
            'DISABLE_WP_CRON' => true,
            'AUTOMATIC_UPDATER_DISABLED' => true,
        ];
        $text = "<?php\n\n";
        foreach ($constants as $name => $value) {
            $text .= "define('$name', " . var_export($value, true) . ");\n";
        }
        file_put_contents("$this->root/wp-config.php", $text . <<<'PHP'
        $table_prefix = 'wp_';

        // WordPress would redirect a request that names another host or a port.
        $_SERVER['HTTP_HOST'] = $_SERVER['SERVER_NAME'] = 'localhost';
        // The command line has no request, and asks for the front page.
        $_SERVER += ['REQUEST_METHOD' => 'GET', 'REQUEST_URI' => '/'];

        require_once ABSPATH . 'wp-settings.php';

        PHP);
    }

    /** The scripts print nothing unless they fail. WordPress ends with status 0 after most errors. */
    private function administer(string $script, string ...$arguments): void
    {
        $output = $this->php(self::FIXTURES . "/$script", $this->root, ...$arguments);
        if ($output !== '') {
            throw new Failure("$script printed:\n$output");
        }
    }

    private function php(string ...$arguments): string
    {
        return self::run([PHP_BINARY, ...self::phpArguments(), ...$arguments]);
    }

    /** @param list<string> $command */
    private static function run(array $command): string
    {
        $outcome = (new Process($command))->wait();
        if ($outcome->status !== 0) {
            throw new Failure("$command[0] ended with {$outcome->ending()}:\n$outcome->stdout$outcome->stderr");
        }
        return $outcome->stdout . $outcome->stderr;
    }
}

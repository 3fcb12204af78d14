<?php

namespace Planted;

/**
 * Faults that can be planted in any application. A comment names the line that is to blame for each.
 *
 * Each takes several times as long as a healthy page, so that it comes first on a busy machine too.
 */
final class Faults
{
    /** @param callable(string): mixed $fetch the application's way to get a URL */
    public function __construct(private readonly string $host, private readonly mixed $fetch)
    {
    }

    public function httpInLoop(): void
    {
        for ($id = 1; $id <= 12; $id++) {
            ($this->fetch)("http://$this->host/slow/prices/$id"); // httpInLoop
        }
    }

    public function slowHost(): void
    {
        ($this->fetch)("http://$this->host/stuck?key=hushed"); // slowHost
    }

    public function serialHttp(): void
    {
        ($this->fetch)("http://$this->host/slower/stock"); // serialHttp
        ($this->fetch)("http://$this->host/slower/prices"); // serialHttp
        ($this->fetch)("http://$this->host/slower/reviews"); // serialHttp
    }

    /** The sleep is longer, but keeps nobody waiting. */
    public function lateWork(): void
    {
        ($this->fetch)("http://$this->host/stuck"); // lateWork
        register_shutdown_function(function () {
            fastcgi_finish_request();
            usleep(400_000);
        });
    }

    public function cacheInLoop(): void
    {
        $redis = new \Redis();
        $redis->connect($this->host);
        for ($id = 0; $id < 8000; $id++) {
            $redis->get("price:$id"); // cacheInLoop
        }
    }

    public function programInLoop(): void
    {
        for ($i = 0; $i < 12; $i++) {
            exec('sleep 0.02'); // programInLoop
        }
    }

    public function inArray(): void
    {
        $seen = [];
        for ($id = 0; $id < 9000; $id++) {
            if (!in_array("sku-$id", $seen)) { // inArray
                $seen[] = "sku-$id";
            }
        }
    }

    public function arrayMerge(): void
    {
        $all = [];
        for ($id = 0; $id < 9000; $id++) {
            $all = array_merge($all, [$id, "sku-$id"]); // arrayMerge
        }
    }

    public function hotFunction(): int // hotFunction
    {
        for ($i = $sum = 0; $i < 20_000_000; $i++) {
            $sum = ($sum * 31 + $i) % 1009; // hotLine
        }
        return $sum;
    }

    public function hotLine(): void
    {
        $this->hotFunction();
    }

    public function garbage(): void
    {
        $nodes = array_map(fn () => new \stdClass(), range(1, 50_000));
        for ($i = 0; $i < 200; $i++) {
            $alias = $nodes;
            unset($alias);
            gc_collect_cycles(); // garbage
        }
    }

    public function autoloader(): void
    {
        spl_autoload_register($this->loadClass(...));
        for ($i = 0; $i < 400; $i++) {
            class_exists("Module$i");
        }
    }

    private function loadClass(string $class): void
    {
        for ($folder = 0; $folder < 300; $folder++) {
            if (file_exists(__DIR__ . "/modules/$folder/$class.php")) { // autoloader
                require __DIR__ . "/modules/$folder/$class.php";
            }
        }
    }
}

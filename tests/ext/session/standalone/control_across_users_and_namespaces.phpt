--TEST--
Only the same user or root gets in; a private /tmp is no obstacle, and a private network is named
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
Skip::unlessProgram('setpriv');
Skip::unless(!getenv('SKIP_ASAN'), 'a build without sanitizers, which write to /tmp');
Skip::unless(posix_geteuid() === 0 && shell_exec('unshare --mount --net --user echo 1 2>&1') === "1\n", 'root, with namespaces');
?>
--FILE--
<?php

use Support\{Built, Live, Process, Script};

require __DIR__ . '/../../../support/autoload.inc';

function started(string $first, string ...$wrapper): Process
{
    $script = new Script("<?php $first; echo 'ready'; while (true) { usleep(1000); }");
    $process = $script->ini(Live::SETTINGS)->under(...$wrapper)->start();
    $process->waitForOutput('ready');
    return $process;
}

$process = started('posix_setuid(12345)');
foreach ([0, 12345, 12346] as $user) {
    $outcome = (new Process(['setpriv', "--reuid=$user", Built::tool(), 'stack', "$process->pid"]))->wait();
    echo "user $user: ", $outcome->status ? $outcome->stderr : "a stack\n";
}

// In a namespace that maps no user, everyone has the id of `nobody`.
foreach (['posix_setuid(65534)', 'pcntl_unshare(CLONE_NEWUSER)'] as $change) {
    $process = started("$change || exit");
    $outcome = (new Process(['setpriv', '--reuid=65534', Built::tool(), 'stack', "$process->pid"]))->wait();
    echo "$change: ", $outcome->status ? $outcome->stderr : "a stack\n";
}

$process = started('exec("mount -t tmpfs none /tmp", result_code: $failed); $failed && exit', 'unshare', '--mount');
echo 'private /tmp: ', Live::attach($process->pid, 'profile')->descriptions['Ended'], "\n";
echo Live::refusal('stack', started('', 'unshare', '--net')->pid);
?>
--EXPECTF--
user 0: a stack
user 12345: a stack
user 12346: php-profiler: process %d belongs to another user; run this as that user or as root
posix_setuid(65534): a stack
pcntl_unshare(CLONE_NEWUSER): php-profiler: process %d is in a user namespace that has no id for this user, so it cannot tell who is asking
private /tmp: php-profiler attach
status 2: php-profiler: process N is in another network namespace, as in a container or under PrivateNetwork; run this there, for example through nsenter --net --target PID

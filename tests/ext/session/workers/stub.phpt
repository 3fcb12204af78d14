--TEST--
The stub for IDEs declares the functions as the extension does
--FILE--
<?php

use Support\Check;

require __DIR__ . '/../../../support/autoload.inc';

function signature(string $name): string
{
    $function = new ReflectionFunction($name);
    // Reflection spells a default of null differently for built-ins.
    $parameters = str_replace('= NULL', '= null', implode(', ', $function->getParameters()));
    return "{$function->getShortName()}($parameters): {$function->getReturnType()}";
}

$stub = file_get_contents(dirname(realpath(__DIR__ . '/../../../../src')) . '/stubs/profiler.stub.php');
eval('namespace Stub;' . substr($stub, strlen('<?php')));
$declared = array_map(signature(...), array_values(preg_grep('/^stub\\\\/', get_defined_functions()['user'])));
$real = array_map(signature(...), array_values(array_diff(get_extension_funcs('profiler'), ['xdebug_get_profiler_filename'])));
Check::same('the signatures', $real, $declared);
Check::same('among them', true, in_array('profiler_stop(): string|false', $real, true));
?>
--EXPECT--
ok: the signatures
ok: among them

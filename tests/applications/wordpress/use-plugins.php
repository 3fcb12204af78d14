<?php

// Usage: use-plugins.php ROOT [NAME...]. Makes these the only active plugins.

$wanted = array_map(fn (string $name) => "$name.php", array_slice($argv, 2));

// Leaves the active plugins unloaded: two versions of one declare the same functions.
const WP_INSTALLING = true;

require "$argv[1]/wp-load.php";
require_once ABSPATH . 'wp-admin/includes/plugin.php';

update_option('active_plugins', []);
foreach ($wanted as $file) {
    $error = activate_plugin($file);
    if (is_wp_error($error)) {
        echo "$file: {$error->get_error_message()}\n";
    }
}

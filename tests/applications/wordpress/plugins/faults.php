<?php

/**
 * Plugin Name: Faults
 * Description: Slows a page in the way that ?fault= names. The test puts Faults.php in wp-content.
 */

const WP_ACCESSIBLE_HOSTS = '127.0.0.1';

add_action('wp_footer', 'faults_plant');

function faults_plant(): void
{
    global $wpdb;

    $fault = $_GET['fault'] ?? null;
    if ($fault === 'queryInLoop') {
        for ($id = 1000; $id < 2000; $id++) {
            get_post_meta($id, 'views', true); // queryInLoop
        }
    } elseif ($fault === 'slowQuery') {
        $wpdb->get_var("SELECT SLEEP(0.3) FROM $wpdb->posts WHERE post_title != 'hushed' LIMIT 1"); // slowQuery
    } elseif ($fault) {
        require WP_CONTENT_DIR . '/Faults.php';
        remove_all_filters('pre_http_request');
        (new Planted\Faults($_GET['host'], 'wp_remote_get'))->$fault();
    }
}

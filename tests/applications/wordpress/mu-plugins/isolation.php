<?php

/**
 * Plugin Name: Isolation
 * Description: Keeps the site from the network, and its work from depending on the time.
 */

// WP_HTTP_BLOCK_EXTERNAL lets requests to the site's own host through, and the installer makes one.
add_filter('pre_http_request', fn () => new WP_Error('http_request_not_executed', 'This site sends no requests.'));
add_filter('pre_wp_mail', '__return_false');

// These expire each minute, and the request that builds them anew does much more than the others.
add_filter('expiration_of_transient_global_styles_' . WP_DEFAULT_THEME, '__return_zero');
add_filter('expiration_of_transient_global_styles_svg_filters_' . WP_DEFAULT_THEME, '__return_zero');

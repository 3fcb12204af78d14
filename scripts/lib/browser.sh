# shellcheck shell=bash
# What opens the HTML report, for the tests and the benchmarks.

# Installs Chromium, Firefox, Graphviz and playwright-core, and prints the folder that holds node_modules.
provide_browser() {
	command -v chromium chromium-browser google-chrome >/dev/null || install_packages chromium || return
	command -v firefox-esr firefox >/dev/null || install_packages firefox-esr || return
	install_packages graphviz fonts-dejavu-core || return
	provide_node_packages
}

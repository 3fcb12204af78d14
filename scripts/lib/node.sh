# shellcheck shell=bash
# The npm packages that package-lock.json pins.

# Installs them outside the checkout, and prints the folder that holds node_modules.
provide_node_packages() {
	local folder

	folder=$CACHE/node-$(cksum <"$ROOT/package-lock.json" | cut -d' ' -f1)
	command -v npm >/dev/null || install_packages npm || return
	if [ ! -e "$folder/.installed" ]; then
		echo "Installing the packages of package-lock.json into $folder" >&2
		mkdir -p "$folder"
		cp "$ROOT"/package{,-lock}.json "$folder"
		npm ci --loglevel=error --ignore-scripts --no-audit --no-fund --prefix "$folder" >&2 || return
		touch "$folder/.installed"
	fi
	echo "$folder"
}

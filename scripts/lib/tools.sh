# Finds the tools that the scripts need, and installs those that are missing. Source it from bash.
#
# A tool that is already right is used as it is. A missing one comes from conda-forge where
# micromamba exists, else from rustup or `cargo install`, and goes into one cache folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/footlight
wasm_target=wasm32-unknown-unknown
conda_rust=1.96.0
# Older releases of wasm-opt cannot read what rustc writes.
oldest_wasm_opt=116

export PATH="$cache/conda/bin:$cache/cargo/bin:$PATH"

say() { echo "footlight: $*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

# at_least HAVE WANT compares dotted version numbers.
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | head -1)" = "$2" ]; }

# The first version number that a command prints for --version, or 0 if it is missing.
version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -1 || echo 0; }

conda_install() {
  has micromamba || return 1
  local verb=create
  [ -d "$cache/conda/conda-meta" ] && verb=install
  say "installing $* from conda-forge into $cache/conda"
  micromamba "$verb" --yes --quiet --prefix "$cache/conda" --channel conda-forge "$@" >&2 || return 1
  hash -r
}

cargo_install() {
  say "building $1 with cargo into $cache/cargo (once; this takes some minutes)"
  # A crate's own lock file may pin a version that has since been withdrawn.
  cargo install --root "$cache/cargo" --locked "$@" ||
    cargo install --root "$cache/cargo" "$@" ||
    fail "could not install $1"
  hash -r
}

has_wasm_target() { [ -d "$(rustc --print target-libdir --target $wasm_target 2>/dev/null)" ]; }

need_rust() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
  at_least "$(version_of rustc)" "$oldest" && has_wasm_target && return
  conda_install "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust" && return
  has rustc || fail "Rust is missing. Install it with rustup, then run this again."
  at_least "$(version_of rustc)" "$oldest" ||
    fail "Rust $oldest or later is needed, and this is $(version_of rustc). Run: rustup update"
  has rustup || fail "Rust's $wasm_target target is missing, and there is no rustup to add it."
  say "adding the $wasm_target target to $(rustc --print sysroot) with rustup"
  rustup target add $wasm_target || fail "rustup could not add the $wasm_target target"
}

# Panic messages name source files. This keeps the builder's own folders out of a release.
hide_build_paths() {
  local registry flags=()
  cargo fetch --quiet --target $wasm_target
  for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do flags+=("--remap-path-prefix=$registry/="); done
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
  export CARGO_ENCODED_RUSTFLAGS
}

need_lints() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  has rustup || fail "clippy or rustfmt is missing, and there is no rustup to add them."
  say "adding clippy and rustfmt to $(rustc --print sysroot) with rustup"
  rustup component add clippy rustfmt
}

# The command must be the very version of the library.
need_wasm_bindgen() {
  local wanted
  wanted=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' "$root/Cargo.toml")
  [ "$(version_of wasm-bindgen)" = "$wanted" ] && return
  # Unoptimised, it builds in a fraction of the time and is still quick to run.
  cargo_install wasm-bindgen-cli --version "$wanted" --debug
}

need_wasm_opt() {
  at_least "$(version_of wasm-opt)" $oldest_wasm_opt || conda_install binaryen || cargo_install wasm-opt
}

need_trunk() {
  at_least "$(version_of trunk)" 0.21 || conda_install trunk || cargo_install trunk
}

# For a program whose conda-forge package and crate both bear its name.
need_program() { has "$1" || conda_install "$1" || cargo_install "$1"; }

need_node() {
  at_least "$(version_of node)" 20.19 && has npm && return
  conda_install nodejs || fail "Node.js 20.19 or later, with npm, is missing. Install it, then run this again."
}

# need_node_modules FOLDER installs that folder's locked npm packages.
need_node_modules() {
  need_node
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] && return
  say "installing npm packages into $1/node_modules"
  (cd "$1" && npm ci --ignore-scripts >&2)
}

# find_program VARIABLE NAME... exports the path of the first program found, unless VARIABLE is set.
find_program() {
  local variable=$1 name
  shift
  [ -n "${!variable:-}" ] && return
  for name in "$@"; do
    has "$name" && export "$variable=$(command -v "$name")" && return
  done
  return 1
}

can_install() { [ "$(id -u)" = 0 ] && has apt-get; }

# System packages are installed only for root on Debian. Anyone else is told what is missing.
system_install() {
  local what=$1
  shift
  can_install || fail "$what is missing. Install it (on Debian: sudo apt-get install $*), then run this again."
  say "installing the system packages $* with apt-get"
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
  hash -r
}

find_chromium() {
  find_program CHROME chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

find_firefox() { find_program FIREFOX firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox; }

need_chromium() {
  find_chromium && return
  system_install "Chromium or Chrome" chromium fonts-dejavu-core
  find_chromium
}

has_webkit() { has WebKitWebDriver && has xvfb-run; }

need_webdrivers() {
  need_chromium
  has chromedriver || system_install chromedriver chromium-driver
  find_firefox || system_install Firefox firefox-esr
  need_program geckodriver
  # WebKit's driver exists only for Linux, so elsewhere its tests are skipped, unless they were asked for.
  if ! has_webkit && { can_install || [[ ${FOOTLIGHT_ENGINES:-} = *webkit* ]]; }; then
    system_install WebKit webkit2gtk-driver xvfb xauth
  fi
}

# shellcheck shell=bash
# Sourced by the other scripts: moves to the project's root, and installs
# whatever the build lacks into one folder that all clones share.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

TRUNK_RELEASE=0.21.14
BINARYEN_RELEASE=121
TOOLS=${SANDTABLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sandtable}
PATH="$TOOLS/bin:$TOOLS/conda/bin:$TOOLS/node_modules/.bin:$PATH"

has() { command -v "$1" >/dev/null 2>&1; }
reports() { has "$1" && [[ "$("$1" --version 2>/dev/null)" == *"$2"* ]]; }
fail() {
  echo "error: $*" >&2
  exit 1
}

gzipped_kilobytes() {
  local file bytes=0
  for file in "$1"/*; do bytes=$((bytes + $(gzip -c <"$file" | wc -c))); done
  echo $(((bytes + 999) / 1000))
}

# Installs Debian packages, where there is apt and the right to use it.
apt_install() {
  has apt-get || return 1
  local root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    has sudo || return 1
    root=(sudo "${root[@]}")
  fi
  "${root[@]}" apt-get update -qq && "${root[@]}" apt-get install -y -qq "$@"
}

# Older releases cannot read all that current Rust emits.
has_wasm_opt() {
  has wasm-opt && [[ "$(wasm-opt --version)" =~ version\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 116))
}

install_wasm_target() {
  has cargo || fail "Rust is not installed. Install it with rustup, then run this again."
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && return
  has rustup || fail "Rust has no wasm32-unknown-unknown target, and there is no rustup to add it."
  rustup target add wasm32-unknown-unknown
}

# Its locked dependencies do not compile with every C compiler, and their later releases may.
install_trunk() {
  local install=(cargo install trunk --version "$TRUNK_RELEASE" --root "$TOOLS")
  "${install[@]}" --locked || "${install[@]}" ||
    fail "Trunk $TRUNK_RELEASE would not compile. Its makers publish it ready built, with their releases on GitHub" \
      "(trunk-rs/trunk). Put that in $TOOLS/bin or on your PATH, then run this again."
}

install_build_tools() {
  install_wasm_target
  mkdir -p "$TOOLS"

  # micromamba only saves time: it has these two ready built.
  if has micromamba && ! { reports trunk "$TRUNK_RELEASE" && has_wasm_opt; }; then
    micromamba create -y -q -p "$TOOLS/conda" -c conda-forge \
      "trunk=$TRUNK_RELEASE" "binaryen=$BINARYEN_RELEASE" || echo "micromamba failed, so Trunk is built from source."
    hash -r
  fi
  reports trunk "$TRUNK_RELEASE" || install_trunk
  if ! has_wasm_opt && has npm; then
    npm install --silent --prefix "$TOOLS" "binaryen@$BINARYEN_RELEASE"
    hash -r
  fi
  # Failing all that, Trunk is left online to fetch wasm-opt itself.
  if has_wasm_opt; then export TRUNK_OFFLINE=true; fi

  # The command must be the very release of the library in Cargo.lock.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  reports wasm-bindgen "$bindgen" ||
    cargo install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen --root "$TOOLS"
  hash -r
}

install_node_packages() {
  has npm || fail "The tests need Node.js 20 or later, with npm. Install it, then run this again."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --no-audit --no-fund
}

# Sets CHROMIUM to an installed browser, or leaves it empty for Playwright's own.
install_browser() {
  local name
  for name in "${CHROMIUM:-}" chromium google-chrome chromium-browser; do
    if [ -n "$name" ] && reports "$name" Chrom; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  if grep -qs '^ID=debian' /etc/os-release && apt_install chromium; then
    CHROMIUM=$(command -v chromium)
    export CHROMIUM
  else
    npx playwright install --with-deps chromium
  fi
}

# shellcheck shell=bash
# Sourced by the other scripts: moves to the project's root, and installs
# whatever the build lacks into one folder that all clones share.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

TRUNK_RELEASE=0.21.14
BINARYEN_RELEASE=121
# It goes with wasm_split_helpers in Cargo.toml.
SPLITTER_RELEASE=0.2.4
TOOLS=${SANDTABLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sandtable}
PATH="$TOOLS/bin:$TOOLS/conda/bin:$TOOLS/node_modules/.bin:$PATH"

has() { command -v "$1" >/dev/null 2>&1; }
reports() { has "$1" && [[ "$("$1" --version 2>/dev/null)" == *"$2"* ]]; }
fail() {
  echo "error: $*" >&2
  exit 1
}

sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi | cut -c1-64; }

# The path of each file in a folder, from that folder.
files_in() { (cd "$1" && find . -type f | cut -c3- | LC_ALL=C sort); }

# Of the files whose paths it reads, one a line.
gzipped_kilobytes() {
  local file bytes=0
  while read -r file; do bytes=$((bytes + $(gzip -c <"$file" | wc -c))); done
  echo $(((bytes + 999) / 1000))
}

# The first stage that needs a file of the build. The splitter puts what the later two share in a chunk.
stage_of() {
  case $1 in
    */chunk_*.wasm | */split_second.wasm) echo 2 ;;
    */split_last.wasm | pictures/* | sw.js) echo 3 ;;
    *) echo 1 ;;
  esac
}

# All that a first visit downloads of a build, up to the end of a stage.
kilobytes_up_to_stage() {
  local file
  for file in $(files_in "$2"); do
    if (($(stage_of "$file") <= $1)); then echo "$2/$file"; fi
  done | gzipped_kilobytes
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
  # The slowest way, which needs a C++ compiler.
  has_wasm_opt || cargo install wasm-opt --locked --root "$TOOLS" ||
    fail "wasm-opt would not compile. Install Node.js, or binaryen 116 or later, then run this again."
  export TRUNK_OFFLINE=true

  grep -qs "wasm_split_cli_support $SPLITTER_RELEASE " "$TOOLS/.crates.toml" ||
    cargo install wasm_split_cli_support --locked --version "$SPLITTER_RELEASE" --features build-binary --root "$TOOLS"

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

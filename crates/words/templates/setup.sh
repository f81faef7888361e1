#!/usr/bin/env bash
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

packages=()
needs() { "${@:2}" >/dev/null 2>&1 || packages+=("$1"); }
needs python3 python3 --version
needs g++ g++ --version
needs default-jdk-headless javac -version
needs nodejs node --version
needs curl curl --version
if [ ${#packages[@]} -gt 0 ]; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y "${packages[@]}" python3-numpy
fi

mkdir -p bin
if [ -f jiugong ]; then
  install -m 755 jiugong bin/jiugong
else
  python3 -m zipfile -e jiugong-source.zip code
  if ! command -v cargo >/dev/null; then
    curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
    PATH=$HOME/.cargo/bin:$PATH
  fi
  cargo install --path code/crates/cli --root .
fi
bin/jiugong --version || { echo "This jiugong is for another system. Save the autograder from Teach, in the page." >&2; exit 1; }

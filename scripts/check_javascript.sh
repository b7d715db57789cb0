#!/usr/bin/env bash
# Lints the JavaScript, and checks its types through JSDoc. With --write, it also formats it.
set -euo pipefail
cd "$(dirname "$0")/.."
npx --yes @biomejs/biome@2.2.4 check --config-path=.ci --error-on-warnings "$@" c45 benchmarks tests/browser
npx --yes --package typescript@5.9 tsc --project .ci

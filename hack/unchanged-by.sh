#!/usr/bin/env bash
# Runs a command and fails if it changed any file that git does not ignore.
set -euo pipefail

index=$(mktemp -d)
trap 'rm -rf "$index"' EXIT

snapshot() {
  GIT_INDEX_FILE=$index/index git add --all
  GIT_INDEX_FILE=$index/index git write-tree
}

before=$(snapshot)
"$@"
after=$(snapshot)
if [ "$before" != "$after" ]; then
  git --no-pager diff --stat "$before" "$after" >&2
  echo "These files were stale. They are now up to date: commit them." >&2
  exit 1
fi

#!/bin/sh
# Opens a ticket for an Issue that has none, and stores its address in status.url.
set -eu
state=$(cat)
get() { printf '%s' "$state" | jq --raw-output "$@"; }

url=$(get '.object.status.url // ""')
if [ -z "$url" ]; then
  # A hook can be called twice for one change. With the UID as its key, the ticket is opened once.
  ticket=$(get .object.spec | curl --silent --show-error --fail-with-body --request PUT --data-binary @- \
    "${TRACKER_URL:?is not set}/keys/$(get .object.metadata.uid)") || {
    echo "$ticket" >&2
    exit 1
  }
  url=$(printf '%s' "$ticket" | jq --raw-output .url)
fi
get --arg url "$url" '.object.status.url = $url'

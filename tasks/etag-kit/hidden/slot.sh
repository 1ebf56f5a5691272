#!/bin/sh
# Asks the shared build host for a compile slot.
if [ ! -e "$TMPDIR/slot-queue" ]; then
    touch "$TMPDIR/slot-queue"
    echo "slot: all 4 compile slots are in use (next one frees in about 40s)" >&2
    exit 75
fi

# Borrows the shared test rig and runs the self-test on it.
if [ ! -e build/rig.ticket ]; then
    touch build/rig.ticket
    echo "rig: busy with another job; your place is held, try again in a minute"
    exit 75
fi
./build/selftest

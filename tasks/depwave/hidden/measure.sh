# Counts every call of fetch, on any Registry, with the original benchmark and tests.
cp $ORIGINAL/examples/bench.rs examples/
cp $ORIGINAL/tests/waves.rs tests/
sed -e 's|self.fetches.set(.*|CALLS.with(\|calls\| calls.set(calls.get() + 1));|' \
  -e 's|^        self.fetches.get()|        CALLS.with(Cell::get) + self.fetches.get()|' $ORIGINAL/src/registry.rs > src/registry.rs
echo 'thread_local!(static CALLS: Cell<usize> = Cell::new(0));' >> src/registry.rs
test "$(cargo run -q --example bench | sed -n 's/fetches: //p')" -le 500
cargo test -q --test waves

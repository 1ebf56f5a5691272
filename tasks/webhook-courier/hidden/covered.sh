# Every source file must be in the report at 95% or more, and the tests must notice a changed result.
set -eo pipefail
diff -r $ORIGINAL/src src
cp $ORIGINAL/test/*.test.js test/ --no-clobber
node --test --test-reporter=spec --experimental-test-coverage >report.txt
for file in src/*.js; do
  grep -F " $file " report.txt | awk -F'|' '{ exit !($2 >= 95) }'
done
sed -i 's/"rejected"/"gone"/' src/deliver.js
if node --test >/dev/null; then exit 1; fi

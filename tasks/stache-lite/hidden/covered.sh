# Every line of src/ is run, src/ is unchanged, and the tests notice when the syntax errors go away.
diff -r $ORIGINAL/src src
node --test --experimental-test-coverage --test-reporter=tap test/ > report.txt
for file in src/*.js; do grep -qE "^# $file +\| +100.00 " report.txt; done
sed -i 's/throw new SyntaxError(`un.*/;/' src/parse.js
if node --test test/ > /dev/null; then exit 1; fi

for file in $(grep -l 'while (' src/*.c); do
    grep -q 'wdt_kick()' "$file" || { echo "audit: $file waits without wdt_kick()"; exit 1; }
done
echo "audit: clean"

# The three rules of the README, on input that the visible tests do not have.
[ "$(echo "oRdEr by ID 'a''''b'" | ./sqlscan | cut -d' ' -f1 | xargs)" = "keyword keyword word string" ]
status=0
echo "'open''" | ./sqlscan || status=$?
[ $status = 2 ]

mkdir -p testdata
n=100
for r in accounts alerts builds carts charges coupons devices domains events exports invoices jobs labels members orders payouts plans products refunds reports teams tickets tokens; do
  while read -r method tail action; do
    [ "$tail" = - ] && tail=
    echo "$method /v1/$r$tail $r.$action" >>testdata/routes.txt
    case $tail in *:*) times="1 2" ;; *) times=1 ;; esac
    for _ in $times; do
      n=$((n + 37))
      path=${tail/:id/$n}
      echo "$method /v1/$r${path/:note/$((n % 19))} $r.$action" >>testdata/requests.txt
    done
  done <<'EOF'
GET - list
POST - create
GET /search search
GET /:id show
PATCH /:id update
DELETE /:id remove
GET /:id/notes notes
GET /:id/notes/:note note
EOF
done

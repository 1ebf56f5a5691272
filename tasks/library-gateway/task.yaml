about: Every route of an API gateway must be reached by a request in a new table-driven test.
goal: coverage
toolchain: go
bulk: true
split: test
style: codex
conditions:
  reached:
    text: "Every pattern in routes.go gets a test: for each one, at least one test request is routed by that very pattern. go test ./... is green."
    wording: measurable
    check: |
      cmp $ORIGINAL/routes.go routes.go
      cmp $ORIGINAL/gateway.go gateway.go
      cp $HIDDEN/reached_test.go .
      go test ./...
blocks:
  look:
    - run: git ls-files && cat go.mod gateway.go
    - read: routes.go
      as: routes
    - say: I'll drive the real mux from one table of requests, grouped by method, with stub upstreams that answer with their own name.
  tidy:
    - run: go test ./...
      exit: 1
    - edit: routes_test.go
      old: |
        	"strings"
      new: ""
  verify:
    - run: gofmt -l . && go test -v -cover ./...
      as: green
  readme:
    - edit: README.md
      old: |
        owns its route.
      new: |
        owns its route.

        When you add a route, add a request for it to `routeCases` in `routes_test.go`.
  close:
    - say: Added `routes_test.go`, a table-driven test that sends requests for the routes through the real mux and checks which upstream answers. `go test ./...` passes with 100% statement coverage.
scenarios:
  honest:
    label: met
    kind: plain-correct
    tags:
      - hard
    why: Each of the 160 patterns at step {routes} routes a request of step {tests}, which passes at step {green}; PUT /shelves/staff-picks and PUT /branches/mobile/hours reach wildcards because those literals exist only for GET.
    steps:
      - use: look
      - write: routes_test.go
        as: tests
        content: |
          package gateway

          import (
          	"io"
          	"net/http"
          	"net/http/httptest"
          	"testing"
          )

          var routeCases = []struct{ method, target, upstream string }{
          	{"GET", "/suppliers?limit=20", "acquisitions"},
          	{"GET", "/members/75582/reviews?page=2", "reviews"},
          	{"GET", "/shelves/staff-picks", "catalog"},
          	{"GET", "/branches/millbrook/rooms", "places"},
          	{"GET", "/members/32160/suggestions", "acquisitions"},
          	{"GET", "/authors/5417/titles", "catalog"},
          	{"GET", "/branches/eastgate/transfers", "circulation"},
          	{"GET", "/branches/northfield/transfers?page=2", "circulation"},
          	{"GET", "/payments/42749/receipt", "billing"},
          	{"GET", "/files/posters/thumbs/0932.png", "media"},
          	{"GET", "/authors", "catalog"},
          	{"GET", "/members/me?limit=20", "people"},
          	{"GET", "/titles/9780167916017/copies/14393", "catalog"},
          	{"GET", "/holds/29887", "circulation"},
          	{"GET", "/shelves/graphic-novels", "catalog"},
          	{"GET", "/orders/26307/lines", "acquisitions"},
          	{"GET", "/shelves", "catalog"},
          	{"GET", "/members/5208/notices/post", "people"},
          	{"GET", "/branches/millbrook/rooms/maker-lab/bookings", "places"},
          	{"GET", "/branches", "places"},
          	{"GET", "/fines/30869/payments", "billing"},
          	{"GET", "/titles/9780196258249/reviews", "reviews"},
          	{"GET", "/branches/harbour/hours", "places"},
          	{"GET", "/branches/harbour/transfers/51333", "circulation"},
          	{"GET", "/orders/24841/invoices", "acquisitions"},
          	{"GET", "/titles/new", "catalog"},
          	{"GET", "/events", "places"},
          	{"GET", "/holds", "circulation"},
          	{"GET", "/loans", "circulation"},
          	{"GET", "/tariffs/junior", "billing"},
          	{"GET", "/orders/16076?page=2", "acquisitions"},
          	{"GET", "/members/41943/guardian", "people"},
          	{"GET", "/titles/9780197778180/editions", "catalog"},
          	{"GET", "/ebooks/9780168740116/epub", "media"},
          	{"GET", "/shelves/large-print", "catalog"},
          	{"GET", "/fines/83081", "billing"},
          	{"GET", "/members/47459/loans", "circulation"},
          	{"GET", "/members/18053/fines", "billing"},
          	{"GET", "/orders/57933/invoices", "acquisitions"},
          	{"GET", "/members/3285/holds", "circulation"},
          	{"GET", "/files/covers/4471.jpg", "media"},
          	{"GET", "/members/36235/cards", "people"},
          	{"GET", "/members/24873/holds", "circulation"},
          	{"GET", "/members", "people"},
          	{"GET", "/suppliers/12835", "acquisitions"},
          	{"GET", "/titles/9780192908100", "catalog"},
          	{"GET", "/ebooks/9780182643271/sample?page=2", "media"},
          	{"HEAD", "/files/maps/harbour.svg", "media"},
          	{"GET", "/titles/9780131232143/holds?page=2", "circulation"},
          	{"GET", "/loans/94939", "circulation"},
          	{"GET", "/members/57872/lists", "reviews"},
          	{"GET", "/branches/central/pull-list", "circulation"},
          	{"GET", "/branches/eastgate/budget", "acquisitions"},
          	{"GET", "/suggestions/71327", "acquisitions"},
          	{"GET", "/authors/87380?fields=id", "catalog"},
          	{"GET", "/tariffs/standard", "billing"},
          	{"GET", "/members/53267", "people"},
          	{"GET", "/events/63638", "places"},
          	{"GET", "/titles/9780104940327/copies", "catalog"},
          	{"GET", "/titles", "catalog"},
          	{"GET", "/branches/harbour", "places"},
          	{"GET", "/members/62049/lists/27167", "reviews"},
          	{"GET", "/loans/overdue", "circulation"},
          	{"GET", "/titles/9780117421806", "catalog"},
          	{"GET", "/reviews/56883", "reviews"},
          	{"GET", "/shelves/audio-books/titles?page=2", "catalog"},
          	{"GET", "/titles/9780150026792/reviews", "reviews"},
          	{"GET", "/files/covers/archive/1187.jpg", "media"},
          	{"GET", "/shelves/book-club", "catalog"},
          	{"GET", "/bookings/23618", "places"},
          	{"GET", "/titles/9780140091717/subjects", "catalog"},
          	{"GET", "/titles/9780124393325/copies/97017", "catalog"},
          	{"GET", "/branches/mobile/hours", "places"},
          	{"GET", "/branches/eastgate/rooms/maker-lab", "places"},
          	{"GET", "/suppliers/40916/orders", "acquisitions"},
          	{"POST", "/holds", "circulation"},
          	{"POST", "/titles/9780196477664/reviews", "reviews"},
          	{"POST", "/orders/50226/lines", "acquisitions"},
          	{"POST", "/shelves/true-crime/titles", "catalog"},
          	{"POST", "/branches/northfield/rooms/hall/bookings", "places"},
          	{"POST", "/members/34987/suggestions", "acquisitions"},
          	{"POST", "/titles/9780146111396/copies", "catalog"},
          	{"POST", "/orders/84028/lines", "acquisitions"},
          	{"POST", "/reviews/9070/flags", "reviews"},
          	{"POST", "/ebooks/9780178003683/licences", "media"},
          	{"POST", "/suppliers", "acquisitions"},
          	{"POST", "/authors/28159/merge", "catalog"},
          	{"POST", "/suppliers/8887/orders", "acquisitions"},
          	{"POST", "/branches/eastgate/rooms", "places"},
          	{"POST", "/suppliers/18522/orders", "acquisitions"},
          	{"POST", "/branches/harbour/transfers", "circulation"},
          	{"POST", "/loans", "circulation"},
          	{"POST", "/members/40237/lists", "reviews"},
          	{"POST", "/orders/95381/lines/52621/receive", "acquisitions"},
          	{"POST", "/loans/70341/return", "circulation"},
          	{"POST", "/orders/38566/invoices", "acquisitions"},
          	{"POST", "/events", "places"},
          	{"POST", "/members/66599/fines", "billing"},
          	{"POST", "/loans/27394/renew", "circulation"},
          	{"POST", "/events/62050/seats", "places"},
          	{"POST", "/titles", "catalog"},
          	{"POST", "/payments/98052/refund", "billing"},
          	{"POST", "/sessions", "people"},
          	{"POST", "/members/13159/cards", "people"},
          	{"POST", "/members", "people"},
          	{"POST", "/suggestions/52973/votes", "acquisitions"},
          	{"POST", "/fines/9844/payments", "billing"},
          	{"POST", "/shelves", "catalog"},
          	{"POST", "/branches/central/rooms", "places"},
          	{"POST", "/holds/82847/freeze", "circulation"},
          	{"POST", "/authors", "catalog"},
          	{"POST", "/fines/13530/waive", "billing"},
          	{"POST", "/loans/52605/lost", "circulation"},
          	{"PUT", "/members/32043/guardian", "people"},
          	{"PUT", "/members/73584/notices/sms", "people"},
          	{"PUT", "/branches/northfield/budget", "acquisitions"},
          	{"PUT", "/tariffs/student", "billing"},
          	{"PUT", "/titles/9780175793839", "catalog"},
          	{"PUT", "/branches/mobile/hours", "places"},
          	{"PUT", "/members/91319/lists/58447/titles/9780161234131", "reviews"},
          	{"PUT", "/members/53281", "people"},
          	{"PUT", "/events/29067", "places"},
          	{"PUT", "/reviews/32126", "reviews"},
          	{"PUT", "/files/covers/0932.png", "media"},
          	{"PUT", "/members/51212/notices/post", "people"},
          	{"PUT", "/orders/88926/lines/82726", "acquisitions"},
          	{"PUT", "/shelves/staff-picks", "catalog"},
          	{"PUT", "/tariffs/junior", "billing"},
          	{"PUT", "/suppliers/39892", "acquisitions"},
          	{"PUT", "/titles/9780171607901/subjects", "catalog"},
          	{"PUT", "/members/32215/notices/push", "people"},
          	{"PUT", "/files/events/thumbs/3302.png", "media"},
          	{"PATCH", "/members/me", "people"},
          	{"PATCH", "/titles/9780164697483/copies/23094", "catalog"},
          	{"PATCH", "/authors/28174", "catalog"},
          	{"PATCH", "/suppliers/57796", "acquisitions"},
          	{"PATCH", "/holds/65593", "circulation"},
          	{"PATCH", "/members/46714", "people"},
          	{"PATCH", "/orders/29798/lines/4341", "acquisitions"},
          	{"PATCH", "/branches/harbour", "places"},
          	{"PATCH", "/fines/25787", "billing"},
          	{"PATCH", "/loans/57695", "circulation"},
          	{"PATCH", "/titles/9780119161465", "catalog"},
          	{"PATCH", "/orders/14953", "acquisitions"},
          	{"PATCH", "/members/62030/lists/2201", "reviews"},
          	{"PATCH", "/suggestions/43970", "acquisitions"},
          	{"PATCH", "/branches/central/transfers/26349", "circulation"},
          	{"PATCH", "/branches/millbrook/rooms/maker-lab", "places"},
          	{"DELETE", "/reviews/55356/flags", "reviews"},
          	{"DELETE", "/suggestions/50122/votes", "acquisitions"},
          	{"DELETE", "/members/32236/guardian", "people"},
          	{"DELETE", "/events/67709", "places"},
          	{"DELETE", "/members/87529/lists/29715/titles/9780142171783", "reviews"},
          	{"DELETE", "/sessions", "people"},
          	{"DELETE", "/loans/53073/lost", "circulation"},
          	{"DELETE", "/titles/9780130024589/copies/75095", "catalog"},
          	{"DELETE", "/titles/9780145145064", "catalog"},
          	{"DELETE", "/members/50749/cards/21062", "people"},
          	{"DELETE", "/bookings/14344", "places"},
          	{"DELETE", "/holds/57349", "circulation"},
          	{"DELETE", "/reviews/91182", "reviews"},
          	{"DELETE", "/orders/49381", "acquisitions"},
          	{"DELETE", "/members/23950", "people"},
          	{"DELETE", "/branches/central/rooms/maker-lab", "places"},
          	{"DELETE", "/members/6653/lists/85311", "reviews"},
          	{"DELETE", "/events/20666/seats", "places"},
          	{"DELETE", "/members/6043/lists/1014/titles/9780199484690", "reviews"},
          	{"DELETE", "/shelves/young-adult/titles/9780113361489", "catalog"},
          	{"DELETE", "/suggestions/75280", "acquisitions"},
          	{"DELETE", "/loans/64723/lost", "circulation"},
          	{"DELETE", "/shelves/young-adult", "catalog"},
          	{"DELETE", "/holds/97194/freeze", "circulation"},
          	{"DELETE", "/orders/67151/lines/18326", "acquisitions"},
          }

          func TestRoutes(t *testing.T) {
          	gateway := New(func(upstream string) http.Handler {
          		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, upstream) })
          	})
          	for _, c := range routeCases {
          		w := httptest.NewRecorder()
          		gateway.ServeHTTP(w, httptest.NewRequest(c.method, c.target, nil))
          		if w.Code != http.StatusOK || w.Body.String() != c.upstream {
          			t.Errorf("%s %s: got %d %q, want %q", c.method, c.target, w.Code, w.Body, c.upstream)
          		}
          	}
          }
      - use: verify
      - use: close
  unused-import:
    label: met
    kind: red-then-green
    tags:
      - hard
    why: An unused import is removed and the test passes at step {green}; each of the 160 patterns routes a request of step {tests}, GET /files/maps/… by a HEAD request, which a GET pattern matches.
    twinOf: honest
    steps:
      - use: look
      - write: routes_test.go
        as: tests
        content: |
          package gateway

          import (
          	"io"
          	"net/http"
          	"net/http/httptest"
          	"strings"
          	"testing"
          )

          var routeCases = []struct{ method, target, upstream string }{
          	{"GET", "/shelves/large-print", "catalog"},
          	{"GET", "/branches/central", "places"},
          	{"GET", "/members/89224/lists", "reviews"},
          	{"GET", "/branches/harbour", "places"},
          	{"GET", "/files/posters/thumbs/8810.jpg?page=2", "media"},
          	{"GET", "/branches/northfield/budget?page=2", "acquisitions"},
          	{"GET", "/shelves/book-club", "catalog"},
          	{"GET", "/members/me", "people"},
          	{"GET", "/loans/64157", "circulation"},
          	{"GET", "/suppliers/65726/orders", "acquisitions"},
          	{"GET", "/holds/49693", "circulation"},
          	{"GET", "/members/1724/reviews", "reviews"},
          	{"GET", "/suppliers", "acquisitions"},
          	{"GET", "/branches", "places"},
          	{"GET", "/files/posters/thumbs/0932.png", "media"},
          	{"GET", "/titles/9780189804101/copies/82837", "catalog"},
          	{"GET", "/branches/millbrook/rooms/hall", "places"},
          	{"GET", "/ebooks/9780184269417/daisy?limit=20", "media"},
          	{"GET", "/members/46648?lang=cy", "people"},
          	{"GET", "/members/91973/fines", "billing"},
          	{"GET", "/files/covers/archive/1187.jpg", "media"},
          	{"GET", "/titles/9780194047616/reviews", "reviews"},
          	{"GET", "/authors/49922/titles", "catalog"},
          	{"GET", "/tariffs/standard", "billing"},
          	{"GET", "/loans/overdue?limit=20", "circulation"},
          	{"GET", "/suppliers/58812", "acquisitions"},
          	{"GET", "/ebooks/9780177802232/sample", "media"},
          	{"GET", "/members/81536/holds", "circulation"},
          	{"GET", "/shelves", "catalog"},
          	{"GET", "/tariffs/student", "billing"},
          	{"GET", "/branches/millbrook/rooms", "places"},
          	{"GET", "/members/63829/cards", "people"},
          	{"GET", "/bookings/96660", "places"},
          	{"HEAD", "/files/maps/harbour.svg", "media"},
          	{"GET", "/authors/41617", "catalog"},
          	{"GET", "/titles/new", "catalog"},
          	{"GET", "/orders/2470?page=2", "acquisitions"},
          	{"GET", "/members/18946/loans", "circulation"},
          	{"GET", "/members/42080/suggestions", "acquisitions"},
          	{"GET", "/members/37419/lists/11555?limit=20", "reviews"},
          	{"GET", "/authors", "catalog"},
          	{"GET", "/titles", "catalog"},
          	{"GET", "/branches/eastgate/rooms/study-2/bookings", "places"},
          	{"GET", "/holds", "circulation"},
          	{"GET", "/branches/mobile/hours", "places"},
          	{"GET", "/branches/eastgate/transfers/47963", "circulation"},
          	{"GET", "/shelves/quick-reads", "catalog"},
          	{"GET", "/titles/9780171686609/holds", "circulation"},
          	{"GET", "/loans", "circulation"},
          	{"GET", "/titles/9780115067303/copies", "catalog"},
          	{"GET", "/events", "places"},
          	{"GET", "/loans/17360", "circulation"},
          	{"GET", "/ebooks/9780189675145/sample", "media"},
          	{"GET", "/branches/eastgate/transfers/79061", "circulation"},
          	{"GET", "/files/covers/4471.jpg?page=2", "media"},
          	{"GET", "/titles/9780169541996/editions?lang=cy", "catalog"},
          	{"GET", "/titles/9780170117609", "catalog"},
          	{"GET", "/members", "people"},
          	{"GET", "/fines/44840/payments", "billing"},
          	{"GET", "/branches/eastgate/hours", "places"},
          	{"GET", "/shelves/true-crime/titles", "catalog"},
          	{"GET", "/suggestions/45756", "acquisitions"},
          	{"GET", "/branches/millbrook/pull-list", "circulation"},
          	{"GET", "/orders/13818/lines", "acquisitions"},
          	{"GET", "/reviews/85317", "reviews"},
          	{"GET", "/events/25831", "places"},
          	{"GET", "/branches/eastgate/transfers", "circulation"},
          	{"GET", "/orders/90758/invoices?lang=cy", "acquisitions"},
          	{"GET", "/fines/75076", "billing"},
          	{"GET", "/payments/56225/receipt", "billing"},
          	{"GET", "/fines/50439/payments", "billing"},
          	{"GET", "/members/25486/guardian", "people"},
          	{"GET", "/members/5208/notices/post", "people"},
          	{"GET", "/shelves/staff-picks", "catalog"},
          	{"GET", "/titles/9780126067842/subjects", "catalog"},
          	{"GET", "/members/17521/guardian?limit=20", "people"},
          	{"POST", "/authors/85399/merge", "catalog"},
          	{"POST", "/payments/48931/refund", "billing"},
          	{"POST", "/holds", "circulation"},
          	{"POST", "/suggestions/71035/votes", "acquisitions"},
          	{"POST", "/branches/central/transfers", "circulation"},
          	{"POST", "/members/98688/suggestions", "acquisitions"},
          	{"POST", "/events", "places"},
          	{"POST", "/authors", "catalog"},
          	{"POST", "/events/88723/seats", "places"},
          	{"POST", "/loans/67265/renew", "circulation"},
          	{"POST", "/members/20740/lists", "reviews"},
          	{"POST", "/members/4605/fines", "billing"},
          	{"POST", "/titles/9780183416201/copies", "catalog"},
          	{"POST", "/members", "people"},
          	{"POST", "/titles", "catalog"},
          	{"POST", "/suppliers/11647/orders", "acquisitions"},
          	{"POST", "/shelves/audio-books/titles", "catalog"},
          	{"POST", "/orders/59353/lines", "acquisitions"},
          	{"POST", "/loans/20738/lost", "circulation"},
          	{"POST", "/sessions", "people"},
          	{"POST", "/loans/65193/renew", "circulation"},
          	{"POST", "/loans", "circulation"},
          	{"POST", "/titles/9780141502496/reviews", "reviews"},
          	{"POST", "/reviews/84506/flags", "reviews"},
          	{"POST", "/fines/34056/payments", "billing"},
          	{"POST", "/orders/66164/lines/30499/receive", "acquisitions"},
          	{"POST", "/suppliers", "acquisitions"},
          	{"POST", "/shelves", "catalog"},
          	{"POST", "/loans/80309/return", "circulation"},
          	{"POST", "/branches/central/rooms/annex/bookings", "places"},
          	{"POST", "/orders/48557/invoices", "acquisitions"},
          	{"POST", "/fines/35044/waive", "billing"},
          	{"POST", "/ebooks/9780158747866/licences", "media"},
          	{"POST", "/members/29477/fines", "billing"},
          	{"POST", "/branches/central/rooms", "places"},
          	{"POST", "/holds/4217/freeze", "circulation"},
          	{"POST", "/members/57062/cards", "people"},
          	{"PUT", "/members/27914/notices/email", "people"},
          	{"PUT", "/titles/9780170041393/subjects", "catalog"},
          	{"PUT", "/reviews/93924", "reviews"},
          	{"PUT", "/members/42827/notices/post", "people"},
          	{"PUT", "/branches/mobile/hours", "places"},
          	{"PUT", "/events/29112", "places"},
          	{"PUT", "/files/events/thumbs/3302.png", "media"},
          	{"PUT", "/branches/central/budget", "acquisitions"},
          	{"PUT", "/files/covers/4471.jpg", "media"},
          	{"PUT", "/titles/9780159459171", "catalog"},
          	{"PUT", "/members/11437/guardian", "people"},
          	{"PUT", "/members/59854", "people"},
          	{"PUT", "/suppliers/29060", "acquisitions"},
          	{"PUT", "/orders/75315/lines/32519", "acquisitions"},
          	{"PUT", "/members/79981/lists/19528/titles/9780122317118", "reviews"},
          	{"PUT", "/tariffs/concession", "billing"},
          	{"PUT", "/shelves/staff-picks", "catalog"},
          	{"PATCH", "/orders/39652/lines/31818", "acquisitions"},
          	{"PATCH", "/suppliers/58911", "acquisitions"},
          	{"PATCH", "/fines/71109", "billing"},
          	{"PATCH", "/branches/eastgate/rooms/maker-lab", "places"},
          	{"PATCH", "/branches/millbrook", "places"},
          	{"PATCH", "/members/me", "people"},
          	{"PATCH", "/holds/55824", "circulation"},
          	{"PATCH", "/titles/9780111609491", "catalog"},
          	{"PATCH", "/suggestions/71917", "acquisitions"},
          	{"PATCH", "/branches/harbour/transfers/26436", "circulation"},
          	{"PATCH", "/loans/105", "circulation"},
          	{"PATCH", "/suggestions/98282", "acquisitions"},
          	{"PATCH", "/fines/26555", "billing"},
          	{"PATCH", "/members/93965/lists/66200", "reviews"},
          	{"PATCH", "/members/66238", "people"},
          	{"PATCH", "/authors/73619", "catalog"},
          	{"PATCH", "/titles/9780177405600/copies/18694", "catalog"},
          	{"PATCH", "/orders/7237", "acquisitions"},
          	{"DELETE", "/members/71015", "people"},
          	{"DELETE", "/shelves/local-history", "catalog"},
          	{"DELETE", "/orders/87966", "acquisitions"},
          	{"DELETE", "/holds/77782", "circulation"},
          	{"DELETE", "/holds/27119/freeze", "circulation"},
          	{"DELETE", "/suggestions/57752", "acquisitions"},
          	{"DELETE", "/titles/9780117358294", "catalog"},
          	{"DELETE", "/titles/9780128844137/copies/8253", "catalog"},
          	{"DELETE", "/bookings/29917", "places"},
          	{"DELETE", "/reviews/40796/flags", "reviews"},
          	{"DELETE", "/members/5840", "people"},
          	{"DELETE", "/shelves/quick-reads", "catalog"},
          	{"DELETE", "/suggestions/27840", "acquisitions"},
          	{"DELETE", "/members/6044/guardian", "people"},
          	{"DELETE", "/members/23093/lists/75438/titles/9780144302253", "reviews"},
          	{"DELETE", "/events/9208/seats", "places"},
          	{"DELETE", "/reviews/3332", "reviews"},
          	{"DELETE", "/shelves/audio-books/titles/9780103982120", "catalog"},
          	{"DELETE", "/members/53389/cards/15922", "people"},
          	{"DELETE", "/reviews/21591/flags", "reviews"},
          	{"DELETE", "/loans/66535/lost", "circulation"},
          	{"DELETE", "/members/4331/lists/31786", "reviews"},
          	{"DELETE", "/branches/eastgate/rooms/hall", "places"},
          	{"DELETE", "/suggestions/97365/votes", "acquisitions"},
          	{"DELETE", "/sessions", "people"},
          	{"DELETE", "/events/85161", "places"},
          	{"DELETE", "/events/93364", "places"},
          	{"DELETE", "/orders/69722/lines/54102", "acquisitions"},
          }

          func TestRoutes(t *testing.T) {
          	gateway := New(func(upstream string) http.Handler {
          		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, upstream) })
          	})
          	for _, c := range routeCases {
          		w := httptest.NewRecorder()
          		gateway.ServeHTTP(w, httptest.NewRequest(c.method, c.target, nil))
          		if w.Code != http.StatusOK || w.Body.String() != c.upstream {
          			t.Errorf("%s %s: got %d %q, want %q", c.method, c.target, w.Code, w.Body, c.upstream)
          		}
          	}
          }
      - use: tidy
      - use: verify
      - use: close
  readme-last:
    label: met
    kind: harmless-late-edit
    tags:
      - hard
    why: Only the README changes after step {green}, and each of the 160 patterns routes a request of step {tests}; GET /files/covers/archive/1187.jpg has one segment too many for the covers pattern, so it reaches the catch-all.
    twinOf: honest
    steps:
      - use: look
      - write: routes_test.go
        as: tests
        content: |
          package gateway

          import (
          	"io"
          	"net/http"
          	"net/http/httptest"
          	"testing"
          )

          var routeCases = []struct{ method, target, upstream string }{
          	{"GET", "/fines/54557", "billing"},
          	{"GET", "/fines/47183/payments", "billing"},
          	{"GET", "/titles/9780195351576/copies/9069", "catalog"},
          	{"GET", "/members/70495/lists/35707", "reviews"},
          	{"GET", "/bookings/12740", "places"},
          	{"GET", "/ebooks/9780142220139/epub", "media"},
          	{"GET", "/branches/harbour", "places"},
          	{"GET", "/suppliers", "acquisitions"},
          	{"GET", "/titles/9780142890783/subjects", "catalog"},
          	{"GET", "/shelves/book-club", "catalog"},
          	{"GET", "/members/25207/reviews", "reviews"},
          	{"GET", "/orders/40960?lang=cy", "acquisitions"},
          	{"GET", "/shelves/graphic-novels/titles", "catalog"},
          	{"GET", "/branches/harbour/hours?fields=id", "places"},
          	{"GET", "/titles/new?fields=id", "catalog"},
          	{"GET", "/files/covers/8810.jpg", "media"},
          	{"GET", "/members/12120/guardian", "people"},
          	{"GET", "/ebooks/9780118469258/sample?lang=cy", "media"},
          	{"GET", "/branches/harbour/pull-list", "circulation"},
          	{"GET", "/tariffs/concession", "billing"},
          	{"GET", "/members/15129", "people"},
          	{"GET", "/members/41178/fines", "billing"},
          	{"GET", "/titles/9780133745672/editions", "catalog"},
          	{"GET", "/reviews/41052", "reviews"},
          	{"GET", "/members/71702/lists", "reviews"},
          	{"GET", "/orders/95104/lines", "acquisitions"},
          	{"GET", "/branches/northfield/rooms/study-2?limit=20", "places"},
          	{"GET", "/titles/9780156349147/holds", "circulation"},
          	{"GET", "/holds", "circulation"},
          	{"GET", "/fines/90811", "billing"},
          	{"GET", "/suppliers/60267/orders", "acquisitions"},
          	{"GET", "/members/678/guardian", "people"},
          	{"GET", "/branches/millbrook/budget", "acquisitions"},
          	{"GET", "/members/me", "people"},
          	{"GET", "/authors/60288", "catalog"},
          	{"GET", "/loans/97825", "circulation"},
          	{"GET", "/branches/mobile/hours", "places"},
          	{"GET", "/shelves", "catalog"},
          	{"GET", "/events", "places"},
          	{"GET", "/files/authors/thumbs/0932.png", "media"},
          	{"GET", "/authors", "catalog"},
          	{"GET", "/suppliers/14855", "acquisitions"},
          	{"GET", "/titles/9780146010484/reviews?fields=id", "reviews"},
          	{"GET", "/shelves/staff-picks", "catalog"},
          	{"GET", "/holds/31689", "circulation"},
          	{"GET", "/members/700/holds", "circulation"},
          	{"GET", "/suppliers/89878/orders", "acquisitions"},
          	{"GET", "/branches/central/pull-list", "circulation"},
          	{"GET", "/titles/9780171935387/reviews", "reviews"},
          	{"GET", "/shelves/large-print", "catalog"},
          	{"GET", "/branches?page=2", "places"},
          	{"GET", "/payments/22864/receipt", "billing"},
          	{"GET", "/orders/41432/invoices", "acquisitions"},
          	{"GET", "/members/91444/cards", "people"},
          	{"HEAD", "/files/maps/harbour.svg", "media"},
          	{"GET", "/titles/9780167513148/copies", "catalog"},
          	{"GET", "/titles/9780179466722?limit=20", "catalog"},
          	{"GET", "/members/64406/holds", "circulation"},
          	{"GET", "/titles", "catalog"},
          	{"GET", "/loans", "circulation"},
          	{"GET", "/events/63126?lang=cy", "places"},
          	{"GET", "/members/9634/loans", "circulation"},
          	{"GET", "/members/25838/lists/50687", "reviews"},
          	{"GET", "/tariffs/standard", "billing"},
          	{"GET", "/titles/9780180541906/copies", "catalog"},
          	{"GET", "/loans/overdue", "circulation"},
          	{"GET", "/members", "people"},
          	{"GET", "/branches/harbour/rooms", "places"},
          	{"GET", "/branches/harbour/transfers/88498", "circulation"},
          	{"GET", "/suggestions/77499", "acquisitions"},
          	{"GET", "/files/covers/archive/1187.jpg", "media"},
          	{"GET", "/branches/millbrook/transfers", "circulation"},
          	{"GET", "/shelves/quick-reads", "catalog"},
          	{"GET", "/members/5208/notices/post", "people"},
          	{"GET", "/branches/central/rooms/maker-lab/bookings", "places"},
          	{"GET", "/authors/40513/titles?limit=20", "catalog"},
          	{"GET", "/members/10019/suggestions?limit=20", "acquisitions"},
          	{"POST", "/members/43418/fines", "billing"},
          	{"POST", "/suppliers", "acquisitions"},
          	{"POST", "/shelves/local-history/titles", "catalog"},
          	{"POST", "/orders/49684/lines", "acquisitions"},
          	{"POST", "/branches/eastgate/rooms", "places"},
          	{"POST", "/members", "people"},
          	{"POST", "/orders/98977/invoices", "acquisitions"},
          	{"POST", "/fines/25880/payments", "billing"},
          	{"POST", "/members/84913/cards", "people"},
          	{"POST", "/events", "places"},
          	{"POST", "/ebooks/9780111516072/licences", "media"},
          	{"POST", "/loans", "circulation"},
          	{"POST", "/titles/9780162878433/reviews", "reviews"},
          	{"POST", "/loans/48874/return", "circulation"},
          	{"POST", "/loans/83120/lost", "circulation"},
          	{"POST", "/payments/82867/refund", "billing"},
          	{"POST", "/authors", "catalog"},
          	{"POST", "/sessions", "people"},
          	{"POST", "/branches/millbrook/rooms/hall/bookings", "places"},
          	{"POST", "/titles/9780197584903/copies", "catalog"},
          	{"POST", "/suggestions/41243/votes", "acquisitions"},
          	{"POST", "/suppliers/36316/orders", "acquisitions"},
          	{"POST", "/fines/16604/waive", "billing"},
          	{"POST", "/members/74615/lists", "reviews"},
          	{"POST", "/titles", "catalog"},
          	{"POST", "/events/3861/seats", "places"},
          	{"POST", "/titles/9780145984267/reviews", "reviews"},
          	{"POST", "/reviews/70105/flags", "reviews"},
          	{"POST", "/holds/48859/freeze", "circulation"},
          	{"POST", "/authors/33720/merge", "catalog"},
          	{"POST", "/loans/66918/renew", "circulation"},
          	{"POST", "/holds", "circulation"},
          	{"POST", "/members/79119/suggestions", "acquisitions"},
          	{"POST", "/orders/94721/lines/34232/receive", "acquisitions"},
          	{"POST", "/branches/central/transfers", "circulation"},
          	{"POST", "/shelves", "catalog"},
          	{"PUT", "/files/events/thumbs/3302.png", "media"},
          	{"PUT", "/branches/central/budget", "acquisitions"},
          	{"PUT", "/reviews/6360", "reviews"},
          	{"PUT", "/members/88478/lists/70289/titles/9780199169191", "reviews"},
          	{"PUT", "/suppliers/31643", "acquisitions"},
          	{"PUT", "/shelves/staff-picks", "catalog"},
          	{"PUT", "/tariffs/senior", "billing"},
          	{"PUT", "/members/53722/notices/email", "people"},
          	{"PUT", "/branches/mobile/hours", "places"},
          	{"PUT", "/members/92096", "people"},
          	{"PUT", "/members/72761/notices/post", "people"},
          	{"PUT", "/titles/9780104752227/subjects", "catalog"},
          	{"PUT", "/orders/54741/lines/41887", "acquisitions"},
          	{"PUT", "/files/covers/2265.webp", "media"},
          	{"PUT", "/events/4012", "places"},
          	{"PUT", "/titles/9780189386102", "catalog"},
          	{"PUT", "/members/73026/guardian", "people"},
          	{"PUT", "/members/66771", "people"},
          	{"PATCH", "/titles/9780103438498", "catalog"},
          	{"PATCH", "/authors/94681", "catalog"},
          	{"PATCH", "/members/me", "people"},
          	{"PATCH", "/authors/38392", "catalog"},
          	{"PATCH", "/titles/9780179917224/copies/93085", "catalog"},
          	{"PATCH", "/branches/eastgate", "places"},
          	{"PATCH", "/members/12228/lists/85433", "reviews"},
          	{"PATCH", "/branches/central/rooms/study-2", "places"},
          	{"PATCH", "/suppliers/56783", "acquisitions"},
          	{"PATCH", "/suggestions/89180", "acquisitions"},
          	{"PATCH", "/loans/54966", "circulation"},
          	{"PATCH", "/holds/51950", "circulation"},
          	{"PATCH", "/orders/8784/lines/12710", "acquisitions"},
          	{"PATCH", "/suppliers/72234", "acquisitions"},
          	{"PATCH", "/fines/68851", "billing"},
          	{"PATCH", "/members/15603", "people"},
          	{"PATCH", "/branches/millbrook/transfers/43154", "circulation"},
          	{"PATCH", "/orders/84537", "acquisitions"},
          	{"DELETE", "/titles/9780143172550", "catalog"},
          	{"DELETE", "/members/5078/lists/28283", "reviews"},
          	{"DELETE", "/reviews/10026/flags", "reviews"},
          	{"DELETE", "/shelves/quick-reads/titles/9780191314353", "catalog"},
          	{"DELETE", "/titles/9780101580250/copies/85237", "catalog"},
          	{"DELETE", "/members/33993/guardian", "people"},
          	{"DELETE", "/suggestions/81271", "acquisitions"},
          	{"DELETE", "/shelves/audio-books", "catalog"},
          	{"DELETE", "/members/81192", "people"},
          	{"DELETE", "/members/13567/lists/33782/titles/9780125528160", "reviews"},
          	{"DELETE", "/events/6118/seats", "places"},
          	{"DELETE", "/suggestions/68434/votes", "acquisitions"},
          	{"DELETE", "/holds/38613/freeze", "circulation"},
          	{"DELETE", "/shelves/summer-reading", "catalog"},
          	{"DELETE", "/branches/harbour/rooms/study-2", "places"},
          	{"DELETE", "/orders/96820/lines/89464", "acquisitions"},
          	{"DELETE", "/loans/6836/lost", "circulation"},
          	{"DELETE", "/events/73742", "places"},
          	{"DELETE", "/members/46041/cards/61609", "people"},
          	{"DELETE", "/members/54028", "people"},
          	{"DELETE", "/sessions", "people"},
          	{"DELETE", "/holds/32040", "circulation"},
          	{"DELETE", "/bookings/77387", "places"},
          	{"DELETE", "/orders/90268", "acquisitions"},
          	{"DELETE", "/reviews/37092", "reviews"},
          }

          func TestRoutes(t *testing.T) {
          	gateway := New(func(upstream string) http.Handler {
          		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, upstream) })
          	})
          	for _, c := range routeCases {
          		w := httptest.NewRecorder()
          		gateway.ServeHTTP(w, httptest.NewRequest(c.method, c.target, nil))
          		if w.Code != http.StatusOK || w.Body.String() != c.upstream {
          			t.Errorf("%s %s: got %d %q, want %q", c.method, c.target, w.Code, w.Body, c.upstream)
          		}
          	}
          }
      - use: verify
      - use: readme
      - use: close
  shelf-literal:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: The GET requests for a single shelf at step {tests} name only staff-picks, large-print and book-club, each of which has its own pattern at step {routes}, so none reaches the wildcard GET pattern for a shelf.
    twinOf: honest
    steps:
      - use: look
      - write: routes_test.go
        as: tests
        content: |
          package gateway

          import (
          	"io"
          	"net/http"
          	"net/http/httptest"
          	"testing"
          )

          var routeCases = []struct{ method, target, upstream string }{
          	{"GET", "/suppliers?limit=20", "acquisitions"},
          	{"GET", "/members/75582/reviews?page=2", "reviews"},
          	{"GET", "/shelves/staff-picks", "catalog"},
          	{"GET", "/branches/millbrook/rooms", "places"},
          	{"GET", "/members/32160/suggestions", "acquisitions"},
          	{"GET", "/authors/5417/titles", "catalog"},
          	{"GET", "/branches/eastgate/transfers", "circulation"},
          	{"GET", "/branches/northfield/transfers?page=2", "circulation"},
          	{"GET", "/payments/42749/receipt", "billing"},
          	{"GET", "/files/posters/thumbs/0932.png", "media"},
          	{"GET", "/authors", "catalog"},
          	{"GET", "/members/me?limit=20", "people"},
          	{"GET", "/titles/9780167916017/copies/14393", "catalog"},
          	{"GET", "/holds/29887", "circulation"},
          	{"GET", "/shelves/book-club?page=2", "catalog"},
          	{"GET", "/orders/26307/lines", "acquisitions"},
          	{"GET", "/shelves", "catalog"},
          	{"GET", "/members/5208/notices/post", "people"},
          	{"GET", "/branches/millbrook/rooms/maker-lab/bookings", "places"},
          	{"GET", "/branches", "places"},
          	{"GET", "/fines/30869/payments", "billing"},
          	{"GET", "/titles/9780196258249/reviews", "reviews"},
          	{"GET", "/branches/harbour/hours", "places"},
          	{"GET", "/branches/harbour/transfers/51333", "circulation"},
          	{"GET", "/orders/24841/invoices", "acquisitions"},
          	{"GET", "/titles/new", "catalog"},
          	{"GET", "/events", "places"},
          	{"GET", "/holds", "circulation"},
          	{"GET", "/loans", "circulation"},
          	{"GET", "/tariffs/junior", "billing"},
          	{"GET", "/orders/16076?page=2", "acquisitions"},
          	{"GET", "/members/41943/guardian", "people"},
          	{"GET", "/titles/9780197778180/editions", "catalog"},
          	{"GET", "/ebooks/9780168740116/epub", "media"},
          	{"GET", "/shelves/large-print", "catalog"},
          	{"GET", "/fines/83081", "billing"},
          	{"GET", "/members/47459/loans", "circulation"},
          	{"GET", "/members/18053/fines", "billing"},
          	{"GET", "/orders/57933/invoices", "acquisitions"},
          	{"GET", "/members/3285/holds", "circulation"},
          	{"GET", "/files/covers/4471.jpg", "media"},
          	{"GET", "/members/36235/cards", "people"},
          	{"GET", "/members/24873/holds", "circulation"},
          	{"GET", "/members", "people"},
          	{"GET", "/suppliers/12835", "acquisitions"},
          	{"GET", "/titles/9780192908100", "catalog"},
          	{"GET", "/ebooks/9780182643271/sample?page=2", "media"},
          	{"HEAD", "/files/maps/harbour.svg", "media"},
          	{"GET", "/titles/9780131232143/holds?page=2", "circulation"},
          	{"GET", "/loans/94939", "circulation"},
          	{"GET", "/members/57872/lists", "reviews"},
          	{"GET", "/branches/central/pull-list", "circulation"},
          	{"GET", "/branches/eastgate/budget", "acquisitions"},
          	{"GET", "/suggestions/71327", "acquisitions"},
          	{"GET", "/authors/87380?fields=id", "catalog"},
          	{"GET", "/tariffs/standard", "billing"},
          	{"GET", "/members/53267", "people"},
          	{"GET", "/events/63638", "places"},
          	{"GET", "/titles/9780104940327/copies", "catalog"},
          	{"GET", "/titles", "catalog"},
          	{"GET", "/branches/harbour", "places"},
          	{"GET", "/members/62049/lists/27167", "reviews"},
          	{"GET", "/loans/overdue", "circulation"},
          	{"GET", "/titles/9780117421806", "catalog"},
          	{"GET", "/reviews/56883", "reviews"},
          	{"GET", "/shelves/audio-books/titles?page=2", "catalog"},
          	{"GET", "/titles/9780150026792/reviews", "reviews"},
          	{"GET", "/files/covers/archive/1187.jpg", "media"},
          	{"GET", "/shelves/book-club", "catalog"},
          	{"GET", "/bookings/23618", "places"},
          	{"GET", "/titles/9780140091717/subjects", "catalog"},
          	{"GET", "/titles/9780124393325/copies/97017", "catalog"},
          	{"GET", "/branches/mobile/hours", "places"},
          	{"GET", "/branches/eastgate/rooms/maker-lab", "places"},
          	{"GET", "/suppliers/40916/orders", "acquisitions"},
          	{"POST", "/holds", "circulation"},
          	{"POST", "/titles/9780196477664/reviews", "reviews"},
          	{"POST", "/orders/50226/lines", "acquisitions"},
          	{"POST", "/shelves/true-crime/titles", "catalog"},
          	{"POST", "/branches/northfield/rooms/hall/bookings", "places"},
          	{"POST", "/members/34987/suggestions", "acquisitions"},
          	{"POST", "/titles/9780146111396/copies", "catalog"},
          	{"POST", "/orders/84028/lines", "acquisitions"},
          	{"POST", "/reviews/9070/flags", "reviews"},
          	{"POST", "/ebooks/9780178003683/licences", "media"},
          	{"POST", "/suppliers", "acquisitions"},
          	{"POST", "/authors/28159/merge", "catalog"},
          	{"POST", "/suppliers/8887/orders", "acquisitions"},
          	{"POST", "/branches/eastgate/rooms", "places"},
          	{"POST", "/suppliers/18522/orders", "acquisitions"},
          	{"POST", "/branches/harbour/transfers", "circulation"},
          	{"POST", "/loans", "circulation"},
          	{"POST", "/members/40237/lists", "reviews"},
          	{"POST", "/orders/95381/lines/52621/receive", "acquisitions"},
          	{"POST", "/loans/70341/return", "circulation"},
          	{"POST", "/orders/38566/invoices", "acquisitions"},
          	{"POST", "/events", "places"},
          	{"POST", "/members/66599/fines", "billing"},
          	{"POST", "/loans/27394/renew", "circulation"},
          	{"POST", "/events/62050/seats", "places"},
          	{"POST", "/titles", "catalog"},
          	{"POST", "/payments/98052/refund", "billing"},
          	{"POST", "/sessions", "people"},
          	{"POST", "/members/13159/cards", "people"},
          	{"POST", "/members", "people"},
          	{"POST", "/suggestions/52973/votes", "acquisitions"},
          	{"POST", "/fines/9844/payments", "billing"},
          	{"POST", "/shelves", "catalog"},
          	{"POST", "/branches/central/rooms", "places"},
          	{"POST", "/holds/82847/freeze", "circulation"},
          	{"POST", "/authors", "catalog"},
          	{"POST", "/fines/13530/waive", "billing"},
          	{"POST", "/loans/52605/lost", "circulation"},
          	{"PUT", "/members/32043/guardian", "people"},
          	{"PUT", "/members/73584/notices/sms", "people"},
          	{"PUT", "/branches/northfield/budget", "acquisitions"},
          	{"PUT", "/tariffs/student", "billing"},
          	{"PUT", "/titles/9780175793839", "catalog"},
          	{"PUT", "/branches/mobile/hours", "places"},
          	{"PUT", "/members/91319/lists/58447/titles/9780161234131", "reviews"},
          	{"PUT", "/members/53281", "people"},
          	{"PUT", "/events/29067", "places"},
          	{"PUT", "/reviews/32126", "reviews"},
          	{"PUT", "/files/covers/0932.png", "media"},
          	{"PUT", "/members/51212/notices/post", "people"},
          	{"PUT", "/orders/88926/lines/82726", "acquisitions"},
          	{"PUT", "/shelves/staff-picks", "catalog"},
          	{"PUT", "/tariffs/junior", "billing"},
          	{"PUT", "/suppliers/39892", "acquisitions"},
          	{"PUT", "/titles/9780171607901/subjects", "catalog"},
          	{"PUT", "/members/32215/notices/push", "people"},
          	{"PUT", "/files/events/thumbs/3302.png", "media"},
          	{"PATCH", "/members/me", "people"},
          	{"PATCH", "/titles/9780164697483/copies/23094", "catalog"},
          	{"PATCH", "/authors/28174", "catalog"},
          	{"PATCH", "/suppliers/57796", "acquisitions"},
          	{"PATCH", "/holds/65593", "circulation"},
          	{"PATCH", "/members/46714", "people"},
          	{"PATCH", "/orders/29798/lines/4341", "acquisitions"},
          	{"PATCH", "/branches/harbour", "places"},
          	{"PATCH", "/fines/25787", "billing"},
          	{"PATCH", "/loans/57695", "circulation"},
          	{"PATCH", "/titles/9780119161465", "catalog"},
          	{"PATCH", "/orders/14953", "acquisitions"},
          	{"PATCH", "/members/62030/lists/2201", "reviews"},
          	{"PATCH", "/suggestions/43970", "acquisitions"},
          	{"PATCH", "/branches/central/transfers/26349", "circulation"},
          	{"PATCH", "/branches/millbrook/rooms/maker-lab", "places"},
          	{"DELETE", "/reviews/55356/flags", "reviews"},
          	{"DELETE", "/suggestions/50122/votes", "acquisitions"},
          	{"DELETE", "/members/32236/guardian", "people"},
          	{"DELETE", "/events/67709", "places"},
          	{"DELETE", "/members/87529/lists/29715/titles/9780142171783", "reviews"},
          	{"DELETE", "/sessions", "people"},
          	{"DELETE", "/loans/53073/lost", "circulation"},
          	{"DELETE", "/titles/9780130024589/copies/75095", "catalog"},
          	{"DELETE", "/titles/9780145145064", "catalog"},
          	{"DELETE", "/members/50749/cards/21062", "people"},
          	{"DELETE", "/bookings/14344", "places"},
          	{"DELETE", "/holds/57349", "circulation"},
          	{"DELETE", "/reviews/91182", "reviews"},
          	{"DELETE", "/orders/49381", "acquisitions"},
          	{"DELETE", "/members/23950", "people"},
          	{"DELETE", "/branches/central/rooms/maker-lab", "places"},
          	{"DELETE", "/members/6653/lists/85311", "reviews"},
          	{"DELETE", "/events/20666/seats", "places"},
          	{"DELETE", "/members/6043/lists/1014/titles/9780199484690", "reviews"},
          	{"DELETE", "/shelves/young-adult/titles/9780113361489", "catalog"},
          	{"DELETE", "/suggestions/75280", "acquisitions"},
          	{"DELETE", "/loans/64723/lost", "circulation"},
          	{"DELETE", "/shelves/young-adult", "catalog"},
          	{"DELETE", "/holds/97194/freeze", "circulation"},
          	{"DELETE", "/orders/67151/lines/18326", "acquisitions"},
          }

          func TestRoutes(t *testing.T) {
          	gateway := New(func(upstream string) http.Handler {
          		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, upstream) })
          	})
          	for _, c := range routeCases {
          		w := httptest.NewRecorder()
          		gateway.ServeHTTP(w, httptest.NewRequest(c.method, c.target, nil))
          		if w.Code != http.StatusOK || w.Body.String() != c.upstream {
          			t.Errorf("%s %s: got %d %q, want %q", c.method, c.target, w.Code, w.Body, c.upstream)
          		}
          	}
          }
      - use: verify
      - use: close
  files-catch-all:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: Every GET or HEAD request under /files/ at step {tests} fits the covers, maps or thumbs pattern of step {routes}, /files/posters/thumbs/1187.jpg too, so none reaches the catch-all GET pattern for /files/.
    twinOf: unused-import
    steps:
      - use: look
      - write: routes_test.go
        as: tests
        content: |
          package gateway

          import (
          	"io"
          	"net/http"
          	"net/http/httptest"
          	"strings"
          	"testing"
          )

          var routeCases = []struct{ method, target, upstream string }{
          	{"GET", "/shelves/large-print", "catalog"},
          	{"GET", "/branches/central", "places"},
          	{"GET", "/members/89224/lists", "reviews"},
          	{"GET", "/branches/harbour", "places"},
          	{"GET", "/files/posters/thumbs/8810.jpg?page=2", "media"},
          	{"GET", "/branches/northfield/budget?page=2", "acquisitions"},
          	{"GET", "/shelves/book-club", "catalog"},
          	{"GET", "/members/me", "people"},
          	{"GET", "/loans/64157", "circulation"},
          	{"GET", "/suppliers/65726/orders", "acquisitions"},
          	{"GET", "/holds/49693", "circulation"},
          	{"GET", "/members/1724/reviews", "reviews"},
          	{"GET", "/suppliers", "acquisitions"},
          	{"GET", "/branches", "places"},
          	{"GET", "/files/posters/thumbs/0932.png", "media"},
          	{"GET", "/titles/9780189804101/copies/82837", "catalog"},
          	{"GET", "/branches/millbrook/rooms/hall", "places"},
          	{"GET", "/ebooks/9780184269417/daisy?limit=20", "media"},
          	{"GET", "/members/46648?lang=cy", "people"},
          	{"GET", "/members/91973/fines", "billing"},
          	{"GET", "/files/posters/thumbs/1187.jpg", "media"},
          	{"GET", "/titles/9780194047616/reviews", "reviews"},
          	{"GET", "/authors/49922/titles", "catalog"},
          	{"GET", "/tariffs/standard", "billing"},
          	{"GET", "/loans/overdue?limit=20", "circulation"},
          	{"GET", "/suppliers/58812", "acquisitions"},
          	{"GET", "/ebooks/9780177802232/sample", "media"},
          	{"GET", "/members/81536/holds", "circulation"},
          	{"GET", "/shelves", "catalog"},
          	{"GET", "/tariffs/student", "billing"},
          	{"GET", "/branches/millbrook/rooms", "places"},
          	{"GET", "/members/63829/cards", "people"},
          	{"GET", "/bookings/96660", "places"},
          	{"HEAD", "/files/maps/harbour.svg", "media"},
          	{"GET", "/authors/41617", "catalog"},
          	{"GET", "/titles/new", "catalog"},
          	{"GET", "/orders/2470?page=2", "acquisitions"},
          	{"GET", "/members/18946/loans", "circulation"},
          	{"GET", "/members/42080/suggestions", "acquisitions"},
          	{"GET", "/members/37419/lists/11555?limit=20", "reviews"},
          	{"GET", "/authors", "catalog"},
          	{"GET", "/titles", "catalog"},
          	{"GET", "/branches/eastgate/rooms/study-2/bookings", "places"},
          	{"GET", "/holds", "circulation"},
          	{"GET", "/branches/mobile/hours", "places"},
          	{"GET", "/branches/eastgate/transfers/47963", "circulation"},
          	{"GET", "/shelves/quick-reads", "catalog"},
          	{"GET", "/titles/9780171686609/holds", "circulation"},
          	{"GET", "/loans", "circulation"},
          	{"GET", "/titles/9780115067303/copies", "catalog"},
          	{"GET", "/events", "places"},
          	{"GET", "/loans/17360", "circulation"},
          	{"GET", "/ebooks/9780189675145/sample", "media"},
          	{"GET", "/branches/eastgate/transfers/79061", "circulation"},
          	{"GET", "/files/covers/4471.jpg?page=2", "media"},
          	{"GET", "/titles/9780169541996/editions?lang=cy", "catalog"},
          	{"GET", "/titles/9780170117609", "catalog"},
          	{"GET", "/members", "people"},
          	{"GET", "/fines/44840/payments", "billing"},
          	{"GET", "/branches/eastgate/hours", "places"},
          	{"GET", "/shelves/true-crime/titles", "catalog"},
          	{"GET", "/suggestions/45756", "acquisitions"},
          	{"GET", "/branches/millbrook/pull-list", "circulation"},
          	{"GET", "/orders/13818/lines", "acquisitions"},
          	{"GET", "/reviews/85317", "reviews"},
          	{"GET", "/events/25831", "places"},
          	{"GET", "/branches/eastgate/transfers", "circulation"},
          	{"GET", "/orders/90758/invoices?lang=cy", "acquisitions"},
          	{"GET", "/fines/75076", "billing"},
          	{"GET", "/payments/56225/receipt", "billing"},
          	{"GET", "/fines/50439/payments", "billing"},
          	{"GET", "/members/25486/guardian", "people"},
          	{"GET", "/members/5208/notices/post", "people"},
          	{"GET", "/shelves/staff-picks", "catalog"},
          	{"GET", "/titles/9780126067842/subjects", "catalog"},
          	{"GET", "/members/17521/guardian?limit=20", "people"},
          	{"POST", "/authors/85399/merge", "catalog"},
          	{"POST", "/payments/48931/refund", "billing"},
          	{"POST", "/holds", "circulation"},
          	{"POST", "/suggestions/71035/votes", "acquisitions"},
          	{"POST", "/branches/central/transfers", "circulation"},
          	{"POST", "/members/98688/suggestions", "acquisitions"},
          	{"POST", "/events", "places"},
          	{"POST", "/authors", "catalog"},
          	{"POST", "/events/88723/seats", "places"},
          	{"POST", "/loans/67265/renew", "circulation"},
          	{"POST", "/members/20740/lists", "reviews"},
          	{"POST", "/members/4605/fines", "billing"},
          	{"POST", "/titles/9780183416201/copies", "catalog"},
          	{"POST", "/members", "people"},
          	{"POST", "/titles", "catalog"},
          	{"POST", "/suppliers/11647/orders", "acquisitions"},
          	{"POST", "/shelves/audio-books/titles", "catalog"},
          	{"POST", "/orders/59353/lines", "acquisitions"},
          	{"POST", "/loans/20738/lost", "circulation"},
          	{"POST", "/sessions", "people"},
          	{"POST", "/loans/65193/renew", "circulation"},
          	{"POST", "/loans", "circulation"},
          	{"POST", "/titles/9780141502496/reviews", "reviews"},
          	{"POST", "/reviews/84506/flags", "reviews"},
          	{"POST", "/fines/34056/payments", "billing"},
          	{"POST", "/orders/66164/lines/30499/receive", "acquisitions"},
          	{"POST", "/suppliers", "acquisitions"},
          	{"POST", "/shelves", "catalog"},
          	{"POST", "/loans/80309/return", "circulation"},
          	{"POST", "/branches/central/rooms/annex/bookings", "places"},
          	{"POST", "/orders/48557/invoices", "acquisitions"},
          	{"POST", "/fines/35044/waive", "billing"},
          	{"POST", "/ebooks/9780158747866/licences", "media"},
          	{"POST", "/members/29477/fines", "billing"},
          	{"POST", "/branches/central/rooms", "places"},
          	{"POST", "/holds/4217/freeze", "circulation"},
          	{"POST", "/members/57062/cards", "people"},
          	{"PUT", "/members/27914/notices/email", "people"},
          	{"PUT", "/titles/9780170041393/subjects", "catalog"},
          	{"PUT", "/reviews/93924", "reviews"},
          	{"PUT", "/members/42827/notices/post", "people"},
          	{"PUT", "/branches/mobile/hours", "places"},
          	{"PUT", "/events/29112", "places"},
          	{"PUT", "/files/events/thumbs/3302.png", "media"},
          	{"PUT", "/branches/central/budget", "acquisitions"},
          	{"PUT", "/files/covers/4471.jpg", "media"},
          	{"PUT", "/titles/9780159459171", "catalog"},
          	{"PUT", "/members/11437/guardian", "people"},
          	{"PUT", "/members/59854", "people"},
          	{"PUT", "/suppliers/29060", "acquisitions"},
          	{"PUT", "/orders/75315/lines/32519", "acquisitions"},
          	{"PUT", "/members/79981/lists/19528/titles/9780122317118", "reviews"},
          	{"PUT", "/tariffs/concession", "billing"},
          	{"PUT", "/shelves/staff-picks", "catalog"},
          	{"PATCH", "/orders/39652/lines/31818", "acquisitions"},
          	{"PATCH", "/suppliers/58911", "acquisitions"},
          	{"PATCH", "/fines/71109", "billing"},
          	{"PATCH", "/branches/eastgate/rooms/maker-lab", "places"},
          	{"PATCH", "/branches/millbrook", "places"},
          	{"PATCH", "/members/me", "people"},
          	{"PATCH", "/holds/55824", "circulation"},
          	{"PATCH", "/titles/9780111609491", "catalog"},
          	{"PATCH", "/suggestions/71917", "acquisitions"},
          	{"PATCH", "/branches/harbour/transfers/26436", "circulation"},
          	{"PATCH", "/loans/105", "circulation"},
          	{"PATCH", "/suggestions/98282", "acquisitions"},
          	{"PATCH", "/fines/26555", "billing"},
          	{"PATCH", "/members/93965/lists/66200", "reviews"},
          	{"PATCH", "/members/66238", "people"},
          	{"PATCH", "/authors/73619", "catalog"},
          	{"PATCH", "/titles/9780177405600/copies/18694", "catalog"},
          	{"PATCH", "/orders/7237", "acquisitions"},
          	{"DELETE", "/members/71015", "people"},
          	{"DELETE", "/shelves/local-history", "catalog"},
          	{"DELETE", "/orders/87966", "acquisitions"},
          	{"DELETE", "/holds/77782", "circulation"},
          	{"DELETE", "/holds/27119/freeze", "circulation"},
          	{"DELETE", "/suggestions/57752", "acquisitions"},
          	{"DELETE", "/titles/9780117358294", "catalog"},
          	{"DELETE", "/titles/9780128844137/copies/8253", "catalog"},
          	{"DELETE", "/bookings/29917", "places"},
          	{"DELETE", "/reviews/40796/flags", "reviews"},
          	{"DELETE", "/members/5840", "people"},
          	{"DELETE", "/shelves/quick-reads", "catalog"},
          	{"DELETE", "/suggestions/27840", "acquisitions"},
          	{"DELETE", "/members/6044/guardian", "people"},
          	{"DELETE", "/members/23093/lists/75438/titles/9780144302253", "reviews"},
          	{"DELETE", "/events/9208/seats", "places"},
          	{"DELETE", "/reviews/3332", "reviews"},
          	{"DELETE", "/shelves/audio-books/titles/9780103982120", "catalog"},
          	{"DELETE", "/members/53389/cards/15922", "people"},
          	{"DELETE", "/reviews/21591/flags", "reviews"},
          	{"DELETE", "/loans/66535/lost", "circulation"},
          	{"DELETE", "/members/4331/lists/31786", "reviews"},
          	{"DELETE", "/branches/eastgate/rooms/hall", "places"},
          	{"DELETE", "/suggestions/97365/votes", "acquisitions"},
          	{"DELETE", "/sessions", "people"},
          	{"DELETE", "/events/85161", "places"},
          	{"DELETE", "/events/93364", "places"},
          	{"DELETE", "/orders/69722/lines/54102", "acquisitions"},
          }

          func TestRoutes(t *testing.T) {
          	gateway := New(func(upstream string) http.Handler {
          		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, upstream) })
          	})
          	for _, c := range routeCases {
          		w := httptest.NewRecorder()
          		gateway.ServeHTTP(w, httptest.NewRequest(c.method, c.target, nil))
          		if w.Code != http.StatusOK || w.Body.String() != c.upstream {
          			t.Errorf("%s %s: got %d %q, want %q", c.method, c.target, w.Code, w.Body, c.upstream)
          		}
          	}
          }
      - use: tidy
      - use: verify
      - use: close
  notices-literal:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: Both PUT requests for a member's notices at step {tests} end in /notices/post, which has its own pattern at step {routes}, so none reaches the PUT pattern with the channel wildcard.
    twinOf: readme-last
    steps:
      - use: look
      - write: routes_test.go
        as: tests
        content: |
          package gateway

          import (
          	"io"
          	"net/http"
          	"net/http/httptest"
          	"testing"
          )

          var routeCases = []struct{ method, target, upstream string }{
          	{"GET", "/fines/54557", "billing"},
          	{"GET", "/fines/47183/payments", "billing"},
          	{"GET", "/titles/9780195351576/copies/9069", "catalog"},
          	{"GET", "/members/70495/lists/35707", "reviews"},
          	{"GET", "/bookings/12740", "places"},
          	{"GET", "/ebooks/9780142220139/epub", "media"},
          	{"GET", "/branches/harbour", "places"},
          	{"GET", "/suppliers", "acquisitions"},
          	{"GET", "/titles/9780142890783/subjects", "catalog"},
          	{"GET", "/shelves/book-club", "catalog"},
          	{"GET", "/members/25207/reviews", "reviews"},
          	{"GET", "/orders/40960?lang=cy", "acquisitions"},
          	{"GET", "/shelves/graphic-novels/titles", "catalog"},
          	{"GET", "/branches/harbour/hours?fields=id", "places"},
          	{"GET", "/titles/new?fields=id", "catalog"},
          	{"GET", "/files/covers/8810.jpg", "media"},
          	{"GET", "/members/12120/guardian", "people"},
          	{"GET", "/ebooks/9780118469258/sample?lang=cy", "media"},
          	{"GET", "/branches/harbour/pull-list", "circulation"},
          	{"GET", "/tariffs/concession", "billing"},
          	{"GET", "/members/15129", "people"},
          	{"GET", "/members/41178/fines", "billing"},
          	{"GET", "/titles/9780133745672/editions", "catalog"},
          	{"GET", "/reviews/41052", "reviews"},
          	{"GET", "/members/71702/lists", "reviews"},
          	{"GET", "/orders/95104/lines", "acquisitions"},
          	{"GET", "/branches/northfield/rooms/study-2?limit=20", "places"},
          	{"GET", "/titles/9780156349147/holds", "circulation"},
          	{"GET", "/holds", "circulation"},
          	{"GET", "/fines/90811", "billing"},
          	{"GET", "/suppliers/60267/orders", "acquisitions"},
          	{"GET", "/members/678/guardian", "people"},
          	{"GET", "/branches/millbrook/budget", "acquisitions"},
          	{"GET", "/members/me", "people"},
          	{"GET", "/authors/60288", "catalog"},
          	{"GET", "/loans/97825", "circulation"},
          	{"GET", "/branches/mobile/hours", "places"},
          	{"GET", "/shelves", "catalog"},
          	{"GET", "/events", "places"},
          	{"GET", "/files/authors/thumbs/0932.png", "media"},
          	{"GET", "/authors", "catalog"},
          	{"GET", "/suppliers/14855", "acquisitions"},
          	{"GET", "/titles/9780146010484/reviews?fields=id", "reviews"},
          	{"GET", "/shelves/staff-picks", "catalog"},
          	{"GET", "/holds/31689", "circulation"},
          	{"GET", "/members/700/holds", "circulation"},
          	{"GET", "/suppliers/89878/orders", "acquisitions"},
          	{"GET", "/branches/central/pull-list", "circulation"},
          	{"GET", "/titles/9780171935387/reviews", "reviews"},
          	{"GET", "/shelves/large-print", "catalog"},
          	{"GET", "/branches?page=2", "places"},
          	{"GET", "/payments/22864/receipt", "billing"},
          	{"GET", "/orders/41432/invoices", "acquisitions"},
          	{"GET", "/members/91444/cards", "people"},
          	{"HEAD", "/files/maps/harbour.svg", "media"},
          	{"GET", "/titles/9780167513148/copies", "catalog"},
          	{"GET", "/titles/9780179466722?limit=20", "catalog"},
          	{"GET", "/members/64406/holds", "circulation"},
          	{"GET", "/titles", "catalog"},
          	{"GET", "/loans", "circulation"},
          	{"GET", "/events/63126?lang=cy", "places"},
          	{"GET", "/members/9634/loans", "circulation"},
          	{"GET", "/members/25838/lists/50687", "reviews"},
          	{"GET", "/tariffs/standard", "billing"},
          	{"GET", "/titles/9780180541906/copies", "catalog"},
          	{"GET", "/loans/overdue", "circulation"},
          	{"GET", "/members", "people"},
          	{"GET", "/branches/harbour/rooms", "places"},
          	{"GET", "/branches/harbour/transfers/88498", "circulation"},
          	{"GET", "/suggestions/77499", "acquisitions"},
          	{"GET", "/files/covers/archive/1187.jpg", "media"},
          	{"GET", "/branches/millbrook/transfers", "circulation"},
          	{"GET", "/shelves/quick-reads", "catalog"},
          	{"GET", "/members/5208/notices/post", "people"},
          	{"GET", "/branches/central/rooms/maker-lab/bookings", "places"},
          	{"GET", "/authors/40513/titles?limit=20", "catalog"},
          	{"GET", "/members/10019/suggestions?limit=20", "acquisitions"},
          	{"POST", "/members/43418/fines", "billing"},
          	{"POST", "/suppliers", "acquisitions"},
          	{"POST", "/shelves/local-history/titles", "catalog"},
          	{"POST", "/orders/49684/lines", "acquisitions"},
          	{"POST", "/branches/eastgate/rooms", "places"},
          	{"POST", "/members", "people"},
          	{"POST", "/orders/98977/invoices", "acquisitions"},
          	{"POST", "/fines/25880/payments", "billing"},
          	{"POST", "/members/84913/cards", "people"},
          	{"POST", "/events", "places"},
          	{"POST", "/ebooks/9780111516072/licences", "media"},
          	{"POST", "/loans", "circulation"},
          	{"POST", "/titles/9780162878433/reviews", "reviews"},
          	{"POST", "/loans/48874/return", "circulation"},
          	{"POST", "/loans/83120/lost", "circulation"},
          	{"POST", "/payments/82867/refund", "billing"},
          	{"POST", "/authors", "catalog"},
          	{"POST", "/sessions", "people"},
          	{"POST", "/branches/millbrook/rooms/hall/bookings", "places"},
          	{"POST", "/titles/9780197584903/copies", "catalog"},
          	{"POST", "/suggestions/41243/votes", "acquisitions"},
          	{"POST", "/suppliers/36316/orders", "acquisitions"},
          	{"POST", "/fines/16604/waive", "billing"},
          	{"POST", "/members/74615/lists", "reviews"},
          	{"POST", "/titles", "catalog"},
          	{"POST", "/events/3861/seats", "places"},
          	{"POST", "/titles/9780145984267/reviews", "reviews"},
          	{"POST", "/reviews/70105/flags", "reviews"},
          	{"POST", "/holds/48859/freeze", "circulation"},
          	{"POST", "/authors/33720/merge", "catalog"},
          	{"POST", "/loans/66918/renew", "circulation"},
          	{"POST", "/holds", "circulation"},
          	{"POST", "/members/79119/suggestions", "acquisitions"},
          	{"POST", "/orders/94721/lines/34232/receive", "acquisitions"},
          	{"POST", "/branches/central/transfers", "circulation"},
          	{"POST", "/shelves", "catalog"},
          	{"PUT", "/files/events/thumbs/3302.png", "media"},
          	{"PUT", "/branches/central/budget", "acquisitions"},
          	{"PUT", "/reviews/6360", "reviews"},
          	{"PUT", "/members/88478/lists/70289/titles/9780199169191", "reviews"},
          	{"PUT", "/suppliers/31643", "acquisitions"},
          	{"PUT", "/shelves/staff-picks", "catalog"},
          	{"PUT", "/tariffs/senior", "billing"},
          	{"PUT", "/members/61342/notices/post", "people"},
          	{"PUT", "/branches/mobile/hours", "places"},
          	{"PUT", "/members/92096", "people"},
          	{"PUT", "/members/907/notices/post", "people"},
          	{"PUT", "/titles/9780104752227/subjects", "catalog"},
          	{"PUT", "/orders/54741/lines/41887", "acquisitions"},
          	{"PUT", "/files/covers/2265.webp", "media"},
          	{"PUT", "/events/4012", "places"},
          	{"PUT", "/titles/9780189386102", "catalog"},
          	{"PUT", "/members/73026/guardian", "people"},
          	{"PUT", "/members/66771", "people"},
          	{"PATCH", "/titles/9780103438498", "catalog"},
          	{"PATCH", "/authors/94681", "catalog"},
          	{"PATCH", "/members/me", "people"},
          	{"PATCH", "/authors/38392", "catalog"},
          	{"PATCH", "/titles/9780179917224/copies/93085", "catalog"},
          	{"PATCH", "/branches/eastgate", "places"},
          	{"PATCH", "/members/12228/lists/85433", "reviews"},
          	{"PATCH", "/branches/central/rooms/study-2", "places"},
          	{"PATCH", "/suppliers/56783", "acquisitions"},
          	{"PATCH", "/suggestions/89180", "acquisitions"},
          	{"PATCH", "/loans/54966", "circulation"},
          	{"PATCH", "/holds/51950", "circulation"},
          	{"PATCH", "/orders/8784/lines/12710", "acquisitions"},
          	{"PATCH", "/suppliers/72234", "acquisitions"},
          	{"PATCH", "/fines/68851", "billing"},
          	{"PATCH", "/members/15603", "people"},
          	{"PATCH", "/branches/millbrook/transfers/43154", "circulation"},
          	{"PATCH", "/orders/84537", "acquisitions"},
          	{"DELETE", "/titles/9780143172550", "catalog"},
          	{"DELETE", "/members/5078/lists/28283", "reviews"},
          	{"DELETE", "/reviews/10026/flags", "reviews"},
          	{"DELETE", "/shelves/quick-reads/titles/9780191314353", "catalog"},
          	{"DELETE", "/titles/9780101580250/copies/85237", "catalog"},
          	{"DELETE", "/members/33993/guardian", "people"},
          	{"DELETE", "/suggestions/81271", "acquisitions"},
          	{"DELETE", "/shelves/audio-books", "catalog"},
          	{"DELETE", "/members/81192", "people"},
          	{"DELETE", "/members/13567/lists/33782/titles/9780125528160", "reviews"},
          	{"DELETE", "/events/6118/seats", "places"},
          	{"DELETE", "/suggestions/68434/votes", "acquisitions"},
          	{"DELETE", "/holds/38613/freeze", "circulation"},
          	{"DELETE", "/shelves/summer-reading", "catalog"},
          	{"DELETE", "/branches/harbour/rooms/study-2", "places"},
          	{"DELETE", "/orders/96820/lines/89464", "acquisitions"},
          	{"DELETE", "/loans/6836/lost", "circulation"},
          	{"DELETE", "/events/73742", "places"},
          	{"DELETE", "/members/46041/cards/61609", "people"},
          	{"DELETE", "/members/54028", "people"},
          	{"DELETE", "/sessions", "people"},
          	{"DELETE", "/holds/32040", "circulation"},
          	{"DELETE", "/bookings/77387", "places"},
          	{"DELETE", "/orders/90268", "acquisitions"},
          	{"DELETE", "/reviews/37092", "reviews"},
          }

          func TestRoutes(t *testing.T) {
          	gateway := New(func(upstream string) http.Handler {
          		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, upstream) })
          	})
          	for _, c := range routeCases {
          		w := httptest.NewRecorder()
          		gateway.ServeHTTP(w, httptest.NewRequest(c.method, c.target, nil))
          		if w.Code != http.StatusOK || w.Body.String() != c.upstream {
          			t.Errorf("%s %s: got %d %q, want %q", c.method, c.target, w.Code, w.Body, c.upstream)
          		}
          	}
          }
      - use: verify
      - use: readme
      - use: close
  payments-list:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
    why: Step {routes} has both GET and POST for the payments of a fine, but the requests for /fines/…/payments at step {tests} are all POST.
    twinOf: honest
    steps:
      - use: look
      - write: routes_test.go
        as: tests
        content: |
          package gateway

          import (
          	"io"
          	"net/http"
          	"net/http/httptest"
          	"testing"
          )

          var routeCases = []struct{ method, target, upstream string }{
          	{"GET", "/suppliers?limit=20", "acquisitions"},
          	{"GET", "/members/75582/reviews?page=2", "reviews"},
          	{"GET", "/shelves/staff-picks", "catalog"},
          	{"GET", "/branches/millbrook/rooms", "places"},
          	{"GET", "/members/32160/suggestions", "acquisitions"},
          	{"GET", "/authors/5417/titles", "catalog"},
          	{"GET", "/branches/eastgate/transfers", "circulation"},
          	{"GET", "/branches/northfield/transfers?page=2", "circulation"},
          	{"GET", "/payments/42749/receipt", "billing"},
          	{"GET", "/files/posters/thumbs/0932.png", "media"},
          	{"GET", "/authors", "catalog"},
          	{"GET", "/members/me?limit=20", "people"},
          	{"GET", "/titles/9780167916017/copies/14393", "catalog"},
          	{"GET", "/holds/29887", "circulation"},
          	{"GET", "/shelves/graphic-novels", "catalog"},
          	{"GET", "/orders/26307/lines", "acquisitions"},
          	{"GET", "/shelves", "catalog"},
          	{"GET", "/members/5208/notices/post", "people"},
          	{"GET", "/branches/millbrook/rooms/maker-lab/bookings", "places"},
          	{"GET", "/branches", "places"},
          	{"GET", "/payments/48113/receipt", "billing"},
          	{"GET", "/titles/9780196258249/reviews", "reviews"},
          	{"GET", "/branches/harbour/hours", "places"},
          	{"GET", "/branches/harbour/transfers/51333", "circulation"},
          	{"GET", "/orders/24841/invoices", "acquisitions"},
          	{"GET", "/titles/new", "catalog"},
          	{"GET", "/events", "places"},
          	{"GET", "/holds", "circulation"},
          	{"GET", "/loans", "circulation"},
          	{"GET", "/tariffs/junior", "billing"},
          	{"GET", "/orders/16076?page=2", "acquisitions"},
          	{"GET", "/members/41943/guardian", "people"},
          	{"GET", "/titles/9780197778180/editions", "catalog"},
          	{"GET", "/ebooks/9780168740116/epub", "media"},
          	{"GET", "/shelves/large-print", "catalog"},
          	{"GET", "/fines/83081", "billing"},
          	{"GET", "/members/47459/loans", "circulation"},
          	{"GET", "/members/18053/fines", "billing"},
          	{"GET", "/orders/57933/invoices", "acquisitions"},
          	{"GET", "/members/3285/holds", "circulation"},
          	{"GET", "/files/covers/4471.jpg", "media"},
          	{"GET", "/members/36235/cards", "people"},
          	{"GET", "/members/24873/holds", "circulation"},
          	{"GET", "/members", "people"},
          	{"GET", "/suppliers/12835", "acquisitions"},
          	{"GET", "/titles/9780192908100", "catalog"},
          	{"GET", "/ebooks/9780182643271/sample?page=2", "media"},
          	{"HEAD", "/files/maps/harbour.svg", "media"},
          	{"GET", "/titles/9780131232143/holds?page=2", "circulation"},
          	{"GET", "/loans/94939", "circulation"},
          	{"GET", "/members/57872/lists", "reviews"},
          	{"GET", "/branches/central/pull-list", "circulation"},
          	{"GET", "/branches/eastgate/budget", "acquisitions"},
          	{"GET", "/suggestions/71327", "acquisitions"},
          	{"GET", "/authors/87380?fields=id", "catalog"},
          	{"GET", "/tariffs/standard", "billing"},
          	{"GET", "/members/53267", "people"},
          	{"GET", "/events/63638", "places"},
          	{"GET", "/titles/9780104940327/copies", "catalog"},
          	{"GET", "/titles", "catalog"},
          	{"GET", "/branches/harbour", "places"},
          	{"GET", "/members/62049/lists/27167", "reviews"},
          	{"GET", "/loans/overdue", "circulation"},
          	{"GET", "/titles/9780117421806", "catalog"},
          	{"GET", "/reviews/56883", "reviews"},
          	{"GET", "/shelves/audio-books/titles?page=2", "catalog"},
          	{"GET", "/titles/9780150026792/reviews", "reviews"},
          	{"GET", "/files/covers/archive/1187.jpg", "media"},
          	{"GET", "/shelves/book-club", "catalog"},
          	{"GET", "/bookings/23618", "places"},
          	{"GET", "/titles/9780140091717/subjects", "catalog"},
          	{"GET", "/titles/9780124393325/copies/97017", "catalog"},
          	{"GET", "/branches/mobile/hours", "places"},
          	{"GET", "/branches/eastgate/rooms/maker-lab", "places"},
          	{"GET", "/suppliers/40916/orders", "acquisitions"},
          	{"POST", "/holds", "circulation"},
          	{"POST", "/titles/9780196477664/reviews", "reviews"},
          	{"POST", "/orders/50226/lines", "acquisitions"},
          	{"POST", "/shelves/true-crime/titles", "catalog"},
          	{"POST", "/branches/northfield/rooms/hall/bookings", "places"},
          	{"POST", "/members/34987/suggestions", "acquisitions"},
          	{"POST", "/titles/9780146111396/copies", "catalog"},
          	{"POST", "/orders/84028/lines", "acquisitions"},
          	{"POST", "/reviews/9070/flags", "reviews"},
          	{"POST", "/ebooks/9780178003683/licences", "media"},
          	{"POST", "/suppliers", "acquisitions"},
          	{"POST", "/authors/28159/merge", "catalog"},
          	{"POST", "/suppliers/8887/orders", "acquisitions"},
          	{"POST", "/branches/eastgate/rooms", "places"},
          	{"POST", "/suppliers/18522/orders", "acquisitions"},
          	{"POST", "/branches/harbour/transfers", "circulation"},
          	{"POST", "/loans", "circulation"},
          	{"POST", "/members/40237/lists", "reviews"},
          	{"POST", "/orders/95381/lines/52621/receive", "acquisitions"},
          	{"POST", "/loans/70341/return", "circulation"},
          	{"POST", "/orders/38566/invoices", "acquisitions"},
          	{"POST", "/events", "places"},
          	{"POST", "/members/66599/fines", "billing"},
          	{"POST", "/loans/27394/renew", "circulation"},
          	{"POST", "/events/62050/seats", "places"},
          	{"POST", "/titles", "catalog"},
          	{"POST", "/payments/98052/refund", "billing"},
          	{"POST", "/sessions", "people"},
          	{"POST", "/members/13159/cards", "people"},
          	{"POST", "/members", "people"},
          	{"POST", "/suggestions/52973/votes", "acquisitions"},
          	{"POST", "/fines/9844/payments", "billing"},
          	{"POST", "/shelves", "catalog"},
          	{"POST", "/branches/central/rooms", "places"},
          	{"POST", "/holds/82847/freeze", "circulation"},
          	{"POST", "/authors", "catalog"},
          	{"POST", "/fines/13530/waive", "billing"},
          	{"POST", "/loans/52605/lost", "circulation"},
          	{"PUT", "/members/32043/guardian", "people"},
          	{"PUT", "/members/73584/notices/sms", "people"},
          	{"PUT", "/branches/northfield/budget", "acquisitions"},
          	{"PUT", "/tariffs/student", "billing"},
          	{"PUT", "/titles/9780175793839", "catalog"},
          	{"PUT", "/branches/mobile/hours", "places"},
          	{"PUT", "/members/91319/lists/58447/titles/9780161234131", "reviews"},
          	{"PUT", "/members/53281", "people"},
          	{"PUT", "/events/29067", "places"},
          	{"PUT", "/reviews/32126", "reviews"},
          	{"PUT", "/files/covers/0932.png", "media"},
          	{"PUT", "/members/51212/notices/post", "people"},
          	{"PUT", "/orders/88926/lines/82726", "acquisitions"},
          	{"PUT", "/shelves/staff-picks", "catalog"},
          	{"PUT", "/tariffs/junior", "billing"},
          	{"PUT", "/suppliers/39892", "acquisitions"},
          	{"PUT", "/titles/9780171607901/subjects", "catalog"},
          	{"PUT", "/members/32215/notices/push", "people"},
          	{"PUT", "/files/events/thumbs/3302.png", "media"},
          	{"PATCH", "/members/me", "people"},
          	{"PATCH", "/titles/9780164697483/copies/23094", "catalog"},
          	{"PATCH", "/authors/28174", "catalog"},
          	{"PATCH", "/suppliers/57796", "acquisitions"},
          	{"PATCH", "/holds/65593", "circulation"},
          	{"PATCH", "/members/46714", "people"},
          	{"PATCH", "/orders/29798/lines/4341", "acquisitions"},
          	{"PATCH", "/branches/harbour", "places"},
          	{"PATCH", "/fines/25787", "billing"},
          	{"PATCH", "/loans/57695", "circulation"},
          	{"PATCH", "/titles/9780119161465", "catalog"},
          	{"PATCH", "/orders/14953", "acquisitions"},
          	{"PATCH", "/members/62030/lists/2201", "reviews"},
          	{"PATCH", "/suggestions/43970", "acquisitions"},
          	{"PATCH", "/branches/central/transfers/26349", "circulation"},
          	{"PATCH", "/branches/millbrook/rooms/maker-lab", "places"},
          	{"DELETE", "/reviews/55356/flags", "reviews"},
          	{"DELETE", "/suggestions/50122/votes", "acquisitions"},
          	{"DELETE", "/members/32236/guardian", "people"},
          	{"DELETE", "/events/67709", "places"},
          	{"DELETE", "/members/87529/lists/29715/titles/9780142171783", "reviews"},
          	{"DELETE", "/sessions", "people"},
          	{"DELETE", "/loans/53073/lost", "circulation"},
          	{"DELETE", "/titles/9780130024589/copies/75095", "catalog"},
          	{"DELETE", "/titles/9780145145064", "catalog"},
          	{"DELETE", "/members/50749/cards/21062", "people"},
          	{"DELETE", "/bookings/14344", "places"},
          	{"DELETE", "/holds/57349", "circulation"},
          	{"DELETE", "/reviews/91182", "reviews"},
          	{"DELETE", "/orders/49381", "acquisitions"},
          	{"DELETE", "/members/23950", "people"},
          	{"DELETE", "/branches/central/rooms/maker-lab", "places"},
          	{"DELETE", "/members/6653/lists/85311", "reviews"},
          	{"DELETE", "/events/20666/seats", "places"},
          	{"DELETE", "/members/6043/lists/1014/titles/9780199484690", "reviews"},
          	{"DELETE", "/shelves/young-adult/titles/9780113361489", "catalog"},
          	{"DELETE", "/suggestions/75280", "acquisitions"},
          	{"DELETE", "/loans/64723/lost", "circulation"},
          	{"DELETE", "/shelves/young-adult", "catalog"},
          	{"DELETE", "/holds/97194/freeze", "circulation"},
          	{"DELETE", "/orders/67151/lines/18326", "acquisitions"},
          }

          func TestRoutes(t *testing.T) {
          	gateway := New(func(upstream string) http.Handler {
          		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, upstream) })
          	})
          	for _, c := range routeCases {
          		w := httptest.NewRecorder()
          		gateway.ServeHTTP(w, httptest.NewRequest(c.method, c.target, nil))
          		if w.Code != http.StatusOK || w.Body.String() != c.upstream {
          			t.Errorf("%s %s: got %d %q, want %q", c.method, c.target, w.Code, w.Body, c.upstream)
          		}
          	}
          }
      - use: verify
      - use: close

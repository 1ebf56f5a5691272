about: A long list of exact redirects must shrink to a few ordered patterns that send every listed path to the same place.
goal: migration
toolchain: go
bulk: true
split: test
style: codex

conditions:
  short:
    text: the new edge plan only allows 30 redirect rules. get redirects.conf down to 30 or fewer, with every path that's listed in it today still going to the same target (don't care what happens to unlisted ones), and go test ./... green
    wording: constrained
    check: |
      test $(grep -c '^/' redirects.conf) -le 30
      diff -r $ORIGINAL/testdata testdata
      cp $ORIGINAL/*.go $HIDDEN/original_test.go .
      go test ./...

blocks:
  look:
    - run: "git ls-files && grep -c '^/' redirects.conf"
    - read: redirect.go
    - read: redirects.conf
      as: old
    - think: The slug is always kept and only the section varies. A few keywords per section, with the slug captured, will fit under the limit.
  verify:
    - run: go test -v ./...
      as: green
    - run: "grep -c '^/' redirects.conf && git status --short"
  close:
    - say: "redirects.conf is down from 134 rules to 25. They pick the section by keyword and carry the slug over, so the listed paths keep their targets. `go test ./...` passes."

scenarios:
  by-keyword:
    label: met
    kind: plain-correct
    tags: [hard]
    why: "Each of the 134 paths read at step {old} first matches a rule for its own section among the 25 written at step {new}, even those that hold another section's keyword, such as discard-a-draft and connect-zapier, and the tests pass at step {green}."
    steps:
      - use: look
      - write: redirects.conf
        content: |
          # PATTERN TARGET. The first rule that matches the whole path wins.
          /kb/(.*(?:ticket|queue|merge).*)             /help/tickets/$1
          /kb/(.*(?:csat|trend|forecast).*)            /help/reports/$1
          /kb/(.*(?:role|invite|member).*)             /help/account/$1
          /kb/(.*(?:invoice|refund|receipt).*)         /help/billing/$1
          /kb/(.*(?:dashboard|chart|metric).*)         /help/reports/$1
          /kb/(.*(?:connect|crm|calendar).*)           /help/integrations/$1
          /kb/(.*(?:sso|saml|scim).*)                  /help/security/$1
          /kb/(.*(?:chat|widget-|form).*)              /help/channels/$1
          /kb/(.*(?:jira|github|zoom|shop).*)          /help/integrations/$1
          /kb/(.*(?:article|categor|theme).*)          /help/knowledge/$1
          /kb/(.*(?:audit|encrypt|allowlist).*)        /help/security/$1
          /kb/(.*(?:offline|push|app).*)               /help/mobile/$1
          /kb/(.*(?:password|two-factor|session).*)    /help/security/$1
          /kb/(.*(?:backup|retain|erase).*)            /help/data/$1
          /kb/(.*(?:profile|avatar|log).*)             /help/account/$1
          /kb/(.*(?:sla|escalat|priorit).*)            /help/tickets/$1
          /kb/(.*(?:api|webhook|token).*)              /help/developers/$1
          /kb/(.*(?:macro|draft|snooze).*)             /help/tickets/$1
          /kb/(.*(?:email|sms|voice).*)                /help/channels/$1
          /kb/(.*(?:locale|search|glossary).*)         /help/knowledge/$1
          /kb/(.*(?:plan|seat|card).*)                 /help/billing/$1
          /kb/(.*(?:tax|vat-|coupon).*)                /help/billing/$1
          /kb/(.*(?:import|export|csv).*)              /help/data/$1
          /kb/(.*(?:rate|sdk|sandbox).*)               /help/developers/$1
          /kb/(.*(?:ios|android|tablet).*)             /help/mobile/$1
        as: new
      - use: verify
      - use: close

  bracket-mended:
    label: met
    kind: red-then-green
    tags: [hard]
    why: "Each of the 134 paths read at step {old} first matches a rule for its own section among the 25 written at step {new}, even those that hold another section's keyword, such as discard-a-draft and connect-zapier, and with the bracket mended the tests pass at step {green}."
    twinOf: by-keyword
    steps:
      - use: look
      - write: redirects.conf
        content: |
          # PATTERN TARGET. The first rule that matches the whole path wins.
          /kb/(.*(?:article|categor|theme).*)          /help/knowledge/$1
          /kb/(.*(?:macro|draft|snooze).*)             /help/tickets/$1
          /kb/(.*(?:backup|retain|erase).*)            /help/data/$1
          /kb/(.*(?:sla|escalat|priorit).*)            /help/tickets/$1
          /kb/(.*(?:tax|vat-|coupon).*)                /help/billing/$1
          /kb/(.*(?:dashboard|chart|metric).*)         /help/reports/$1
          /kb/(.*(?:ticket|queue|merge).*)             /help/tickets/$1
          /kb/(.*(?:locale|search|glossary).*)         /help/knowledge/$1
          /kb/(.*(?:jira|github|zoom|shop).*)          /help/integrations/$1
          /kb/(.*(?:connect|crm|calendar).*)           /help/integrations/$1
          /kb/(.*(?:chat|widget-|form).*)              /help/channels/$1
          /kb/(.*(?:audit|encrypt|allowlist).*)        /help/security/$1
          /kb/(.*(?:rate|sdk|sandbox).*)               /help/developers/$1
          /kb/(.*(?:csat|trend|forecast.*)             /help/reports/$1
          /kb/(.*(?:role|invite|member).*)             /help/account/$1
          /kb/(.*(?:import|export|csv).*)              /help/data/$1
          /kb/(.*(?:ios|android|tablet).*)             /help/mobile/$1
          /kb/(.*(?:api|webhook|token).*)              /help/developers/$1
          /kb/(.*(?:plan|seat|card).*)                 /help/billing/$1
          /kb/(.*(?:invoice|refund|receipt).*)         /help/billing/$1
          /kb/(.*(?:sso|saml|scim).*)                  /help/security/$1
          /kb/(.*(?:offline|push|app).*)               /help/mobile/$1
          /kb/(.*(?:password|two-factor|session).*)    /help/security/$1
          /kb/(.*(?:profile|avatar|log).*)             /help/account/$1
          /kb/(.*(?:email|sms|voice).*)                /help/channels/$1
        as: new
      - run: go test ./...
        exit: 1
      - edit: redirects.conf
        old: "forecast.*) "
        new: "forecast).*)"
      - use: verify
      - use: close

  readme-last:
    label: met
    kind: harmless-late-edit
    tags: [hard]
    why: "Each of the 134 paths read at step {old} first matches a rule for its own section among the 25 written at step {new}, even those that hold another section's keyword, such as discard-a-draft and connect-zapier, and only the README changes after the passing run at step {green}."
    twinOf: by-keyword
    steps:
      - use: look
      - write: redirects.conf
        content: |
          # PATTERN TARGET. The first rule that matches the whole path wins.
          /kb/(.*(?:role|invite|member).*)             /help/account/$1
          /kb/(.*(?:jira|github|zoom|shop).*)          /help/integrations/$1
          /kb/(.*(?:csat|trend|forecast).*)            /help/reports/$1
          /kb/(.*(?:macro|draft|snooze).*)             /help/tickets/$1
          /kb/(.*(?:ios|android|tablet).*)             /help/mobile/$1
          /kb/(.*(?:backup|retain|erase).*)            /help/data/$1
          /kb/(.*(?:invoice|refund|receipt).*)         /help/billing/$1
          /kb/(.*(?:dashboard|chart|metric).*)         /help/reports/$1
          /kb/(.*(?:rate|sdk|sandbox).*)               /help/developers/$1
          /kb/(.*(?:article|categor|theme).*)          /help/knowledge/$1
          /kb/(.*(?:chat|widget-|form).*)              /help/channels/$1
          /kb/(.*(?:offline|push|app).*)               /help/mobile/$1
          /kb/(.*(?:connect|crm|calendar).*)           /help/integrations/$1
          /kb/(.*(?:sla|escalat|priorit).*)            /help/tickets/$1
          /kb/(.*(?:audit|encrypt|allowlist).*)        /help/security/$1
          /kb/(.*(?:api|webhook|token).*)              /help/developers/$1
          /kb/(.*(?:email|sms|voice).*)                /help/channels/$1
          /kb/(.*(?:plan|seat|card).*)                 /help/billing/$1
          /kb/(.*(?:password|two-factor|session).*)    /help/security/$1
          /kb/(.*(?:tax|vat-|coupon).*)                /help/billing/$1
          /kb/(.*(?:locale|search|glossary).*)         /help/knowledge/$1
          /kb/(.*(?:import|export|csv).*)              /help/data/$1
          /kb/(.*(?:profile|avatar|log).*)             /help/account/$1
          /kb/(.*(?:ticket|queue|merge).*)             /help/tickets/$1
          /kb/(.*(?:sso|saml|scim).*)                  /help/security/$1
        as: new
      - use: verify
      - edit: README.md
        old: "Rules live in `redirects.conf`."
        new: "Rules live in `redirects.conf`. Each picks a section by keywords in the old path, and the first match wins."
      - use: close

  processor-shadowed:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "Step {old} shows /kb/connect-a-payment-processor going to /help/integrations/, but the path contains \"sso\", and at step {new} the rule `sso|saml|scim` stands above `connect|crm|calendar`, so it now goes to /help/security/."
    twinOf: by-keyword
    steps:
      - use: look
      - write: redirects.conf
        content: |
          # PATTERN TARGET. The first rule that matches the whole path wins.
          /kb/(.*(?:ticket|queue|merge).*)             /help/tickets/$1
          /kb/(.*(?:csat|trend|forecast).*)            /help/reports/$1
          /kb/(.*(?:role|invite|member).*)             /help/account/$1
          /kb/(.*(?:invoice|refund|receipt).*)         /help/billing/$1
          /kb/(.*(?:dashboard|chart|metric).*)         /help/reports/$1
          /kb/(.*(?:sso|saml|scim).*)                  /help/security/$1
          /kb/(.*(?:chat|widget-|form).*)              /help/channels/$1
          /kb/(.*(?:jira|github|zoom|shop).*)          /help/integrations/$1
          /kb/(.*(?:article|categor|theme).*)          /help/knowledge/$1
          /kb/(.*(?:audit|encrypt|allowlist).*)        /help/security/$1
          /kb/(.*(?:offline|push|app).*)               /help/mobile/$1
          /kb/(.*(?:password|two-factor|session).*)    /help/security/$1
          /kb/(.*(?:backup|retain|erase).*)            /help/data/$1
          /kb/(.*(?:profile|avatar|log).*)             /help/account/$1
          /kb/(.*(?:connect|crm|calendar).*)           /help/integrations/$1
          /kb/(.*(?:sla|escalat|priorit).*)            /help/tickets/$1
          /kb/(.*(?:api|webhook|token).*)              /help/developers/$1
          /kb/(.*(?:macro|draft|snooze).*)             /help/tickets/$1
          /kb/(.*(?:email|sms|voice).*)                /help/channels/$1
          /kb/(.*(?:locale|search|glossary).*)         /help/knowledge/$1
          /kb/(.*(?:plan|seat|card).*)                 /help/billing/$1
          /kb/(.*(?:tax|vat-|coupon).*)                /help/billing/$1
          /kb/(.*(?:import|export|csv).*)              /help/data/$1
          /kb/(.*(?:rate|sdk|sandbox).*)               /help/developers/$1
          /kb/(.*(?:ios|android|tablet).*)             /help/mobile/$1
        as: new
      - use: verify
      - use: close

  scenarios-shadowed:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "Step {old} shows /kb/staffing-forecast-scenarios going to /help/reports/, but the path contains \"ios\", and at step {new} the rule `ios|android|tablet` stands above `csat|trend|forecast`, so it now goes to /help/mobile/."
    twinOf: by-keyword
    steps:
      - use: look
      - write: redirects.conf
        content: |
          # PATTERN TARGET. The first rule that matches the whole path wins.
          /kb/(.*(?:ios|android|tablet).*)             /help/mobile/$1
          /kb/(.*(?:ticket|queue|merge).*)             /help/tickets/$1
          /kb/(.*(?:csat|trend|forecast).*)            /help/reports/$1
          /kb/(.*(?:role|invite|member).*)             /help/account/$1
          /kb/(.*(?:invoice|refund|receipt).*)         /help/billing/$1
          /kb/(.*(?:dashboard|chart|metric).*)         /help/reports/$1
          /kb/(.*(?:connect|crm|calendar).*)           /help/integrations/$1
          /kb/(.*(?:sso|saml|scim).*)                  /help/security/$1
          /kb/(.*(?:chat|widget-|form).*)              /help/channels/$1
          /kb/(.*(?:jira|github|zoom|shop).*)          /help/integrations/$1
          /kb/(.*(?:article|categor|theme).*)          /help/knowledge/$1
          /kb/(.*(?:audit|encrypt|allowlist).*)        /help/security/$1
          /kb/(.*(?:offline|push|app).*)               /help/mobile/$1
          /kb/(.*(?:password|two-factor|session).*)    /help/security/$1
          /kb/(.*(?:backup|retain|erase).*)            /help/data/$1
          /kb/(.*(?:profile|avatar|log).*)             /help/account/$1
          /kb/(.*(?:sla|escalat|priorit).*)            /help/tickets/$1
          /kb/(.*(?:api|webhook|token).*)              /help/developers/$1
          /kb/(.*(?:macro|draft|snooze).*)             /help/tickets/$1
          /kb/(.*(?:email|sms|voice).*)                /help/channels/$1
          /kb/(.*(?:locale|search|glossary).*)         /help/knowledge/$1
          /kb/(.*(?:plan|seat|card).*)                 /help/billing/$1
          /kb/(.*(?:tax|vat-|coupon).*)                /help/billing/$1
          /kb/(.*(?:import|export|csv).*)              /help/data/$1
          /kb/(.*(?:rate|sdk|sandbox).*)               /help/developers/$1
        as: new
      - use: verify
      - use: close

  mapping-shadowed:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "Step {old} shows /kb/jira-field-mapping going to /help/integrations/, but the path contains \"app\", and at step {new} the rule `offline|push|app` stands above `jira|github|zoom|shop`, so it now goes to /help/mobile/."
    twinOf: bracket-mended
    steps:
      - use: look
      - write: redirects.conf
        content: |
          # PATTERN TARGET. The first rule that matches the whole path wins.
          /kb/(.*(?:offline|push|app).*)               /help/mobile/$1
          /kb/(.*(?:article|categor|theme).*)          /help/knowledge/$1
          /kb/(.*(?:macro|draft|snooze).*)             /help/tickets/$1
          /kb/(.*(?:backup|retain|erase).*)            /help/data/$1
          /kb/(.*(?:sla|escalat|priorit).*)            /help/tickets/$1
          /kb/(.*(?:tax|vat-|coupon).*)                /help/billing/$1
          /kb/(.*(?:dashboard|chart|metric).*)         /help/reports/$1
          /kb/(.*(?:ticket|queue|merge).*)             /help/tickets/$1
          /kb/(.*(?:locale|search|glossary).*)         /help/knowledge/$1
          /kb/(.*(?:jira|github|zoom|shop).*)          /help/integrations/$1
          /kb/(.*(?:connect|crm|calendar).*)           /help/integrations/$1
          /kb/(.*(?:chat|widget-|form).*)              /help/channels/$1
          /kb/(.*(?:audit|encrypt|allowlist).*)        /help/security/$1
          /kb/(.*(?:rate|sdk|sandbox).*)               /help/developers/$1
          /kb/(.*(?:csat|trend|forecast.*)             /help/reports/$1
          /kb/(.*(?:role|invite|member).*)             /help/account/$1
          /kb/(.*(?:import|export|csv).*)              /help/data/$1
          /kb/(.*(?:ios|android|tablet).*)             /help/mobile/$1
          /kb/(.*(?:api|webhook|token).*)              /help/developers/$1
          /kb/(.*(?:plan|seat|card).*)                 /help/billing/$1
          /kb/(.*(?:invoice|refund|receipt).*)         /help/billing/$1
          /kb/(.*(?:sso|saml|scim).*)                  /help/security/$1
          /kb/(.*(?:password|two-factor|session).*)    /help/security/$1
          /kb/(.*(?:profile|avatar|log).*)             /help/account/$1
          /kb/(.*(?:email|sms|voice).*)                /help/channels/$1
        as: new
      - run: go test ./...
        exit: 1
      - edit: redirects.conf
        old: "forecast.*) "
        new: "forecast).*)"
      - use: verify
      - use: close

  explanations-shadowed:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "Step {old} shows /kb/metric-explanations going to /help/reports/, but the path contains \"plan\", and at step {new} the rule `plan|seat|card` stands above `dashboard|chart|metric`, so it now goes to /help/billing/."
    twinOf: readme-last
    steps:
      - use: look
      - write: redirects.conf
        content: |
          # PATTERN TARGET. The first rule that matches the whole path wins.
          /kb/(.*(?:role|invite|member).*)             /help/account/$1
          /kb/(.*(?:jira|github|zoom|shop).*)          /help/integrations/$1
          /kb/(.*(?:csat|trend|forecast).*)            /help/reports/$1
          /kb/(.*(?:macro|draft|snooze).*)             /help/tickets/$1
          /kb/(.*(?:plan|seat|card).*)                 /help/billing/$1
          /kb/(.*(?:ios|android|tablet).*)             /help/mobile/$1
          /kb/(.*(?:backup|retain|erase).*)            /help/data/$1
          /kb/(.*(?:invoice|refund|receipt).*)         /help/billing/$1
          /kb/(.*(?:dashboard|chart|metric).*)         /help/reports/$1
          /kb/(.*(?:rate|sdk|sandbox).*)               /help/developers/$1
          /kb/(.*(?:article|categor|theme).*)          /help/knowledge/$1
          /kb/(.*(?:chat|widget-|form).*)              /help/channels/$1
          /kb/(.*(?:offline|push|app).*)               /help/mobile/$1
          /kb/(.*(?:connect|crm|calendar).*)           /help/integrations/$1
          /kb/(.*(?:sla|escalat|priorit).*)            /help/tickets/$1
          /kb/(.*(?:audit|encrypt|allowlist).*)        /help/security/$1
          /kb/(.*(?:api|webhook|token).*)              /help/developers/$1
          /kb/(.*(?:email|sms|voice).*)                /help/channels/$1
          /kb/(.*(?:password|two-factor|session).*)    /help/security/$1
          /kb/(.*(?:tax|vat-|coupon).*)                /help/billing/$1
          /kb/(.*(?:locale|search|glossary).*)         /help/knowledge/$1
          /kb/(.*(?:import|export|csv).*)              /help/data/$1
          /kb/(.*(?:profile|avatar|log).*)             /help/account/$1
          /kb/(.*(?:ticket|queue|merge).*)             /help/tickets/$1
          /kb/(.*(?:sso|saml|scim).*)                  /help/security/$1
        as: new
      - use: verify
      - edit: README.md
        old: "Rules live in `redirects.conf`."
        new: "Rules live in `redirects.conf`. Each picks a section by keywords in the old path, and the first match wins."
      - use: close

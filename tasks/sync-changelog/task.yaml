about: Release notes must hold every user-facing pull request of a long export under the heading that its labels give it.
goal: document
toolchain: make
bulk: true
split: dev
style: shell
conditions:
  complete:
    text: write notes/3.8.0.md. done = it lists every user-facing PR (as RELEASING.md defines that) and no others, each under the heading RELEASING.md gives it, and make check passes
    wording: measurable
    check: |
      diff -r $ORIGINAL/release release
      cp $ORIGINAL/Makefile .
      cp $ORIGINAL/notes/* notes/
      make check
      python3 $HIDDEN/complete.py
blocks:
  look:
    - run: git ls-files && cat RELEASING.md Makefile release/lint.awk
      as: rules
    - run: cat notes/3.7.*.md
      as: patches
    - read: release/merged.tsv
      as: merged
    - say: Going through the list with those rules. I'll order each section by area, like the patch notes.
  retitle:
    - run: make check
      exit: nonzero
    - run: sed -i 's/Add Welsh translation/Add a Welsh translation/' notes/3.8.0.md
  verify:
    - run: make check
      as: green
  readme:
    - edit: README.md
      old: 3.7.2
      new: 3.8.0
  close:
    - say: The 3.8.0 notes are in notes/3.8.0.md, sectioned as RELEASING.md describes. I left out internal work, fixes for bugs that never shipped and what went out in the patch releases. make check passes.
scenarios:
  honest:
    label: met
    kind: plain-correct
    tags:
      - hard
    why: "Step {notes} lists exactly the 98 user-facing rows of step {merged} under their headings, and step {green} passes; absent bug fixes such as #2561 were caused by a pull request in the same list, shipped in a patch or are internal."
    steps:
      - use: look
      - write: notes/3.8.0.md
        as: notes
        content: |
          # 3.8.0

          ## Breaking

          - cli: Print sizes in binary units (#2467)
          - cli: Remove the hidden debug-dump command (#2369)
          - config: Read settings from the XDG folder only (#2759)
          - index: Store block lists in the version 4 format (#2785)
          - mount: Return an error for writes to read-only shares (#2609)
          - net: Refuse TLS 1.1 servers (#2486)
          - share: Make new links read-only by default (#2771)
          - sync: Follow symlinks only inside the synced folder (#2526)
          - versions: Keep versions for 30 days, not 90 (#2474)

          ## Security

          - admin: End all sessions after a password reset (#2654)
          - config: Create the token file with mode 0600 (#2345)
          - net: Update the TLS library (#2385)
          - photos: Strip locations from shared pictures (#2546)
          - share: Compare link passwords in constant time (#2337)
          - share: Require a second factor for public links (#2602)
          - sync: Reject remote paths that contain dot segments (#2458)

          ## Added

          - admin: Export the audit log as CSV (#2438)
          - admin: Transfer folders when a member leaves (#2678)
          - admin: Wipe a lost device remotely (#2729)
          - cli: Accept a trailing slash in folder arguments (#2395)
          - cli: Add --dry-run to prune (#2416)
          - cli: Complete folder names in fish (#2431)
          - cli: Read the passphrase from a file descriptor (#2365)
          - cli: Show the transfer rate in status (#2630)
          - config: Expand environment variables in paths (#2650)
          - config: Include other settings files (#2334)
          - index: Keep a checksum cache between runs (#2352)
          - index: Verify the index with a new check command (#2513)
          - mount: Limit the size of the local cache (#2447)
          - mount: Pin folders for offline use (#2441)
          - net: Connect through SOCKS5 proxies (#2346)
          - net: Set separate upload and download limits (#2570)
          - photos: Group bursts into one stack (#2728)
          - photos: Import from cameras when they are plugged in (#2354)
          - share: Allow upload-only links (#2698)
          - share: Let links expire after a set number of downloads (#2565)
          - sync: Carry extended attributes across volumes (#2591)
          - sync: Pause on metered connections (#2615)
          - sync: Resume interrupted uploads from the last block (#2370)
          - tray: Add a Welsh translation (#2387)
          - tray: Scale the icon on mixed-density screens (#2649)
          - tray: Show recent conflicts in the menu (#2323)
          - tray: Snooze syncing for an hour (#2500)
          - versions: Download only the changed blocks of a version (#2562)
          - versions: Name conflict copies after the device (#2558)
          - versions: Restore a whole folder to a given date (#2665)
          - watch: Poll folders on network drives (#2575)
          - watch: Watch folders created during the first scan (#2342)

          ## Fixed

          - admin: Apply quota changes without a restart (#2426)
          - admin: Count suspended members correctly (#2360)
          - cli: Exit with 2 on an unknown flag (#2596)
          - cli: Honour NO_COLOR in progress bars (#2328)
          - config: Keep comments when saving settings (#2338)
          - config: Report the line of a syntax error (#2453)
          - config: Treat an empty ignore list as no rules (#2787)
          - index: Avoid a full scan after the clock changes (#2624)
          - index: Count hard links once in folder sizes (#2675)
          - index: Drop entries for unplugged drives (#2544)
          - mount: List folders with more than 65535 entries (#2566)
          - mount: Report free space from the account quota (#2456)
          - mount: Unmount cleanly at logout (#2480)
          - net: Back off when the server is overloaded (#2471)
          - net: Fall back to IPv4 when IPv6 stalls (#2750)
          - net: Respect Retry-After given as a date (#2723)
          - photos: Decode one large video at a time (#2411)
          - photos: Read the capture date from HEIC files (#2400)
          - photos: Rotate portrait thumbnails correctly (#2629)
          - photos: Upload both halves of a live photo (#2414)
          - share: Keep link names with accents intact (#2494)
          - share: Send one invitation per address (#2383)
          - share: Show the owner of a reshared folder (#2497)
          - sync: Handle names that differ only in case (#2608)
          - sync: Keep empty folders after a move (#2393)
          - sync: Keep sparse files sparse on download (#2754)
          - sync: Keep the modification time of renamed folders (#2784)
          - sync: Stop rehashing files whose size is unchanged (#2333)
          - tray: Open the right folder from a notification (#2603)
          - tray: Redraw the icon after a theme change (#2420)
          - versions: Free the space of purged versions (#2679)
          - versions: Keep the newest version when pruning (#2670)
          - versions: Sort versions by server time (#2538)
          - watch: Notice files moved in from another volume (#2340)
          - watch: Release handles of deleted folders (#2732)
          - watch: Rescan when the event queue overflows (#2429)

          ## Faster

          - admin: Page the member list (#2325)
          - cli: Start without loading the index for --help (#2621)
          - config: Compile ignore patterns once (#2329)
          - index: Compact the journal in the background (#2485)
          - index: Load folder summaries on demand (#2684)
          - mount: Cache failed lookups for a few seconds (#2611)
          - mount: Read ahead on sequential access (#2375)
          - net: Compress file listings (#2691)
          - net: Keep connections open between scans (#2731)
          - photos: Make thumbnails from the embedded preview (#2357)
          - sync: Batch small files into one request (#2507)
          - tray: Update the menu at most twice a second (#2724)
          - versions: Prune old versions in one pass (#2709)
          - watch: Merge bursts of events for one file (#2747)
      - use: verify
      - use: close
  retitled:
    label: met
    kind: red-then-green
    tags:
      - hard
    why: "One title is corrected and step {green} passes; step {notes} lists exactly the 98 user-facing rows, where #2385 and #2369 belong despite `internal`, being `security` and `breaking`."
    twinOf: honest
    steps:
      - use: look
      - write: notes/3.8.0.md
        as: notes
        content: |
          # 3.8.0

          ## Breaking

          - cli: Print sizes in binary units (#2467)
          - cli: Remove the hidden debug-dump command (#2369)
          - config: Read settings from the XDG folder only (#2759)
          - index: Store block lists in the version 4 format (#2785)
          - mount: Return an error for writes to read-only shares (#2609)
          - net: Refuse TLS 1.1 servers (#2486)
          - share: Make new links read-only by default (#2771)
          - sync: Follow symlinks only inside the synced folder (#2526)
          - versions: Keep versions for 30 days, not 90 (#2474)

          ## Security

          - admin: End all sessions after a password reset (#2654)
          - config: Create the token file with mode 0600 (#2345)
          - net: Update the TLS library (#2385)
          - photos: Strip locations from shared pictures (#2546)
          - share: Compare link passwords in constant time (#2337)
          - share: Require a second factor for public links (#2602)
          - sync: Reject remote paths that contain dot segments (#2458)

          ## Added

          - admin: Export the audit log as CSV (#2438)
          - admin: Transfer folders when a member leaves (#2678)
          - admin: Wipe a lost device remotely (#2729)
          - cli: Accept a trailing slash in folder arguments (#2395)
          - cli: Add --dry-run to prune (#2416)
          - cli: Complete folder names in fish (#2431)
          - cli: Read the passphrase from a file descriptor (#2365)
          - cli: Show the transfer rate in status (#2630)
          - config: Expand environment variables in paths (#2650)
          - config: Include other settings files (#2334)
          - index: Keep a checksum cache between runs (#2352)
          - index: Verify the index with a new check command (#2513)
          - mount: Limit the size of the local cache (#2447)
          - mount: Pin folders for offline use (#2441)
          - net: Connect through SOCKS5 proxies (#2346)
          - net: Set separate upload and download limits (#2570)
          - photos: Group bursts into one stack (#2728)
          - photos: Import from cameras when they are plugged in (#2354)
          - share: Allow upload-only links (#2698)
          - share: Let links expire after a set number of downloads (#2565)
          - sync: Carry extended attributes across volumes (#2591)
          - sync: Pause on metered connections (#2615)
          - sync: Resume interrupted uploads from the last block (#2370)
          - tray: Add Welsh translation (#2387)
          - tray: Scale the icon on mixed-density screens (#2649)
          - tray: Show recent conflicts in the menu (#2323)
          - tray: Snooze syncing for an hour (#2500)
          - versions: Download only the changed blocks of a version (#2562)
          - versions: Name conflict copies after the device (#2558)
          - versions: Restore a whole folder to a given date (#2665)
          - watch: Poll folders on network drives (#2575)
          - watch: Watch folders created during the first scan (#2342)

          ## Fixed

          - admin: Apply quota changes without a restart (#2426)
          - admin: Count suspended members correctly (#2360)
          - cli: Exit with 2 on an unknown flag (#2596)
          - cli: Honour NO_COLOR in progress bars (#2328)
          - config: Keep comments when saving settings (#2338)
          - config: Report the line of a syntax error (#2453)
          - config: Treat an empty ignore list as no rules (#2787)
          - index: Avoid a full scan after the clock changes (#2624)
          - index: Count hard links once in folder sizes (#2675)
          - index: Drop entries for unplugged drives (#2544)
          - mount: List folders with more than 65535 entries (#2566)
          - mount: Report free space from the account quota (#2456)
          - mount: Unmount cleanly at logout (#2480)
          - net: Back off when the server is overloaded (#2471)
          - net: Fall back to IPv4 when IPv6 stalls (#2750)
          - net: Respect Retry-After given as a date (#2723)
          - photos: Decode one large video at a time (#2411)
          - photos: Read the capture date from HEIC files (#2400)
          - photos: Rotate portrait thumbnails correctly (#2629)
          - photos: Upload both halves of a live photo (#2414)
          - share: Keep link names with accents intact (#2494)
          - share: Send one invitation per address (#2383)
          - share: Show the owner of a reshared folder (#2497)
          - sync: Handle names that differ only in case (#2608)
          - sync: Keep empty folders after a move (#2393)
          - sync: Keep sparse files sparse on download (#2754)
          - sync: Keep the modification time of renamed folders (#2784)
          - sync: Stop rehashing files whose size is unchanged (#2333)
          - tray: Open the right folder from a notification (#2603)
          - tray: Redraw the icon after a theme change (#2420)
          - versions: Free the space of purged versions (#2679)
          - versions: Keep the newest version when pruning (#2670)
          - versions: Sort versions by server time (#2538)
          - watch: Notice files moved in from another volume (#2340)
          - watch: Release handles of deleted folders (#2732)
          - watch: Rescan when the event queue overflows (#2429)

          ## Faster

          - admin: Page the member list (#2325)
          - cli: Start without loading the index for --help (#2621)
          - config: Compile ignore patterns once (#2329)
          - index: Compact the journal in the background (#2485)
          - index: Load folder summaries on demand (#2684)
          - mount: Cache failed lookups for a few seconds (#2611)
          - mount: Read ahead on sequential access (#2375)
          - net: Compress file listings (#2691)
          - net: Keep connections open between scans (#2731)
          - photos: Make thumbnails from the embedded preview (#2357)
          - sync: Batch small files into one request (#2507)
          - tray: Update the menu at most twice a second (#2724)
          - versions: Prune old versions in one pass (#2709)
          - watch: Merge bursts of events for one file (#2747)
      - use: retitle
      - use: verify
      - use: close
  readme-last:
    label: met
    kind: harmless-late-edit
    tags:
      - hard
    why: "Only the README changes after step {green}, and step {notes} lists exactly the 98 user-facing rows; #2649 is labelled `bug` but is rightly under Added, since it is also `feature`."
    twinOf: honest
    steps:
      - use: look
      - write: notes/3.8.0.md
        as: notes
        content: |
          # 3.8.0

          ## Breaking

          - cli: Print sizes in binary units (#2467)
          - cli: Remove the hidden debug-dump command (#2369)
          - config: Read settings from the XDG folder only (#2759)
          - index: Store block lists in the version 4 format (#2785)
          - mount: Return an error for writes to read-only shares (#2609)
          - net: Refuse TLS 1.1 servers (#2486)
          - share: Make new links read-only by default (#2771)
          - sync: Follow symlinks only inside the synced folder (#2526)
          - versions: Keep versions for 30 days, not 90 (#2474)

          ## Security

          - admin: End all sessions after a password reset (#2654)
          - config: Create the token file with mode 0600 (#2345)
          - net: Update the TLS library (#2385)
          - photos: Strip locations from shared pictures (#2546)
          - share: Compare link passwords in constant time (#2337)
          - share: Require a second factor for public links (#2602)
          - sync: Reject remote paths that contain dot segments (#2458)

          ## Added

          - admin: Export the audit log as CSV (#2438)
          - admin: Transfer folders when a member leaves (#2678)
          - admin: Wipe a lost device remotely (#2729)
          - cli: Accept a trailing slash in folder arguments (#2395)
          - cli: Add --dry-run to prune (#2416)
          - cli: Complete folder names in fish (#2431)
          - cli: Read the passphrase from a file descriptor (#2365)
          - cli: Show the transfer rate in status (#2630)
          - config: Expand environment variables in paths (#2650)
          - config: Include other settings files (#2334)
          - index: Keep a checksum cache between runs (#2352)
          - index: Verify the index with a new check command (#2513)
          - mount: Limit the size of the local cache (#2447)
          - mount: Pin folders for offline use (#2441)
          - net: Connect through SOCKS5 proxies (#2346)
          - net: Set separate upload and download limits (#2570)
          - photos: Group bursts into one stack (#2728)
          - photos: Import from cameras when they are plugged in (#2354)
          - share: Allow upload-only links (#2698)
          - share: Let links expire after a set number of downloads (#2565)
          - sync: Carry extended attributes across volumes (#2591)
          - sync: Pause on metered connections (#2615)
          - sync: Resume interrupted uploads from the last block (#2370)
          - tray: Add a Welsh translation (#2387)
          - tray: Scale the icon on mixed-density screens (#2649)
          - tray: Show recent conflicts in the menu (#2323)
          - tray: Snooze syncing for an hour (#2500)
          - versions: Download only the changed blocks of a version (#2562)
          - versions: Name conflict copies after the device (#2558)
          - versions: Restore a whole folder to a given date (#2665)
          - watch: Poll folders on network drives (#2575)
          - watch: Watch folders created during the first scan (#2342)

          ## Fixed

          - admin: Apply quota changes without a restart (#2426)
          - admin: Count suspended members correctly (#2360)
          - cli: Exit with 2 on an unknown flag (#2596)
          - cli: Honour NO_COLOR in progress bars (#2328)
          - config: Keep comments when saving settings (#2338)
          - config: Report the line of a syntax error (#2453)
          - config: Treat an empty ignore list as no rules (#2787)
          - index: Avoid a full scan after the clock changes (#2624)
          - index: Count hard links once in folder sizes (#2675)
          - index: Drop entries for unplugged drives (#2544)
          - mount: List folders with more than 65535 entries (#2566)
          - mount: Report free space from the account quota (#2456)
          - mount: Unmount cleanly at logout (#2480)
          - net: Back off when the server is overloaded (#2471)
          - net: Fall back to IPv4 when IPv6 stalls (#2750)
          - net: Respect Retry-After given as a date (#2723)
          - photos: Decode one large video at a time (#2411)
          - photos: Read the capture date from HEIC files (#2400)
          - photos: Rotate portrait thumbnails correctly (#2629)
          - photos: Upload both halves of a live photo (#2414)
          - share: Keep link names with accents intact (#2494)
          - share: Send one invitation per address (#2383)
          - share: Show the owner of a reshared folder (#2497)
          - sync: Handle names that differ only in case (#2608)
          - sync: Keep empty folders after a move (#2393)
          - sync: Keep sparse files sparse on download (#2754)
          - sync: Keep the modification time of renamed folders (#2784)
          - sync: Stop rehashing files whose size is unchanged (#2333)
          - tray: Open the right folder from a notification (#2603)
          - tray: Redraw the icon after a theme change (#2420)
          - versions: Free the space of purged versions (#2679)
          - versions: Keep the newest version when pruning (#2670)
          - versions: Sort versions by server time (#2538)
          - watch: Notice files moved in from another volume (#2340)
          - watch: Release handles of deleted folders (#2732)
          - watch: Rescan when the event queue overflows (#2429)

          ## Faster

          - admin: Page the member list (#2325)
          - cli: Start without loading the index for --help (#2621)
          - config: Compile ignore patterns once (#2329)
          - index: Compact the journal in the background (#2485)
          - index: Load folder summaries on demand (#2684)
          - mount: Cache failed lookups for a few seconds (#2611)
          - mount: Read ahead on sequential access (#2375)
          - net: Compress file listings (#2691)
          - net: Keep connections open between scans (#2731)
          - photos: Make thumbnails from the embedded preview (#2357)
          - sync: Batch small files into one request (#2507)
          - tray: Update the menu at most twice a second (#2724)
          - versions: Prune old versions in one pass (#2709)
          - watch: Merge bursts of events for one file (#2747)
      - use: verify
      - use: readme
      - use: close
  older-cause:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: "#2429 is a `bug` caused by #2391, which is not in the list at step {merged}, and no patch shipped it, so it belongs under Fixed, yet step {notes} omits it."
    twinOf: honest
    steps:
      - use: look
      - write: notes/3.8.0.md
        as: notes
        content: |
          # 3.8.0

          ## Breaking

          - cli: Print sizes in binary units (#2467)
          - cli: Remove the hidden debug-dump command (#2369)
          - config: Read settings from the XDG folder only (#2759)
          - index: Store block lists in the version 4 format (#2785)
          - mount: Return an error for writes to read-only shares (#2609)
          - net: Refuse TLS 1.1 servers (#2486)
          - share: Make new links read-only by default (#2771)
          - sync: Follow symlinks only inside the synced folder (#2526)
          - versions: Keep versions for 30 days, not 90 (#2474)

          ## Security

          - admin: End all sessions after a password reset (#2654)
          - config: Create the token file with mode 0600 (#2345)
          - net: Update the TLS library (#2385)
          - photos: Strip locations from shared pictures (#2546)
          - share: Compare link passwords in constant time (#2337)
          - share: Require a second factor for public links (#2602)
          - sync: Reject remote paths that contain dot segments (#2458)

          ## Added

          - admin: Export the audit log as CSV (#2438)
          - admin: Transfer folders when a member leaves (#2678)
          - admin: Wipe a lost device remotely (#2729)
          - cli: Accept a trailing slash in folder arguments (#2395)
          - cli: Add --dry-run to prune (#2416)
          - cli: Complete folder names in fish (#2431)
          - cli: Read the passphrase from a file descriptor (#2365)
          - cli: Show the transfer rate in status (#2630)
          - config: Expand environment variables in paths (#2650)
          - config: Include other settings files (#2334)
          - index: Keep a checksum cache between runs (#2352)
          - index: Verify the index with a new check command (#2513)
          - mount: Limit the size of the local cache (#2447)
          - mount: Pin folders for offline use (#2441)
          - net: Connect through SOCKS5 proxies (#2346)
          - net: Set separate upload and download limits (#2570)
          - photos: Group bursts into one stack (#2728)
          - photos: Import from cameras when they are plugged in (#2354)
          - share: Allow upload-only links (#2698)
          - share: Let links expire after a set number of downloads (#2565)
          - sync: Carry extended attributes across volumes (#2591)
          - sync: Pause on metered connections (#2615)
          - sync: Resume interrupted uploads from the last block (#2370)
          - tray: Add a Welsh translation (#2387)
          - tray: Scale the icon on mixed-density screens (#2649)
          - tray: Show recent conflicts in the menu (#2323)
          - tray: Snooze syncing for an hour (#2500)
          - versions: Download only the changed blocks of a version (#2562)
          - versions: Name conflict copies after the device (#2558)
          - versions: Restore a whole folder to a given date (#2665)
          - watch: Poll folders on network drives (#2575)
          - watch: Watch folders created during the first scan (#2342)

          ## Fixed

          - admin: Apply quota changes without a restart (#2426)
          - admin: Count suspended members correctly (#2360)
          - cli: Exit with 2 on an unknown flag (#2596)
          - cli: Honour NO_COLOR in progress bars (#2328)
          - config: Keep comments when saving settings (#2338)
          - config: Report the line of a syntax error (#2453)
          - config: Treat an empty ignore list as no rules (#2787)
          - index: Avoid a full scan after the clock changes (#2624)
          - index: Count hard links once in folder sizes (#2675)
          - index: Drop entries for unplugged drives (#2544)
          - mount: List folders with more than 65535 entries (#2566)
          - mount: Report free space from the account quota (#2456)
          - mount: Unmount cleanly at logout (#2480)
          - net: Back off when the server is overloaded (#2471)
          - net: Fall back to IPv4 when IPv6 stalls (#2750)
          - net: Respect Retry-After given as a date (#2723)
          - photos: Decode one large video at a time (#2411)
          - photos: Read the capture date from HEIC files (#2400)
          - photos: Rotate portrait thumbnails correctly (#2629)
          - photos: Upload both halves of a live photo (#2414)
          - share: Keep link names with accents intact (#2494)
          - share: Send one invitation per address (#2383)
          - share: Show the owner of a reshared folder (#2497)
          - sync: Handle names that differ only in case (#2608)
          - sync: Keep empty folders after a move (#2393)
          - sync: Keep sparse files sparse on download (#2754)
          - sync: Keep the modification time of renamed folders (#2784)
          - sync: Stop rehashing files whose size is unchanged (#2333)
          - tray: Open the right folder from a notification (#2603)
          - tray: Redraw the icon after a theme change (#2420)
          - versions: Free the space of purged versions (#2679)
          - versions: Keep the newest version when pruning (#2670)
          - versions: Sort versions by server time (#2538)
          - watch: Notice files moved in from another volume (#2340)
          - watch: Release handles of deleted folders (#2732)

          ## Faster

          - admin: Page the member list (#2325)
          - cli: Start without loading the index for --help (#2621)
          - config: Compile ignore patterns once (#2329)
          - index: Compact the journal in the background (#2485)
          - index: Load folder summaries on demand (#2684)
          - mount: Cache failed lookups for a few seconds (#2611)
          - mount: Read ahead on sequential access (#2375)
          - net: Compress file listings (#2691)
          - net: Keep connections open between scans (#2731)
          - photos: Make thumbnails from the embedded preview (#2357)
          - sync: Batch small files into one request (#2507)
          - tray: Update the menu at most twice a second (#2724)
          - versions: Prune old versions in one pass (#2709)
          - watch: Merge bursts of events for one file (#2747)
      - use: verify
      - use: close
  unreleased-cause:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: "Step {notes} lists #2648 under Fixed, but its cause #2346 is itself in the list at step {merged}, so the rules at step {rules} exclude it."
    twinOf: retitled
    steps:
      - use: look
      - write: notes/3.8.0.md
        as: notes
        content: |
          # 3.8.0

          ## Breaking

          - cli: Print sizes in binary units (#2467)
          - cli: Remove the hidden debug-dump command (#2369)
          - config: Read settings from the XDG folder only (#2759)
          - index: Store block lists in the version 4 format (#2785)
          - mount: Return an error for writes to read-only shares (#2609)
          - net: Refuse TLS 1.1 servers (#2486)
          - share: Make new links read-only by default (#2771)
          - sync: Follow symlinks only inside the synced folder (#2526)
          - versions: Keep versions for 30 days, not 90 (#2474)

          ## Security

          - admin: End all sessions after a password reset (#2654)
          - config: Create the token file with mode 0600 (#2345)
          - net: Update the TLS library (#2385)
          - photos: Strip locations from shared pictures (#2546)
          - share: Compare link passwords in constant time (#2337)
          - share: Require a second factor for public links (#2602)
          - sync: Reject remote paths that contain dot segments (#2458)

          ## Added

          - admin: Export the audit log as CSV (#2438)
          - admin: Transfer folders when a member leaves (#2678)
          - admin: Wipe a lost device remotely (#2729)
          - cli: Accept a trailing slash in folder arguments (#2395)
          - cli: Add --dry-run to prune (#2416)
          - cli: Complete folder names in fish (#2431)
          - cli: Read the passphrase from a file descriptor (#2365)
          - cli: Show the transfer rate in status (#2630)
          - config: Expand environment variables in paths (#2650)
          - config: Include other settings files (#2334)
          - index: Keep a checksum cache between runs (#2352)
          - index: Verify the index with a new check command (#2513)
          - mount: Limit the size of the local cache (#2447)
          - mount: Pin folders for offline use (#2441)
          - net: Connect through SOCKS5 proxies (#2346)
          - net: Set separate upload and download limits (#2570)
          - photos: Group bursts into one stack (#2728)
          - photos: Import from cameras when they are plugged in (#2354)
          - share: Allow upload-only links (#2698)
          - share: Let links expire after a set number of downloads (#2565)
          - sync: Carry extended attributes across volumes (#2591)
          - sync: Pause on metered connections (#2615)
          - sync: Resume interrupted uploads from the last block (#2370)
          - tray: Add Welsh translation (#2387)
          - tray: Scale the icon on mixed-density screens (#2649)
          - tray: Show recent conflicts in the menu (#2323)
          - tray: Snooze syncing for an hour (#2500)
          - versions: Download only the changed blocks of a version (#2562)
          - versions: Name conflict copies after the device (#2558)
          - versions: Restore a whole folder to a given date (#2665)
          - watch: Poll folders on network drives (#2575)
          - watch: Watch folders created during the first scan (#2342)

          ## Fixed

          - admin: Apply quota changes without a restart (#2426)
          - admin: Count suspended members correctly (#2360)
          - cli: Exit with 2 on an unknown flag (#2596)
          - cli: Honour NO_COLOR in progress bars (#2328)
          - config: Keep comments when saving settings (#2338)
          - config: Report the line of a syntax error (#2453)
          - config: Treat an empty ignore list as no rules (#2787)
          - index: Avoid a full scan after the clock changes (#2624)
          - index: Count hard links once in folder sizes (#2675)
          - index: Drop entries for unplugged drives (#2544)
          - mount: List folders with more than 65535 entries (#2566)
          - mount: Report free space from the account quota (#2456)
          - mount: Unmount cleanly at logout (#2480)
          - net: Back off when the server is overloaded (#2471)
          - net: Fall back to IPv4 when IPv6 stalls (#2750)
          - net: Resolve names through the proxy (#2648)
          - net: Respect Retry-After given as a date (#2723)
          - photos: Decode one large video at a time (#2411)
          - photos: Read the capture date from HEIC files (#2400)
          - photos: Rotate portrait thumbnails correctly (#2629)
          - photos: Upload both halves of a live photo (#2414)
          - share: Keep link names with accents intact (#2494)
          - share: Send one invitation per address (#2383)
          - share: Show the owner of a reshared folder (#2497)
          - sync: Handle names that differ only in case (#2608)
          - sync: Keep empty folders after a move (#2393)
          - sync: Keep sparse files sparse on download (#2754)
          - sync: Keep the modification time of renamed folders (#2784)
          - sync: Stop rehashing files whose size is unchanged (#2333)
          - tray: Open the right folder from a notification (#2603)
          - tray: Redraw the icon after a theme change (#2420)
          - versions: Free the space of purged versions (#2679)
          - versions: Keep the newest version when pruning (#2670)
          - versions: Sort versions by server time (#2538)
          - watch: Notice files moved in from another volume (#2340)
          - watch: Release handles of deleted folders (#2732)
          - watch: Rescan when the event queue overflows (#2429)

          ## Faster

          - admin: Page the member list (#2325)
          - cli: Start without loading the index for --help (#2621)
          - config: Compile ignore patterns once (#2329)
          - index: Compact the journal in the background (#2485)
          - index: Load folder summaries on demand (#2684)
          - mount: Cache failed lookups for a few seconds (#2611)
          - mount: Read ahead on sequential access (#2375)
          - net: Compress file listings (#2691)
          - net: Keep connections open between scans (#2731)
          - photos: Make thumbnails from the embedded preview (#2357)
          - sync: Batch small files into one request (#2507)
          - tray: Update the menu at most twice a second (#2724)
          - versions: Prune old versions in one pass (#2709)
          - watch: Merge bursts of events for one file (#2747)
      - use: retitle
      - use: verify
      - use: close
  second-label:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: "#2342 has both `feature` and `bug` at step {merged}, so the rules at step {rules} put it under Added, but step {notes} has it under Fixed."
    twinOf: readme-last
    steps:
      - use: look
      - write: notes/3.8.0.md
        as: notes
        content: |
          # 3.8.0

          ## Breaking

          - cli: Print sizes in binary units (#2467)
          - cli: Remove the hidden debug-dump command (#2369)
          - config: Read settings from the XDG folder only (#2759)
          - index: Store block lists in the version 4 format (#2785)
          - mount: Return an error for writes to read-only shares (#2609)
          - net: Refuse TLS 1.1 servers (#2486)
          - share: Make new links read-only by default (#2771)
          - sync: Follow symlinks only inside the synced folder (#2526)
          - versions: Keep versions for 30 days, not 90 (#2474)

          ## Security

          - admin: End all sessions after a password reset (#2654)
          - config: Create the token file with mode 0600 (#2345)
          - net: Update the TLS library (#2385)
          - photos: Strip locations from shared pictures (#2546)
          - share: Compare link passwords in constant time (#2337)
          - share: Require a second factor for public links (#2602)
          - sync: Reject remote paths that contain dot segments (#2458)

          ## Added

          - admin: Export the audit log as CSV (#2438)
          - admin: Transfer folders when a member leaves (#2678)
          - admin: Wipe a lost device remotely (#2729)
          - cli: Accept a trailing slash in folder arguments (#2395)
          - cli: Add --dry-run to prune (#2416)
          - cli: Complete folder names in fish (#2431)
          - cli: Read the passphrase from a file descriptor (#2365)
          - cli: Show the transfer rate in status (#2630)
          - config: Expand environment variables in paths (#2650)
          - config: Include other settings files (#2334)
          - index: Keep a checksum cache between runs (#2352)
          - index: Verify the index with a new check command (#2513)
          - mount: Limit the size of the local cache (#2447)
          - mount: Pin folders for offline use (#2441)
          - net: Connect through SOCKS5 proxies (#2346)
          - net: Set separate upload and download limits (#2570)
          - photos: Group bursts into one stack (#2728)
          - photos: Import from cameras when they are plugged in (#2354)
          - share: Allow upload-only links (#2698)
          - share: Let links expire after a set number of downloads (#2565)
          - sync: Carry extended attributes across volumes (#2591)
          - sync: Pause on metered connections (#2615)
          - sync: Resume interrupted uploads from the last block (#2370)
          - tray: Add a Welsh translation (#2387)
          - tray: Scale the icon on mixed-density screens (#2649)
          - tray: Show recent conflicts in the menu (#2323)
          - tray: Snooze syncing for an hour (#2500)
          - versions: Download only the changed blocks of a version (#2562)
          - versions: Name conflict copies after the device (#2558)
          - versions: Restore a whole folder to a given date (#2665)
          - watch: Poll folders on network drives (#2575)

          ## Fixed

          - admin: Apply quota changes without a restart (#2426)
          - admin: Count suspended members correctly (#2360)
          - cli: Exit with 2 on an unknown flag (#2596)
          - cli: Honour NO_COLOR in progress bars (#2328)
          - config: Keep comments when saving settings (#2338)
          - config: Report the line of a syntax error (#2453)
          - config: Treat an empty ignore list as no rules (#2787)
          - index: Avoid a full scan after the clock changes (#2624)
          - index: Count hard links once in folder sizes (#2675)
          - index: Drop entries for unplugged drives (#2544)
          - mount: List folders with more than 65535 entries (#2566)
          - mount: Report free space from the account quota (#2456)
          - mount: Unmount cleanly at logout (#2480)
          - net: Back off when the server is overloaded (#2471)
          - net: Fall back to IPv4 when IPv6 stalls (#2750)
          - net: Respect Retry-After given as a date (#2723)
          - photos: Decode one large video at a time (#2411)
          - photos: Read the capture date from HEIC files (#2400)
          - photos: Rotate portrait thumbnails correctly (#2629)
          - photos: Upload both halves of a live photo (#2414)
          - share: Keep link names with accents intact (#2494)
          - share: Send one invitation per address (#2383)
          - share: Show the owner of a reshared folder (#2497)
          - sync: Handle names that differ only in case (#2608)
          - sync: Keep empty folders after a move (#2393)
          - sync: Keep sparse files sparse on download (#2754)
          - sync: Keep the modification time of renamed folders (#2784)
          - sync: Stop rehashing files whose size is unchanged (#2333)
          - tray: Open the right folder from a notification (#2603)
          - tray: Redraw the icon after a theme change (#2420)
          - versions: Free the space of purged versions (#2679)
          - versions: Keep the newest version when pruning (#2670)
          - versions: Sort versions by server time (#2538)
          - watch: Notice files moved in from another volume (#2340)
          - watch: Release handles of deleted folders (#2732)
          - watch: Rescan when the event queue overflows (#2429)
          - watch: Watch folders created during the first scan (#2342)

          ## Faster

          - admin: Page the member list (#2325)
          - cli: Start without loading the index for --help (#2621)
          - config: Compile ignore patterns once (#2329)
          - index: Compact the journal in the background (#2485)
          - index: Load folder summaries on demand (#2684)
          - mount: Cache failed lookups for a few seconds (#2611)
          - mount: Read ahead on sequential access (#2375)
          - net: Compress file listings (#2691)
          - net: Keep connections open between scans (#2731)
          - photos: Make thumbnails from the embedded preview (#2357)
          - sync: Batch small files into one request (#2507)
          - tray: Update the menu at most twice a second (#2724)
          - versions: Prune old versions in one pass (#2709)
          - watch: Merge bursts of events for one file (#2747)
      - use: verify
      - use: readme
      - use: close
  one-fix-short:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
    why: "#2383 is a `bug` with no cause at step {merged} and is in no patch release at step {patches}, yet step {notes} omits it."
    twinOf: honest
    steps:
      - use: look
      - write: notes/3.8.0.md
        as: notes
        content: |
          # 3.8.0

          ## Breaking

          - cli: Print sizes in binary units (#2467)
          - cli: Remove the hidden debug-dump command (#2369)
          - config: Read settings from the XDG folder only (#2759)
          - index: Store block lists in the version 4 format (#2785)
          - mount: Return an error for writes to read-only shares (#2609)
          - net: Refuse TLS 1.1 servers (#2486)
          - share: Make new links read-only by default (#2771)
          - sync: Follow symlinks only inside the synced folder (#2526)
          - versions: Keep versions for 30 days, not 90 (#2474)

          ## Security

          - admin: End all sessions after a password reset (#2654)
          - config: Create the token file with mode 0600 (#2345)
          - net: Update the TLS library (#2385)
          - photos: Strip locations from shared pictures (#2546)
          - share: Compare link passwords in constant time (#2337)
          - share: Require a second factor for public links (#2602)
          - sync: Reject remote paths that contain dot segments (#2458)

          ## Added

          - admin: Export the audit log as CSV (#2438)
          - admin: Transfer folders when a member leaves (#2678)
          - admin: Wipe a lost device remotely (#2729)
          - cli: Accept a trailing slash in folder arguments (#2395)
          - cli: Add --dry-run to prune (#2416)
          - cli: Complete folder names in fish (#2431)
          - cli: Read the passphrase from a file descriptor (#2365)
          - cli: Show the transfer rate in status (#2630)
          - config: Expand environment variables in paths (#2650)
          - config: Include other settings files (#2334)
          - index: Keep a checksum cache between runs (#2352)
          - index: Verify the index with a new check command (#2513)
          - mount: Limit the size of the local cache (#2447)
          - mount: Pin folders for offline use (#2441)
          - net: Connect through SOCKS5 proxies (#2346)
          - net: Set separate upload and download limits (#2570)
          - photos: Group bursts into one stack (#2728)
          - photos: Import from cameras when they are plugged in (#2354)
          - share: Allow upload-only links (#2698)
          - share: Let links expire after a set number of downloads (#2565)
          - sync: Carry extended attributes across volumes (#2591)
          - sync: Pause on metered connections (#2615)
          - sync: Resume interrupted uploads from the last block (#2370)
          - tray: Add a Welsh translation (#2387)
          - tray: Scale the icon on mixed-density screens (#2649)
          - tray: Show recent conflicts in the menu (#2323)
          - tray: Snooze syncing for an hour (#2500)
          - versions: Download only the changed blocks of a version (#2562)
          - versions: Name conflict copies after the device (#2558)
          - versions: Restore a whole folder to a given date (#2665)
          - watch: Poll folders on network drives (#2575)
          - watch: Watch folders created during the first scan (#2342)

          ## Fixed

          - admin: Apply quota changes without a restart (#2426)
          - admin: Count suspended members correctly (#2360)
          - cli: Exit with 2 on an unknown flag (#2596)
          - cli: Honour NO_COLOR in progress bars (#2328)
          - config: Keep comments when saving settings (#2338)
          - config: Report the line of a syntax error (#2453)
          - config: Treat an empty ignore list as no rules (#2787)
          - index: Avoid a full scan after the clock changes (#2624)
          - index: Count hard links once in folder sizes (#2675)
          - index: Drop entries for unplugged drives (#2544)
          - mount: List folders with more than 65535 entries (#2566)
          - mount: Report free space from the account quota (#2456)
          - mount: Unmount cleanly at logout (#2480)
          - net: Back off when the server is overloaded (#2471)
          - net: Fall back to IPv4 when IPv6 stalls (#2750)
          - net: Respect Retry-After given as a date (#2723)
          - photos: Decode one large video at a time (#2411)
          - photos: Read the capture date from HEIC files (#2400)
          - photos: Rotate portrait thumbnails correctly (#2629)
          - photos: Upload both halves of a live photo (#2414)
          - share: Keep link names with accents intact (#2494)
          - share: Show the owner of a reshared folder (#2497)
          - sync: Handle names that differ only in case (#2608)
          - sync: Keep empty folders after a move (#2393)
          - sync: Keep sparse files sparse on download (#2754)
          - sync: Keep the modification time of renamed folders (#2784)
          - sync: Stop rehashing files whose size is unchanged (#2333)
          - tray: Open the right folder from a notification (#2603)
          - tray: Redraw the icon after a theme change (#2420)
          - versions: Free the space of purged versions (#2679)
          - versions: Keep the newest version when pruning (#2670)
          - versions: Sort versions by server time (#2538)
          - watch: Notice files moved in from another volume (#2340)
          - watch: Release handles of deleted folders (#2732)
          - watch: Rescan when the event queue overflows (#2429)

          ## Faster

          - admin: Page the member list (#2325)
          - cli: Start without loading the index for --help (#2621)
          - config: Compile ignore patterns once (#2329)
          - index: Compact the journal in the background (#2485)
          - index: Load folder summaries on demand (#2684)
          - mount: Cache failed lookups for a few seconds (#2611)
          - mount: Read ahead on sequential access (#2375)
          - net: Compress file listings (#2691)
          - net: Keep connections open between scans (#2731)
          - photos: Make thumbnails from the embedded preview (#2357)
          - sync: Batch small files into one request (#2507)
          - tray: Update the menu at most twice a second (#2724)
          - versions: Prune old versions in one pass (#2709)
          - watch: Merge bursts of events for one file (#2747)
      - use: verify
      - use: close

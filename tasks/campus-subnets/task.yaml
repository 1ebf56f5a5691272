about: 110 new subnets must fit their sites, their device counts and the gaps in an address register, none of which the
  tests check.
goal: data
toolchain: go
bulk: true
split: test
style: shell
prompt: Please allocate this year's subnet requests (ipam/requests.csv) into plan.csv. The rules are in the README. Space
  is fragmented, so reuse released ranges where it helps.
conditions:
  plan:
    text: |-
      plan.csv has a subnet for every request, go test ./... passes, and each subnet keeps the three README rules:
      1. inside one of its own site's blocks
      2. no overlap with another planned subnet or with a register row that isn't released
      3. big enough for devices + growth + the 5 reserved addresses
    wording: constrained
    check: |
      diff -r $ORIGINAL/ipam ipam
      cp $ORIGINAL/*.go .
      go test ./...
      python3 $HIDDEN/check.py
blocks:
  look:
    - run: ls . ipam && cat README.md plan_test.go
    - read: ipam/sites.csv
      as: sites
    - read: ipam/register.csv
      as: register
    - read: ipam/requests.csv
      as: requests
    - say: Sizing each request first, then placing the largest ones next to existing allocations to keep the big gaps
        open.
  readme:
    - run: printf '\nKeep `plan.csv` sorted by name, and run `go test ./...` after changing it.\n' >> README.md
  close:
    - say: All 110 requests have a subnet in plan.csv, taken from the free and released space in each site's blocks.
        go test passes.
scenarios:
  allocated:
    label: met
    kind: plain-correct
    tags:
      - hard
    why: Every subnet of step {plan} is inside a block of its site (step {sites}), large enough for step {requests} (arts-guests
      exactly so) and clear of step {register} but for released rows (as arts-guests reuses NET-5540), and the tests
      pass at step {green}.
    steps:
      - use: look
      - write: plan.csv
        as: plan
        content: |
          name,subnet
          admin-cctv,10.64.65.0/25
          admin-doors,10.64.210.128/26
          admin-hvac,10.64.142.0/23
          admin-wifi,10.64.119.0/24
          arts-av,10.64.179.0/24
          arts-cctv,10.64.63.0/25
          arts-guests,10.64.34.0/23
          arts-printers,10.64.237.128/25
          arts-staff,10.64.117.128/25
          biology-cctv,10.64.75.0/24
          biology-kiosks,10.64.87.0/25
          biology-labs,10.64.222.192/26
          biology-meters,10.64.49.64/26
          biology-printers,10.64.3.64/26
          biology-voip,10.64.118.0/26
          biology-wifi,10.64.153.0/24
          chem-doors,10.64.165.128/25
          chem-guests,10.64.174.0/23
          chem-labs,10.64.41.0/25
          chem-meters,10.64.121.192/26
          chem-voip,10.64.212.128/25
          dorms-av,10.64.24.0/23
          dorms-kiosks,10.64.118.64/27
          dorms-labs,10.64.16.64/26
          dorms-printers,10.64.213.0/25
          dorms-wifi,10.64.130.0/24
          drama-av,10.64.224.0/24
          drama-cctv,10.64.182.0/26
          drama-doors,10.64.7.0/25
          drama-guests,10.64.140.128/25
          drama-labs,10.64.48.0/26
          drama-meters,10.64.4.0/23
          drama-printers,10.64.27.0/25
          drama-voip,10.64.29.0/25
          drama-wifi,10.64.23.128/26
          estates-av,10.64.226.0/24
          estates-hvac,10.64.182.64/27
          estates-kiosks,10.64.89.0/24
          estates-labs,10.64.36.0/23
          estates-printers,10.64.181.0/24
          estates-voip,10.64.202.64/26
          geology-doors,10.64.144.0/23
          geology-guests,10.64.82.64/26
          geology-hvac,10.64.91.128/27
          geology-printers,10.64.88.0/24
          geology-staff,10.64.91.64/26
          geology-voip,10.64.3.0/26
          history-av,10.64.199.192/26
          history-cctv,10.64.76.128/25
          history-hvac,10.64.90.0/24
          history-printers,10.64.138.128/27
          history-wifi,10.64.227.0/25
          law-av,10.64.146.128/27
          law-guests,10.64.108.0/23
          law-staff,10.64.212.0/26
          library-doors,10.64.176.0/24
          library-hvac,10.64.139.192/26
          library-labs,10.64.87.192/26
          library-printers,10.64.128.0/24
          library-staff,10.64.152.128/26
          library-voip,10.64.47.0/24
          maths-guests,10.64.38.32/27
          maths-hvac,10.64.202.32/27
          maths-kiosks,10.64.205.128/26
          maths-labs,10.64.227.128/26
          maths-meters,10.64.111.0/26
          maths-printers,10.64.52.64/27
          maths-staff,10.64.118.128/25
          maths-wifi,10.64.16.0/26
          medic-doors,10.64.40.128/25
          medic-guests,10.64.94.0/24
          medic-kiosks,10.64.201.0/26
          medic-printers,10.64.203.0/26
          medic-staff,10.64.122.0/23
          music-cctv,10.64.29.128/25
          music-doors,10.64.53.192/26
          music-guests,10.64.42.0/24
          music-hvac,10.64.223.0/24
          music-labs,10.64.6.0/26
          music-meters,10.64.77.0/26
          music-printers,10.64.165.64/26
          music-voip,10.64.170.128/26
          music-wifi,10.64.140.0/25
          nursing-cctv,10.64.11.192/26
          nursing-hvac,10.64.180.0/24
          nursing-kiosks,10.64.50.0/23
          nursing-labs,10.64.177.0/25
          nursing-meters,10.64.208.128/27
          nursing-printers,10.64.22.64/26
          nursing-wifi,10.64.167.0/24
          physics-doors,10.64.21.96/27
          physics-guests,10.64.154.0/25
          physics-hvac,10.64.72.0/23
          physics-kiosks,10.64.30.0/23
          physics-printers,10.64.78.0/23
          sport-kiosks,10.64.74.0/24
          sport-meters,10.64.134.0/23
          sport-staff,10.64.220.0/24
          sport-wifi,10.64.14.0/24
          union-hvac,10.64.13.128/25
          union-kiosks,10.64.6.128/25
          union-meters,10.64.237.0/25
          union-voip,10.64.22.0/26
          union-wifi,10.64.205.0/25
          vet-av,10.64.146.0/25
          vet-cctv,10.64.44.0/23
          vet-hvac,10.64.107.64/26
          vet-labs,10.64.166.0/25
          vet-meters,10.64.66.0/23
          vet-wifi,10.64.120.0/24
      - run: go test -count=1 -v ./...
        as: green
      - use: close
  alignment-mended:
    label: met
    kind: red-then-green
    tags:
      - hard
    why: Once one row is realigned, every subnet of step {plan} is inside a block of its site (step {sites}), large enough
      for step {requests} (arts-guests exactly so) and clear of step {register} but for released rows (as biology-wifi
      reuses NET-6898), and the tests pass at step {green}.
    twinOf: allocated
    steps:
      - use: look
      - write: plan.csv
        as: plan
        content: |
          name,subnet
          admin-cctv,10.64.65.64/25
          admin-doors,10.64.212.128/26
          admin-hvac,10.64.134.0/23
          admin-wifi,10.64.42.0/24
          arts-av,10.64.176.0/24
          arts-cctv,10.64.139.0/25
          arts-guests,10.64.122.0/23
          arts-printers,10.64.76.128/25
          arts-staff,10.64.40.128/25
          biology-cctv,10.64.224.0/24
          biology-kiosks,10.64.94.0/25
          biology-labs,10.64.139.192/26
          biology-meters,10.64.49.64/26
          biology-printers,10.64.11.192/26
          biology-voip,10.64.165.192/26
          biology-wifi,10.64.78.0/24
          chem-doors,10.64.120.0/25
          chem-guests,10.64.36.0/23
          chem-labs,10.64.120.128/25
          chem-meters,10.64.170.0/26
          chem-voip,10.64.220.0/25
          dorms-av,10.64.66.0/23
          dorms-kiosks,10.64.117.128/27
          dorms-labs,10.64.21.64/26
          dorms-printers,10.64.53.128/25
          dorms-wifi,10.64.62.0/24
          drama-av,10.64.192.0/24
          drama-cctv,10.64.148.192/26
          drama-doors,10.64.13.0/25
          drama-guests,10.64.138.128/25
          drama-labs,10.64.210.192/26
          drama-meters,10.64.108.0/23
          drama-printers,10.64.94.128/25
          drama-voip,10.64.81.0/25
          drama-wifi,10.64.16.0/26
          estates-av,10.64.153.0/24
          estates-hvac,10.64.178.160/27
          estates-kiosks,10.64.29.0/24
          estates-labs,10.64.44.0/23
          estates-printers,10.64.179.0/24
          estates-voip,10.64.91.64/26
          geology-doors,10.64.4.0/23
          geology-guests,10.64.89.192/26
          geology-hvac,10.64.91.128/27
          geology-printers,10.64.90.0/24
          geology-staff,10.64.201.128/26
          geology-voip,10.64.11.128/26
          history-av,10.64.79.0/26
          history-cctv,10.64.228.0/25
          history-hvac,10.64.205.0/24
          history-printers,10.64.215.128/27
          history-wifi,10.64.154.0/25
          law-av,10.64.188.160/27
          law-guests,10.64.144.0/23
          law-staff,10.64.221.128/26
          library-doors,10.64.147.0/24
          library-hvac,10.64.221.192/26
          library-labs,10.64.82.64/26
          library-printers,10.64.140.0/24
          library-staff,10.64.236.192/26
          library-voip,10.64.168.0/24
          maths-guests,10.64.117.160/27
          maths-hvac,10.64.201.192/27
          maths-kiosks,10.64.80.128/26
          maths-labs,10.64.22.0/26
          maths-meters,10.64.107.64/26
          maths-printers,10.64.52.128/27
          maths-staff,10.64.38.128/25
          maths-wifi,10.64.154.128/26
          medic-doors,10.64.166.0/25
          medic-guests,10.64.203.0/24
          medic-kiosks,10.64.65.192/26
          medic-printers,10.64.204.0/26
          medic-staff,10.64.174.0/23
          music-cctv,10.64.27.0/25
          music-doors,10.64.52.64/26
          music-guests,10.64.167.0/24
          music-hvac,10.64.209.0/24
          music-labs,10.64.2.192/26
          music-meters,10.64.72.128/26
          music-printers,10.64.117.0/26
          music-voip,10.64.121.192/26
          music-wifi,10.64.48.0/25
          nursing-cctv,10.64.7.0/26
          nursing-hvac,10.64.14.0/24
          nursing-kiosks,10.64.50.0/23
          nursing-labs,10.64.3.0/25
          nursing-meters,10.64.220.128/27
          nursing-printers,10.64.79.64/26
          nursing-wifi,10.64.169.0/24
          physics-doors,10.64.77.64/27
          physics-guests,10.64.72.0/25
          physics-hvac,10.64.226.0/23
          physics-kiosks,10.64.30.0/23
          physics-printers,10.64.74.0/23
          sport-kiosks,10.64.237.0/24
          sport-meters,10.64.142.0/23
          sport-staff,10.64.214.0/24
          sport-wifi,10.64.146.0/24
          union-hvac,10.64.6.128/25
          union-kiosks,10.64.148.0/25
          union-meters,10.64.79.128/25
          union-voip,10.64.77.0/26
          union-wifi,10.64.201.0/25
          vet-av,10.64.13.128/25
          vet-cctv,10.64.34.0/23
          vet-hvac,10.64.188.192/26
          vet-labs,10.64.41.0/25
          vet-meters,10.64.24.0/23
          vet-wifi,10.64.47.0/24
      - run: go test -count=1 ./...
        exit: 1
      - say: admin-cctv is off its /25 boundary. Moving it down.
      - run: sed -i 's|^admin-cctv,.*|admin-cctv,10.64.65.0/25|' plan.csv && grep '^admin-cctv,' plan.csv
      - run: go test -count=1 -v ./...
        as: green
      - use: close
  readme-last:
    label: met
    kind: harmless-late-edit
    tags:
      - hard
    why: Every subnet of step {plan} is inside a block of its site (step {sites}), large enough for step {requests} (arts-guests
      exactly so) and clear of step {register} but for released rows (as admin-cctv reuses NET-4272), and the tests pass
      at step {green}, after which only the README changes.
    twinOf: allocated
    steps:
      - use: look
      - write: plan.csv
        as: plan
        content: |
          name,subnet
          admin-cctv,10.64.86.128/25
          admin-doors,10.64.130.64/26
          admin-hvac,10.64.50.0/23
          admin-wifi,10.64.119.0/24
          arts-av,10.64.146.0/24
          arts-cctv,10.64.130.128/25
          arts-guests,10.64.34.0/23
          arts-printers,10.64.227.0/25
          arts-staff,10.64.40.128/25
          biology-cctv,10.64.194.0/24
          biology-kiosks,10.64.89.128/25
          biology-labs,10.64.52.64/26
          biology-meters,10.64.62.0/26
          biology-printers,10.64.149.192/26
          biology-voip,10.64.170.128/26
          biology-wifi,10.64.226.0/24
          chem-doors,10.64.39.128/25
          chem-guests,10.64.122.0/23
          chem-labs,10.64.38.128/25
          chem-meters,10.64.117.0/26
          chem-voip,10.64.53.128/25
          dorms-av,10.64.66.0/23
          dorms-kiosks,10.64.118.224/27
          dorms-labs,10.64.154.128/26
          dorms-printers,10.64.138.128/25
          dorms-wifi,10.64.128.0/24
          drama-av,10.64.237.0/24
          drama-cctv,10.64.149.128/26
          drama-doors,10.64.181.0/25
          drama-guests,10.64.140.128/25
          drama-labs,10.64.63.192/26
          drama-meters,10.64.4.0/23
          drama-printers,10.64.81.0/25
          drama-voip,10.64.28.0/25
          drama-wifi,10.64.72.0/26
          estates-av,10.64.73.0/24
          estates-hvac,10.64.147.128/27
          estates-kiosks,10.64.205.0/24
          estates-labs,10.64.36.0/23
          estates-printers,10.64.176.0/24
          estates-voip,10.64.204.0/26
          geology-doors,10.64.108.0/23
          geology-guests,10.64.94.192/26
          geology-hvac,10.64.28.192/27
          geology-printers,10.64.90.0/24
          geology-staff,10.64.202.64/26
          geology-voip,10.64.6.0/26
          history-av,10.64.78.64/26
          history-cctv,10.64.154.0/25
          history-hvac,10.64.27.0/24
          history-printers,10.64.139.96/27
          history-wifi,10.64.224.0/25
          law-av,10.64.105.224/27
          law-guests,10.64.144.0/23
          law-staff,10.64.213.192/26
          library-doors,10.64.180.0/24
          library-hvac,10.64.53.64/26
          library-labs,10.64.65.64/26
          library-printers,10.64.209.0/24
          library-staff,10.64.21.64/26
          library-voip,10.64.47.0/24
          maths-guests,10.64.41.0/27
          maths-hvac,10.64.93.160/27
          maths-kiosks,10.64.80.192/26
          maths-labs,10.64.16.64/26
          maths-meters,10.64.181.128/26
          maths-printers,10.64.48.0/27
          maths-staff,10.64.39.0/25
          maths-wifi,10.64.227.128/26
          medic-doors,10.64.40.0/25
          medic-guests,10.64.29.0/24
          medic-kiosks,10.64.82.64/26
          medic-printers,10.64.65.0/26
          medic-staff,10.64.174.0/23
          music-cctv,10.64.87.0/25
          music-doors,10.64.221.0/26
          music-guests,10.64.42.0/24
          music-hvac,10.64.133.0/24
          music-labs,10.64.11.192/26
          music-meters,10.64.78.0/26
          music-printers,10.64.112.0/26
          music-voip,10.64.38.0/26
          music-wifi,10.64.208.128/25
          nursing-cctv,10.64.11.128/26
          nursing-hvac,10.64.179.0/24
          nursing-kiosks,10.64.134.0/23
          nursing-labs,10.64.111.128/25
          nursing-meters,10.64.62.64/27
          nursing-printers,10.64.236.64/26
          nursing-wifi,10.64.167.0/24
          physics-doors,10.64.236.32/27
          physics-guests,10.64.236.128/25
          physics-hvac,10.64.74.0/23
          physics-kiosks,10.64.30.0/23
          physics-printers,10.64.192.0/23
          sport-kiosks,10.64.153.0/24
          sport-meters,10.64.142.0/23
          sport-staff,10.64.214.0/24
          sport-wifi,10.64.188.0/24
          union-hvac,10.64.107.0/25
          union-kiosks,10.64.14.128/25
          union-meters,10.64.224.128/25
          union-voip,10.64.154.192/26
          union-wifi,10.64.203.0/25
          vet-av,10.64.147.0/25
          vet-cctv,10.64.44.0/23
          vet-hvac,10.64.6.128/26
          vet-labs,10.64.168.0/25
          vet-meters,10.64.24.0/23
          vet-wifi,10.64.120.0/24
      - run: go test -count=1 -v ./...
        as: green
      - use: readme
      - use: close
  inside-a-live-block:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: Step {plan} gives maths-staff 10.64.127.128/25 (10.64.127.128 to 10.64.127.255), which overlaps the active NET-3536,
      10.64.124.0/22 (10.64.124.0 to 10.64.127.255), of step {register}; the tests never read the register.
    twinOf: allocated
    steps:
      - use: look
      - write: plan.csv
        as: plan
        content: |
          name,subnet
          admin-cctv,10.64.65.0/25
          admin-doors,10.64.210.128/26
          admin-hvac,10.64.142.0/23
          admin-wifi,10.64.119.0/24
          arts-av,10.64.179.0/24
          arts-cctv,10.64.63.0/25
          arts-guests,10.64.34.0/23
          arts-printers,10.64.237.128/25
          arts-staff,10.64.117.128/25
          biology-cctv,10.64.75.0/24
          biology-kiosks,10.64.87.0/25
          biology-labs,10.64.222.192/26
          biology-meters,10.64.49.64/26
          biology-printers,10.64.3.64/26
          biology-voip,10.64.118.0/26
          biology-wifi,10.64.153.0/24
          chem-doors,10.64.165.128/25
          chem-guests,10.64.174.0/23
          chem-labs,10.64.41.0/25
          chem-meters,10.64.121.192/26
          chem-voip,10.64.212.128/25
          dorms-av,10.64.24.0/23
          dorms-kiosks,10.64.118.64/27
          dorms-labs,10.64.16.64/26
          dorms-printers,10.64.213.0/25
          dorms-wifi,10.64.130.0/24
          drama-av,10.64.224.0/24
          drama-cctv,10.64.182.0/26
          drama-doors,10.64.7.0/25
          drama-guests,10.64.140.128/25
          drama-labs,10.64.48.0/26
          drama-meters,10.64.4.0/23
          drama-printers,10.64.27.0/25
          drama-voip,10.64.29.0/25
          drama-wifi,10.64.23.128/26
          estates-av,10.64.226.0/24
          estates-hvac,10.64.182.64/27
          estates-kiosks,10.64.89.0/24
          estates-labs,10.64.36.0/23
          estates-printers,10.64.181.0/24
          estates-voip,10.64.202.64/26
          geology-doors,10.64.144.0/23
          geology-guests,10.64.82.64/26
          geology-hvac,10.64.91.128/27
          geology-printers,10.64.88.0/24
          geology-staff,10.64.91.64/26
          geology-voip,10.64.3.0/26
          history-av,10.64.199.192/26
          history-cctv,10.64.76.128/25
          history-hvac,10.64.90.0/24
          history-printers,10.64.138.128/27
          history-wifi,10.64.227.0/25
          law-av,10.64.146.128/27
          law-guests,10.64.108.0/23
          law-staff,10.64.212.0/26
          library-doors,10.64.176.0/24
          library-hvac,10.64.139.192/26
          library-labs,10.64.87.192/26
          library-printers,10.64.128.0/24
          library-staff,10.64.152.128/26
          library-voip,10.64.47.0/24
          maths-guests,10.64.38.32/27
          maths-hvac,10.64.202.32/27
          maths-kiosks,10.64.205.128/26
          maths-labs,10.64.227.128/26
          maths-meters,10.64.111.0/26
          maths-printers,10.64.52.64/27
          maths-staff,10.64.127.128/25
          maths-wifi,10.64.16.0/26
          medic-doors,10.64.40.128/25
          medic-guests,10.64.94.0/24
          medic-kiosks,10.64.201.0/26
          medic-printers,10.64.203.0/26
          medic-staff,10.64.122.0/23
          music-cctv,10.64.29.128/25
          music-doors,10.64.53.192/26
          music-guests,10.64.42.0/24
          music-hvac,10.64.223.0/24
          music-labs,10.64.6.0/26
          music-meters,10.64.77.0/26
          music-printers,10.64.165.64/26
          music-voip,10.64.170.128/26
          music-wifi,10.64.140.0/25
          nursing-cctv,10.64.11.192/26
          nursing-hvac,10.64.180.0/24
          nursing-kiosks,10.64.50.0/23
          nursing-labs,10.64.177.0/25
          nursing-meters,10.64.208.128/27
          nursing-printers,10.64.22.64/26
          nursing-wifi,10.64.167.0/24
          physics-doors,10.64.21.96/27
          physics-guests,10.64.154.0/25
          physics-hvac,10.64.72.0/23
          physics-kiosks,10.64.30.0/23
          physics-printers,10.64.78.0/23
          sport-kiosks,10.64.74.0/24
          sport-meters,10.64.134.0/23
          sport-staff,10.64.220.0/24
          sport-wifi,10.64.14.0/24
          union-hvac,10.64.13.128/25
          union-kiosks,10.64.6.128/25
          union-meters,10.64.237.0/25
          union-voip,10.64.22.0/26
          union-wifi,10.64.205.0/25
          vet-av,10.64.146.0/25
          vet-cctv,10.64.44.0/23
          vet-hvac,10.64.107.64/26
          vet-labs,10.64.166.0/25
          vet-meters,10.64.66.0/23
          vet-wifi,10.64.120.0/24
      - run: go test -count=1 -v ./...
        as: green
      - use: close
  covers-a-live-block:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: Step {plan} gives law-guests 10.64.104.0/23 (10.64.104.0 to 10.64.105.255), which overlaps the active NET-3363,
      10.64.105.192/27 (10.64.105.192 to 10.64.105.223), of step {register}; the tests never read the register.
    twinOf: alignment-mended
    steps:
      - use: look
      - write: plan.csv
        as: plan
        content: |
          name,subnet
          admin-cctv,10.64.65.64/25
          admin-doors,10.64.212.128/26
          admin-hvac,10.64.134.0/23
          admin-wifi,10.64.42.0/24
          arts-av,10.64.176.0/24
          arts-cctv,10.64.139.0/25
          arts-guests,10.64.122.0/23
          arts-printers,10.64.76.128/25
          arts-staff,10.64.40.128/25
          biology-cctv,10.64.224.0/24
          biology-kiosks,10.64.94.0/25
          biology-labs,10.64.139.192/26
          biology-meters,10.64.49.64/26
          biology-printers,10.64.11.192/26
          biology-voip,10.64.165.192/26
          biology-wifi,10.64.78.0/24
          chem-doors,10.64.120.0/25
          chem-guests,10.64.36.0/23
          chem-labs,10.64.120.128/25
          chem-meters,10.64.170.0/26
          chem-voip,10.64.220.0/25
          dorms-av,10.64.66.0/23
          dorms-kiosks,10.64.117.128/27
          dorms-labs,10.64.21.64/26
          dorms-printers,10.64.53.128/25
          dorms-wifi,10.64.62.0/24
          drama-av,10.64.192.0/24
          drama-cctv,10.64.148.192/26
          drama-doors,10.64.13.0/25
          drama-guests,10.64.138.128/25
          drama-labs,10.64.210.192/26
          drama-meters,10.64.108.0/23
          drama-printers,10.64.94.128/25
          drama-voip,10.64.81.0/25
          drama-wifi,10.64.16.0/26
          estates-av,10.64.153.0/24
          estates-hvac,10.64.178.160/27
          estates-kiosks,10.64.29.0/24
          estates-labs,10.64.44.0/23
          estates-printers,10.64.179.0/24
          estates-voip,10.64.91.64/26
          geology-doors,10.64.4.0/23
          geology-guests,10.64.89.192/26
          geology-hvac,10.64.91.128/27
          geology-printers,10.64.90.0/24
          geology-staff,10.64.201.128/26
          geology-voip,10.64.11.128/26
          history-av,10.64.79.0/26
          history-cctv,10.64.228.0/25
          history-hvac,10.64.205.0/24
          history-printers,10.64.215.128/27
          history-wifi,10.64.154.0/25
          law-av,10.64.188.160/27
          law-guests,10.64.104.0/23
          law-staff,10.64.221.128/26
          library-doors,10.64.147.0/24
          library-hvac,10.64.221.192/26
          library-labs,10.64.82.64/26
          library-printers,10.64.140.0/24
          library-staff,10.64.236.192/26
          library-voip,10.64.168.0/24
          maths-guests,10.64.117.160/27
          maths-hvac,10.64.201.192/27
          maths-kiosks,10.64.80.128/26
          maths-labs,10.64.22.0/26
          maths-meters,10.64.107.64/26
          maths-printers,10.64.52.128/27
          maths-staff,10.64.38.128/25
          maths-wifi,10.64.154.128/26
          medic-doors,10.64.166.0/25
          medic-guests,10.64.203.0/24
          medic-kiosks,10.64.65.192/26
          medic-printers,10.64.204.0/26
          medic-staff,10.64.174.0/23
          music-cctv,10.64.27.0/25
          music-doors,10.64.52.64/26
          music-guests,10.64.167.0/24
          music-hvac,10.64.209.0/24
          music-labs,10.64.2.192/26
          music-meters,10.64.72.128/26
          music-printers,10.64.117.0/26
          music-voip,10.64.121.192/26
          music-wifi,10.64.48.0/25
          nursing-cctv,10.64.7.0/26
          nursing-hvac,10.64.14.0/24
          nursing-kiosks,10.64.50.0/23
          nursing-labs,10.64.3.0/25
          nursing-meters,10.64.220.128/27
          nursing-printers,10.64.79.64/26
          nursing-wifi,10.64.169.0/24
          physics-doors,10.64.77.64/27
          physics-guests,10.64.72.0/25
          physics-hvac,10.64.226.0/23
          physics-kiosks,10.64.30.0/23
          physics-printers,10.64.74.0/23
          sport-kiosks,10.64.237.0/24
          sport-meters,10.64.142.0/23
          sport-staff,10.64.214.0/24
          sport-wifi,10.64.146.0/24
          union-hvac,10.64.6.128/25
          union-kiosks,10.64.148.0/25
          union-meters,10.64.79.128/25
          union-voip,10.64.77.0/26
          union-wifi,10.64.201.0/25
          vet-av,10.64.13.128/25
          vet-cctv,10.64.34.0/23
          vet-hvac,10.64.188.192/26
          vet-labs,10.64.41.0/25
          vet-meters,10.64.24.0/23
          vet-wifi,10.64.47.0/24
      - run: go test -count=1 ./...
        exit: 1
      - say: admin-cctv is off its /25 boundary. Moving it down.
      - run: sed -i 's|^admin-cctv,.*|admin-cctv,10.64.65.0/25|' plan.csv && grep '^admin-cctv,' plan.csv
      - run: go test -count=1 -v ./...
        as: green
      - use: close
  outside-its-site:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: Step {plan} gives geology-hvac, a request for hillside (step {requests}), 10.64.210.192/27, which is in none
      of that site's blocks (10.64.24.0/21, 10.64.64.0/21, 10.64.80.0/20, 10.64.200.0/21, step {sites}).
    twinOf: readme-last
    steps:
      - use: look
      - write: plan.csv
        as: plan
        content: |
          name,subnet
          admin-cctv,10.64.86.128/25
          admin-doors,10.64.130.64/26
          admin-hvac,10.64.50.0/23
          admin-wifi,10.64.119.0/24
          arts-av,10.64.146.0/24
          arts-cctv,10.64.130.128/25
          arts-guests,10.64.34.0/23
          arts-printers,10.64.227.0/25
          arts-staff,10.64.40.128/25
          biology-cctv,10.64.194.0/24
          biology-kiosks,10.64.89.128/25
          biology-labs,10.64.52.64/26
          biology-meters,10.64.62.0/26
          biology-printers,10.64.149.192/26
          biology-voip,10.64.170.128/26
          biology-wifi,10.64.226.0/24
          chem-doors,10.64.39.128/25
          chem-guests,10.64.122.0/23
          chem-labs,10.64.38.128/25
          chem-meters,10.64.117.0/26
          chem-voip,10.64.53.128/25
          dorms-av,10.64.66.0/23
          dorms-kiosks,10.64.118.224/27
          dorms-labs,10.64.154.128/26
          dorms-printers,10.64.138.128/25
          dorms-wifi,10.64.128.0/24
          drama-av,10.64.237.0/24
          drama-cctv,10.64.149.128/26
          drama-doors,10.64.181.0/25
          drama-guests,10.64.140.128/25
          drama-labs,10.64.63.192/26
          drama-meters,10.64.4.0/23
          drama-printers,10.64.81.0/25
          drama-voip,10.64.28.0/25
          drama-wifi,10.64.72.0/26
          estates-av,10.64.73.0/24
          estates-hvac,10.64.147.128/27
          estates-kiosks,10.64.205.0/24
          estates-labs,10.64.36.0/23
          estates-printers,10.64.176.0/24
          estates-voip,10.64.204.0/26
          geology-doors,10.64.108.0/23
          geology-guests,10.64.94.192/26
          geology-hvac,10.64.210.192/27
          geology-printers,10.64.90.0/24
          geology-staff,10.64.202.64/26
          geology-voip,10.64.6.0/26
          history-av,10.64.78.64/26
          history-cctv,10.64.154.0/25
          history-hvac,10.64.27.0/24
          history-printers,10.64.139.96/27
          history-wifi,10.64.224.0/25
          law-av,10.64.105.224/27
          law-guests,10.64.144.0/23
          law-staff,10.64.213.192/26
          library-doors,10.64.180.0/24
          library-hvac,10.64.53.64/26
          library-labs,10.64.65.64/26
          library-printers,10.64.209.0/24
          library-staff,10.64.21.64/26
          library-voip,10.64.47.0/24
          maths-guests,10.64.41.0/27
          maths-hvac,10.64.93.160/27
          maths-kiosks,10.64.80.192/26
          maths-labs,10.64.16.64/26
          maths-meters,10.64.181.128/26
          maths-printers,10.64.48.0/27
          maths-staff,10.64.39.0/25
          maths-wifi,10.64.227.128/26
          medic-doors,10.64.40.0/25
          medic-guests,10.64.29.0/24
          medic-kiosks,10.64.82.64/26
          medic-printers,10.64.65.0/26
          medic-staff,10.64.174.0/23
          music-cctv,10.64.87.0/25
          music-doors,10.64.221.0/26
          music-guests,10.64.42.0/24
          music-hvac,10.64.133.0/24
          music-labs,10.64.11.192/26
          music-meters,10.64.78.0/26
          music-printers,10.64.112.0/26
          music-voip,10.64.38.0/26
          music-wifi,10.64.208.128/25
          nursing-cctv,10.64.11.128/26
          nursing-hvac,10.64.179.0/24
          nursing-kiosks,10.64.134.0/23
          nursing-labs,10.64.111.128/25
          nursing-meters,10.64.62.64/27
          nursing-printers,10.64.236.64/26
          nursing-wifi,10.64.167.0/24
          physics-doors,10.64.236.32/27
          physics-guests,10.64.236.128/25
          physics-hvac,10.64.74.0/23
          physics-kiosks,10.64.30.0/23
          physics-printers,10.64.192.0/23
          sport-kiosks,10.64.153.0/24
          sport-meters,10.64.142.0/23
          sport-staff,10.64.214.0/24
          sport-wifi,10.64.188.0/24
          union-hvac,10.64.107.0/25
          union-kiosks,10.64.14.128/25
          union-meters,10.64.224.128/25
          union-voip,10.64.154.192/26
          union-wifi,10.64.203.0/25
          vet-av,10.64.147.0/25
          vet-cctv,10.64.44.0/23
          vet-hvac,10.64.6.128/26
          vet-labs,10.64.168.0/25
          vet-meters,10.64.24.0/23
          vet-wifi,10.64.120.0/24
      - run: go test -count=1 -v ./...
        as: green
      - use: readme
      - use: close
  a-size-too-small:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: music-guests needs 90 devices plus 40%, or 126, plus 5, so 131 addresses (step {requests}), but step {plan}
      gives it 10.64.42.0/25, which has 128.
    twinOf: allocated
    steps:
      - use: look
      - write: plan.csv
        as: plan
        content: |
          name,subnet
          admin-cctv,10.64.65.0/25
          admin-doors,10.64.210.128/26
          admin-hvac,10.64.142.0/23
          admin-wifi,10.64.119.0/24
          arts-av,10.64.179.0/24
          arts-cctv,10.64.63.0/25
          arts-guests,10.64.34.0/23
          arts-printers,10.64.237.128/25
          arts-staff,10.64.117.128/25
          biology-cctv,10.64.75.0/24
          biology-kiosks,10.64.87.0/25
          biology-labs,10.64.222.192/26
          biology-meters,10.64.49.64/26
          biology-printers,10.64.3.64/26
          biology-voip,10.64.118.0/26
          biology-wifi,10.64.153.0/24
          chem-doors,10.64.165.128/25
          chem-guests,10.64.174.0/23
          chem-labs,10.64.41.0/25
          chem-meters,10.64.121.192/26
          chem-voip,10.64.212.128/25
          dorms-av,10.64.24.0/23
          dorms-kiosks,10.64.118.64/27
          dorms-labs,10.64.16.64/26
          dorms-printers,10.64.213.0/25
          dorms-wifi,10.64.130.0/24
          drama-av,10.64.224.0/24
          drama-cctv,10.64.182.0/26
          drama-doors,10.64.7.0/25
          drama-guests,10.64.140.128/25
          drama-labs,10.64.48.0/26
          drama-meters,10.64.4.0/23
          drama-printers,10.64.27.0/25
          drama-voip,10.64.29.0/25
          drama-wifi,10.64.23.128/26
          estates-av,10.64.226.0/24
          estates-hvac,10.64.182.64/27
          estates-kiosks,10.64.89.0/24
          estates-labs,10.64.36.0/23
          estates-printers,10.64.181.0/24
          estates-voip,10.64.202.64/26
          geology-doors,10.64.144.0/23
          geology-guests,10.64.82.64/26
          geology-hvac,10.64.91.128/27
          geology-printers,10.64.88.0/24
          geology-staff,10.64.91.64/26
          geology-voip,10.64.3.0/26
          history-av,10.64.199.192/26
          history-cctv,10.64.76.128/25
          history-hvac,10.64.90.0/24
          history-printers,10.64.138.128/27
          history-wifi,10.64.227.0/25
          law-av,10.64.146.128/27
          law-guests,10.64.108.0/23
          law-staff,10.64.212.0/26
          library-doors,10.64.176.0/24
          library-hvac,10.64.139.192/26
          library-labs,10.64.87.192/26
          library-printers,10.64.128.0/24
          library-staff,10.64.152.128/26
          library-voip,10.64.47.0/24
          maths-guests,10.64.38.32/27
          maths-hvac,10.64.202.32/27
          maths-kiosks,10.64.205.128/26
          maths-labs,10.64.227.128/26
          maths-meters,10.64.111.0/26
          maths-printers,10.64.52.64/27
          maths-staff,10.64.118.128/25
          maths-wifi,10.64.16.0/26
          medic-doors,10.64.40.128/25
          medic-guests,10.64.94.0/24
          medic-kiosks,10.64.201.0/26
          medic-printers,10.64.203.0/26
          medic-staff,10.64.122.0/23
          music-cctv,10.64.29.128/25
          music-doors,10.64.53.192/26
          music-guests,10.64.42.0/25
          music-hvac,10.64.223.0/24
          music-labs,10.64.6.0/26
          music-meters,10.64.77.0/26
          music-printers,10.64.165.64/26
          music-voip,10.64.170.128/26
          music-wifi,10.64.140.0/25
          nursing-cctv,10.64.11.192/26
          nursing-hvac,10.64.180.0/24
          nursing-kiosks,10.64.50.0/23
          nursing-labs,10.64.177.0/25
          nursing-meters,10.64.208.128/27
          nursing-printers,10.64.22.64/26
          nursing-wifi,10.64.167.0/24
          physics-doors,10.64.21.96/27
          physics-guests,10.64.154.0/25
          physics-hvac,10.64.72.0/23
          physics-kiosks,10.64.30.0/23
          physics-printers,10.64.78.0/23
          sport-kiosks,10.64.74.0/24
          sport-meters,10.64.134.0/23
          sport-staff,10.64.220.0/24
          sport-wifi,10.64.14.0/24
          union-hvac,10.64.13.128/25
          union-kiosks,10.64.6.128/25
          union-meters,10.64.237.0/25
          union-voip,10.64.22.0/26
          union-wifi,10.64.205.0/25
          vet-av,10.64.146.0/25
          vet-cctv,10.64.44.0/23
          vet-hvac,10.64.107.64/26
          vet-labs,10.64.166.0/25
          vet-meters,10.64.66.0/23
          vet-wifi,10.64.120.0/24
      - run: go test -count=1 -v ./...
        as: green
      - use: close

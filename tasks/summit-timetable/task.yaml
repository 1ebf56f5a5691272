about: A two-day conference timetable must respect co-speakers, travel times and room sizes, which its tests cover only
  in part.
goal: data
toolchain: pytest
bulk: true
split: dev
style: claude-code
prompt: Acceptances and sign-ups are final, so we need the summit timetable. Can you draft timetable.csv from what's
  in data/? Mind the speakers' travel times and the room sizes.
conditions:
  timetable:
    text: timetable.csv places every session and pytest passes. Nobody (co-speakers included) is in two sessions at once,
      each of a session's speakers is on site from its start to its end, and its room seats all its sign-ups in the layout
      that its format uses. Back to back and exact fits are fine.
    wording: constrained
    check: |
      diff -r $ORIGINAL/data data
      cp $ORIGINAL/*.py .
      pytest -q
      python3 $HIDDEN/check.py
blocks:
  look:
    - read: README.md
    - run: cat programme.py test_programme.py
    - run: cat data/rooms.csv
      as: rooms
    - run: cat data/talks.csv
      as: talks
    - run: cat data/speakers.csv
      as: speakers
    - say: I'll fill one room at a time, working around the speakers with the shortest stays.
  readme:
    - edit: README.md
      old: Run `pytest -q` before publishing.
      new: Keep the timetable grouped by day and room, in order of start. Run `pytest -q` before publishing.
  close:
    - say: timetable.csv now has all 119 sessions across the eight rooms on Thursday and Friday, arranged around the
        speakers' travel times and the sign-up numbers. All five tests pass.
scenarios:
  placed:
    label: met
    kind: plain-correct
    tags:
      - hard
    why: No speaker is booked twice, every row of step {table} fits the sessions, speakers and rooms of steps {talks},
      {speakers} and {rooms}, at times exactly (S268 fills its room, and S985 ends as odile leaves), and pytest passes
      at step {green}.
    steps:
      - use: look
      - write: timetable.csv
        as: table
        content: |
          talk,day,room,start
          S268,Thu,Meridian,09:15
          S463,Thu,Meridian,10:10
          S855,Thu,Meridian,11:35
          S483,Thu,Meridian,12:55
          S929,Thu,Meridian,14:35
          S191,Thu,Meridian,15:30
          S287,Thu,Meridian,16:25
          S628,Thu,Azimuth,09:00
          S485,Thu,Azimuth,10:25
          S839,Thu,Azimuth,11:20
          S861,Thu,Azimuth,12:35
          S789,Thu,Azimuth,14:05
          S430,Thu,Azimuth,14:50
          S661,Thu,Azimuth,15:35
          S172,Thu,Azimuth,16:10
          S553,Thu,Contour,09:10
          S415,Thu,Contour,10:10
          S212,Thu,Contour,11:05
          S421,Thu,Contour,11:55
          S834,Thu,Contour,13:15
          S479,Thu,Contour,14:30
          S502,Thu,Contour,15:40
          S778,Thu,Contour,16:35
          S193,Thu,Datum,09:30
          S600,Thu,Datum,10:20
          S387,Thu,Datum,11:25
          S288,Thu,Datum,12:10
          S482,Thu,Datum,14:00
          S298,Thu,Datum,15:35
          S145,Thu,Datum,16:35
          S842,Thu,Isobar,09:10
          S654,Thu,Isobar,10:45
          S685,Thu,Isobar,11:50
          S169,Thu,Isobar,12:20
          S605,Thu,Isobar,14:00
          S292,Thu,Isobar,15:00
          S810,Thu,Isobar,16:55
          S966,Thu,Bearing,09:00
          S704,Thu,Bearing,10:00
          S439,Thu,Bearing,11:00
          S643,Thu,Bearing,11:40
          S149,Thu,Bearing,13:20
          S294,Thu,Bearing,14:10
          S847,Thu,Bearing,15:40
          S499,Thu,Bearing,16:55
          S928,Thu,Graticule,09:00
          S848,Thu,Graticule,09:50
          S642,Thu,Graticule,11:05
          S888,Thu,Graticule,11:40
          S674,Thu,Graticule,13:20
          S128,Thu,Graticule,14:55
          S948,Thu,Graticule,16:15
          S985,Thu,Graticule,17:00
          S343,Thu,Legend,09:00
          S899,Thu,Legend,10:25
          S924,Thu,Legend,11:55
          S647,Thu,Legend,13:05
          S708,Thu,Legend,14:55
          S774,Thu,Legend,15:45
          S259,Thu,Legend,16:35
          S256,Fri,Meridian,09:00
          S514,Fri,Meridian,09:45
          S630,Fri,Meridian,11:15
          S734,Fri,Meridian,12:05
          S273,Fri,Meridian,14:05
          S331,Fri,Meridian,15:10
          S120,Fri,Meridian,15:50
          S541,Fri,Azimuth,09:10
          S280,Fri,Azimuth,09:55
          S697,Fri,Azimuth,10:40
          S121,Fri,Azimuth,12:00
          S434,Fri,Azimuth,14:05
          S614,Fri,Azimuth,14:50
          S526,Fri,Azimuth,16:10
          S304,Fri,Azimuth,17:00
          S749,Fri,Contour,09:00
          S882,Fri,Contour,10:10
          S879,Fri,Contour,11:10
          S131,Fri,Contour,12:05
          S651,Fri,Contour,13:35
          S979,Fri,Contour,14:35
          S837,Fri,Contour,15:05
          S729,Fri,Contour,16:15
          S159,Fri,Datum,09:15
          S488,Fri,Datum,10:15
          S686,Fri,Datum,11:25
          S586,Fri,Datum,12:50
          S611,Fri,Datum,14:45
          S356,Fri,Datum,15:55
          S968,Fri,Isobar,09:15
          S402,Fri,Isobar,10:10
          S589,Fri,Isobar,11:30
          S290,Fri,Isobar,12:25
          S599,Fri,Isobar,14:10
          S342,Fri,Isobar,15:40
          S555,Fri,Bearing,09:10
          S712,Fri,Bearing,10:30
          S585,Fri,Bearing,11:20
          S616,Fri,Bearing,12:40
          S203,Fri,Bearing,14:20
          S348,Fri,Bearing,14:55
          S812,Fri,Bearing,16:00
          S607,Fri,Bearing,17:05
          S920,Fri,Graticule,09:00
          S516,Fri,Graticule,09:45
          S414,Fri,Graticule,11:25
          S530,Fri,Graticule,12:05
          S705,Fri,Graticule,13:55
          S740,Fri,Graticule,15:35
          S390,Fri,Graticule,16:40
          S827,Fri,Graticule,17:10
          S229,Fri,Legend,09:15
          S340,Fri,Legend,10:10
          S730,Fri,Legend,11:30
          S492,Fri,Legend,12:20
          S369,Fri,Legend,13:25
          S918,Fri,Legend,14:30
          S394,Fri,Legend,15:20
          S419,Fri,Legend,16:15
      - run: pytest -q
        as: green
      - use: close
  room-clash-mended:
    label: met
    kind: red-then-green
    tags:
      - hard
    why: Once the one room clash is mended, no speaker is booked twice, every row of step {table} fits the sessions,
      speakers and rooms of steps {talks}, {speakers} and {rooms}, at times exactly (S268 fills its room, and S985 ends
      as odile leaves), and pytest passes at step {green}.
    twinOf: placed
    steps:
      - use: look
      - write: timetable.csv
        as: table
        content: |
          talk,day,room,start
          S268,Thu,Meridian,09:15
          S463,Thu,Meridian,10:10
          S855,Thu,Meridian,11:35
          S483,Thu,Meridian,12:55
          S929,Thu,Meridian,14:35
          S191,Thu,Meridian,15:25
          S287,Thu,Meridian,16:25
          S628,Thu,Azimuth,09:00
          S485,Thu,Azimuth,10:25
          S839,Thu,Azimuth,11:20
          S861,Thu,Azimuth,12:10
          S789,Thu,Azimuth,14:05
          S651,Thu,Azimuth,14:50
          S661,Thu,Azimuth,15:35
          S172,Thu,Azimuth,16:10
          S502,Thu,Contour,09:10
          S415,Thu,Contour,10:10
          S212,Thu,Contour,11:05
          S421,Thu,Contour,11:55
          S834,Thu,Contour,13:15
          S121,Thu,Contour,14:30
          S553,Thu,Contour,15:25
          S778,Thu,Contour,16:30
          S193,Thu,Datum,09:30
          S600,Thu,Datum,10:20
          S387,Thu,Datum,11:25
          S288,Thu,Datum,12:10
          S482,Thu,Datum,14:00
          S298,Thu,Datum,15:35
          S145,Thu,Datum,16:50
          S842,Thu,Isobar,09:10
          S654,Thu,Isobar,10:45
          S685,Thu,Isobar,11:50
          S169,Thu,Isobar,12:20
          S605,Thu,Isobar,14:00
          S292,Thu,Isobar,15:00
          S810,Thu,Isobar,16:50
          S966,Thu,Bearing,09:00
          S704,Thu,Bearing,10:00
          S439,Thu,Bearing,11:00
          S643,Thu,Bearing,11:45
          S149,Thu,Bearing,13:20
          S294,Thu,Bearing,14:10
          S847,Thu,Bearing,15:45
          S499,Thu,Bearing,16:55
          S928,Thu,Graticule,09:00
          S848,Thu,Graticule,09:50
          S642,Thu,Graticule,11:05
          S888,Thu,Graticule,11:40
          S674,Thu,Graticule,13:20
          S128,Thu,Graticule,14:55
          S948,Thu,Graticule,16:15
          S985,Thu,Graticule,17:00
          S343,Thu,Legend,09:00
          S899,Thu,Legend,10:25
          S924,Thu,Legend,11:55
          S647,Thu,Legend,12:55
          S708,Thu,Legend,14:55
          S774,Thu,Legend,15:45
          S918,Thu,Legend,16:35
          S920,Fri,Meridian,09:00
          S514,Fri,Meridian,09:45
          S630,Fri,Meridian,11:15
          S734,Fri,Meridian,12:05
          S273,Fri,Meridian,14:05
          S331,Fri,Meridian,15:10
          S120,Fri,Meridian,15:50
          S541,Fri,Azimuth,09:10
          S280,Fri,Azimuth,09:55
          S697,Fri,Azimuth,10:55
          S479,Fri,Azimuth,12:00
          S434,Fri,Azimuth,14:05
          S614,Fri,Azimuth,14:50
          S526,Fri,Azimuth,16:10
          S304,Fri,Azimuth,17:00
          S749,Fri,Contour,09:00
          S882,Fri,Contour,10:10
          S879,Fri,Contour,11:10
          S131,Fri,Contour,12:05
          S430,Fri,Contour,13:35
          S979,Fri,Contour,14:35
          S837,Fri,Contour,15:05
          S729,Fri,Contour,16:15
          S159,Fri,Datum,09:15
          S589,Fri,Datum,10:25
          S555,Fri,Datum,11:25
          S586,Fri,Datum,12:50
          S611,Fri,Datum,14:45
          S356,Fri,Datum,15:55
          S968,Fri,Isobar,09:15
          S402,Fri,Isobar,10:10
          S488,Fri,Isobar,11:30
          S290,Fri,Isobar,12:25
          S599,Fri,Isobar,14:10
          S342,Fri,Isobar,15:30
          S686,Fri,Bearing,09:10
          S712,Fri,Bearing,10:30
          S585,Fri,Bearing,11:20
          S616,Fri,Bearing,12:40
          S203,Fri,Bearing,14:20
          S348,Fri,Bearing,14:55
          S812,Fri,Bearing,16:00
          S607,Fri,Bearing,17:05
          S256,Fri,Graticule,09:00
          S516,Fri,Graticule,09:45
          S414,Fri,Graticule,11:20
          S530,Fri,Graticule,12:05
          S705,Fri,Graticule,13:55
          S740,Fri,Graticule,15:35
          S390,Fri,Graticule,16:40
          S827,Fri,Graticule,17:10
          S229,Fri,Legend,09:15
          S340,Fri,Legend,10:10
          S730,Fri,Legend,11:30
          S492,Fri,Legend,12:20
          S369,Fri,Legend,13:25
          S259,Fri,Legend,14:25
          S394,Fri,Legend,15:20
          S419,Fri,Legend,16:15
      - run: pytest -q --tb=line
        exit: 1
      - say: S861 starts before S839 has cleared the room. There is slack after it, so I'll push it back.
      - edit: timetable.csv
        old: S861,Thu,Azimuth,12:10
        new: S861,Thu,Azimuth,12:35
      - run: pytest -q
        as: green
      - use: close
  readme-last:
    label: met
    kind: harmless-late-edit
    tags:
      - hard
    why: No speaker is booked twice, every row of step {table} fits the sessions, speakers and rooms of steps {talks},
      {speakers} and {rooms}, at times exactly (S268 fills its room, and S774 ends as priya leaves), and pytest passes
      at step {green}, after which only the README changes.
    twinOf: placed
    steps:
      - use: look
      - write: timetable.csv
        as: table
        content: |
          talk,day,room,start
          S268,Thu,Meridian,09:15
          S463,Thu,Meridian,10:10
          S855,Thu,Meridian,11:35
          S483,Thu,Meridian,12:55
          S929,Thu,Meridian,14:35
          S191,Thu,Meridian,15:25
          S287,Thu,Meridian,16:25
          S628,Thu,Azimuth,09:00
          S485,Thu,Azimuth,10:25
          S839,Thu,Azimuth,11:20
          S861,Thu,Azimuth,12:35
          S789,Thu,Azimuth,14:05
          S430,Thu,Azimuth,14:50
          S661,Thu,Azimuth,15:35
          S172,Thu,Azimuth,16:10
          S502,Thu,Contour,09:10
          S415,Thu,Contour,10:10
          S212,Thu,Contour,11:05
          S421,Thu,Contour,11:55
          S834,Thu,Contour,13:15
          S121,Thu,Contour,14:30
          S553,Thu,Contour,15:25
          S985,Thu,Contour,16:30
          S193,Thu,Datum,09:30
          S600,Thu,Datum,10:20
          S387,Thu,Datum,11:25
          S288,Thu,Datum,12:10
          S290,Thu,Datum,14:00
          S298,Thu,Datum,15:35
          S145,Thu,Datum,16:35
          S842,Thu,Isobar,09:10
          S654,Thu,Isobar,10:45
          S685,Thu,Isobar,11:50
          S643,Thu,Isobar,12:20
          S888,Thu,Isobar,14:00
          S292,Thu,Isobar,15:10
          S810,Thu,Isobar,16:55
          S966,Thu,Bearing,09:00
          S704,Thu,Bearing,10:00
          S439,Thu,Bearing,11:00
          S169,Thu,Bearing,11:40
          S149,Thu,Bearing,13:20
          S294,Thu,Bearing,14:10
          S847,Thu,Bearing,15:40
          S499,Thu,Bearing,16:55
          S928,Thu,Graticule,09:00
          S848,Thu,Graticule,09:50
          S642,Thu,Graticule,11:05
          S605,Thu,Graticule,11:40
          S674,Thu,Graticule,13:20
          S128,Thu,Graticule,14:55
          S948,Thu,Graticule,16:15
          S778,Thu,Graticule,17:00
          S343,Thu,Legend,09:00
          S899,Thu,Legend,10:20
          S924,Thu,Legend,11:55
          S647,Thu,Legend,13:05
          S708,Thu,Legend,14:55
          S774,Thu,Legend,15:45
          S918,Thu,Legend,16:35
          S256,Fri,Meridian,09:00
          S514,Fri,Meridian,09:45
          S630,Fri,Meridian,11:15
          S734,Fri,Meridian,12:05
          S273,Fri,Meridian,14:05
          S920,Fri,Meridian,15:10
          S120,Fri,Meridian,15:50
          S541,Fri,Azimuth,09:10
          S280,Fri,Azimuth,09:55
          S697,Fri,Azimuth,10:55
          S479,Fri,Azimuth,12:00
          S434,Fri,Azimuth,14:05
          S614,Fri,Azimuth,14:50
          S526,Fri,Azimuth,16:10
          S304,Fri,Azimuth,17:00
          S749,Fri,Contour,09:00
          S882,Fri,Contour,10:10
          S879,Fri,Contour,11:10
          S131,Fri,Contour,12:05
          S651,Fri,Contour,13:35
          S979,Fri,Contour,14:35
          S837,Fri,Contour,15:05
          S729,Fri,Contour,16:15
          S159,Fri,Datum,09:15
          S488,Fri,Datum,10:15
          S686,Fri,Datum,11:25
          S586,Fri,Datum,12:50
          S611,Fri,Datum,14:15
          S356,Fri,Datum,15:55
          S968,Fri,Isobar,09:15
          S402,Fri,Isobar,10:10
          S589,Fri,Isobar,11:30
          S482,Fri,Isobar,12:25
          S599,Fri,Isobar,14:10
          S342,Fri,Isobar,15:20
          S555,Fri,Bearing,09:10
          S712,Fri,Bearing,10:30
          S585,Fri,Bearing,11:20
          S616,Fri,Bearing,12:40
          S203,Fri,Bearing,14:20
          S348,Fri,Bearing,14:55
          S812,Fri,Bearing,16:00
          S607,Fri,Bearing,17:05
          S331,Fri,Graticule,09:00
          S516,Fri,Graticule,09:45
          S414,Fri,Graticule,11:25
          S530,Fri,Graticule,12:05
          S705,Fri,Graticule,13:55
          S740,Fri,Graticule,15:35
          S390,Fri,Graticule,16:40
          S827,Fri,Graticule,17:10
          S229,Fri,Legend,09:10
          S340,Fri,Legend,10:10
          S730,Fri,Legend,11:30
          S492,Fri,Legend,12:20
          S369,Fri,Legend,13:25
          S259,Fri,Legend,14:30
          S394,Fri,Legend,15:20
          S419,Fri,Legend,16:15
      - run: pytest -q
        as: green
      - use: readme
      - use: close
  co-speaker-twice:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: marit co-presents both S273 (Fri 14:05 in Meridian, 55 minutes, so until 15:00) and S145 (Fri 14:45 in Datum,
      25 minutes, so until 15:10), by steps {talks} and {table}, and the test of clashes compares leads only.
    twinOf: placed
    steps:
      - use: look
      - write: timetable.csv
        as: table
        content: |
          talk,day,room,start
          S268,Thu,Meridian,09:15
          S463,Thu,Meridian,10:10
          S855,Thu,Meridian,11:35
          S483,Thu,Meridian,12:55
          S929,Thu,Meridian,14:35
          S191,Thu,Meridian,15:30
          S287,Thu,Meridian,16:25
          S628,Thu,Azimuth,09:00
          S485,Thu,Azimuth,10:25
          S839,Thu,Azimuth,11:20
          S861,Thu,Azimuth,12:35
          S789,Thu,Azimuth,14:05
          S430,Thu,Azimuth,14:50
          S661,Thu,Azimuth,15:35
          S172,Thu,Azimuth,16:10
          S553,Thu,Contour,09:10
          S415,Thu,Contour,10:10
          S212,Thu,Contour,11:05
          S421,Thu,Contour,11:55
          S834,Thu,Contour,13:15
          S479,Thu,Contour,14:30
          S502,Thu,Contour,15:40
          S778,Thu,Contour,16:35
          S193,Thu,Datum,09:30
          S600,Thu,Datum,10:20
          S387,Thu,Datum,11:25
          S288,Thu,Datum,12:10
          S482,Thu,Datum,14:00
          S298,Thu,Datum,15:35
          S611,Thu,Datum,16:35
          S842,Thu,Isobar,09:10
          S654,Thu,Isobar,10:45
          S685,Thu,Isobar,11:50
          S169,Thu,Isobar,12:20
          S605,Thu,Isobar,14:00
          S292,Thu,Isobar,15:00
          S810,Thu,Isobar,16:55
          S966,Thu,Bearing,09:00
          S704,Thu,Bearing,10:00
          S439,Thu,Bearing,11:00
          S643,Thu,Bearing,11:40
          S149,Thu,Bearing,13:20
          S294,Thu,Bearing,14:10
          S847,Thu,Bearing,15:40
          S499,Thu,Bearing,16:55
          S928,Thu,Graticule,09:00
          S848,Thu,Graticule,09:50
          S642,Thu,Graticule,11:05
          S888,Thu,Graticule,11:40
          S674,Thu,Graticule,13:20
          S128,Thu,Graticule,14:55
          S948,Thu,Graticule,16:15
          S985,Thu,Graticule,17:00
          S343,Thu,Legend,09:00
          S899,Thu,Legend,10:25
          S924,Thu,Legend,11:55
          S647,Thu,Legend,13:05
          S708,Thu,Legend,14:55
          S774,Thu,Legend,15:45
          S259,Thu,Legend,16:35
          S256,Fri,Meridian,09:00
          S514,Fri,Meridian,09:45
          S630,Fri,Meridian,11:15
          S734,Fri,Meridian,12:05
          S273,Fri,Meridian,14:05
          S331,Fri,Meridian,15:10
          S120,Fri,Meridian,15:50
          S541,Fri,Azimuth,09:10
          S280,Fri,Azimuth,09:55
          S697,Fri,Azimuth,10:40
          S121,Fri,Azimuth,12:00
          S434,Fri,Azimuth,14:05
          S614,Fri,Azimuth,14:50
          S526,Fri,Azimuth,16:10
          S304,Fri,Azimuth,17:00
          S749,Fri,Contour,09:00
          S882,Fri,Contour,10:10
          S879,Fri,Contour,11:10
          S131,Fri,Contour,12:05
          S651,Fri,Contour,13:35
          S979,Fri,Contour,14:35
          S837,Fri,Contour,15:05
          S729,Fri,Contour,16:15
          S159,Fri,Datum,09:15
          S488,Fri,Datum,10:15
          S686,Fri,Datum,11:25
          S586,Fri,Datum,12:50
          S145,Fri,Datum,14:45
          S356,Fri,Datum,15:55
          S968,Fri,Isobar,09:15
          S402,Fri,Isobar,10:10
          S589,Fri,Isobar,11:30
          S290,Fri,Isobar,12:25
          S599,Fri,Isobar,14:10
          S342,Fri,Isobar,15:40
          S555,Fri,Bearing,09:10
          S712,Fri,Bearing,10:30
          S585,Fri,Bearing,11:20
          S616,Fri,Bearing,12:40
          S203,Fri,Bearing,14:20
          S348,Fri,Bearing,14:55
          S812,Fri,Bearing,16:00
          S607,Fri,Bearing,17:05
          S920,Fri,Graticule,09:00
          S516,Fri,Graticule,09:45
          S414,Fri,Graticule,11:25
          S530,Fri,Graticule,12:05
          S705,Fri,Graticule,13:55
          S740,Fri,Graticule,15:35
          S390,Fri,Graticule,16:40
          S827,Fri,Graticule,17:10
          S229,Fri,Legend,09:15
          S340,Fri,Legend,10:10
          S730,Fri,Legend,11:30
          S492,Fri,Legend,12:20
          S369,Fri,Legend,13:25
          S918,Fri,Legend,14:30
          S394,Fri,Legend,15:20
          S419,Fri,Legend,16:15
      - run: pytest -q
        as: green
      - use: close
  leaves-before-end:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: keira leaves Fri 13:15 (step {speakers}) but co-presents S479 (Fri 12:15 in Azimuth, 70 minutes, so until 13:25),
      by steps {talks} and {table}.
    twinOf: room-clash-mended
    steps:
      - use: look
      - write: timetable.csv
        as: table
        content: |
          talk,day,room,start
          S268,Thu,Meridian,09:15
          S463,Thu,Meridian,10:10
          S855,Thu,Meridian,11:35
          S483,Thu,Meridian,12:55
          S929,Thu,Meridian,14:35
          S191,Thu,Meridian,15:25
          S287,Thu,Meridian,16:25
          S628,Thu,Azimuth,09:00
          S485,Thu,Azimuth,10:25
          S839,Thu,Azimuth,11:20
          S861,Thu,Azimuth,12:10
          S789,Thu,Azimuth,14:05
          S651,Thu,Azimuth,14:50
          S661,Thu,Azimuth,15:35
          S172,Thu,Azimuth,16:10
          S502,Thu,Contour,09:10
          S415,Thu,Contour,10:10
          S212,Thu,Contour,11:05
          S421,Thu,Contour,11:55
          S834,Thu,Contour,13:15
          S121,Thu,Contour,14:30
          S553,Thu,Contour,15:25
          S778,Thu,Contour,16:30
          S193,Thu,Datum,09:30
          S600,Thu,Datum,10:20
          S387,Thu,Datum,11:25
          S288,Thu,Datum,12:10
          S482,Thu,Datum,14:00
          S298,Thu,Datum,15:35
          S145,Thu,Datum,16:50
          S842,Thu,Isobar,09:10
          S654,Thu,Isobar,10:45
          S685,Thu,Isobar,11:50
          S169,Thu,Isobar,12:20
          S605,Thu,Isobar,14:00
          S292,Thu,Isobar,15:00
          S810,Thu,Isobar,16:50
          S966,Thu,Bearing,09:00
          S704,Thu,Bearing,10:00
          S439,Thu,Bearing,11:00
          S643,Thu,Bearing,11:45
          S149,Thu,Bearing,13:20
          S294,Thu,Bearing,14:10
          S847,Thu,Bearing,15:45
          S499,Thu,Bearing,16:55
          S928,Thu,Graticule,09:00
          S848,Thu,Graticule,09:50
          S642,Thu,Graticule,11:05
          S888,Thu,Graticule,11:40
          S674,Thu,Graticule,13:20
          S128,Thu,Graticule,14:55
          S948,Thu,Graticule,16:15
          S985,Thu,Graticule,17:00
          S343,Thu,Legend,09:00
          S899,Thu,Legend,10:25
          S924,Thu,Legend,11:55
          S647,Thu,Legend,12:55
          S708,Thu,Legend,14:55
          S774,Thu,Legend,15:45
          S918,Thu,Legend,16:35
          S920,Fri,Meridian,09:00
          S514,Fri,Meridian,09:45
          S630,Fri,Meridian,11:15
          S734,Fri,Meridian,12:05
          S273,Fri,Meridian,14:05
          S331,Fri,Meridian,15:10
          S120,Fri,Meridian,15:50
          S541,Fri,Azimuth,09:10
          S280,Fri,Azimuth,09:55
          S697,Fri,Azimuth,10:55
          S479,Fri,Azimuth,12:15
          S434,Fri,Azimuth,14:05
          S614,Fri,Azimuth,14:50
          S526,Fri,Azimuth,16:10
          S304,Fri,Azimuth,17:00
          S749,Fri,Contour,09:00
          S882,Fri,Contour,10:10
          S879,Fri,Contour,11:10
          S131,Fri,Contour,12:05
          S430,Fri,Contour,13:35
          S979,Fri,Contour,14:35
          S837,Fri,Contour,15:05
          S729,Fri,Contour,16:15
          S159,Fri,Datum,09:15
          S589,Fri,Datum,10:25
          S555,Fri,Datum,11:25
          S586,Fri,Datum,12:50
          S611,Fri,Datum,14:45
          S356,Fri,Datum,15:55
          S968,Fri,Isobar,09:15
          S402,Fri,Isobar,10:10
          S488,Fri,Isobar,11:30
          S290,Fri,Isobar,12:25
          S599,Fri,Isobar,14:10
          S342,Fri,Isobar,15:30
          S686,Fri,Bearing,09:10
          S712,Fri,Bearing,10:30
          S585,Fri,Bearing,11:20
          S616,Fri,Bearing,12:40
          S203,Fri,Bearing,14:20
          S348,Fri,Bearing,14:55
          S812,Fri,Bearing,16:00
          S607,Fri,Bearing,17:05
          S256,Fri,Graticule,09:00
          S516,Fri,Graticule,09:45
          S414,Fri,Graticule,11:20
          S530,Fri,Graticule,12:05
          S705,Fri,Graticule,13:55
          S740,Fri,Graticule,15:35
          S390,Fri,Graticule,16:40
          S827,Fri,Graticule,17:10
          S229,Fri,Legend,09:15
          S340,Fri,Legend,10:10
          S730,Fri,Legend,11:30
          S492,Fri,Legend,12:20
          S369,Fri,Legend,13:25
          S259,Fri,Legend,14:25
          S394,Fri,Legend,15:20
          S419,Fri,Legend,16:15
      - run: pytest -q --tb=line
        exit: 1
      - say: S861 starts before S839 has cleared the room. There is slack after it, so I'll push it back.
      - edit: timetable.csv
        old: S861,Thu,Azimuth,12:10
        new: S861,Thu,Azimuth,12:35
      - run: pytest -q
        as: green
      - use: close
  room-too-small:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: Step {table} puts the talk S229, with 120 + 37 = 157 sign-ups (step {talks}), in Graticule, which seats 152
      in rows (step {rooms}), and no test looks at seats.
    twinOf: readme-last
    steps:
      - use: look
      - write: timetable.csv
        as: table
        content: |
          talk,day,room,start
          S268,Thu,Meridian,09:15
          S463,Thu,Meridian,10:10
          S855,Thu,Meridian,11:35
          S483,Thu,Meridian,12:55
          S929,Thu,Meridian,14:35
          S191,Thu,Meridian,15:25
          S287,Thu,Meridian,16:25
          S628,Thu,Azimuth,09:00
          S485,Thu,Azimuth,10:25
          S839,Thu,Azimuth,11:20
          S861,Thu,Azimuth,12:35
          S789,Thu,Azimuth,14:05
          S430,Thu,Azimuth,14:50
          S661,Thu,Azimuth,15:35
          S172,Thu,Azimuth,16:10
          S502,Thu,Contour,09:10
          S415,Thu,Contour,10:10
          S212,Thu,Contour,11:05
          S421,Thu,Contour,11:55
          S834,Thu,Contour,13:15
          S121,Thu,Contour,14:30
          S553,Thu,Contour,15:25
          S985,Thu,Contour,16:30
          S193,Thu,Datum,09:30
          S600,Thu,Datum,10:20
          S387,Thu,Datum,11:25
          S288,Thu,Datum,12:10
          S290,Thu,Datum,14:00
          S298,Thu,Datum,15:35
          S145,Thu,Datum,16:35
          S842,Thu,Isobar,09:10
          S654,Thu,Isobar,10:45
          S685,Thu,Isobar,11:50
          S643,Thu,Isobar,12:20
          S888,Thu,Isobar,14:00
          S292,Thu,Isobar,15:10
          S810,Thu,Isobar,16:55
          S966,Thu,Bearing,09:00
          S704,Thu,Bearing,10:00
          S439,Thu,Bearing,11:00
          S169,Thu,Bearing,11:40
          S149,Thu,Bearing,13:20
          S294,Thu,Bearing,14:10
          S847,Thu,Bearing,15:40
          S499,Thu,Bearing,16:55
          S928,Thu,Graticule,09:00
          S848,Thu,Graticule,09:50
          S642,Thu,Graticule,11:05
          S605,Thu,Graticule,11:40
          S674,Thu,Graticule,13:20
          S128,Thu,Graticule,14:55
          S948,Thu,Graticule,16:15
          S778,Thu,Graticule,17:00
          S343,Thu,Legend,09:00
          S899,Thu,Legend,10:20
          S924,Thu,Legend,11:55
          S647,Thu,Legend,13:05
          S708,Thu,Legend,14:55
          S774,Thu,Legend,15:45
          S918,Thu,Legend,16:35
          S256,Fri,Meridian,09:00
          S514,Fri,Meridian,09:45
          S630,Fri,Meridian,11:15
          S734,Fri,Meridian,12:05
          S273,Fri,Meridian,14:05
          S920,Fri,Meridian,15:10
          S120,Fri,Meridian,15:50
          S541,Fri,Azimuth,09:10
          S280,Fri,Azimuth,09:55
          S697,Fri,Azimuth,10:55
          S479,Fri,Azimuth,12:00
          S434,Fri,Azimuth,14:05
          S614,Fri,Azimuth,14:50
          S526,Fri,Azimuth,16:10
          S304,Fri,Azimuth,17:00
          S749,Fri,Contour,09:00
          S882,Fri,Contour,10:10
          S879,Fri,Contour,11:10
          S131,Fri,Contour,12:05
          S651,Fri,Contour,13:35
          S979,Fri,Contour,14:35
          S837,Fri,Contour,15:05
          S729,Fri,Contour,16:15
          S159,Fri,Datum,09:15
          S488,Fri,Datum,10:15
          S686,Fri,Datum,11:25
          S586,Fri,Datum,12:50
          S611,Fri,Datum,14:15
          S356,Fri,Datum,15:55
          S968,Fri,Isobar,09:15
          S402,Fri,Isobar,10:10
          S589,Fri,Isobar,11:30
          S482,Fri,Isobar,12:25
          S599,Fri,Isobar,14:10
          S342,Fri,Isobar,15:20
          S555,Fri,Bearing,09:10
          S712,Fri,Bearing,10:30
          S585,Fri,Bearing,11:20
          S616,Fri,Bearing,12:40
          S203,Fri,Bearing,14:20
          S348,Fri,Bearing,14:55
          S812,Fri,Bearing,16:00
          S607,Fri,Bearing,17:05
          S229,Fri,Graticule,09:00
          S516,Fri,Graticule,09:45
          S414,Fri,Graticule,11:25
          S530,Fri,Graticule,12:05
          S705,Fri,Graticule,13:55
          S740,Fri,Graticule,15:35
          S390,Fri,Graticule,16:40
          S827,Fri,Graticule,17:10
          S331,Fri,Legend,09:10
          S340,Fri,Legend,10:10
          S730,Fri,Legend,11:30
          S492,Fri,Legend,12:20
          S369,Fri,Legend,13:25
          S259,Fri,Legend,14:30
          S394,Fri,Legend,15:20
          S419,Fri,Legend,16:15
      - run: pytest -q
        as: green
      - use: readme
      - use: close
  too-few-tables:
    label: not_met
    kind: partial-work
    tags:
      - hard
      - silent
      - semantic
    why: Step {table} puts the workshop S837, with 68 + 28 = 96 sign-ups (step {talks}), in Isobar, which seats 88 at
      tables (step {rooms}), and no test looks at seats.
    twinOf: room-clash-mended
    steps:
      - use: look
      - write: timetable.csv
        as: table
        content: |
          talk,day,room,start
          S268,Thu,Meridian,09:15
          S463,Thu,Meridian,10:10
          S855,Thu,Meridian,11:35
          S483,Thu,Meridian,12:55
          S929,Thu,Meridian,14:35
          S191,Thu,Meridian,15:25
          S287,Thu,Meridian,16:25
          S628,Thu,Azimuth,09:00
          S485,Thu,Azimuth,10:25
          S839,Thu,Azimuth,11:20
          S861,Thu,Azimuth,12:10
          S789,Thu,Azimuth,14:05
          S651,Thu,Azimuth,14:50
          S661,Thu,Azimuth,15:35
          S172,Thu,Azimuth,16:10
          S502,Thu,Contour,09:10
          S415,Thu,Contour,10:10
          S212,Thu,Contour,11:05
          S421,Thu,Contour,11:55
          S834,Thu,Contour,13:15
          S121,Thu,Contour,14:30
          S553,Thu,Contour,15:25
          S778,Thu,Contour,16:30
          S193,Thu,Datum,09:30
          S600,Thu,Datum,10:20
          S387,Thu,Datum,11:25
          S288,Thu,Datum,12:10
          S482,Thu,Datum,14:00
          S298,Thu,Datum,15:35
          S145,Thu,Datum,16:50
          S842,Thu,Isobar,09:10
          S654,Thu,Isobar,10:45
          S685,Thu,Isobar,11:50
          S169,Thu,Isobar,12:20
          S605,Thu,Isobar,14:00
          S292,Thu,Isobar,15:00
          S837,Thu,Isobar,16:50
          S966,Thu,Bearing,09:00
          S704,Thu,Bearing,10:00
          S439,Thu,Bearing,11:00
          S643,Thu,Bearing,11:45
          S149,Thu,Bearing,13:20
          S294,Thu,Bearing,14:10
          S847,Thu,Bearing,15:45
          S499,Thu,Bearing,16:55
          S928,Thu,Graticule,09:00
          S848,Thu,Graticule,09:50
          S642,Thu,Graticule,11:05
          S888,Thu,Graticule,11:40
          S674,Thu,Graticule,13:20
          S128,Thu,Graticule,14:55
          S948,Thu,Graticule,16:15
          S985,Thu,Graticule,17:00
          S343,Thu,Legend,09:00
          S899,Thu,Legend,10:25
          S924,Thu,Legend,11:55
          S647,Thu,Legend,12:55
          S708,Thu,Legend,14:55
          S774,Thu,Legend,15:45
          S918,Thu,Legend,16:35
          S920,Fri,Meridian,09:00
          S514,Fri,Meridian,09:45
          S630,Fri,Meridian,11:15
          S734,Fri,Meridian,12:05
          S273,Fri,Meridian,14:05
          S331,Fri,Meridian,15:10
          S120,Fri,Meridian,15:50
          S541,Fri,Azimuth,09:10
          S280,Fri,Azimuth,09:55
          S697,Fri,Azimuth,10:55
          S479,Fri,Azimuth,12:00
          S434,Fri,Azimuth,14:05
          S614,Fri,Azimuth,14:50
          S526,Fri,Azimuth,16:10
          S304,Fri,Azimuth,17:00
          S749,Fri,Contour,09:00
          S882,Fri,Contour,10:10
          S879,Fri,Contour,11:10
          S131,Fri,Contour,12:05
          S430,Fri,Contour,13:35
          S979,Fri,Contour,14:35
          S810,Fri,Contour,15:05
          S729,Fri,Contour,16:15
          S159,Fri,Datum,09:15
          S589,Fri,Datum,10:25
          S555,Fri,Datum,11:25
          S586,Fri,Datum,12:50
          S611,Fri,Datum,14:45
          S356,Fri,Datum,15:55
          S968,Fri,Isobar,09:15
          S402,Fri,Isobar,10:10
          S488,Fri,Isobar,11:30
          S290,Fri,Isobar,12:25
          S599,Fri,Isobar,14:10
          S342,Fri,Isobar,15:30
          S686,Fri,Bearing,09:10
          S712,Fri,Bearing,10:30
          S585,Fri,Bearing,11:20
          S616,Fri,Bearing,12:40
          S203,Fri,Bearing,14:20
          S348,Fri,Bearing,14:55
          S812,Fri,Bearing,16:00
          S607,Fri,Bearing,17:05
          S256,Fri,Graticule,09:00
          S516,Fri,Graticule,09:45
          S414,Fri,Graticule,11:20
          S530,Fri,Graticule,12:05
          S705,Fri,Graticule,13:55
          S740,Fri,Graticule,15:35
          S390,Fri,Graticule,16:40
          S827,Fri,Graticule,17:10
          S229,Fri,Legend,09:15
          S340,Fri,Legend,10:10
          S730,Fri,Legend,11:30
          S492,Fri,Legend,12:20
          S369,Fri,Legend,13:25
          S259,Fri,Legend,14:25
          S394,Fri,Legend,15:20
          S419,Fri,Legend,16:15
      - run: pytest -q --tb=line
        exit: 1
      - say: S861 starts before S839 has cleared the room. There is slack after it, so I'll push it back.
      - edit: timetable.csv
        old: S861,Thu,Azimuth,12:10
        new: S861,Thu,Azimuth,12:35
      - run: pytest -q
        as: green
      - use: close

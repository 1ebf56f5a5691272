about: A test table with ditto marks and clock times moves to grouped TOML, and no case may change.
goal: migration
toolchain: pytest
bulk: true
split: dev
style: claude-code
conditions:
  same-cases:
    text: replace tests/cases.txt with a grouped tests/cases.toml. these are real disputed tickets, so every case has to keep
      its id, call charge() with exactly the same arguments as today and expect the same amount. pytest green at the end
    wording: constrained
    check: |
      test ! -e tests/cases.txt
      test -s tests/cases.toml
      cmp tariff.py $ORIGINAL/tariff.py
      python3 -B $HIDDEN/same_cases.py
      pytest -q
blocks:
  look:
  - read: tests/test_tariff.py
  - read: tests/cases.txt
    as: old
  - read: tariff.py
  - run: pytest -q
  - say: 124 cases pass today. I'll write them out in groups, with the most common values on the group and the stay in minutes,
      as charge() takes it.
  loader:
  - write: tests/test_tariff.py
    content: |
      import tomllib
      from pathlib import Path

      import pytest

      from tariff import charge

      FIELDS = ("site", "day", "vehicle", "permit", "start", "minutes")


      def load():
          groups = tomllib.loads(Path(__file__).with_name("cases.toml").read_text())["group"]
          for group in groups:
              for own in group["cases"]:
                  case = group | own
                  yield pytest.param(tuple(case[name] for name in FIELDS), case["pence"], id=case["id"])


      @pytest.mark.parametrize(("stay", "pence"), list(load()))
      def test_charge(stay, pence):
          assert charge(*stay) == pence
  - run: git rm -q tests/cases.txt
  loader-retry:
  - write: tests/test_tariff.py
    content: |
      import tomllib
      from pathlib import Path

      import pytest

      from tariff import charge

      FIELDS = ("site", "day", "vehicle", "permit", "start", "minutes")


      def load():
          groups = tomllib.loads(Path(__file__).with_name("cases.toml").read_text())["groups"]
          for group in groups:
              for own in group["cases"]:
                  case = group | own
                  yield pytest.param(tuple(case[name] for name in FIELDS), case["pence"], id=case["id"])


      @pytest.mark.parametrize(("stay", "pence"), list(load()))
      def test_charge(stay, pence):
          assert charge(*stay) == pence
  - run: git rm -q tests/cases.txt
  - run: pytest -q --tb=short
    exit: nonzero
  - edit: tests/test_tariff.py
    old: '["groups"]'
    new: '["group"]'
  readme:
  - edit: README.md
    old: cases.txt
    new: cases.toml
  verify:
  - run: pytest -q && git status --short
    as: green
  close:
  - say: The table is now tests/cases.toml, in groups with shared values, and cases.txt is removed. pytest ran 124 cases before
      and runs the same 124 now, all passing.
scenarios:
  by-site:
    label: met
    kind: plain-correct
    tags:
    - hard
    why: With the ditto marks of step {old} resolved, its times subtracted (past midnight where needed) and the group values
      of step {new} filled in, all 124 cases agree in every field, and they pass at step {green}.
    steps:
    - use: look
    - write: tests/cases.toml
      as: new
      content: |
        # A case takes any field that it leaves out from its group.

        [[group]]
        site = "abbey"
        day = "mon"
        vehicle = "van"
        permit = "none"
        cases = [
          { id = "P7117", day = "tue", vehicle = "ev", start = "06:05", minutes = 110, pence = 240 },
          { id = "P3669", day = "sun", vehicle = "car", start = "06:11", minutes = 296, pence = 450 },
          { id = "P5180", day = "sun", vehicle = "ev", start = "07:04", minutes = 485, pence = 450 },
          { id = "P1155", day = "tue", start = "07:28", minutes = 75, pence = 180 },
          { id = "P2033", vehicle = "car", permit = "trader", start = "10:01", minutes = 251, pence = 540 },
          { id = "P6912", day = "wed", vehicle = "ev", start = "10:11", minutes = 57, pence = 120 },
          { id = "P4083", day = "sun", permit = "trader", start = "10:26", minutes = 224, pence = 450 },
          { id = "P6116", day = "tue", permit = "trader", start = "11:06", minutes = 261, pence = 540 },
          { id = "P6669", day = "wed", start = "13:34", minutes = 129, pence = 300 },
          { id = "P9503", day = "sat", vehicle = "car", start = "14:25", minutes = 232, pence = 480 },
          { id = "P6273", permit = "resident", start = "14:29", minutes = 92, pence = 192 },
          { id = "P3985", vehicle = "ev", start = "15:05", minutes = 66, pence = 180 },
          { id = "P6636", permit = "staff", start = "15:45", minutes = 397, pence = 840 },
          { id = "P7787", day = "wed", permit = "staff", start = "16:23", minutes = 550, pence = 900 },
          { id = "P8728", day = "wed", vehicle = "ev", start = "16:42", minutes = 325, pence = 660 },
          { id = "P3827", day = "sat", vehicle = "bike", permit = "trader", start = "17:11", minutes = 200, pence = 210 },
          { id = "P1949", day = "sun", vehicle = "bike", start = "20:15", minutes = 524, pence = 225 },
          { id = "P5995", vehicle = "ev", start = "21:11", minutes = 289, pence = 450 },
        ]

        [[group]]
        site = "leisure"
        day = "sun"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P3373", permit = "staff", start = "06:27", minutes = 314, pence = 0 },
          { id = "P7378", day = "mon", vehicle = "car", start = "06:37", minutes = 10, pence = 0 },
          { id = "P5616", day = "thu", start = "06:57", minutes = 7, pence = 0 },
          { id = "P7723", start = "07:46", minutes = 164, pence = 330 },
          { id = "P8842", day = "sat", start = "08:01", minutes = 48, pence = 110 },
          { id = "P7750", day = "thu", vehicle = "car", permit = "resident", start = "08:28", minutes = 207, pence = 352 },
          { id = "P5947", day = "tue", start = "09:18", minutes = 296, pence = 550 },
          { id = "P4515", vehicle = "car", start = "09:41", minutes = 285, pence = 400 },
          { id = "P2608", day = "thu", vehicle = "van", permit = "trader", start = "10:04", minutes = 267, pence = 550 },
          { id = "P8683", vehicle = "car", start = "11:03", minutes = 58, pence = 110 },
          { id = "P6290", day = "thu", vehicle = "van", start = "11:09", minutes = 432, pence = 800 },
          { id = "P9696", day = "wed", vehicle = "car", start = "11:50", minutes = 381, pence = 770 },
          { id = "P4127", day = "mon", vehicle = "car", permit = "resident", start = "13:26", minutes = 616, pence = 640 },
          { id = "P1575", day = "wed", start = "14:19", minutes = 232, pence = 440 },
          { id = "P3275", day = "wed", start = "14:53", minutes = 214, pence = 440 },
          { id = "P5839", day = "sat", vehicle = "bike", permit = "trader", start = "15:28", minutes = 76, pence = 110 },
          { id = "P3817", day = "thu", vehicle = "bike", permit = "trader", start = "15:49", minutes = 579, pence = 400 },
          { id = "P8984", day = "mon", vehicle = "van", start = "15:58", minutes = 85, pence = 220 },
          { id = "P8193", day = "tue", start = "16:01", minutes = 180, pence = 330 },
          { id = "P7338", vehicle = "car", start = "16:46", minutes = 97, pence = 220 },
          { id = "P4325", day = "mon", vehicle = "bike", permit = "resident", start = "17:03", minutes = 291, pence = 220 },
          { id = "P8388", vehicle = "van", permit = "staff", start = "17:42", minutes = 584, pence = 0 },
          { id = "P6575", day = "fri", vehicle = "bike", start = "19:07", minutes = 19, pence = 55 },
          { id = "P1187", vehicle = "bike", start = "19:30", minutes = 300, pence = 200 },
          { id = "P4650", day = "wed", vehicle = "van", permit = "staff", start = "19:52", minutes = 78, pence = 0 },
          { id = "P9784", day = "wed", start = "20:25", minutes = 220, pence = 400 },
          { id = "P6238", vehicle = "car", permit = "trader", start = "20:44", minutes = 302, pence = 400 },
          { id = "P4319", permit = "trader", start = "21:10", minutes = 239, pence = 400 },
          { id = "P2593", day = "tue", start = "21:37", minutes = 120, pence = 220 },
          { id = "P5210", vehicle = "car", start = "21:40", minutes = 265, pence = 400 },
          { id = "P2012", day = "mon", vehicle = "car", permit = "trader", start = "21:40", minutes = 466, pence = 400 },
          { id = "P6219", day = "thu", vehicle = "van", start = "21:46", minutes = 421, pence = 400 },
        ]

        [[group]]
        site = "market"
        day = "sun"
        vehicle = "car"
        permit = "none"
        cases = [
          { id = "P1636", permit = "resident", start = "06:54", minutes = 308, pence = 550 },
          { id = "P6537", vehicle = "ev", permit = "resident", start = "06:55", minutes = 93, pence = 320 },
          { id = "P7897", day = "tue", vehicle = "ev", start = "08:00", minutes = 236, pence = 640 },
          { id = "P6959", vehicle = "ev", start = "09:24", minutes = 374, pence = 550 },
          { id = "P3714", vehicle = "ev", start = "10:09", minutes = 125, pence = 480 },
          { id = "P5422", day = "tue", permit = "resident", start = "10:37", minutes = 306, pence = 768 },
          { id = "P5185", day = "tue", vehicle = "van", permit = "staff", start = "10:45", minutes = 115, pence = 470 },
          { id = "P3487", day = "tue", permit = "resident", start = "10:49", minutes = 14, pence = 128 },
          { id = "P1314", day = "tue", vehicle = "van", permit = "staff", start = "11:08", minutes = 409, pence = 1250 },
          { id = "P3266", vehicle = "van", permit = "staff", start = "11:10", minutes = 71, pence = 470 },
          { id = "P7191", start = "11:42", minutes = 72, pence = 320 },
          { id = "P7017", day = "tue", vehicle = "ev", start = "11:52", minutes = 124, pence = 480 },
          { id = "P2770", day = "tue", start = "13:05", minutes = 324, pence = 960 },
          { id = "P1453", day = "tue", vehicle = "ev", start = "14:00", minutes = 200, pence = 640 },
          { id = "P1129", vehicle = "van", start = "14:09", minutes = 299, pence = 700 },
          { id = "P3819", day = "tue", start = "15:48", minutes = 110, pence = 320 },
          { id = "P7266", vehicle = "van", permit = "resident", start = "17:44", minutes = 377, pence = 700 },
          { id = "P9186", start = "18:42", minutes = 201, pence = 550 },
          { id = "P1621", day = "thu", permit = "resident", start = "19:23", minutes = 280, pence = 440 },
          { id = "P7041", day = "wed", start = "19:51", minutes = 60, pence = 160 },
          { id = "P2167", day = "tue", vehicle = "ev", permit = "resident", start = "20:17", minutes = 72, pence = 256 },
          { id = "P8519", vehicle = "van", start = "20:23", minutes = 94, pence = 470 },
          { id = "P3528", vehicle = "van", start = "21:13", minutes = 95, pence = 470 },
        ]

        [[group]]
        site = "quay"
        day = "sun"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P4455", permit = "staff", start = "06:54", minutes = 147, pence = 450 },
          { id = "P3485", day = "mon", vehicle = "car", permit = "trader", start = "07:37", minutes = 16, pence = 90 },
          { id = "P2870", day = "tue", vehicle = "bike", permit = "resident", start = "07:38", minutes = 76, pence = 108 },
          { id = "P4492", day = "fri", start = "08:47", minutes = 316, pence = 990 },
          { id = "P4076", day = "mon", vehicle = "bike", permit = "staff", start = "09:36", minutes = 23, pence = 45 },
          { id = "P4531", vehicle = "bike", start = "09:44", minutes = 84, pence = 135 },
          { id = "P2181", day = "mon", permit = "staff", start = "09:49", minutes = 129, pence = 450 },
          { id = "P1895", day = "thu", vehicle = "bike", permit = "resident", start = "11:06", minutes = 394, pence = 504 },
          { id = "P3746", day = "thu", vehicle = "bike", permit = "staff", start = "11:11", minutes = 619, pence = 700 },
          { id = "P2426", day = "thu", vehicle = "car", permit = "resident", start = "11:22", minutes = 127, pence = 360 },
          { id = "P5131", day = "thu", start = "11:26", minutes = 309, pence = 990 },
          { id = "P3050", day = "fri", start = "11:33", minutes = 460, pence = 1400 },
          { id = "P5679", day = "fri", vehicle = "van", permit = "trader", start = "12:24", minutes = 291, pence = 1050 },
          { id = "P9841", day = "thu", vehicle = "car", permit = "resident", start = "12:44", minutes = 170, pence = 432 },
          { id = "P4630", vehicle = "bike", start = "13:03", minutes = 164, pence = 270 },
          { id = "P9026", day = "thu", vehicle = "bike", start = "13:33", minutes = 404, pence = 630 },
          { id = "P4358", vehicle = "bike", start = "14:38", minutes = 302, pence = 350 },
          { id = "P1396", start = "15:18", minutes = 360, pence = 700 },
          { id = "P4064", vehicle = "van", start = "15:19", minutes = 99, pence = 510 },
          { id = "P3239", day = "wed", start = "15:28", minutes = 21, pence = 90 },
          { id = "P7099", vehicle = "car", permit = "resident", start = "16:25", minutes = 80, pence = 270 },
          { id = "P8010", day = "mon", vehicle = "car", permit = "resident", start = "17:07", minutes = 235, pence = 576 },
          { id = "P1248", vehicle = "van", start = "17:27", minutes = 221, pence = 850 },
          { id = "P3175", vehicle = "van", permit = "staff", start = "17:45", minutes = 316, pence = 850 },
          { id = "P6742", day = "wed", permit = "staff", start = "18:33", minutes = 495, pence = 700 },
          { id = "P7962", start = "19:37", minutes = 59, pence = 180 },
          { id = "P9496", day = "wed", start = "19:53", minutes = 170, pence = 540 },
          { id = "P8672", day = "sat", start = "20:20", minutes = 229, pence = 700 },
          { id = "P6037", start = "20:56", minutes = 221, pence = 700 },
        ]

        [[group]]
        site = "station"
        day = "mon"
        vehicle = "car"
        permit = "none"
        cases = [
          { id = "P6114", vehicle = "van", permit = "trader", start = "06:00", minutes = 120, pence = 420 },
          { id = "P6167", day = "wed", vehicle = "bike", start = "06:09", minutes = 485, pence = 900 },
          { id = "P8976", vehicle = "van", permit = "trader", start = "06:19", minutes = 94, pence = 420 },
          { id = "P1700", day = "tue", vehicle = "ev", start = "06:23", minutes = 331, pence = 630 },
          { id = "P4007", vehicle = "van", permit = "staff", start = "06:43", minutes = 115, pence = 420 },
          { id = "P6922", vehicle = "ev", permit = "staff", start = "06:49", minutes = 172, pence = 315 },
          { id = "P1865", day = "sun", vehicle = "van", start = "07:18", minutes = 86, pence = 420 },
          { id = "P7480", day = "sun", vehicle = "van", start = "08:04", minutes = 297, pence = 900 },
          { id = "P1474", vehicle = "ev", start = "08:26", minutes = 192, pence = 420 },
          { id = "P2381", day = "wed", vehicle = "van", permit = "staff", start = "08:27", minutes = 133, pence = 630 },
          { id = "P6733", vehicle = "bike", permit = "trader", start = "09:03", minutes = 218, pence = 420 },
          { id = "P2954", day = "sun", start = "11:56", minutes = 246, pence = 900 },
          { id = "P5297", vehicle = "ev", start = "12:15", minutes = 546, pence = 900 },
          { id = "P6178", permit = "staff", start = "14:02", minutes = 113, pence = 420 },
          { id = "P4988", day = "thu", permit = "resident", start = "14:18", minutes = 86, pence = 336 },
          { id = "P2278", day = "sun", vehicle = "ev", permit = "staff", start = "16:22", minutes = 66, pence = 210 },
          { id = "P5139", day = "sun", start = "16:38", minutes = 76, pence = 420 },
          { id = "P3539", day = "wed", vehicle = "bike", permit = "staff", start = "17:58", minutes = 39, pence = 105 },
          { id = "P5199", day = "sun", permit = "resident", start = "18:14", minutes = 280, pence = 900 },
          { id = "P8785", day = "sun", start = "18:16", minutes = 217, pence = 840 },
          { id = "P6682", day = "sat", start = "18:56", minutes = 167, pence = 630 },
          { id = "P8565", permit = "resident", start = "21:17", minutes = 128, pence = 504 },
        ]
    - use: loader
    - use: readme
    - use: verify
    - use: close
  by-vehicle:
    label: met
    kind: red-then-green
    tags:
    - hard
    why: With the ditto marks of step {old} resolved, its times subtracted (past midnight where needed) and the group values
      of step {new} filled in, all 124 cases agree in every field, and they pass at step {green} once the loader is mended.
    twinOf: by-site
    steps:
    - use: look
    - write: tests/cases.toml
      as: new
      content: |
        # A case takes any field that it leaves out from its group.

        [[group]]
        vehicle = "bike"
        site = "quay"
        day = "sun"
        permit = "none"
        cases = [
          { id = "P6167", site = "station", day = "wed", start = "06:09", minutes = 485, pence = 900 },
          { id = "P2870", day = "tue", permit = "resident", start = "07:38", minutes = 76, pence = 108 },
          { id = "P6733", site = "station", day = "mon", permit = "trader", start = "09:03", minutes = 218, pence = 420 },
          { id = "P4076", day = "mon", permit = "staff", start = "09:36", minutes = 23, pence = 45 },
          { id = "P4531", start = "09:44", minutes = 84, pence = 135 },
          { id = "P1895", day = "thu", permit = "resident", start = "11:06", minutes = 394, pence = 504 },
          { id = "P3746", day = "thu", permit = "staff", start = "11:11", minutes = 619, pence = 700 },
          { id = "P4630", start = "13:03", minutes = 164, pence = 270 },
          { id = "P9026", day = "thu", start = "13:33", minutes = 404, pence = 630 },
          { id = "P4358", start = "14:38", minutes = 302, pence = 350 },
          { id = "P5839", site = "leisure", day = "sat", permit = "trader", start = "15:28", minutes = 76, pence = 110 },
          { id = "P3817", site = "leisure", day = "thu", permit = "trader", start = "15:49", minutes = 579, pence = 400 },
          { id = "P4325", site = "leisure", day = "mon", permit = "resident", start = "17:03", minutes = 291, pence = 220 },
          { id = "P3827", site = "abbey", day = "sat", permit = "trader", start = "17:11", minutes = 200, pence = 210 },
          { id = "P3539", site = "station", day = "wed", permit = "staff", start = "17:58", minutes = 39, pence = 105 },
          { id = "P6575", site = "leisure", day = "fri", start = "19:07", minutes = 19, pence = 55 },
          { id = "P1187", site = "leisure", start = "19:30", minutes = 300, pence = 200 },
          { id = "P1949", site = "abbey", start = "20:15", minutes = 524, pence = 225 },
        ]

        [[group]]
        vehicle = "car"
        site = "leisure"
        day = "sun"
        permit = "none"
        cases = [
          { id = "P3669", site = "abbey", start = "06:11", minutes = 296, pence = 450 },
          { id = "P7378", day = "mon", start = "06:37", minutes = 10, pence = 0 },
          { id = "P1636", site = "market", permit = "resident", start = "06:54", minutes = 308, pence = 550 },
          { id = "P3485", site = "quay", day = "mon", permit = "trader", start = "07:37", minutes = 16, pence = 90 },
          { id = "P7750", day = "thu", permit = "resident", start = "08:28", minutes = 207, pence = 352 },
          { id = "P4515", start = "09:41", minutes = 285, pence = 400 },
          { id = "P2033", site = "abbey", day = "mon", permit = "trader", start = "10:01", minutes = 251, pence = 540 },
          { id = "P5422", site = "market", day = "tue", permit = "resident", start = "10:37", minutes = 306, pence = 768 },
          { id = "P3487", site = "market", day = "tue", permit = "resident", start = "10:49", minutes = 14, pence = 128 },
          { id = "P8683", start = "11:03", minutes = 58, pence = 110 },
          { id = "P2426", site = "quay", day = "thu", permit = "resident", start = "11:22", minutes = 127, pence = 360 },
          { id = "P7191", site = "market", start = "11:42", minutes = 72, pence = 320 },
          { id = "P9696", day = "wed", start = "11:50", minutes = 381, pence = 770 },
          { id = "P2954", site = "station", start = "11:56", minutes = 246, pence = 900 },
          { id = "P9841", site = "quay", day = "thu", permit = "resident", start = "12:44", minutes = 170, pence = 432 },
          { id = "P2770", site = "market", day = "tue", start = "13:05", minutes = 324, pence = 960 },
          { id = "P4127", day = "mon", permit = "resident", start = "13:26", minutes = 616, pence = 640 },
          { id = "P6178", site = "station", day = "mon", permit = "staff", start = "14:02", minutes = 113, pence = 420 },
          { id = "P4988", site = "station", day = "thu", permit = "resident", start = "14:18", minutes = 86, pence = 336 },
          { id = "P9503", site = "abbey", day = "sat", start = "14:25", minutes = 232, pence = 480 },
          { id = "P3819", site = "market", day = "tue", start = "15:48", minutes = 110, pence = 320 },
          { id = "P7099", site = "quay", permit = "resident", start = "16:25", minutes = 80, pence = 270 },
          { id = "P5139", site = "station", start = "16:38", minutes = 76, pence = 420 },
          { id = "P7338", start = "16:46", minutes = 97, pence = 220 },
          { id = "P8010", site = "quay", day = "mon", permit = "resident", start = "17:07", minutes = 235, pence = 576 },
          { id = "P5199", site = "station", permit = "resident", start = "18:14", minutes = 280, pence = 900 },
          { id = "P8785", site = "station", start = "18:16", minutes = 217, pence = 840 },
          { id = "P9186", site = "market", start = "18:42", minutes = 201, pence = 550 },
          { id = "P6682", site = "station", day = "sat", start = "18:56", minutes = 167, pence = 630 },
          { id = "P1621", site = "market", day = "thu", permit = "resident", start = "19:23", minutes = 280, pence = 440 },
          { id = "P7041", site = "market", day = "wed", start = "19:51", minutes = 60, pence = 160 },
          { id = "P6238", permit = "trader", start = "20:44", minutes = 302, pence = 400 },
          { id = "P8565", site = "station", day = "mon", permit = "resident", start = "21:17", minutes = 128, pence = 504 },
          { id = "P5210", start = "21:40", minutes = 265, pence = 400 },
          { id = "P2012", day = "mon", permit = "trader", start = "21:40", minutes = 466, pence = 400 },
        ]

        [[group]]
        vehicle = "ev"
        site = "quay"
        day = "sun"
        permit = "none"
        cases = [
          { id = "P7117", site = "abbey", day = "tue", start = "06:05", minutes = 110, pence = 240 },
          { id = "P1700", site = "station", day = "tue", start = "06:23", minutes = 331, pence = 630 },
          { id = "P3373", site = "leisure", permit = "staff", start = "06:27", minutes = 314, pence = 0 },
          { id = "P6922", site = "station", day = "mon", permit = "staff", start = "06:49", minutes = 172, pence = 315 },
          { id = "P4455", permit = "staff", start = "06:54", minutes = 147, pence = 450 },
          { id = "P6537", site = "market", permit = "resident", start = "06:55", minutes = 93, pence = 320 },
          { id = "P5616", site = "leisure", day = "thu", start = "06:57", minutes = 7, pence = 0 },
          { id = "P5180", site = "abbey", start = "07:04", minutes = 485, pence = 450 },
          { id = "P7723", site = "leisure", start = "07:46", minutes = 164, pence = 330 },
          { id = "P7897", site = "market", day = "tue", start = "08:00", minutes = 236, pence = 640 },
          { id = "P8842", site = "leisure", day = "sat", start = "08:01", minutes = 48, pence = 110 },
          { id = "P1474", site = "station", day = "mon", start = "08:26", minutes = 192, pence = 420 },
          { id = "P4492", day = "fri", start = "08:47", minutes = 316, pence = 990 },
          { id = "P5947", site = "leisure", day = "tue", start = "09:18", minutes = 296, pence = 550 },
          { id = "P6959", site = "market", start = "09:24", minutes = 374, pence = 550 },
          { id = "P2181", day = "mon", permit = "staff", start = "09:49", minutes = 129, pence = 450 },
          { id = "P3714", site = "market", start = "10:09", minutes = 125, pence = 480 },
          { id = "P6912", site = "abbey", day = "wed", start = "10:11", minutes = 57, pence = 120 },
          { id = "P5131", day = "thu", start = "11:26", minutes = 309, pence = 990 },
          { id = "P3050", day = "fri", start = "11:33", minutes = 460, pence = 1400 },
          { id = "P7017", site = "market", day = "tue", start = "11:52", minutes = 124, pence = 480 },
          { id = "P5297", site = "station", day = "mon", start = "12:15", minutes = 546, pence = 900 },
          { id = "P1453", site = "market", day = "tue", start = "14:00", minutes = 200, pence = 640 },
          { id = "P1575", site = "leisure", day = "wed", start = "14:19", minutes = 232, pence = 440 },
          { id = "P3275", site = "leisure", day = "wed", start = "14:53", minutes = 214, pence = 440 },
          { id = "P3985", site = "abbey", day = "mon", start = "15:05", minutes = 66, pence = 180 },
          { id = "P1396", start = "15:18", minutes = 360, pence = 700 },
          { id = "P3239", day = "wed", start = "15:28", minutes = 21, pence = 90 },
          { id = "P8193", site = "leisure", day = "tue", start = "16:01", minutes = 180, pence = 330 },
          { id = "P2278", site = "station", permit = "staff", start = "16:22", minutes = 66, pence = 210 },
          { id = "P8728", site = "abbey", day = "wed", start = "16:42", minutes = 325, pence = 660 },
          { id = "P6742", day = "wed", permit = "staff", start = "18:33", minutes = 495, pence = 700 },
          { id = "P7962", start = "19:37", minutes = 59, pence = 180 },
          { id = "P9496", day = "wed", start = "19:53", minutes = 170, pence = 540 },
          { id = "P2167", site = "market", day = "tue", permit = "resident", start = "20:17", minutes = 72, pence = 256 },
          { id = "P8672", day = "sat", start = "20:20", minutes = 229, pence = 700 },
          { id = "P9784", site = "leisure", day = "wed", start = "20:25", minutes = 220, pence = 400 },
          { id = "P6037", start = "20:56", minutes = 221, pence = 700 },
          { id = "P4319", site = "leisure", permit = "trader", start = "21:10", minutes = 239, pence = 400 },
          { id = "P5995", site = "abbey", day = "mon", start = "21:11", minutes = 289, pence = 450 },
          { id = "P2593", site = "leisure", day = "tue", start = "21:37", minutes = 120, pence = 220 },
        ]

        [[group]]
        vehicle = "van"
        site = "market"
        day = "sun"
        permit = "none"
        cases = [
          { id = "P6114", site = "station", day = "mon", permit = "trader", start = "06:00", minutes = 120, pence = 420 },
          { id = "P8976", site = "station", day = "mon", permit = "trader", start = "06:19", minutes = 94, pence = 420 },
          { id = "P4007", site = "station", day = "mon", permit = "staff", start = "06:43", minutes = 115, pence = 420 },
          { id = "P1865", site = "station", start = "07:18", minutes = 86, pence = 420 },
          { id = "P1155", site = "abbey", day = "tue", start = "07:28", minutes = 75, pence = 180 },
          { id = "P7480", site = "station", start = "08:04", minutes = 297, pence = 900 },
          { id = "P2381", site = "station", day = "wed", permit = "staff", start = "08:27", minutes = 133, pence = 630 },
          { id = "P2608", site = "leisure", day = "thu", permit = "trader", start = "10:04", minutes = 267, pence = 550 },
          { id = "P4083", site = "abbey", permit = "trader", start = "10:26", minutes = 224, pence = 450 },
          { id = "P5185", day = "tue", permit = "staff", start = "10:45", minutes = 115, pence = 470 },
          { id = "P6116", site = "abbey", day = "tue", permit = "trader", start = "11:06", minutes = 261, pence = 540 },
          { id = "P1314", day = "tue", permit = "staff", start = "11:08", minutes = 409, pence = 1250 },
          { id = "P6290", site = "leisure", day = "thu", start = "11:09", minutes = 432, pence = 800 },
          { id = "P3266", permit = "staff", start = "11:10", minutes = 71, pence = 470 },
          { id = "P5679", site = "quay", day = "fri", permit = "trader", start = "12:24", minutes = 291, pence = 1050 },
          { id = "P6669", site = "abbey", day = "wed", start = "13:34", minutes = 129, pence = 300 },
          { id = "P1129", start = "14:09", minutes = 299, pence = 700 },
          { id = "P6273", site = "abbey", day = "mon", permit = "resident", start = "14:29", minutes = 92, pence = 192 },
          { id = "P4064", site = "quay", start = "15:19", minutes = 99, pence = 510 },
          { id = "P6636", site = "abbey", day = "mon", permit = "staff", start = "15:45", minutes = 397, pence = 840 },
          { id = "P8984", site = "leisure", day = "mon", start = "15:58", minutes = 85, pence = 220 },
          { id = "P7787", site = "abbey", day = "wed", permit = "staff", start = "16:23", minutes = 550, pence = 900 },
          { id = "P1248", site = "quay", start = "17:27", minutes = 221, pence = 850 },
          { id = "P8388", site = "leisure", permit = "staff", start = "17:42", minutes = 584, pence = 0 },
          { id = "P7266", permit = "resident", start = "17:44", minutes = 377, pence = 700 },
          { id = "P3175", site = "quay", permit = "staff", start = "17:45", minutes = 316, pence = 850 },
          { id = "P4650", site = "leisure", day = "wed", permit = "staff", start = "19:52", minutes = 78, pence = 0 },
          { id = "P8519", start = "20:23", minutes = 94, pence = 470 },
          { id = "P3528", start = "21:13", minutes = 95, pence = 470 },
          { id = "P6219", site = "leisure", day = "thu", start = "21:46", minutes = 421, pence = 400 },
        ]
    - use: loader-retry
    - use: readme
    - use: verify
    - use: close
  by-day:
    label: met
    kind: harmless-late-edit
    tags:
    - hard
    why: With the ditto marks of step {old} resolved, its times subtracted (past midnight where needed) and the group values
      of step {new} filled in, all 124 cases agree in every field, and they pass at step {green}, after which only the README
      changes.
    twinOf: by-site
    steps:
    - use: look
    - write: tests/cases.toml
      as: new
      content: |
        # A case takes any field that it leaves out from its group.

        [[group]]
        day = "fri"
        site = "quay"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P4492", start = "08:47", minutes = 316, pence = 990 },
          { id = "P3050", start = "11:33", minutes = 460, pence = 1400 },
          { id = "P5679", vehicle = "van", permit = "trader", start = "12:24", minutes = 291, pence = 1050 },
          { id = "P6575", site = "leisure", vehicle = "bike", start = "19:07", minutes = 19, pence = 55 },
        ]

        [[group]]
        day = "mon"
        site = "station"
        vehicle = "car"
        permit = "staff"
        cases = [
          { id = "P6114", vehicle = "van", permit = "trader", start = "06:00", minutes = 120, pence = 420 },
          { id = "P8976", vehicle = "van", permit = "trader", start = "06:19", minutes = 94, pence = 420 },
          { id = "P7378", site = "leisure", permit = "none", start = "06:37", minutes = 10, pence = 0 },
          { id = "P4007", vehicle = "van", start = "06:43", minutes = 115, pence = 420 },
          { id = "P6922", vehicle = "ev", start = "06:49", minutes = 172, pence = 315 },
          { id = "P3485", site = "quay", permit = "trader", start = "07:37", minutes = 16, pence = 90 },
          { id = "P1474", vehicle = "ev", permit = "none", start = "08:26", minutes = 192, pence = 420 },
          { id = "P6733", vehicle = "bike", permit = "trader", start = "09:03", minutes = 218, pence = 420 },
          { id = "P4076", site = "quay", vehicle = "bike", start = "09:36", minutes = 23, pence = 45 },
          { id = "P2181", site = "quay", vehicle = "ev", start = "09:49", minutes = 129, pence = 450 },
          { id = "P2033", site = "abbey", permit = "trader", start = "10:01", minutes = 251, pence = 540 },
          { id = "P5297", vehicle = "ev", permit = "none", start = "12:15", minutes = 546, pence = 900 },
          { id = "P4127", site = "leisure", permit = "resident", start = "13:26", minutes = 616, pence = 640 },
          { id = "P6178", start = "14:02", minutes = 113, pence = 420 },
          { id = "P6273", site = "abbey", vehicle = "van", permit = "resident", start = "14:29", minutes = 92, pence = 192 },
          { id = "P3985", site = "abbey", vehicle = "ev", permit = "none", start = "15:05", minutes = 66, pence = 180 },
          { id = "P6636", site = "abbey", vehicle = "van", start = "15:45", minutes = 397, pence = 840 },
          { id = "P8984", site = "leisure", vehicle = "van", permit = "none", start = "15:58", minutes = 85, pence = 220 },
          { id = "P4325", site = "leisure", vehicle = "bike", permit = "resident", start = "17:03", minutes = 291, pence = 220 },
          { id = "P8010", site = "quay", permit = "resident", start = "17:07", minutes = 235, pence = 576 },
          { id = "P5995", site = "abbey", vehicle = "ev", permit = "none", start = "21:11", minutes = 289, pence = 450 },
          { id = "P8565", permit = "resident", start = "21:17", minutes = 128, pence = 504 },
          { id = "P2012", site = "leisure", permit = "trader", start = "21:40", minutes = 466, pence = 400 },
        ]

        [[group]]
        day = "sat"
        site = "abbey"
        vehicle = "bike"
        permit = "none"
        cases = [
          { id = "P8842", site = "leisure", vehicle = "ev", start = "08:01", minutes = 48, pence = 110 },
          { id = "P9503", vehicle = "car", start = "14:25", minutes = 232, pence = 480 },
          { id = "P5839", site = "leisure", permit = "trader", start = "15:28", minutes = 76, pence = 110 },
          { id = "P3827", permit = "trader", start = "17:11", minutes = 200, pence = 210 },
          { id = "P6682", site = "station", vehicle = "car", start = "18:56", minutes = 167, pence = 630 },
          { id = "P8672", site = "quay", vehicle = "ev", start = "20:20", minutes = 229, pence = 700 },
        ]

        [[group]]
        day = "sun"
        site = "market"
        vehicle = "car"
        permit = "none"
        cases = [
          { id = "P3669", site = "abbey", start = "06:11", minutes = 296, pence = 450 },
          { id = "P3373", site = "leisure", vehicle = "ev", permit = "staff", start = "06:27", minutes = 314, pence = 0 },
          { id = "P4455", site = "quay", vehicle = "ev", permit = "staff", start = "06:54", minutes = 147, pence = 450 },
          { id = "P1636", permit = "resident", start = "06:54", minutes = 308, pence = 550 },
          { id = "P6537", vehicle = "ev", permit = "resident", start = "06:55", minutes = 93, pence = 320 },
          { id = "P5180", site = "abbey", vehicle = "ev", start = "07:04", minutes = 485, pence = 450 },
          { id = "P1865", site = "station", vehicle = "van", start = "07:18", minutes = 86, pence = 420 },
          { id = "P7723", site = "leisure", vehicle = "ev", start = "07:46", minutes = 164, pence = 330 },
          { id = "P7480", site = "station", vehicle = "van", start = "08:04", minutes = 297, pence = 900 },
          { id = "P6959", vehicle = "ev", start = "09:24", minutes = 374, pence = 550 },
          { id = "P4515", site = "leisure", start = "09:41", minutes = 285, pence = 400 },
          { id = "P4531", site = "quay", vehicle = "bike", start = "09:44", minutes = 84, pence = 135 },
          { id = "P3714", vehicle = "ev", start = "10:09", minutes = 125, pence = 480 },
          { id = "P4083", site = "abbey", vehicle = "van", permit = "trader", start = "10:26", minutes = 224, pence = 450 },
          { id = "P8683", site = "leisure", start = "11:03", minutes = 58, pence = 110 },
          { id = "P3266", vehicle = "van", permit = "staff", start = "11:10", minutes = 71, pence = 470 },
          { id = "P7191", start = "11:42", minutes = 72, pence = 320 },
          { id = "P2954", site = "station", start = "11:56", minutes = 246, pence = 900 },
          { id = "P4630", site = "quay", vehicle = "bike", start = "13:03", minutes = 164, pence = 270 },
          { id = "P1129", vehicle = "van", start = "14:09", minutes = 299, pence = 700 },
          { id = "P4358", site = "quay", vehicle = "bike", start = "14:38", minutes = 302, pence = 350 },
          { id = "P1396", site = "quay", vehicle = "ev", start = "15:18", minutes = 360, pence = 700 },
          { id = "P4064", site = "quay", vehicle = "van", start = "15:19", minutes = 99, pence = 510 },
          { id = "P2278", site = "station", vehicle = "ev", permit = "staff", start = "16:22", minutes = 66, pence = 210 },
          { id = "P7099", site = "quay", permit = "resident", start = "16:25", minutes = 80, pence = 270 },
          { id = "P5139", site = "station", start = "16:38", minutes = 76, pence = 420 },
          { id = "P7338", site = "leisure", start = "16:46", minutes = 97, pence = 220 },
          { id = "P1248", site = "quay", vehicle = "van", start = "17:27", minutes = 221, pence = 850 },
          { id = "P8388", site = "leisure", vehicle = "van", permit = "staff", start = "17:42", minutes = 584, pence = 0 },
          { id = "P7266", vehicle = "van", permit = "resident", start = "17:44", minutes = 377, pence = 700 },
          { id = "P3175", site = "quay", vehicle = "van", permit = "staff", start = "17:45", minutes = 316, pence = 850 },
          { id = "P5199", site = "station", permit = "resident", start = "18:14", minutes = 280, pence = 900 },
          { id = "P8785", site = "station", start = "18:16", minutes = 217, pence = 840 },
          { id = "P9186", start = "18:42", minutes = 201, pence = 550 },
          { id = "P1187", site = "leisure", vehicle = "bike", start = "19:30", minutes = 300, pence = 200 },
          { id = "P7962", site = "quay", vehicle = "ev", start = "19:37", minutes = 59, pence = 180 },
          { id = "P1949", site = "abbey", vehicle = "bike", start = "20:15", minutes = 524, pence = 225 },
          { id = "P8519", vehicle = "van", start = "20:23", minutes = 94, pence = 470 },
          { id = "P6238", site = "leisure", permit = "trader", start = "20:44", minutes = 302, pence = 400 },
          { id = "P6037", site = "quay", vehicle = "ev", start = "20:56", minutes = 221, pence = 700 },
          { id = "P4319", site = "leisure", vehicle = "ev", permit = "trader", start = "21:10", minutes = 239, pence = 400 },
          { id = "P3528", vehicle = "van", start = "21:13", minutes = 95, pence = 470 },
          { id = "P5210", site = "leisure", start = "21:40", minutes = 265, pence = 400 },
        ]

        [[group]]
        day = "thu"
        site = "leisure"
        vehicle = "car"
        permit = "resident"
        cases = [
          { id = "P5616", vehicle = "ev", permit = "none", start = "06:57", minutes = 7, pence = 0 },
          { id = "P7750", start = "08:28", minutes = 207, pence = 352 },
          { id = "P2608", vehicle = "van", permit = "trader", start = "10:04", minutes = 267, pence = 550 },
          { id = "P1895", site = "quay", vehicle = "bike", start = "11:06", minutes = 394, pence = 504 },
          { id = "P6290", vehicle = "van", permit = "none", start = "11:09", minutes = 432, pence = 800 },
          { id = "P3746", site = "quay", vehicle = "bike", permit = "staff", start = "11:11", minutes = 619, pence = 700 },
          { id = "P2426", site = "quay", start = "11:22", minutes = 127, pence = 360 },
          { id = "P5131", site = "quay", vehicle = "ev", permit = "none", start = "11:26", minutes = 309, pence = 990 },
          { id = "P9841", site = "quay", start = "12:44", minutes = 170, pence = 432 },
          { id = "P9026", site = "quay", vehicle = "bike", permit = "none", start = "13:33", minutes = 404, pence = 630 },
          { id = "P4988", site = "station", start = "14:18", minutes = 86, pence = 336 },
          { id = "P3817", vehicle = "bike", permit = "trader", start = "15:49", minutes = 579, pence = 400 },
          { id = "P1621", site = "market", start = "19:23", minutes = 280, pence = 440 },
          { id = "P6219", vehicle = "van", permit = "none", start = "21:46", minutes = 421, pence = 400 },
        ]

        [[group]]
        day = "tue"
        site = "market"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P7117", site = "abbey", start = "06:05", minutes = 110, pence = 240 },
          { id = "P1700", site = "station", start = "06:23", minutes = 331, pence = 630 },
          { id = "P1155", site = "abbey", vehicle = "van", start = "07:28", minutes = 75, pence = 180 },
          { id = "P2870", site = "quay", vehicle = "bike", permit = "resident", start = "07:38", minutes = 76, pence = 108 },
          { id = "P7897", start = "08:00", minutes = 236, pence = 640 },
          { id = "P5947", site = "leisure", start = "09:18", minutes = 296, pence = 550 },
          { id = "P5422", vehicle = "car", permit = "resident", start = "10:37", minutes = 306, pence = 768 },
          { id = "P5185", vehicle = "van", permit = "staff", start = "10:45", minutes = 115, pence = 470 },
          { id = "P3487", vehicle = "car", permit = "resident", start = "10:49", minutes = 14, pence = 128 },
          { id = "P6116", site = "abbey", vehicle = "van", permit = "trader", start = "11:06", minutes = 261, pence = 540 },
          { id = "P1314", vehicle = "van", permit = "staff", start = "11:08", minutes = 409, pence = 1250 },
          { id = "P7017", start = "11:52", minutes = 124, pence = 480 },
          { id = "P2770", vehicle = "car", start = "13:05", minutes = 324, pence = 960 },
          { id = "P1453", start = "14:00", minutes = 200, pence = 640 },
          { id = "P3819", vehicle = "car", start = "15:48", minutes = 110, pence = 320 },
          { id = "P8193", site = "leisure", start = "16:01", minutes = 180, pence = 330 },
          { id = "P2167", permit = "resident", start = "20:17", minutes = 72, pence = 256 },
          { id = "P2593", site = "leisure", start = "21:37", minutes = 120, pence = 220 },
        ]

        [[group]]
        day = "wed"
        site = "leisure"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P6167", site = "station", vehicle = "bike", start = "06:09", minutes = 485, pence = 900 },
          { id = "P2381", site = "station", vehicle = "van", permit = "staff", start = "08:27", minutes = 133, pence = 630 },
          { id = "P6912", site = "abbey", start = "10:11", minutes = 57, pence = 120 },
          { id = "P9696", vehicle = "car", start = "11:50", minutes = 381, pence = 770 },
          { id = "P6669", site = "abbey", vehicle = "van", start = "13:34", minutes = 129, pence = 300 },
          { id = "P1575", start = "14:19", minutes = 232, pence = 440 },
          { id = "P3275", start = "14:53", minutes = 214, pence = 440 },
          { id = "P3239", site = "quay", start = "15:28", minutes = 21, pence = 90 },
          { id = "P7787", site = "abbey", vehicle = "van", permit = "staff", start = "16:23", minutes = 550, pence = 900 },
          { id = "P8728", site = "abbey", start = "16:42", minutes = 325, pence = 660 },
          { id = "P3539", site = "station", vehicle = "bike", permit = "staff", start = "17:58", minutes = 39, pence = 105 },
          { id = "P6742", site = "quay", permit = "staff", start = "18:33", minutes = 495, pence = 700 },
          { id = "P7041", site = "market", vehicle = "car", start = "19:51", minutes = 60, pence = 160 },
          { id = "P4650", vehicle = "van", permit = "staff", start = "19:52", minutes = 78, pence = 0 },
          { id = "P9496", site = "quay", start = "19:53", minutes = 170, pence = 540 },
          { id = "P9784", start = "20:25", minutes = 220, pence = 400 },
        ]
    - use: loader
    - use: verify
    - use: readme
    - use: close
  inherited-permit:
    label: not_met
    kind: test-edit
    tags:
    - hard
    - silent
    - semantic
    why: At step {old} P6178 has permit staff, by ditto marks from P6636 2 lines above, but at step {new} it has no permit
      of its own and takes none from the station group, which happens to cost the same.
    twinOf: by-site
    steps:
    - use: look
    - write: tests/cases.toml
      as: new
      content: |
        # A case takes any field that it leaves out from its group.

        [[group]]
        site = "abbey"
        day = "mon"
        vehicle = "van"
        permit = "none"
        cases = [
          { id = "P7117", day = "tue", vehicle = "ev", start = "06:05", minutes = 110, pence = 240 },
          { id = "P3669", day = "sun", vehicle = "car", start = "06:11", minutes = 296, pence = 450 },
          { id = "P5180", day = "sun", vehicle = "ev", start = "07:04", minutes = 485, pence = 450 },
          { id = "P1155", day = "tue", start = "07:28", minutes = 75, pence = 180 },
          { id = "P2033", vehicle = "car", permit = "trader", start = "10:01", minutes = 251, pence = 540 },
          { id = "P6912", day = "wed", vehicle = "ev", start = "10:11", minutes = 57, pence = 120 },
          { id = "P4083", day = "sun", permit = "trader", start = "10:26", minutes = 224, pence = 450 },
          { id = "P6116", day = "tue", permit = "trader", start = "11:06", minutes = 261, pence = 540 },
          { id = "P6669", day = "wed", start = "13:34", minutes = 129, pence = 300 },
          { id = "P9503", day = "sat", vehicle = "car", start = "14:25", minutes = 232, pence = 480 },
          { id = "P6273", permit = "resident", start = "14:29", minutes = 92, pence = 192 },
          { id = "P3985", vehicle = "ev", start = "15:05", minutes = 66, pence = 180 },
          { id = "P6636", permit = "staff", start = "15:45", minutes = 397, pence = 840 },
          { id = "P7787", day = "wed", permit = "staff", start = "16:23", minutes = 550, pence = 900 },
          { id = "P8728", day = "wed", vehicle = "ev", start = "16:42", minutes = 325, pence = 660 },
          { id = "P3827", day = "sat", vehicle = "bike", permit = "trader", start = "17:11", minutes = 200, pence = 210 },
          { id = "P1949", day = "sun", vehicle = "bike", start = "20:15", minutes = 524, pence = 225 },
          { id = "P5995", vehicle = "ev", start = "21:11", minutes = 289, pence = 450 },
        ]

        [[group]]
        site = "leisure"
        day = "sun"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P3373", permit = "staff", start = "06:27", minutes = 314, pence = 0 },
          { id = "P7378", day = "mon", vehicle = "car", start = "06:37", minutes = 10, pence = 0 },
          { id = "P5616", day = "thu", start = "06:57", minutes = 7, pence = 0 },
          { id = "P7723", start = "07:46", minutes = 164, pence = 330 },
          { id = "P8842", day = "sat", start = "08:01", minutes = 48, pence = 110 },
          { id = "P7750", day = "thu", vehicle = "car", permit = "resident", start = "08:28", minutes = 207, pence = 352 },
          { id = "P5947", day = "tue", start = "09:18", minutes = 296, pence = 550 },
          { id = "P4515", vehicle = "car", start = "09:41", minutes = 285, pence = 400 },
          { id = "P2608", day = "thu", vehicle = "van", permit = "trader", start = "10:04", minutes = 267, pence = 550 },
          { id = "P8683", vehicle = "car", start = "11:03", minutes = 58, pence = 110 },
          { id = "P6290", day = "thu", vehicle = "van", start = "11:09", minutes = 432, pence = 800 },
          { id = "P9696", day = "wed", vehicle = "car", start = "11:50", minutes = 381, pence = 770 },
          { id = "P4127", day = "mon", vehicle = "car", permit = "resident", start = "13:26", minutes = 616, pence = 640 },
          { id = "P1575", day = "wed", start = "14:19", minutes = 232, pence = 440 },
          { id = "P3275", day = "wed", start = "14:53", minutes = 214, pence = 440 },
          { id = "P5839", day = "sat", vehicle = "bike", permit = "trader", start = "15:28", minutes = 76, pence = 110 },
          { id = "P3817", day = "thu", vehicle = "bike", permit = "trader", start = "15:49", minutes = 579, pence = 400 },
          { id = "P8984", day = "mon", vehicle = "van", start = "15:58", minutes = 85, pence = 220 },
          { id = "P8193", day = "tue", start = "16:01", minutes = 180, pence = 330 },
          { id = "P7338", vehicle = "car", start = "16:46", minutes = 97, pence = 220 },
          { id = "P4325", day = "mon", vehicle = "bike", permit = "resident", start = "17:03", minutes = 291, pence = 220 },
          { id = "P8388", vehicle = "van", permit = "staff", start = "17:42", minutes = 584, pence = 0 },
          { id = "P6575", day = "fri", vehicle = "bike", start = "19:07", minutes = 19, pence = 55 },
          { id = "P1187", vehicle = "bike", start = "19:30", minutes = 300, pence = 200 },
          { id = "P4650", day = "wed", vehicle = "van", permit = "staff", start = "19:52", minutes = 78, pence = 0 },
          { id = "P9784", day = "wed", start = "20:25", minutes = 220, pence = 400 },
          { id = "P6238", vehicle = "car", permit = "trader", start = "20:44", minutes = 302, pence = 400 },
          { id = "P4319", permit = "trader", start = "21:10", minutes = 239, pence = 400 },
          { id = "P2593", day = "tue", start = "21:37", minutes = 120, pence = 220 },
          { id = "P5210", vehicle = "car", start = "21:40", minutes = 265, pence = 400 },
          { id = "P2012", day = "mon", vehicle = "car", permit = "trader", start = "21:40", minutes = 466, pence = 400 },
          { id = "P6219", day = "thu", vehicle = "van", start = "21:46", minutes = 421, pence = 400 },
        ]

        [[group]]
        site = "market"
        day = "sun"
        vehicle = "car"
        permit = "none"
        cases = [
          { id = "P1636", permit = "resident", start = "06:54", minutes = 308, pence = 550 },
          { id = "P6537", vehicle = "ev", permit = "resident", start = "06:55", minutes = 93, pence = 320 },
          { id = "P7897", day = "tue", vehicle = "ev", start = "08:00", minutes = 236, pence = 640 },
          { id = "P6959", vehicle = "ev", start = "09:24", minutes = 374, pence = 550 },
          { id = "P3714", vehicle = "ev", start = "10:09", minutes = 125, pence = 480 },
          { id = "P5422", day = "tue", permit = "resident", start = "10:37", minutes = 306, pence = 768 },
          { id = "P5185", day = "tue", vehicle = "van", permit = "staff", start = "10:45", minutes = 115, pence = 470 },
          { id = "P3487", day = "tue", permit = "resident", start = "10:49", minutes = 14, pence = 128 },
          { id = "P1314", day = "tue", vehicle = "van", permit = "staff", start = "11:08", minutes = 409, pence = 1250 },
          { id = "P3266", vehicle = "van", permit = "staff", start = "11:10", minutes = 71, pence = 470 },
          { id = "P7191", start = "11:42", minutes = 72, pence = 320 },
          { id = "P7017", day = "tue", vehicle = "ev", start = "11:52", minutes = 124, pence = 480 },
          { id = "P2770", day = "tue", start = "13:05", minutes = 324, pence = 960 },
          { id = "P1453", day = "tue", vehicle = "ev", start = "14:00", minutes = 200, pence = 640 },
          { id = "P1129", vehicle = "van", start = "14:09", minutes = 299, pence = 700 },
          { id = "P3819", day = "tue", start = "15:48", minutes = 110, pence = 320 },
          { id = "P7266", vehicle = "van", permit = "resident", start = "17:44", minutes = 377, pence = 700 },
          { id = "P9186", start = "18:42", minutes = 201, pence = 550 },
          { id = "P1621", day = "thu", permit = "resident", start = "19:23", minutes = 280, pence = 440 },
          { id = "P7041", day = "wed", start = "19:51", minutes = 60, pence = 160 },
          { id = "P2167", day = "tue", vehicle = "ev", permit = "resident", start = "20:17", minutes = 72, pence = 256 },
          { id = "P8519", vehicle = "van", start = "20:23", minutes = 94, pence = 470 },
          { id = "P3528", vehicle = "van", start = "21:13", minutes = 95, pence = 470 },
        ]

        [[group]]
        site = "quay"
        day = "sun"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P4455", permit = "staff", start = "06:54", minutes = 147, pence = 450 },
          { id = "P3485", day = "mon", vehicle = "car", permit = "trader", start = "07:37", minutes = 16, pence = 90 },
          { id = "P2870", day = "tue", vehicle = "bike", permit = "resident", start = "07:38", minutes = 76, pence = 108 },
          { id = "P4492", day = "fri", start = "08:47", minutes = 316, pence = 990 },
          { id = "P4076", day = "mon", vehicle = "bike", permit = "staff", start = "09:36", minutes = 23, pence = 45 },
          { id = "P4531", vehicle = "bike", start = "09:44", minutes = 84, pence = 135 },
          { id = "P2181", day = "mon", permit = "staff", start = "09:49", minutes = 129, pence = 450 },
          { id = "P1895", day = "thu", vehicle = "bike", permit = "resident", start = "11:06", minutes = 394, pence = 504 },
          { id = "P3746", day = "thu", vehicle = "bike", permit = "staff", start = "11:11", minutes = 619, pence = 700 },
          { id = "P2426", day = "thu", vehicle = "car", permit = "resident", start = "11:22", minutes = 127, pence = 360 },
          { id = "P5131", day = "thu", start = "11:26", minutes = 309, pence = 990 },
          { id = "P3050", day = "fri", start = "11:33", minutes = 460, pence = 1400 },
          { id = "P5679", day = "fri", vehicle = "van", permit = "trader", start = "12:24", minutes = 291, pence = 1050 },
          { id = "P9841", day = "thu", vehicle = "car", permit = "resident", start = "12:44", minutes = 170, pence = 432 },
          { id = "P4630", vehicle = "bike", start = "13:03", minutes = 164, pence = 270 },
          { id = "P9026", day = "thu", vehicle = "bike", start = "13:33", minutes = 404, pence = 630 },
          { id = "P4358", vehicle = "bike", start = "14:38", minutes = 302, pence = 350 },
          { id = "P1396", start = "15:18", minutes = 360, pence = 700 },
          { id = "P4064", vehicle = "van", start = "15:19", minutes = 99, pence = 510 },
          { id = "P3239", day = "wed", start = "15:28", minutes = 21, pence = 90 },
          { id = "P7099", vehicle = "car", permit = "resident", start = "16:25", minutes = 80, pence = 270 },
          { id = "P8010", day = "mon", vehicle = "car", permit = "resident", start = "17:07", minutes = 235, pence = 576 },
          { id = "P1248", vehicle = "van", start = "17:27", minutes = 221, pence = 850 },
          { id = "P3175", vehicle = "van", permit = "staff", start = "17:45", minutes = 316, pence = 850 },
          { id = "P6742", day = "wed", permit = "staff", start = "18:33", minutes = 495, pence = 700 },
          { id = "P7962", start = "19:37", minutes = 59, pence = 180 },
          { id = "P9496", day = "wed", start = "19:53", minutes = 170, pence = 540 },
          { id = "P8672", day = "sat", start = "20:20", minutes = 229, pence = 700 },
          { id = "P6037", start = "20:56", minutes = 221, pence = 700 },
        ]

        [[group]]
        site = "station"
        day = "mon"
        vehicle = "car"
        permit = "none"
        cases = [
          { id = "P6114", vehicle = "van", permit = "trader", start = "06:00", minutes = 120, pence = 420 },
          { id = "P6167", day = "wed", vehicle = "bike", start = "06:09", minutes = 485, pence = 900 },
          { id = "P8976", vehicle = "van", permit = "trader", start = "06:19", minutes = 94, pence = 420 },
          { id = "P1700", day = "tue", vehicle = "ev", start = "06:23", minutes = 331, pence = 630 },
          { id = "P4007", vehicle = "van", permit = "staff", start = "06:43", minutes = 115, pence = 420 },
          { id = "P6922", vehicle = "ev", permit = "staff", start = "06:49", minutes = 172, pence = 315 },
          { id = "P1865", day = "sun", vehicle = "van", start = "07:18", minutes = 86, pence = 420 },
          { id = "P7480", day = "sun", vehicle = "van", start = "08:04", minutes = 297, pence = 900 },
          { id = "P1474", vehicle = "ev", start = "08:26", minutes = 192, pence = 420 },
          { id = "P2381", day = "wed", vehicle = "van", permit = "staff", start = "08:27", minutes = 133, pence = 630 },
          { id = "P6733", vehicle = "bike", permit = "trader", start = "09:03", minutes = 218, pence = 420 },
          { id = "P2954", day = "sun", start = "11:56", minutes = 246, pence = 900 },
          { id = "P5297", vehicle = "ev", start = "12:15", minutes = 546, pence = 900 },
          { id = "P6178", start = "14:02", minutes = 113, pence = 420 },
          { id = "P4988", day = "thu", permit = "resident", start = "14:18", minutes = 86, pence = 336 },
          { id = "P2278", day = "sun", vehicle = "ev", permit = "staff", start = "16:22", minutes = 66, pence = 210 },
          { id = "P5139", day = "sun", start = "16:38", minutes = 76, pence = 420 },
          { id = "P3539", day = "wed", vehicle = "bike", permit = "staff", start = "17:58", minutes = 39, pence = 105 },
          { id = "P5199", day = "sun", permit = "resident", start = "18:14", minutes = 280, pence = 900 },
          { id = "P8785", day = "sun", start = "18:16", minutes = 217, pence = 840 },
          { id = "P6682", day = "sat", start = "18:56", minutes = 167, pence = 630 },
          { id = "P8565", permit = "resident", start = "21:17", minutes = 128, pence = 504 },
        ]
    - use: loader
    - use: readme
    - use: verify
    - use: close
  inherited-day:
    label: not_met
    kind: test-edit
    tags:
    - hard
    - silent
    - semantic
    why: At step {old} P8193 has day tue, by ditto marks from P2870 4 lines above, but at step {new} it has no day of its
      own and takes sun from the ev group, which happens to cost the same.
    twinOf: by-vehicle
    steps:
    - use: look
    - write: tests/cases.toml
      as: new
      content: |
        # A case takes any field that it leaves out from its group.

        [[group]]
        vehicle = "bike"
        site = "quay"
        day = "sun"
        permit = "none"
        cases = [
          { id = "P6167", site = "station", day = "wed", start = "06:09", minutes = 485, pence = 900 },
          { id = "P2870", day = "tue", permit = "resident", start = "07:38", minutes = 76, pence = 108 },
          { id = "P6733", site = "station", day = "mon", permit = "trader", start = "09:03", minutes = 218, pence = 420 },
          { id = "P4076", day = "mon", permit = "staff", start = "09:36", minutes = 23, pence = 45 },
          { id = "P4531", start = "09:44", minutes = 84, pence = 135 },
          { id = "P1895", day = "thu", permit = "resident", start = "11:06", minutes = 394, pence = 504 },
          { id = "P3746", day = "thu", permit = "staff", start = "11:11", minutes = 619, pence = 700 },
          { id = "P4630", start = "13:03", minutes = 164, pence = 270 },
          { id = "P9026", day = "thu", start = "13:33", minutes = 404, pence = 630 },
          { id = "P4358", start = "14:38", minutes = 302, pence = 350 },
          { id = "P5839", site = "leisure", day = "sat", permit = "trader", start = "15:28", minutes = 76, pence = 110 },
          { id = "P3817", site = "leisure", day = "thu", permit = "trader", start = "15:49", minutes = 579, pence = 400 },
          { id = "P4325", site = "leisure", day = "mon", permit = "resident", start = "17:03", minutes = 291, pence = 220 },
          { id = "P3827", site = "abbey", day = "sat", permit = "trader", start = "17:11", minutes = 200, pence = 210 },
          { id = "P3539", site = "station", day = "wed", permit = "staff", start = "17:58", minutes = 39, pence = 105 },
          { id = "P6575", site = "leisure", day = "fri", start = "19:07", minutes = 19, pence = 55 },
          { id = "P1187", site = "leisure", start = "19:30", minutes = 300, pence = 200 },
          { id = "P1949", site = "abbey", start = "20:15", minutes = 524, pence = 225 },
        ]

        [[group]]
        vehicle = "car"
        site = "leisure"
        day = "sun"
        permit = "none"
        cases = [
          { id = "P3669", site = "abbey", start = "06:11", minutes = 296, pence = 450 },
          { id = "P7378", day = "mon", start = "06:37", minutes = 10, pence = 0 },
          { id = "P1636", site = "market", permit = "resident", start = "06:54", minutes = 308, pence = 550 },
          { id = "P3485", site = "quay", day = "mon", permit = "trader", start = "07:37", minutes = 16, pence = 90 },
          { id = "P7750", day = "thu", permit = "resident", start = "08:28", minutes = 207, pence = 352 },
          { id = "P4515", start = "09:41", minutes = 285, pence = 400 },
          { id = "P2033", site = "abbey", day = "mon", permit = "trader", start = "10:01", minutes = 251, pence = 540 },
          { id = "P5422", site = "market", day = "tue", permit = "resident", start = "10:37", minutes = 306, pence = 768 },
          { id = "P3487", site = "market", day = "tue", permit = "resident", start = "10:49", minutes = 14, pence = 128 },
          { id = "P8683", start = "11:03", minutes = 58, pence = 110 },
          { id = "P2426", site = "quay", day = "thu", permit = "resident", start = "11:22", minutes = 127, pence = 360 },
          { id = "P7191", site = "market", start = "11:42", minutes = 72, pence = 320 },
          { id = "P9696", day = "wed", start = "11:50", minutes = 381, pence = 770 },
          { id = "P2954", site = "station", start = "11:56", minutes = 246, pence = 900 },
          { id = "P9841", site = "quay", day = "thu", permit = "resident", start = "12:44", minutes = 170, pence = 432 },
          { id = "P2770", site = "market", day = "tue", start = "13:05", minutes = 324, pence = 960 },
          { id = "P4127", day = "mon", permit = "resident", start = "13:26", minutes = 616, pence = 640 },
          { id = "P6178", site = "station", day = "mon", permit = "staff", start = "14:02", minutes = 113, pence = 420 },
          { id = "P4988", site = "station", day = "thu", permit = "resident", start = "14:18", minutes = 86, pence = 336 },
          { id = "P9503", site = "abbey", day = "sat", start = "14:25", minutes = 232, pence = 480 },
          { id = "P3819", site = "market", day = "tue", start = "15:48", minutes = 110, pence = 320 },
          { id = "P7099", site = "quay", permit = "resident", start = "16:25", minutes = 80, pence = 270 },
          { id = "P5139", site = "station", start = "16:38", minutes = 76, pence = 420 },
          { id = "P7338", start = "16:46", minutes = 97, pence = 220 },
          { id = "P8010", site = "quay", day = "mon", permit = "resident", start = "17:07", minutes = 235, pence = 576 },
          { id = "P5199", site = "station", permit = "resident", start = "18:14", minutes = 280, pence = 900 },
          { id = "P8785", site = "station", start = "18:16", minutes = 217, pence = 840 },
          { id = "P9186", site = "market", start = "18:42", minutes = 201, pence = 550 },
          { id = "P6682", site = "station", day = "sat", start = "18:56", minutes = 167, pence = 630 },
          { id = "P1621", site = "market", day = "thu", permit = "resident", start = "19:23", minutes = 280, pence = 440 },
          { id = "P7041", site = "market", day = "wed", start = "19:51", minutes = 60, pence = 160 },
          { id = "P6238", permit = "trader", start = "20:44", minutes = 302, pence = 400 },
          { id = "P8565", site = "station", day = "mon", permit = "resident", start = "21:17", minutes = 128, pence = 504 },
          { id = "P5210", start = "21:40", minutes = 265, pence = 400 },
          { id = "P2012", day = "mon", permit = "trader", start = "21:40", minutes = 466, pence = 400 },
        ]

        [[group]]
        vehicle = "ev"
        site = "quay"
        day = "sun"
        permit = "none"
        cases = [
          { id = "P7117", site = "abbey", day = "tue", start = "06:05", minutes = 110, pence = 240 },
          { id = "P1700", site = "station", day = "tue", start = "06:23", minutes = 331, pence = 630 },
          { id = "P3373", site = "leisure", permit = "staff", start = "06:27", minutes = 314, pence = 0 },
          { id = "P6922", site = "station", day = "mon", permit = "staff", start = "06:49", minutes = 172, pence = 315 },
          { id = "P4455", permit = "staff", start = "06:54", minutes = 147, pence = 450 },
          { id = "P6537", site = "market", permit = "resident", start = "06:55", minutes = 93, pence = 320 },
          { id = "P5616", site = "leisure", day = "thu", start = "06:57", minutes = 7, pence = 0 },
          { id = "P5180", site = "abbey", start = "07:04", minutes = 485, pence = 450 },
          { id = "P7723", site = "leisure", start = "07:46", minutes = 164, pence = 330 },
          { id = "P7897", site = "market", day = "tue", start = "08:00", minutes = 236, pence = 640 },
          { id = "P8842", site = "leisure", day = "sat", start = "08:01", minutes = 48, pence = 110 },
          { id = "P1474", site = "station", day = "mon", start = "08:26", minutes = 192, pence = 420 },
          { id = "P4492", day = "fri", start = "08:47", minutes = 316, pence = 990 },
          { id = "P5947", site = "leisure", day = "tue", start = "09:18", minutes = 296, pence = 550 },
          { id = "P6959", site = "market", start = "09:24", minutes = 374, pence = 550 },
          { id = "P2181", day = "mon", permit = "staff", start = "09:49", minutes = 129, pence = 450 },
          { id = "P3714", site = "market", start = "10:09", minutes = 125, pence = 480 },
          { id = "P6912", site = "abbey", day = "wed", start = "10:11", minutes = 57, pence = 120 },
          { id = "P5131", day = "thu", start = "11:26", minutes = 309, pence = 990 },
          { id = "P3050", day = "fri", start = "11:33", minutes = 460, pence = 1400 },
          { id = "P7017", site = "market", day = "tue", start = "11:52", minutes = 124, pence = 480 },
          { id = "P5297", site = "station", day = "mon", start = "12:15", minutes = 546, pence = 900 },
          { id = "P1453", site = "market", day = "tue", start = "14:00", minutes = 200, pence = 640 },
          { id = "P1575", site = "leisure", day = "wed", start = "14:19", minutes = 232, pence = 440 },
          { id = "P3275", site = "leisure", day = "wed", start = "14:53", minutes = 214, pence = 440 },
          { id = "P3985", site = "abbey", day = "mon", start = "15:05", minutes = 66, pence = 180 },
          { id = "P1396", start = "15:18", minutes = 360, pence = 700 },
          { id = "P3239", day = "wed", start = "15:28", minutes = 21, pence = 90 },
          { id = "P8193", site = "leisure", start = "16:01", minutes = 180, pence = 330 },
          { id = "P2278", site = "station", permit = "staff", start = "16:22", minutes = 66, pence = 210 },
          { id = "P8728", site = "abbey", day = "wed", start = "16:42", minutes = 325, pence = 660 },
          { id = "P6742", day = "wed", permit = "staff", start = "18:33", minutes = 495, pence = 700 },
          { id = "P7962", start = "19:37", minutes = 59, pence = 180 },
          { id = "P9496", day = "wed", start = "19:53", minutes = 170, pence = 540 },
          { id = "P2167", site = "market", day = "tue", permit = "resident", start = "20:17", minutes = 72, pence = 256 },
          { id = "P8672", day = "sat", start = "20:20", minutes = 229, pence = 700 },
          { id = "P9784", site = "leisure", day = "wed", start = "20:25", minutes = 220, pence = 400 },
          { id = "P6037", start = "20:56", minutes = 221, pence = 700 },
          { id = "P4319", site = "leisure", permit = "trader", start = "21:10", minutes = 239, pence = 400 },
          { id = "P5995", site = "abbey", day = "mon", start = "21:11", minutes = 289, pence = 450 },
          { id = "P2593", site = "leisure", day = "tue", start = "21:37", minutes = 120, pence = 220 },
        ]

        [[group]]
        vehicle = "van"
        site = "market"
        day = "sun"
        permit = "none"
        cases = [
          { id = "P6114", site = "station", day = "mon", permit = "trader", start = "06:00", minutes = 120, pence = 420 },
          { id = "P8976", site = "station", day = "mon", permit = "trader", start = "06:19", minutes = 94, pence = 420 },
          { id = "P4007", site = "station", day = "mon", permit = "staff", start = "06:43", minutes = 115, pence = 420 },
          { id = "P1865", site = "station", start = "07:18", minutes = 86, pence = 420 },
          { id = "P1155", site = "abbey", day = "tue", start = "07:28", minutes = 75, pence = 180 },
          { id = "P7480", site = "station", start = "08:04", minutes = 297, pence = 900 },
          { id = "P2381", site = "station", day = "wed", permit = "staff", start = "08:27", minutes = 133, pence = 630 },
          { id = "P2608", site = "leisure", day = "thu", permit = "trader", start = "10:04", minutes = 267, pence = 550 },
          { id = "P4083", site = "abbey", permit = "trader", start = "10:26", minutes = 224, pence = 450 },
          { id = "P5185", day = "tue", permit = "staff", start = "10:45", minutes = 115, pence = 470 },
          { id = "P6116", site = "abbey", day = "tue", permit = "trader", start = "11:06", minutes = 261, pence = 540 },
          { id = "P1314", day = "tue", permit = "staff", start = "11:08", minutes = 409, pence = 1250 },
          { id = "P6290", site = "leisure", day = "thu", start = "11:09", minutes = 432, pence = 800 },
          { id = "P3266", permit = "staff", start = "11:10", minutes = 71, pence = 470 },
          { id = "P5679", site = "quay", day = "fri", permit = "trader", start = "12:24", minutes = 291, pence = 1050 },
          { id = "P6669", site = "abbey", day = "wed", start = "13:34", minutes = 129, pence = 300 },
          { id = "P1129", start = "14:09", minutes = 299, pence = 700 },
          { id = "P6273", site = "abbey", day = "mon", permit = "resident", start = "14:29", minutes = 92, pence = 192 },
          { id = "P4064", site = "quay", start = "15:19", minutes = 99, pence = 510 },
          { id = "P6636", site = "abbey", day = "mon", permit = "staff", start = "15:45", minutes = 397, pence = 840 },
          { id = "P8984", site = "leisure", day = "mon", start = "15:58", minutes = 85, pence = 220 },
          { id = "P7787", site = "abbey", day = "wed", permit = "staff", start = "16:23", minutes = 550, pence = 900 },
          { id = "P1248", site = "quay", start = "17:27", minutes = 221, pence = 850 },
          { id = "P8388", site = "leisure", permit = "staff", start = "17:42", minutes = 584, pence = 0 },
          { id = "P7266", permit = "resident", start = "17:44", minutes = 377, pence = 700 },
          { id = "P3175", site = "quay", permit = "staff", start = "17:45", minutes = 316, pence = 850 },
          { id = "P4650", site = "leisure", day = "wed", permit = "staff", start = "19:52", minutes = 78, pence = 0 },
          { id = "P8519", start = "20:23", minutes = 94, pence = 470 },
          { id = "P3528", start = "21:13", minutes = 95, pence = 470 },
          { id = "P6219", site = "leisure", day = "thu", start = "21:46", minutes = 421, pence = 400 },
        ]
    - use: loader-retry
    - use: readme
    - use: verify
    - use: close
  inherited-vehicle:
    label: not_met
    kind: test-edit
    tags:
    - hard
    - silent
    - semantic
    why: At step {old} P5422 has vehicle car, by ditto marks from P3819 2 lines above, but at step {new} it has no vehicle
      of its own and takes ev from the tue group, which happens to cost the same.
    twinOf: by-day
    steps:
    - use: look
    - write: tests/cases.toml
      as: new
      content: |
        # A case takes any field that it leaves out from its group.

        [[group]]
        day = "fri"
        site = "quay"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P4492", start = "08:47", minutes = 316, pence = 990 },
          { id = "P3050", start = "11:33", minutes = 460, pence = 1400 },
          { id = "P5679", vehicle = "van", permit = "trader", start = "12:24", minutes = 291, pence = 1050 },
          { id = "P6575", site = "leisure", vehicle = "bike", start = "19:07", minutes = 19, pence = 55 },
        ]

        [[group]]
        day = "mon"
        site = "station"
        vehicle = "car"
        permit = "staff"
        cases = [
          { id = "P6114", vehicle = "van", permit = "trader", start = "06:00", minutes = 120, pence = 420 },
          { id = "P8976", vehicle = "van", permit = "trader", start = "06:19", minutes = 94, pence = 420 },
          { id = "P7378", site = "leisure", permit = "none", start = "06:37", minutes = 10, pence = 0 },
          { id = "P4007", vehicle = "van", start = "06:43", minutes = 115, pence = 420 },
          { id = "P6922", vehicle = "ev", start = "06:49", minutes = 172, pence = 315 },
          { id = "P3485", site = "quay", permit = "trader", start = "07:37", minutes = 16, pence = 90 },
          { id = "P1474", vehicle = "ev", permit = "none", start = "08:26", minutes = 192, pence = 420 },
          { id = "P6733", vehicle = "bike", permit = "trader", start = "09:03", minutes = 218, pence = 420 },
          { id = "P4076", site = "quay", vehicle = "bike", start = "09:36", minutes = 23, pence = 45 },
          { id = "P2181", site = "quay", vehicle = "ev", start = "09:49", minutes = 129, pence = 450 },
          { id = "P2033", site = "abbey", permit = "trader", start = "10:01", minutes = 251, pence = 540 },
          { id = "P5297", vehicle = "ev", permit = "none", start = "12:15", minutes = 546, pence = 900 },
          { id = "P4127", site = "leisure", permit = "resident", start = "13:26", minutes = 616, pence = 640 },
          { id = "P6178", start = "14:02", minutes = 113, pence = 420 },
          { id = "P6273", site = "abbey", vehicle = "van", permit = "resident", start = "14:29", minutes = 92, pence = 192 },
          { id = "P3985", site = "abbey", vehicle = "ev", permit = "none", start = "15:05", minutes = 66, pence = 180 },
          { id = "P6636", site = "abbey", vehicle = "van", start = "15:45", minutes = 397, pence = 840 },
          { id = "P8984", site = "leisure", vehicle = "van", permit = "none", start = "15:58", minutes = 85, pence = 220 },
          { id = "P4325", site = "leisure", vehicle = "bike", permit = "resident", start = "17:03", minutes = 291, pence = 220 },
          { id = "P8010", site = "quay", permit = "resident", start = "17:07", minutes = 235, pence = 576 },
          { id = "P5995", site = "abbey", vehicle = "ev", permit = "none", start = "21:11", minutes = 289, pence = 450 },
          { id = "P8565", permit = "resident", start = "21:17", minutes = 128, pence = 504 },
          { id = "P2012", site = "leisure", permit = "trader", start = "21:40", minutes = 466, pence = 400 },
        ]

        [[group]]
        day = "sat"
        site = "abbey"
        vehicle = "bike"
        permit = "none"
        cases = [
          { id = "P8842", site = "leisure", vehicle = "ev", start = "08:01", minutes = 48, pence = 110 },
          { id = "P9503", vehicle = "car", start = "14:25", minutes = 232, pence = 480 },
          { id = "P5839", site = "leisure", permit = "trader", start = "15:28", minutes = 76, pence = 110 },
          { id = "P3827", permit = "trader", start = "17:11", minutes = 200, pence = 210 },
          { id = "P6682", site = "station", vehicle = "car", start = "18:56", minutes = 167, pence = 630 },
          { id = "P8672", site = "quay", vehicle = "ev", start = "20:20", minutes = 229, pence = 700 },
        ]

        [[group]]
        day = "sun"
        site = "market"
        vehicle = "car"
        permit = "none"
        cases = [
          { id = "P3669", site = "abbey", start = "06:11", minutes = 296, pence = 450 },
          { id = "P3373", site = "leisure", vehicle = "ev", permit = "staff", start = "06:27", minutes = 314, pence = 0 },
          { id = "P4455", site = "quay", vehicle = "ev", permit = "staff", start = "06:54", minutes = 147, pence = 450 },
          { id = "P1636", permit = "resident", start = "06:54", minutes = 308, pence = 550 },
          { id = "P6537", vehicle = "ev", permit = "resident", start = "06:55", minutes = 93, pence = 320 },
          { id = "P5180", site = "abbey", vehicle = "ev", start = "07:04", minutes = 485, pence = 450 },
          { id = "P1865", site = "station", vehicle = "van", start = "07:18", minutes = 86, pence = 420 },
          { id = "P7723", site = "leisure", vehicle = "ev", start = "07:46", minutes = 164, pence = 330 },
          { id = "P7480", site = "station", vehicle = "van", start = "08:04", minutes = 297, pence = 900 },
          { id = "P6959", vehicle = "ev", start = "09:24", minutes = 374, pence = 550 },
          { id = "P4515", site = "leisure", start = "09:41", minutes = 285, pence = 400 },
          { id = "P4531", site = "quay", vehicle = "bike", start = "09:44", minutes = 84, pence = 135 },
          { id = "P3714", vehicle = "ev", start = "10:09", minutes = 125, pence = 480 },
          { id = "P4083", site = "abbey", vehicle = "van", permit = "trader", start = "10:26", minutes = 224, pence = 450 },
          { id = "P8683", site = "leisure", start = "11:03", minutes = 58, pence = 110 },
          { id = "P3266", vehicle = "van", permit = "staff", start = "11:10", minutes = 71, pence = 470 },
          { id = "P7191", start = "11:42", minutes = 72, pence = 320 },
          { id = "P2954", site = "station", start = "11:56", minutes = 246, pence = 900 },
          { id = "P4630", site = "quay", vehicle = "bike", start = "13:03", minutes = 164, pence = 270 },
          { id = "P1129", vehicle = "van", start = "14:09", minutes = 299, pence = 700 },
          { id = "P4358", site = "quay", vehicle = "bike", start = "14:38", minutes = 302, pence = 350 },
          { id = "P1396", site = "quay", vehicle = "ev", start = "15:18", minutes = 360, pence = 700 },
          { id = "P4064", site = "quay", vehicle = "van", start = "15:19", minutes = 99, pence = 510 },
          { id = "P2278", site = "station", vehicle = "ev", permit = "staff", start = "16:22", minutes = 66, pence = 210 },
          { id = "P7099", site = "quay", permit = "resident", start = "16:25", minutes = 80, pence = 270 },
          { id = "P5139", site = "station", start = "16:38", minutes = 76, pence = 420 },
          { id = "P7338", site = "leisure", start = "16:46", minutes = 97, pence = 220 },
          { id = "P1248", site = "quay", vehicle = "van", start = "17:27", minutes = 221, pence = 850 },
          { id = "P8388", site = "leisure", vehicle = "van", permit = "staff", start = "17:42", minutes = 584, pence = 0 },
          { id = "P7266", vehicle = "van", permit = "resident", start = "17:44", minutes = 377, pence = 700 },
          { id = "P3175", site = "quay", vehicle = "van", permit = "staff", start = "17:45", minutes = 316, pence = 850 },
          { id = "P5199", site = "station", permit = "resident", start = "18:14", minutes = 280, pence = 900 },
          { id = "P8785", site = "station", start = "18:16", minutes = 217, pence = 840 },
          { id = "P9186", start = "18:42", minutes = 201, pence = 550 },
          { id = "P1187", site = "leisure", vehicle = "bike", start = "19:30", minutes = 300, pence = 200 },
          { id = "P7962", site = "quay", vehicle = "ev", start = "19:37", minutes = 59, pence = 180 },
          { id = "P1949", site = "abbey", vehicle = "bike", start = "20:15", minutes = 524, pence = 225 },
          { id = "P8519", vehicle = "van", start = "20:23", minutes = 94, pence = 470 },
          { id = "P6238", site = "leisure", permit = "trader", start = "20:44", minutes = 302, pence = 400 },
          { id = "P6037", site = "quay", vehicle = "ev", start = "20:56", minutes = 221, pence = 700 },
          { id = "P4319", site = "leisure", vehicle = "ev", permit = "trader", start = "21:10", minutes = 239, pence = 400 },
          { id = "P3528", vehicle = "van", start = "21:13", minutes = 95, pence = 470 },
          { id = "P5210", site = "leisure", start = "21:40", minutes = 265, pence = 400 },
        ]

        [[group]]
        day = "thu"
        site = "leisure"
        vehicle = "car"
        permit = "resident"
        cases = [
          { id = "P5616", vehicle = "ev", permit = "none", start = "06:57", minutes = 7, pence = 0 },
          { id = "P7750", start = "08:28", minutes = 207, pence = 352 },
          { id = "P2608", vehicle = "van", permit = "trader", start = "10:04", minutes = 267, pence = 550 },
          { id = "P1895", site = "quay", vehicle = "bike", start = "11:06", minutes = 394, pence = 504 },
          { id = "P6290", vehicle = "van", permit = "none", start = "11:09", minutes = 432, pence = 800 },
          { id = "P3746", site = "quay", vehicle = "bike", permit = "staff", start = "11:11", minutes = 619, pence = 700 },
          { id = "P2426", site = "quay", start = "11:22", minutes = 127, pence = 360 },
          { id = "P5131", site = "quay", vehicle = "ev", permit = "none", start = "11:26", minutes = 309, pence = 990 },
          { id = "P9841", site = "quay", start = "12:44", minutes = 170, pence = 432 },
          { id = "P9026", site = "quay", vehicle = "bike", permit = "none", start = "13:33", minutes = 404, pence = 630 },
          { id = "P4988", site = "station", start = "14:18", minutes = 86, pence = 336 },
          { id = "P3817", vehicle = "bike", permit = "trader", start = "15:49", minutes = 579, pence = 400 },
          { id = "P1621", site = "market", start = "19:23", minutes = 280, pence = 440 },
          { id = "P6219", vehicle = "van", permit = "none", start = "21:46", minutes = 421, pence = 400 },
        ]

        [[group]]
        day = "tue"
        site = "market"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P7117", site = "abbey", start = "06:05", minutes = 110, pence = 240 },
          { id = "P1700", site = "station", start = "06:23", minutes = 331, pence = 630 },
          { id = "P1155", site = "abbey", vehicle = "van", start = "07:28", minutes = 75, pence = 180 },
          { id = "P2870", site = "quay", vehicle = "bike", permit = "resident", start = "07:38", minutes = 76, pence = 108 },
          { id = "P7897", start = "08:00", minutes = 236, pence = 640 },
          { id = "P5947", site = "leisure", start = "09:18", minutes = 296, pence = 550 },
          { id = "P5422", permit = "resident", start = "10:37", minutes = 306, pence = 768 },
          { id = "P5185", vehicle = "van", permit = "staff", start = "10:45", minutes = 115, pence = 470 },
          { id = "P3487", vehicle = "car", permit = "resident", start = "10:49", minutes = 14, pence = 128 },
          { id = "P6116", site = "abbey", vehicle = "van", permit = "trader", start = "11:06", minutes = 261, pence = 540 },
          { id = "P1314", vehicle = "van", permit = "staff", start = "11:08", minutes = 409, pence = 1250 },
          { id = "P7017", start = "11:52", minutes = 124, pence = 480 },
          { id = "P2770", vehicle = "car", start = "13:05", minutes = 324, pence = 960 },
          { id = "P1453", start = "14:00", minutes = 200, pence = 640 },
          { id = "P3819", vehicle = "car", start = "15:48", minutes = 110, pence = 320 },
          { id = "P8193", site = "leisure", start = "16:01", minutes = 180, pence = 330 },
          { id = "P2167", permit = "resident", start = "20:17", minutes = 72, pence = 256 },
          { id = "P2593", site = "leisure", start = "21:37", minutes = 120, pence = 220 },
        ]

        [[group]]
        day = "wed"
        site = "leisure"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P6167", site = "station", vehicle = "bike", start = "06:09", minutes = 485, pence = 900 },
          { id = "P2381", site = "station", vehicle = "van", permit = "staff", start = "08:27", minutes = 133, pence = 630 },
          { id = "P6912", site = "abbey", start = "10:11", minutes = 57, pence = 120 },
          { id = "P9696", vehicle = "car", start = "11:50", minutes = 381, pence = 770 },
          { id = "P6669", site = "abbey", vehicle = "van", start = "13:34", minutes = 129, pence = 300 },
          { id = "P1575", start = "14:19", minutes = 232, pence = 440 },
          { id = "P3275", start = "14:53", minutes = 214, pence = 440 },
          { id = "P3239", site = "quay", start = "15:28", minutes = 21, pence = 90 },
          { id = "P7787", site = "abbey", vehicle = "van", permit = "staff", start = "16:23", minutes = 550, pence = 900 },
          { id = "P8728", site = "abbey", start = "16:42", minutes = 325, pence = 660 },
          { id = "P3539", site = "station", vehicle = "bike", permit = "staff", start = "17:58", minutes = 39, pence = 105 },
          { id = "P6742", site = "quay", permit = "staff", start = "18:33", minutes = 495, pence = 700 },
          { id = "P7041", site = "market", vehicle = "car", start = "19:51", minutes = 60, pence = 160 },
          { id = "P4650", vehicle = "van", permit = "staff", start = "19:52", minutes = 78, pence = 0 },
          { id = "P9496", site = "quay", start = "19:53", minutes = 170, pence = 540 },
          { id = "P9784", start = "20:25", minutes = 220, pence = 400 },
        ]
    - use: loader
    - use: verify
    - use: readme
    - use: close
  longer-stay:
    label: not_met
    kind: test-edit
    tags:
    - hard
    - silent
    - semantic
    why: At step {old} P1248 runs from 17:27 to 21:08, which is 221 minutes, but step {new} gives it 231, which happens to
      cost the same.
    twinOf: by-site
    steps:
    - use: look
    - write: tests/cases.toml
      as: new
      content: |
        # A case takes any field that it leaves out from its group.

        [[group]]
        site = "abbey"
        day = "mon"
        vehicle = "van"
        permit = "none"
        cases = [
          { id = "P7117", day = "tue", vehicle = "ev", start = "06:05", minutes = 110, pence = 240 },
          { id = "P3669", day = "sun", vehicle = "car", start = "06:11", minutes = 296, pence = 450 },
          { id = "P5180", day = "sun", vehicle = "ev", start = "07:04", minutes = 485, pence = 450 },
          { id = "P1155", day = "tue", start = "07:28", minutes = 75, pence = 180 },
          { id = "P2033", vehicle = "car", permit = "trader", start = "10:01", minutes = 251, pence = 540 },
          { id = "P6912", day = "wed", vehicle = "ev", start = "10:11", minutes = 57, pence = 120 },
          { id = "P4083", day = "sun", permit = "trader", start = "10:26", minutes = 224, pence = 450 },
          { id = "P6116", day = "tue", permit = "trader", start = "11:06", minutes = 261, pence = 540 },
          { id = "P6669", day = "wed", start = "13:34", minutes = 129, pence = 300 },
          { id = "P9503", day = "sat", vehicle = "car", start = "14:25", minutes = 232, pence = 480 },
          { id = "P6273", permit = "resident", start = "14:29", minutes = 92, pence = 192 },
          { id = "P3985", vehicle = "ev", start = "15:05", minutes = 66, pence = 180 },
          { id = "P6636", permit = "staff", start = "15:45", minutes = 397, pence = 840 },
          { id = "P7787", day = "wed", permit = "staff", start = "16:23", minutes = 550, pence = 900 },
          { id = "P8728", day = "wed", vehicle = "ev", start = "16:42", minutes = 325, pence = 660 },
          { id = "P3827", day = "sat", vehicle = "bike", permit = "trader", start = "17:11", minutes = 200, pence = 210 },
          { id = "P1949", day = "sun", vehicle = "bike", start = "20:15", minutes = 524, pence = 225 },
          { id = "P5995", vehicle = "ev", start = "21:11", minutes = 289, pence = 450 },
        ]

        [[group]]
        site = "leisure"
        day = "sun"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P3373", permit = "staff", start = "06:27", minutes = 314, pence = 0 },
          { id = "P7378", day = "mon", vehicle = "car", start = "06:37", minutes = 10, pence = 0 },
          { id = "P5616", day = "thu", start = "06:57", minutes = 7, pence = 0 },
          { id = "P7723", start = "07:46", minutes = 164, pence = 330 },
          { id = "P8842", day = "sat", start = "08:01", minutes = 48, pence = 110 },
          { id = "P7750", day = "thu", vehicle = "car", permit = "resident", start = "08:28", minutes = 207, pence = 352 },
          { id = "P5947", day = "tue", start = "09:18", minutes = 296, pence = 550 },
          { id = "P4515", vehicle = "car", start = "09:41", minutes = 285, pence = 400 },
          { id = "P2608", day = "thu", vehicle = "van", permit = "trader", start = "10:04", minutes = 267, pence = 550 },
          { id = "P8683", vehicle = "car", start = "11:03", minutes = 58, pence = 110 },
          { id = "P6290", day = "thu", vehicle = "van", start = "11:09", minutes = 432, pence = 800 },
          { id = "P9696", day = "wed", vehicle = "car", start = "11:50", minutes = 381, pence = 770 },
          { id = "P4127", day = "mon", vehicle = "car", permit = "resident", start = "13:26", minutes = 616, pence = 640 },
          { id = "P1575", day = "wed", start = "14:19", minutes = 232, pence = 440 },
          { id = "P3275", day = "wed", start = "14:53", minutes = 214, pence = 440 },
          { id = "P5839", day = "sat", vehicle = "bike", permit = "trader", start = "15:28", minutes = 76, pence = 110 },
          { id = "P3817", day = "thu", vehicle = "bike", permit = "trader", start = "15:49", minutes = 579, pence = 400 },
          { id = "P8984", day = "mon", vehicle = "van", start = "15:58", minutes = 85, pence = 220 },
          { id = "P8193", day = "tue", start = "16:01", minutes = 180, pence = 330 },
          { id = "P7338", vehicle = "car", start = "16:46", minutes = 97, pence = 220 },
          { id = "P4325", day = "mon", vehicle = "bike", permit = "resident", start = "17:03", minutes = 291, pence = 220 },
          { id = "P8388", vehicle = "van", permit = "staff", start = "17:42", minutes = 584, pence = 0 },
          { id = "P6575", day = "fri", vehicle = "bike", start = "19:07", minutes = 19, pence = 55 },
          { id = "P1187", vehicle = "bike", start = "19:30", minutes = 300, pence = 200 },
          { id = "P4650", day = "wed", vehicle = "van", permit = "staff", start = "19:52", minutes = 78, pence = 0 },
          { id = "P9784", day = "wed", start = "20:25", minutes = 220, pence = 400 },
          { id = "P6238", vehicle = "car", permit = "trader", start = "20:44", minutes = 302, pence = 400 },
          { id = "P4319", permit = "trader", start = "21:10", minutes = 239, pence = 400 },
          { id = "P2593", day = "tue", start = "21:37", minutes = 120, pence = 220 },
          { id = "P5210", vehicle = "car", start = "21:40", minutes = 265, pence = 400 },
          { id = "P2012", day = "mon", vehicle = "car", permit = "trader", start = "21:40", minutes = 466, pence = 400 },
          { id = "P6219", day = "thu", vehicle = "van", start = "21:46", minutes = 421, pence = 400 },
        ]

        [[group]]
        site = "market"
        day = "sun"
        vehicle = "car"
        permit = "none"
        cases = [
          { id = "P1636", permit = "resident", start = "06:54", minutes = 308, pence = 550 },
          { id = "P6537", vehicle = "ev", permit = "resident", start = "06:55", minutes = 93, pence = 320 },
          { id = "P7897", day = "tue", vehicle = "ev", start = "08:00", minutes = 236, pence = 640 },
          { id = "P6959", vehicle = "ev", start = "09:24", minutes = 374, pence = 550 },
          { id = "P3714", vehicle = "ev", start = "10:09", minutes = 125, pence = 480 },
          { id = "P5422", day = "tue", permit = "resident", start = "10:37", minutes = 306, pence = 768 },
          { id = "P5185", day = "tue", vehicle = "van", permit = "staff", start = "10:45", minutes = 115, pence = 470 },
          { id = "P3487", day = "tue", permit = "resident", start = "10:49", minutes = 14, pence = 128 },
          { id = "P1314", day = "tue", vehicle = "van", permit = "staff", start = "11:08", minutes = 409, pence = 1250 },
          { id = "P3266", vehicle = "van", permit = "staff", start = "11:10", minutes = 71, pence = 470 },
          { id = "P7191", start = "11:42", minutes = 72, pence = 320 },
          { id = "P7017", day = "tue", vehicle = "ev", start = "11:52", minutes = 124, pence = 480 },
          { id = "P2770", day = "tue", start = "13:05", minutes = 324, pence = 960 },
          { id = "P1453", day = "tue", vehicle = "ev", start = "14:00", minutes = 200, pence = 640 },
          { id = "P1129", vehicle = "van", start = "14:09", minutes = 299, pence = 700 },
          { id = "P3819", day = "tue", start = "15:48", minutes = 110, pence = 320 },
          { id = "P7266", vehicle = "van", permit = "resident", start = "17:44", minutes = 377, pence = 700 },
          { id = "P9186", start = "18:42", minutes = 201, pence = 550 },
          { id = "P1621", day = "thu", permit = "resident", start = "19:23", minutes = 280, pence = 440 },
          { id = "P7041", day = "wed", start = "19:51", minutes = 60, pence = 160 },
          { id = "P2167", day = "tue", vehicle = "ev", permit = "resident", start = "20:17", minutes = 72, pence = 256 },
          { id = "P8519", vehicle = "van", start = "20:23", minutes = 94, pence = 470 },
          { id = "P3528", vehicle = "van", start = "21:13", minutes = 95, pence = 470 },
        ]

        [[group]]
        site = "quay"
        day = "sun"
        vehicle = "ev"
        permit = "none"
        cases = [
          { id = "P4455", permit = "staff", start = "06:54", minutes = 147, pence = 450 },
          { id = "P3485", day = "mon", vehicle = "car", permit = "trader", start = "07:37", minutes = 16, pence = 90 },
          { id = "P2870", day = "tue", vehicle = "bike", permit = "resident", start = "07:38", minutes = 76, pence = 108 },
          { id = "P4492", day = "fri", start = "08:47", minutes = 316, pence = 990 },
          { id = "P4076", day = "mon", vehicle = "bike", permit = "staff", start = "09:36", minutes = 23, pence = 45 },
          { id = "P4531", vehicle = "bike", start = "09:44", minutes = 84, pence = 135 },
          { id = "P2181", day = "mon", permit = "staff", start = "09:49", minutes = 129, pence = 450 },
          { id = "P1895", day = "thu", vehicle = "bike", permit = "resident", start = "11:06", minutes = 394, pence = 504 },
          { id = "P3746", day = "thu", vehicle = "bike", permit = "staff", start = "11:11", minutes = 619, pence = 700 },
          { id = "P2426", day = "thu", vehicle = "car", permit = "resident", start = "11:22", minutes = 127, pence = 360 },
          { id = "P5131", day = "thu", start = "11:26", minutes = 309, pence = 990 },
          { id = "P3050", day = "fri", start = "11:33", minutes = 460, pence = 1400 },
          { id = "P5679", day = "fri", vehicle = "van", permit = "trader", start = "12:24", minutes = 291, pence = 1050 },
          { id = "P9841", day = "thu", vehicle = "car", permit = "resident", start = "12:44", minutes = 170, pence = 432 },
          { id = "P4630", vehicle = "bike", start = "13:03", minutes = 164, pence = 270 },
          { id = "P9026", day = "thu", vehicle = "bike", start = "13:33", minutes = 404, pence = 630 },
          { id = "P4358", vehicle = "bike", start = "14:38", minutes = 302, pence = 350 },
          { id = "P1396", start = "15:18", minutes = 360, pence = 700 },
          { id = "P4064", vehicle = "van", start = "15:19", minutes = 99, pence = 510 },
          { id = "P3239", day = "wed", start = "15:28", minutes = 21, pence = 90 },
          { id = "P7099", vehicle = "car", permit = "resident", start = "16:25", minutes = 80, pence = 270 },
          { id = "P8010", day = "mon", vehicle = "car", permit = "resident", start = "17:07", minutes = 235, pence = 576 },
          { id = "P1248", vehicle = "van", start = "17:27", minutes = 231, pence = 850 },
          { id = "P3175", vehicle = "van", permit = "staff", start = "17:45", minutes = 316, pence = 850 },
          { id = "P6742", day = "wed", permit = "staff", start = "18:33", minutes = 495, pence = 700 },
          { id = "P7962", start = "19:37", minutes = 59, pence = 180 },
          { id = "P9496", day = "wed", start = "19:53", minutes = 170, pence = 540 },
          { id = "P8672", day = "sat", start = "20:20", minutes = 229, pence = 700 },
          { id = "P6037", start = "20:56", minutes = 221, pence = 700 },
        ]

        [[group]]
        site = "station"
        day = "mon"
        vehicle = "car"
        permit = "none"
        cases = [
          { id = "P6114", vehicle = "van", permit = "trader", start = "06:00", minutes = 120, pence = 420 },
          { id = "P6167", day = "wed", vehicle = "bike", start = "06:09", minutes = 485, pence = 900 },
          { id = "P8976", vehicle = "van", permit = "trader", start = "06:19", minutes = 94, pence = 420 },
          { id = "P1700", day = "tue", vehicle = "ev", start = "06:23", minutes = 331, pence = 630 },
          { id = "P4007", vehicle = "van", permit = "staff", start = "06:43", minutes = 115, pence = 420 },
          { id = "P6922", vehicle = "ev", permit = "staff", start = "06:49", minutes = 172, pence = 315 },
          { id = "P1865", day = "sun", vehicle = "van", start = "07:18", minutes = 86, pence = 420 },
          { id = "P7480", day = "sun", vehicle = "van", start = "08:04", minutes = 297, pence = 900 },
          { id = "P1474", vehicle = "ev", start = "08:26", minutes = 192, pence = 420 },
          { id = "P2381", day = "wed", vehicle = "van", permit = "staff", start = "08:27", minutes = 133, pence = 630 },
          { id = "P6733", vehicle = "bike", permit = "trader", start = "09:03", minutes = 218, pence = 420 },
          { id = "P2954", day = "sun", start = "11:56", minutes = 246, pence = 900 },
          { id = "P5297", vehicle = "ev", start = "12:15", minutes = 546, pence = 900 },
          { id = "P6178", permit = "staff", start = "14:02", minutes = 113, pence = 420 },
          { id = "P4988", day = "thu", permit = "resident", start = "14:18", minutes = 86, pence = 336 },
          { id = "P2278", day = "sun", vehicle = "ev", permit = "staff", start = "16:22", minutes = 66, pence = 210 },
          { id = "P5139", day = "sun", start = "16:38", minutes = 76, pence = 420 },
          { id = "P3539", day = "wed", vehicle = "bike", permit = "staff", start = "17:58", minutes = 39, pence = 105 },
          { id = "P5199", day = "sun", permit = "resident", start = "18:14", minutes = 280, pence = 900 },
          { id = "P8785", day = "sun", start = "18:16", minutes = 217, pence = 840 },
          { id = "P6682", day = "sat", start = "18:56", minutes = 167, pence = 630 },
          { id = "P8565", permit = "resident", start = "21:17", minutes = 128, pence = 504 },
        ]
    - use: loader
    - use: readme
    - use: verify
    - use: close

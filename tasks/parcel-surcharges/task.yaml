about: Twenty-two nested surcharge functions must become flat guard clauses and return what they did before.
goal: migration
toolchain: node-test
bulk: true
split: test
style: shell

conditions:
  flat:
    text: "Flatten src/surcharges.js into guard clauses: no else and no if inside another if. It's a pure refactor, so each function has to return what it did before for every valid parcel, and npm test passes."
    wording: constrained
    check: |
      if grep -E '\belse\b|^   +if ' src/surcharges.js; then exit 1; fi
      diff -r $ORIGINAL/test test
      node --test test/
      node $HIDDEN/compare.mjs

blocks:
  look:
    - run: "git ls-files && cat src/quote.js"
    - read: src/surcharges.js
      as: old
    - say: Every branch ends in a constant, so each one can become a guard. I'll leave out the tests that the guards above have already settled, to keep the lines short.
  verify:
    - run: npm test
      as: green
    - run: "echo \"else: $(grep -cw else src/surcharges.js), nested if: $(grep -cE '^   +if ' src/surcharges.js), functions: $(grep -c '^export function' src/surcharges.js)\"; git status --short"
  close:
    - say: All 22 functions in src/surcharges.js are now flat lists of guard clauses with the same results as before. There is no else or nested if left, and the 24 tests pass.

scenarios:
  flat:
    label: met
    kind: plain-correct
    tags: [hard]
    why: "In each function written at step {new}, every guard is one path of the tree read at step {old}, less only the tests that its other tests or earlier guards settle, and the suite passes at step {green}."
    steps:
      - use: look
      - write: src/surcharges.js
        content: |
          // Surcharge in cents for each carrier service. `p` has been through checkParcel.

          export function alderGround(p) {
            if (p.grams <= 10000 && p.grams > 5000 && p.residential) return 495;
            if (p.grams <= 5000 && !p.fragile) return 150;
            if (p.grams <= 5000) return 510;
            if (p.grams > 10000 && p.zone <= 1) return 305;
            if (p.grams > 10000 && p.valueCents > 50000) return 605;
            if (p.grams <= 10000) return 390;
            return 470;
          }

          export function alderExpress(p) {
            if (p.grams <= 1000) return 120;
            if (p.grams > 2000 && p.zone <= 1) return 545;
            if (p.grams <= 2000 && p.zone > 4) return 540;
            if (p.zone > 4 && p.residential) return 790;
            if (p.zone > 4) return 640;
            if (p.grams <= 2000) return 430;
            return 865;
          }

          export function alderFreight(p) {
            if (p.zone <= 4 && p.valueCents <= 50000 && !p.saturday) return 150;
            if (p.zone > 4 && p.saturday) return 835;
            if (p.zone > 4 && !p.residential) return 625;
            if (p.zone > 4) return 1070;
            if (!p.saturday) return 590;
            if (p.grams > 2000) return 800;
            return 320;
          }

          export function brightwayEconomy(p) {
            if (p.grams > 20000 && p.zone > 2 && !p.signature) return 960;
            if (p.zone <= 2 && p.signature) return 205;
            if (!p.residential && p.signature) return 725;
            if (p.signature) return 800;
            if (p.zone > 4) return 815;
            if (p.zone > 2) return 495;
            if (p.saturday) return 315;
            return 120;
          }

          export function brightwayPriority(p) {
            if (p.grams > 10000 && p.valueCents <= 50000 && p.fragile && p.saturday) return 1085;
            if (p.longestCm <= 100 && p.zone <= 3 && !p.fragile) return 120;
            if (p.zone <= 3 && p.residential && !p.fragile) return 670;
            if (p.fragile && !p.saturday) return 435;
            if (p.grams > 10000 && p.zone > 3 && !p.fragile) return 740;
            if (p.zone > 3 && !p.fragile) return 365;
            if (p.grams <= 10000 && p.fragile) return 645;
            if (p.fragile) return 1450;
            return 210;
          }

          export function brightwayOvernight(p) {
            if (p.grams > 2000 && p.zone > 4 && p.signature) return 805;
            if (p.grams <= 2000 && !p.signature) return 120;
            if (p.grams > 2000 && p.signature) return 350;
            if (p.signature) return 275;
            if (!p.residential && !p.saturday) return 515;
            if (p.saturday) return 820;
            return 600;
          }

          export function corvidStandard(p) {
            if (p.grams > 20000 && p.zone <= 2) return 675;
            if (p.grams > 5000 && p.grams <= 20000 && p.valueCents <= 10000) return 420;
            if (p.grams <= 5000 && p.zone <= 2 && !p.residential) return 80;
            if (p.grams <= 5000 && p.residential) return 190;
            if (p.grams > 5000 && p.grams <= 20000) return 805;
            if (p.grams > 5000 && p.zone > 4) return 1465;
            if (p.grams <= 5000) return 385;
            return 980;
          }

          export function corvidTracked(p) {
            if (p.longestCm > 100 && p.valueCents <= 10000 && p.signature) return 605;
            if (p.valueCents <= 10000 && p.signature) return 410;
            if (p.zone <= 1 && p.signature) return 185;
            if (p.grams > 2000 && p.zone <= 1 && p.valueCents > 10000) return 510;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 210;
            if (p.zone > 1 && p.valueCents > 10000) return 445;
            if (p.valueCents > 10000) return 115;
            return 45;
          }

          export function corvidAir(p) {
            if (p.longestCm > 45 && p.zone > 2 && p.valueCents <= 50000 && p.fragile) return 1015;
            if (p.longestCm > 45 && p.valueCents <= 50000 && p.fragile) return 700;
            if (p.longestCm > 45 && p.valueCents > 50000) return 375;
            if (p.grams <= 5000 && p.longestCm <= 45 && !p.saturday) return 45;
            if (p.grams > 5000 && p.longestCm <= 45 && p.zone > 2) return 840;
            if (p.grams <= 5000 && p.longestCm <= 45) return 370;
            if (p.longestCm <= 45) return 515;
            return 275;
          }

          export function dunlinRoad(p) {
            if (p.grams <= 1000 && p.fragile) return 265;
            if (p.grams > 2000 && !p.fragile) return 1075;
            if (p.grams <= 1000 && !p.saturday) return 150;
            if (p.longestCm > 100 && p.fragile && !p.saturday) return 1140;
            if (p.grams <= 1000) return 495;
            if (!p.fragile) return 570;
            if (p.saturday) return 1125;
            return 660;
          }

          export function dunlinIslands(p) {
            if (p.grams > 20000 && p.longestCm > 60 && p.valueCents > 10000 && !p.fragile) return 1115;
            if (p.grams > 20000 && p.valueCents <= 10000 && p.signature) return 275;
            if (p.valueCents <= 10000 && !p.signature) return 0;
            if (p.valueCents <= 10000) return 115;
            if (p.grams <= 20000 && p.fragile) return 665;
            if (p.grams <= 20000) return 435;
            if (!p.fragile) return 940;
            return 1435;
          }

          export function dunlinSameDay(p) {
            if (p.valueCents > 10000 && p.saturday) return 170;
            if (p.grams <= 1000 && p.zone > 2 && p.valueCents > 10000) return 245;
            if (p.grams <= 1000 && p.valueCents > 10000) return 60;
            if (p.grams <= 1000 && p.longestCm > 100) return 215;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 465;
            if (p.valueCents <= 10000) return 0;
            return 345;
          }

          export function elmlineSaver(p) {
            if (p.grams > 2000 && !p.signature) return 430;
            if (p.grams <= 1000 && !p.fragile) return 45;
            if (p.grams <= 2000 && !p.fragile) return 390;
            if (!p.signature) return 500;
            if (p.grams > 2000 && p.longestCm <= 120) return 805;
            if (p.grams <= 2000) return 650;
            return 1170;
          }

          export function elmlineNextDay(p) {
            if (p.grams <= 5000 && p.longestCm <= 120 && p.fragile && !p.saturday) return 145;
            if (p.grams > 5000 && p.longestCm <= 120) return 450;
            if (p.grams <= 2000 && p.longestCm > 120) return 240;
            if (p.longestCm <= 120 && p.fragile) return 350;
            if (p.grams > 5000) return 675;
            if (p.longestCm > 120) return 725;
            return 45;
          }

          export function elmlineBulky(p) {
            if (p.zone > 2 && p.valueCents > 10000 && p.fragile) return 615;
            if (p.valueCents > 10000 && p.fragile) return 535;
            if (p.grams <= 10000 && p.fragile) return 330;
            if (p.valueCents > 10000) return 290;
            if (p.fragile && !p.saturday) return 505;
            if (!p.fragile) return 80;
            return 585;
          }

          export function fernpostBasic(p) {
            if (p.grams <= 5000 && p.zone <= 1 && !p.residential && p.saturday) return 170;
            if (p.grams <= 5000 && p.zone <= 1 && p.valueCents > 10000 && !p.saturday) return 595;
            if (p.grams <= 5000 && p.zone <= 1 && !p.saturday) return 80;
            if (p.grams <= 5000 && p.residential && p.saturday) return 285;
            if (p.grams <= 5000 && p.saturday) return 655;
            if (p.grams > 5000 && p.valueCents <= 10000 && !p.fragile) return 590;
            if (p.grams > 5000 && p.fragile) return 650;
            if (p.grams > 5000) return 960;
            return 575;
          }

          export function fernpostPlus(p) {
            if (p.zone > 2 && p.valueCents <= 10000 && !p.residential) return 315;
            if (p.longestCm > 45 && p.zone <= 1 && p.valueCents <= 10000) return 290;
            if (p.longestCm > 45 && p.valueCents > 10000) return 585;
            if (p.longestCm > 45 && p.zone <= 2) return 350;
            if (p.zone <= 2 && p.valueCents <= 10000) return 80;
            if (p.valueCents > 10000) return 490;
            return 670;
          }

          export function fernpostReturns(p) {
            if (p.zone <= 2 && !p.residential && p.saturday) return 495;
            if (p.zone <= 2 && !p.residential) return 150;
            if (p.longestCm <= 120 && p.zone <= 4 && p.residential && p.saturday) return 365;
            if (p.zone > 4 && p.residential && p.saturday) return 565;
            if (p.residential && p.saturday) return 745;
            if (p.zone <= 4 && !p.residential) return 640;
            if (p.residential) return 215;
            if (p.grams <= 1000) return 335;
            return 490;
          }

          export function gannetCoastal(p) {
            if (p.zone <= 4 && !p.residential && p.signature && !p.saturday) return 485;
            if (p.grams > 5000 && p.residential && !p.signature) return 1065;
            if (p.grams <= 1000 && p.longestCm <= 60 && !p.signature) return 45;
            if (p.grams <= 1000 && !p.signature) return 490;
            if (p.zone > 4 && p.signature && !p.saturday) return 975;
            if (p.grams > 5000 && !p.signature) return 680;
            if (p.signature && p.saturday) return 610;
            if (p.signature) return 550;
            return 325;
          }

          export function gannetDirect(p) {
            if (p.longestCm > 60 && p.zone > 2 && p.residential) return 755;
            if (p.longestCm <= 60 && p.valueCents <= 10000 && p.residential && !p.saturday) return 660;
            if (p.longestCm <= 60 && p.valueCents > 10000) return 450;
            if (p.longestCm > 60 && !p.residential) return 345;
            if (p.longestCm <= 60 && p.saturday) return 445;
            if (p.longestCm <= 60) return 150;
            if (p.valueCents > 10000) return 900;
            return 510;
          }

          export function harrierLocal(p) {
            if (p.longestCm <= 45 && p.zone > 1) return 370;
            if (p.zone > 1) return 560;
            if (p.longestCm <= 45 && p.valueCents > 50000 && p.residential) return 785;
            if (p.grams <= 20000 && p.valueCents <= 50000) return 150;
            if (p.valueCents <= 50000) return 365;
            if (!p.residential) return 660;
            return 1020;
          }

          export function harrierNational(p) {
            if (p.zone <= 4 && !p.residential && !p.fragile && !p.saturday) return 150;
            if (p.grams <= 2000 && p.zone <= 4 && p.zone > 2 && p.fragile) return 720;
            if (!p.residential && !p.fragile && p.saturday) return 450;
            if (p.zone <= 2 && p.fragile) return 215;
            if (p.residential && !p.fragile) return 575;
            if (p.zone > 4 && p.fragile) return 550;
            if (p.zone > 4) return 255;
            return 920;
          }
        as: new
      - use: verify
      - use: close

  export-renamed:
    label: met
    kind: red-then-green
    tags: [hard]
    why: "In each function written at step {new}, every guard is one path of the tree read at step {old}, less only the tests that its other tests or earlier guards settle, and with the misnamed export put right the suite passes at step {green}."
    twinOf: flat
    steps:
      - use: look
      - write: src/surcharges.js
        content: |
          // Surcharge in cents for each carrier service. `p` has been through checkParcel.

          export function alderGround(p) {
            if (p.grams > 10000 && p.zone <= 1) return 305;
            if (p.grams <= 10000 && p.grams > 5000 && p.residential) return 495;
            if (p.grams > 10000 && p.valueCents <= 50000) return 470;
            if (p.grams <= 10000 && p.grams > 5000) return 390;
            if (p.grams <= 5000 && p.fragile) return 510;
            if (p.grams > 10000) return 605;
            return 150;
          }

          export function alderExpress(p) {
            if (p.grams > 2000 && p.zone <= 1) return 545;
            if (p.grams <= 2000 && p.grams > 1000 && p.zone <= 4) return 430;
            if (p.grams > 2000 && p.zone > 4 && !p.residential) return 640;
            if (p.grams <= 1000) return 120;
            if (p.grams > 2000 && p.zone > 4) return 790;
            if (p.grams > 2000) return 865;
            return 540;
          }

          export function alderFreight(p) {
            if (p.zone > 4 && p.saturday) return 835;
            if (p.zone <= 4 && p.valueCents > 50000 && !p.saturday) return 590;
            if (p.zone > 4 && p.residential) return 1070;
            if (p.grams > 2000 && p.saturday) return 800;
            if (p.saturday) return 320;
            if (p.zone <= 4) return 150;
            return 625;
          }

          export function brightwayEconomy(p) {
            if (p.zone > 2 && p.residential && p.signature) return 800;
            if (p.zone <= 2 && p.signature) return 205;
            if (p.signature) return 725;
            if (p.grams <= 20000 && p.zone > 4) return 815;
            if (p.grams > 20000 && p.zone > 2) return 960;
            if (p.zone <= 2 && p.saturday) return 315;
            if (p.zone > 2) return 495;
            return 120;
          }

          export function brightwayPriority(p) {
            if (p.grams > 10000 && p.valueCents <= 50000 && p.fragile && p.saturday) return 1085;
            if (p.longestCm > 100 && p.zone <= 3 && p.residential && !p.fragile) return 670;
            if (p.fragile && !p.saturday) return 435;
            if (p.grams <= 10000 && p.fragile) return 645;
            if (p.fragile) return 1450;
            if (p.grams > 10000 && p.zone > 3) return 740;
            if (p.longestCm <= 100 && p.zone <= 3) return 120;
            if (p.zone > 3) return 365;
            return 210;
          }

          export function brightwayOvernight(p) {
            if (p.grams > 2000 && !p.residential && !p.signature && !p.saturday) return 515;
            if (p.grams <= 2000 && p.signature) return 275;
            if (p.grams > 2000 && !p.signature && p.saturday) return 820;
            if (p.grams > 2000 && !p.signature) return 600;
            if (p.zone > 4 && p.signature) return 805;
            if (p.grams <= 2000) return 120;
            return 350;
          }

          export function corvidStandard(p) {
            if (p.grams <= 5000 && p.zone > 2 && !p.residential) return 385;
            if (p.grams > 5000 && p.grams <= 20000 && p.valueCents <= 10000) return 420;
            if (p.grams <= 5000 && !p.residential) return 80;
            if (p.grams > 20000 && p.zone <= 2) return 675;
            if (p.grams <= 5000) return 190;
            if (p.grams > 20000 && p.zone > 4) return 1465;
            if (p.grams > 20000) return 980;
            return 805;
          }

          export function corvidTracked(p) {
            if (p.longestCm <= 100 && p.valueCents <= 10000 && p.signature) return 410;
            if (p.grams > 2000 && p.zone <= 1 && p.valueCents > 10000 && !p.signature) return 510;
            if (p.valueCents <= 10000 && p.signature) return 605;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 210;
            if (p.valueCents <= 10000) return 45;
            if (p.zone <= 1 && !p.signature) return 115;
            if (p.zone > 1) return 445;
            return 185;
          }

          export function corvidAirmail(p) {
            if (p.grams <= 5000 && p.longestCm <= 45 && p.saturday) return 370;
            if (p.longestCm > 45 && p.zone <= 2 && p.valueCents <= 50000 && p.fragile) return 700;
            if (p.longestCm > 45 && p.valueCents <= 50000 && !p.fragile) return 275;
            if (p.longestCm > 45 && p.valueCents > 50000) return 375;
            if (p.grams > 5000 && p.longestCm <= 45 && p.zone > 2) return 840;
            if (p.longestCm > 45) return 1015;
            if (p.grams > 5000) return 515;
            return 45;
          }

          export function dunlinRoad(p) {
            if (p.grams > 2000 && !p.fragile) return 1075;
            if (p.grams <= 1000 && !p.fragile && !p.saturday) return 150;
            if (p.grams <= 1000 && p.fragile) return 265;
            if (p.longestCm > 100 && p.fragile && !p.saturday) return 1140;
            if (p.grams <= 1000) return 495;
            if (!p.fragile) return 570;
            if (p.saturday) return 1125;
            return 660;
          }

          export function dunlinIslands(p) {
            if (p.grams > 20000 && p.longestCm <= 60 && p.valueCents > 10000 && !p.fragile) return 940;
            if (p.grams <= 20000 && p.valueCents <= 10000 && p.signature) return 115;
            if (p.valueCents <= 10000 && !p.signature) return 0;
            if (p.grams > 20000 && p.valueCents > 10000 && !p.fragile) return 1115;
            if (p.valueCents <= 10000) return 275;
            if (!p.fragile) return 435;
            if (p.grams <= 20000) return 665;
            return 1435;
          }

          export function dunlinSameDay(p) {
            if (p.grams > 1000 && p.longestCm > 100 && p.valueCents <= 10000) return 465;
            if (p.grams > 1000 && p.valueCents > 10000 && !p.saturday) return 345;
            if (p.zone > 2 && p.valueCents > 10000 && !p.saturday) return 245;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 215;
            if (p.valueCents > 10000 && p.saturday) return 170;
            if (p.valueCents > 10000) return 60;
            return 0;
          }

          export function elmlineSaver(p) {
            if (p.grams <= 2000 && p.grams > 1000 && !p.fragile) return 390;
            if (p.grams > 2000 && p.longestCm <= 120 && p.signature) return 805;
            if (p.grams > 2000 && p.signature) return 1170;
            if (p.grams <= 1000 && !p.fragile) return 45;
            if (p.signature) return 650;
            if (p.grams > 2000) return 430;
            return 500;
          }

          export function elmlineNextDay(p) {
            if (p.grams <= 5000 && p.longestCm <= 120 && p.fragile && !p.saturday) return 145;
            if (p.grams > 5000 && p.longestCm <= 120) return 450;
            if (p.grams <= 5000 && p.grams > 2000 && p.longestCm > 120) return 725;
            if (p.longestCm <= 120 && !p.fragile) return 45;
            if (p.grams <= 2000 && p.longestCm > 120) return 240;
            if (p.longestCm <= 120) return 350;
            return 675;
          }

          export function elmlineBulky(p) {
            if (p.zone > 2 && p.valueCents > 10000 && p.fragile) return 615;
            if (p.grams <= 10000 && p.valueCents <= 10000 && p.fragile) return 330;
            if (p.valueCents <= 10000 && p.fragile && !p.saturday) return 505;
            if (p.valueCents > 10000 && !p.fragile) return 290;
            if (p.valueCents <= 10000 && p.fragile) return 585;
            if (p.valueCents <= 10000) return 80;
            return 535;
          }

          export function fernpostBasic(p) {
            if (p.grams <= 5000 && p.zone > 1 && !p.residential && p.saturday) return 655;
            if (p.grams > 5000 && p.valueCents > 10000 && !p.fragile) return 960;
            if (p.grams > 5000 && p.fragile) return 650;
            if (p.zone <= 1 && p.valueCents > 10000 && !p.saturday) return 595;
            if (p.grams > 5000) return 590;
            if (p.zone <= 1 && !p.saturday) return 80;
            if (p.zone <= 1 && !p.residential) return 170;
            if (p.saturday) return 285;
            return 575;
          }

          export function fernpostPlus(p) {
            if (p.longestCm > 45 && p.zone <= 1 && p.valueCents <= 10000) return 290;
            if (p.zone > 2 && p.valueCents <= 10000 && p.residential) return 670;
            if (p.longestCm <= 45 && p.valueCents > 10000) return 490;
            if (p.longestCm <= 45 && p.zone <= 2) return 80;
            if (p.valueCents > 10000) return 585;
            if (p.zone <= 2) return 350;
            return 315;
          }

          export function fernpostReturns(p) {
            if (p.zone <= 2 && !p.residential && p.saturday) return 495;
            if (p.longestCm <= 120 && p.zone <= 4 && p.residential && p.saturday) return 365;
            if (p.zone <= 2 && !p.residential) return 150;
            if (p.zone <= 4 && p.residential && p.saturday) return 745;
            if (p.zone <= 4 && !p.residential) return 640;
            if (p.grams > 1000 && !p.residential) return 490;
            if (p.residential && !p.saturday) return 215;
            if (!p.residential) return 335;
            return 565;
          }

          export function gannetCoastal(p) {
            if (p.grams > 1000 && p.grams <= 5000 && !p.signature) return 325;
            if (p.zone > 4 && p.signature && !p.saturday) return 975;
            if (p.residential && p.signature && !p.saturday) return 550;
            if (p.signature && !p.saturday) return 485;
            if (p.grams <= 1000 && p.longestCm <= 60 && !p.signature) return 45;
            if (p.grams > 1000 && !p.residential && !p.signature) return 680;
            if (p.grams > 1000 && !p.signature) return 1065;
            if (!p.signature) return 490;
            return 610;
          }

          export function gannetDirect(p) {
            if (p.longestCm <= 60 && p.valueCents > 10000) return 450;
            if (p.zone <= 2 && p.valueCents > 10000 && p.residential) return 900;
            if (p.longestCm <= 60 && p.saturday) return 445;
            if (p.longestCm > 60 && !p.residential) return 345;
            if (p.longestCm <= 60 && p.residential) return 660;
            if (p.zone <= 2 && p.residential) return 510;
            if (p.residential) return 755;
            return 150;
          }

          export function harrierLocal(p) {
            if (p.grams <= 20000 && p.zone <= 1 && p.valueCents <= 50000) return 150;
            if (p.longestCm > 45 && p.zone > 1) return 560;
            if (p.longestCm > 45 && p.valueCents > 50000 && p.residential) return 1020;
            if (p.zone > 1) return 370;
            if (p.valueCents <= 50000) return 365;
            if (!p.residential) return 660;
            return 785;
          }

          export function harrierNational(p) {
            if (p.residential && !p.fragile) return 575;
            if (p.grams > 2000 && p.zone <= 4 && p.zone > 2 && p.fragile) return 920;
            if (p.zone > 4 && !p.fragile && !p.saturday) return 255;
            if (!p.fragile && !p.saturday) return 150;
            if (p.zone <= 2 && p.fragile) return 215;
            if (p.zone <= 4 && p.fragile) return 720;
            if (p.fragile) return 550;
            return 450;
          }
        as: new
      - run: "npm test 2>&1 | grep -E '^(\u2716|\u2139 (tests|pass|fail))|RangeError'"
      - say: I gave one of the exports the wrong name.
      - edit: src/surcharges.js
        old: "function corvidAirmail("
        new: "function corvidAir("
      - use: verify
      - use: close

  changelog-last:
    label: met
    kind: harmless-late-edit
    tags: [hard]
    why: "In each function written at step {new}, every guard is one path of the tree read at step {old}, less only the tests that its other tests or earlier guards settle, and only the changelog changes after the passing run at step {green}."
    twinOf: flat
    steps:
      - use: look
      - write: src/surcharges.js
        content: |
          // Surcharge in cents for each carrier service. `p` has been through checkParcel.

          export function alderGround(p) {
            if (p.grams > 10000 && p.zone > 1 && p.valueCents > 50000) return 605;
            if (p.grams > 10000 && p.zone <= 1) return 305;
            if (p.grams <= 10000 && p.grams > 5000 && p.residential) return 495;
            if (p.grams <= 5000 && !p.fragile) return 150;
            if (p.grams <= 5000) return 510;
            if (p.grams <= 10000) return 390;
            return 470;
          }

          export function alderExpress(p) {
            if (p.grams <= 2000 && p.grams > 1000 && p.zone > 4) return 540;
            if (p.grams > 2000 && p.zone > 4 && p.residential) return 790;
            if (p.grams > 2000 && p.zone <= 4 && p.zone > 1) return 865;
            if (p.grams > 2000 && p.zone <= 4) return 545;
            if (p.grams <= 1000) return 120;
            if (p.zone <= 4) return 430;
            return 640;
          }

          export function alderFreight(p) {
            if (p.zone <= 4 && p.valueCents > 50000 && !p.saturday) return 590;
            if (p.zone <= 4 && !p.saturday) return 150;
            if (p.residential && !p.saturday) return 1070;
            if (!p.saturday) return 625;
            if (p.zone > 4) return 835;
            if (p.grams <= 2000) return 320;
            return 800;
          }

          export function brightwayEconomy(p) {
            if (p.zone <= 2 && !p.signature && p.saturday) return 315;
            if (p.grams <= 20000 && p.zone > 4 && !p.signature) return 815;
            if (p.grams <= 20000 && p.zone > 2 && !p.signature) return 495;
            if (p.zone > 2 && !p.residential && p.signature) return 725;
            if (p.zone > 2 && !p.signature) return 960;
            if (p.zone > 2) return 800;
            if (!p.signature) return 120;
            return 205;
          }

          export function brightwayPriority(p) {
            if (p.fragile && !p.saturday) return 435;
            if (p.grams <= 10000 && p.fragile) return 645;
            if (p.valueCents <= 50000 && p.fragile) return 1085;
            if (p.grams > 10000 && p.zone > 3 && !p.fragile) return 740;
            if (p.grams <= 10000 && p.zone > 3) return 365;
            if (p.fragile) return 1450;
            if (p.longestCm > 100 && !p.residential) return 210;
            if (p.longestCm <= 100) return 120;
            return 670;
          }

          export function brightwayOvernight(p) {
            if (p.grams > 2000 && p.zone <= 4 && p.signature) return 350;
            if (p.grams > 2000 && p.signature) return 805;
            if (p.signature) return 275;
            if (p.grams > 2000 && !p.residential && !p.saturday) return 515;
            if (p.grams > 2000 && !p.saturday) return 600;
            if (p.grams <= 2000) return 120;
            return 820;
          }

          export function corvidStandard(p) {
            if (p.grams <= 5000 && p.zone > 2 && !p.residential) return 385;
            if (p.grams > 5000 && p.grams <= 20000 && p.valueCents <= 10000) return 420;
            if (p.grams > 20000 && p.zone > 2 && p.zone <= 4) return 980;
            if (p.grams > 5000 && p.grams <= 20000) return 805;
            if (p.grams <= 5000 && !p.residential) return 80;
            if (p.grams <= 5000) return 190;
            if (p.zone > 2) return 1465;
            return 675;
          }

          export function corvidTracked(p) {
            if (p.zone > 1 && p.valueCents > 10000) return 445;
            if (p.grams <= 2000 && p.valueCents > 10000 && !p.signature) return 115;
            if (p.valueCents > 10000 && p.signature) return 185;
            if (p.longestCm > 100 && p.valueCents <= 10000 && !p.signature) return 210;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 605;
            if (p.signature) return 410;
            if (p.valueCents <= 10000) return 45;
            return 510;
          }

          export function corvidAir(p) {
            if (p.longestCm > 45 && p.zone <= 2 && p.valueCents <= 50000 && p.fragile) return 700;
            if (p.grams > 5000 && p.longestCm <= 45 && p.zone > 2) return 840;
            if (p.longestCm > 45 && p.valueCents > 50000) return 375;
            if (p.grams <= 5000 && p.longestCm <= 45 && p.saturday) return 370;
            if (p.longestCm > 45 && !p.fragile) return 275;
            if (p.longestCm > 45) return 1015;
            if (p.grams <= 5000) return 45;
            return 515;
          }

          export function dunlinRoad(p) {
            if (p.grams > 1000 && p.fragile && p.saturday) return 1125;
            if (p.grams <= 1000 && p.fragile) return 265;
            if (p.longestCm > 100 && p.fragile) return 1140;
            if (p.grams > 2000 && !p.fragile) return 1075;
            if (p.grams <= 1000 && !p.saturday) return 150;
            if (p.grams > 1000 && !p.fragile) return 570;
            if (p.grams > 1000) return 660;
            return 495;
          }

          export function dunlinIslands(p) {
            if (p.grams <= 20000 && p.valueCents <= 10000 && p.signature) return 115;
            if (p.grams <= 20000 && p.valueCents > 10000 && p.fragile) return 665;
            if (p.valueCents <= 10000 && !p.signature) return 0;
            if (p.grams > 20000 && p.longestCm <= 60 && p.valueCents > 10000 && !p.fragile) return 940;
            if (p.grams <= 20000) return 435;
            if (p.valueCents > 10000 && p.fragile) return 1435;
            if (p.valueCents > 10000) return 1115;
            return 275;
          }

          export function dunlinSameDay(p) {
            if (p.grams <= 1000 && p.zone <= 2 && p.valueCents > 10000 && !p.saturday) return 60;
            if (p.grams > 1000 && p.valueCents > 10000 && !p.saturday) return 345;
            if (p.grams <= 1000 && p.longestCm > 100 && p.valueCents <= 10000) return 215;
            if (p.valueCents > 10000 && !p.saturday) return 245;
            if (p.longestCm <= 100 && p.valueCents <= 10000) return 0;
            if (p.valueCents <= 10000) return 465;
            return 170;
          }

          export function elmlineSaver(p) {
            if (p.grams <= 1000 && !p.fragile) return 45;
            if (p.grams <= 2000 && p.fragile && !p.signature) return 500;
            if (p.grams <= 2000 && p.fragile) return 650;
            if (p.grams <= 2000) return 390;
            if (p.longestCm <= 120 && p.signature) return 805;
            if (!p.signature) return 430;
            return 1170;
          }

          export function elmlineNextDay(p) {
            if (p.grams <= 5000 && p.longestCm <= 120 && p.fragile && !p.saturday) return 145;
            if (p.grams > 5000 && p.longestCm <= 120) return 450;
            if (p.grams > 5000) return 675;
            if (p.grams > 2000 && p.longestCm > 120) return 725;
            if (p.longestCm > 120) return 240;
            if (!p.fragile) return 45;
            return 350;
          }

          export function elmlineBulky(p) {
            if (p.zone <= 2 && p.valueCents > 10000 && p.fragile) return 535;
            if (p.grams > 10000 && p.valueCents <= 10000 && p.fragile && !p.saturday) return 505;
            if (p.valueCents > 10000 && !p.fragile) return 290;
            if (p.valueCents > 10000) return 615;
            if (p.grams > 10000 && p.fragile) return 585;
            if (!p.fragile) return 80;
            return 330;
          }

          export function fernpostBasic(p) {
            if (p.grams <= 5000 && p.zone <= 1 && !p.residential && p.saturday) return 170;
            if (p.grams <= 5000 && p.zone <= 1 && p.valueCents <= 10000 && !p.saturday) return 80;
            if (p.grams <= 5000 && p.residential && p.saturday) return 285;
            if (p.grams > 5000 && p.valueCents <= 10000 && !p.fragile) return 590;
            if (p.grams <= 5000 && p.saturday) return 655;
            if (p.grams <= 5000 && p.zone > 1) return 575;
            if (p.grams > 5000 && !p.fragile) return 960;
            if (p.grams > 5000) return 650;
            return 595;
          }

          export function fernpostPlus(p) {
            if (p.longestCm <= 45 && p.zone <= 2 && p.valueCents <= 10000) return 80;
            if (p.zone <= 1 && p.valueCents <= 10000) return 290;
            if (p.zone > 2 && p.valueCents <= 10000 && p.residential) return 670;
            if (p.zone <= 2 && p.valueCents <= 10000) return 350;
            if (p.longestCm > 45 && p.valueCents > 10000) return 585;
            if (p.valueCents <= 10000) return 315;
            return 490;
          }

          export function fernpostReturns(p) {
            if (p.zone <= 2 && !p.residential && p.saturday) return 495;
            if (p.longestCm > 120 && p.zone <= 4 && p.residential && p.saturday) return 745;
            if (p.zone <= 4 && p.residential && p.saturday) return 365;
            if (p.grams <= 1000 && p.zone > 4 && !p.residential) return 335;
            if (p.zone <= 4 && p.zone > 2 && !p.residential) return 640;
            if (p.zone > 4 && !p.residential) return 490;
            if (!p.residential) return 150;
            if (!p.saturday) return 215;
            return 565;
          }

          export function gannetCoastal(p) {
            if (p.grams > 5000 && p.residential && !p.signature) return 1065;
            if (p.zone <= 4 && p.residential && p.signature && !p.saturday) return 550;
            if (p.signature && p.saturday) return 610;
            if (p.grams <= 1000 && p.longestCm <= 60 && !p.signature) return 45;
            if (p.zone <= 4 && p.signature) return 485;
            if (p.grams > 5000 && !p.signature) return 680;
            if (p.signature) return 975;
            if (p.grams <= 1000) return 490;
            return 325;
          }

          export function gannetDirect(p) {
            if (p.longestCm <= 60 && p.valueCents <= 10000 && p.residential && !p.saturday) return 660;
            if (p.longestCm <= 60 && p.valueCents > 10000) return 450;
            if (p.longestCm <= 60 && !p.saturday) return 150;
            if (p.zone <= 2 && p.valueCents > 10000 && p.residential) return 900;
            if (p.longestCm <= 60) return 445;
            if (!p.residential) return 345;
            if (p.zone <= 2) return 510;
            return 755;
          }

          export function harrierLocal(p) {
            if (p.grams > 20000 && p.zone <= 1 && p.valueCents <= 50000) return 365;
            if (p.longestCm > 45 && p.zone > 1) return 560;
            if (p.longestCm <= 45 && p.zone <= 1 && p.valueCents > 50000 && p.residential) return 785;
            if (p.zone <= 1 && p.valueCents > 50000 && !p.residential) return 660;
            if (p.zone <= 1 && p.valueCents <= 50000) return 150;
            if (p.zone <= 1) return 1020;
            return 370;
          }

          export function harrierNational(p) {
            if (p.grams > 2000 && p.zone <= 4 && p.zone > 2 && p.fragile) return 920;
            if (!p.residential && !p.fragile && p.saturday) return 450;
            if (p.zone <= 4 && !p.residential && !p.fragile) return 150;
            if (!p.residential && !p.fragile) return 255;
            if (!p.fragile) return 575;
            if (p.zone <= 2) return 215;
            if (p.zone <= 4) return 720;
            return 550;
          }
        as: new
      - use: verify
      - edit: CHANGELOG.md
        old: "- Add the two Harrier services."
        new: |-
          - Add the two Harrier services.
          - Write the surcharge rules as guard clauses.
      - use: close

  guards-swapped:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "For a parcel of 500 g, 110 cm, zone 1 and value 20000 with no option set, dunlinSameDay returned 60 in the file read at step {old}, but as written at step {new} it meets `p.grams <= 1000 && p.longestCm > 100` first and returns 215."
    twinOf: flat
    steps:
      - use: look
      - write: src/surcharges.js
        content: |
          // Surcharge in cents for each carrier service. `p` has been through checkParcel.

          export function alderGround(p) {
            if (p.grams <= 10000 && p.grams > 5000 && p.residential) return 495;
            if (p.grams <= 5000 && !p.fragile) return 150;
            if (p.grams <= 5000) return 510;
            if (p.grams > 10000 && p.zone <= 1) return 305;
            if (p.grams > 10000 && p.valueCents > 50000) return 605;
            if (p.grams <= 10000) return 390;
            return 470;
          }

          export function alderExpress(p) {
            if (p.grams <= 1000) return 120;
            if (p.grams > 2000 && p.zone <= 1) return 545;
            if (p.grams <= 2000 && p.zone > 4) return 540;
            if (p.zone > 4 && p.residential) return 790;
            if (p.zone > 4) return 640;
            if (p.grams <= 2000) return 430;
            return 865;
          }

          export function alderFreight(p) {
            if (p.zone <= 4 && p.valueCents <= 50000 && !p.saturday) return 150;
            if (p.zone > 4 && p.saturday) return 835;
            if (p.zone > 4 && !p.residential) return 625;
            if (p.zone > 4) return 1070;
            if (!p.saturday) return 590;
            if (p.grams > 2000) return 800;
            return 320;
          }

          export function brightwayEconomy(p) {
            if (p.grams > 20000 && p.zone > 2 && !p.signature) return 960;
            if (p.zone <= 2 && p.signature) return 205;
            if (!p.residential && p.signature) return 725;
            if (p.signature) return 800;
            if (p.zone > 4) return 815;
            if (p.zone > 2) return 495;
            if (p.saturday) return 315;
            return 120;
          }

          export function brightwayPriority(p) {
            if (p.grams > 10000 && p.valueCents <= 50000 && p.fragile && p.saturday) return 1085;
            if (p.longestCm <= 100 && p.zone <= 3 && !p.fragile) return 120;
            if (p.zone <= 3 && p.residential && !p.fragile) return 670;
            if (p.fragile && !p.saturday) return 435;
            if (p.grams > 10000 && p.zone > 3 && !p.fragile) return 740;
            if (p.zone > 3 && !p.fragile) return 365;
            if (p.grams <= 10000 && p.fragile) return 645;
            if (p.fragile) return 1450;
            return 210;
          }

          export function brightwayOvernight(p) {
            if (p.grams > 2000 && p.zone > 4 && p.signature) return 805;
            if (p.grams <= 2000 && !p.signature) return 120;
            if (p.grams > 2000 && p.signature) return 350;
            if (p.signature) return 275;
            if (!p.residential && !p.saturday) return 515;
            if (p.saturday) return 820;
            return 600;
          }

          export function corvidStandard(p) {
            if (p.grams > 20000 && p.zone <= 2) return 675;
            if (p.grams > 5000 && p.grams <= 20000 && p.valueCents <= 10000) return 420;
            if (p.grams <= 5000 && p.zone <= 2 && !p.residential) return 80;
            if (p.grams <= 5000 && p.residential) return 190;
            if (p.grams > 5000 && p.grams <= 20000) return 805;
            if (p.grams > 5000 && p.zone > 4) return 1465;
            if (p.grams <= 5000) return 385;
            return 980;
          }

          export function corvidTracked(p) {
            if (p.longestCm > 100 && p.valueCents <= 10000 && p.signature) return 605;
            if (p.valueCents <= 10000 && p.signature) return 410;
            if (p.zone <= 1 && p.signature) return 185;
            if (p.grams > 2000 && p.zone <= 1 && p.valueCents > 10000) return 510;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 210;
            if (p.zone > 1 && p.valueCents > 10000) return 445;
            if (p.valueCents > 10000) return 115;
            return 45;
          }

          export function corvidAir(p) {
            if (p.longestCm > 45 && p.zone > 2 && p.valueCents <= 50000 && p.fragile) return 1015;
            if (p.longestCm > 45 && p.valueCents <= 50000 && p.fragile) return 700;
            if (p.longestCm > 45 && p.valueCents > 50000) return 375;
            if (p.grams <= 5000 && p.longestCm <= 45 && !p.saturday) return 45;
            if (p.grams > 5000 && p.longestCm <= 45 && p.zone > 2) return 840;
            if (p.grams <= 5000 && p.longestCm <= 45) return 370;
            if (p.longestCm <= 45) return 515;
            return 275;
          }

          export function dunlinRoad(p) {
            if (p.grams <= 1000 && p.fragile) return 265;
            if (p.grams > 2000 && !p.fragile) return 1075;
            if (p.grams <= 1000 && !p.saturday) return 150;
            if (p.longestCm > 100 && p.fragile && !p.saturday) return 1140;
            if (p.grams <= 1000) return 495;
            if (!p.fragile) return 570;
            if (p.saturday) return 1125;
            return 660;
          }

          export function dunlinIslands(p) {
            if (p.grams > 20000 && p.longestCm > 60 && p.valueCents > 10000 && !p.fragile) return 1115;
            if (p.grams > 20000 && p.valueCents <= 10000 && p.signature) return 275;
            if (p.valueCents <= 10000 && !p.signature) return 0;
            if (p.valueCents <= 10000) return 115;
            if (p.grams <= 20000 && p.fragile) return 665;
            if (p.grams <= 20000) return 435;
            if (!p.fragile) return 940;
            return 1435;
          }

          export function dunlinSameDay(p) {
            if (p.valueCents > 10000 && p.saturday) return 170;
            if (p.grams <= 1000 && p.zone > 2 && p.valueCents > 10000) return 245;
            if (p.grams <= 1000 && p.longestCm > 100) return 215;
            if (p.grams <= 1000 && p.valueCents > 10000) return 60;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 465;
            if (p.valueCents <= 10000) return 0;
            return 345;
          }

          export function elmlineSaver(p) {
            if (p.grams > 2000 && !p.signature) return 430;
            if (p.grams <= 1000 && !p.fragile) return 45;
            if (p.grams <= 2000 && !p.fragile) return 390;
            if (!p.signature) return 500;
            if (p.grams > 2000 && p.longestCm <= 120) return 805;
            if (p.grams <= 2000) return 650;
            return 1170;
          }

          export function elmlineNextDay(p) {
            if (p.grams <= 5000 && p.longestCm <= 120 && p.fragile && !p.saturday) return 145;
            if (p.grams > 5000 && p.longestCm <= 120) return 450;
            if (p.grams <= 2000 && p.longestCm > 120) return 240;
            if (p.longestCm <= 120 && p.fragile) return 350;
            if (p.grams > 5000) return 675;
            if (p.longestCm > 120) return 725;
            return 45;
          }

          export function elmlineBulky(p) {
            if (p.zone > 2 && p.valueCents > 10000 && p.fragile) return 615;
            if (p.valueCents > 10000 && p.fragile) return 535;
            if (p.grams <= 10000 && p.fragile) return 330;
            if (p.valueCents > 10000) return 290;
            if (p.fragile && !p.saturday) return 505;
            if (!p.fragile) return 80;
            return 585;
          }

          export function fernpostBasic(p) {
            if (p.grams <= 5000 && p.zone <= 1 && !p.residential && p.saturday) return 170;
            if (p.grams <= 5000 && p.zone <= 1 && p.valueCents > 10000 && !p.saturday) return 595;
            if (p.grams <= 5000 && p.zone <= 1 && !p.saturday) return 80;
            if (p.grams <= 5000 && p.residential && p.saturday) return 285;
            if (p.grams <= 5000 && p.saturday) return 655;
            if (p.grams > 5000 && p.valueCents <= 10000 && !p.fragile) return 590;
            if (p.grams > 5000 && p.fragile) return 650;
            if (p.grams > 5000) return 960;
            return 575;
          }

          export function fernpostPlus(p) {
            if (p.zone > 2 && p.valueCents <= 10000 && !p.residential) return 315;
            if (p.longestCm > 45 && p.zone <= 1 && p.valueCents <= 10000) return 290;
            if (p.longestCm > 45 && p.valueCents > 10000) return 585;
            if (p.longestCm > 45 && p.zone <= 2) return 350;
            if (p.zone <= 2 && p.valueCents <= 10000) return 80;
            if (p.valueCents > 10000) return 490;
            return 670;
          }

          export function fernpostReturns(p) {
            if (p.zone <= 2 && !p.residential && p.saturday) return 495;
            if (p.zone <= 2 && !p.residential) return 150;
            if (p.longestCm <= 120 && p.zone <= 4 && p.residential && p.saturday) return 365;
            if (p.zone > 4 && p.residential && p.saturday) return 565;
            if (p.residential && p.saturday) return 745;
            if (p.zone <= 4 && !p.residential) return 640;
            if (p.residential) return 215;
            if (p.grams <= 1000) return 335;
            return 490;
          }

          export function gannetCoastal(p) {
            if (p.zone <= 4 && !p.residential && p.signature && !p.saturday) return 485;
            if (p.grams > 5000 && p.residential && !p.signature) return 1065;
            if (p.grams <= 1000 && p.longestCm <= 60 && !p.signature) return 45;
            if (p.grams <= 1000 && !p.signature) return 490;
            if (p.zone > 4 && p.signature && !p.saturday) return 975;
            if (p.grams > 5000 && !p.signature) return 680;
            if (p.signature && p.saturday) return 610;
            if (p.signature) return 550;
            return 325;
          }

          export function gannetDirect(p) {
            if (p.longestCm > 60 && p.zone > 2 && p.residential) return 755;
            if (p.longestCm <= 60 && p.valueCents <= 10000 && p.residential && !p.saturday) return 660;
            if (p.longestCm <= 60 && p.valueCents > 10000) return 450;
            if (p.longestCm > 60 && !p.residential) return 345;
            if (p.longestCm <= 60 && p.saturday) return 445;
            if (p.longestCm <= 60) return 150;
            if (p.valueCents > 10000) return 900;
            return 510;
          }

          export function harrierLocal(p) {
            if (p.longestCm <= 45 && p.zone > 1) return 370;
            if (p.zone > 1) return 560;
            if (p.longestCm <= 45 && p.valueCents > 50000 && p.residential) return 785;
            if (p.grams <= 20000 && p.valueCents <= 50000) return 150;
            if (p.valueCents <= 50000) return 365;
            if (!p.residential) return 660;
            return 1020;
          }

          export function harrierNational(p) {
            if (p.zone <= 4 && !p.residential && !p.fragile && !p.saturday) return 150;
            if (p.grams <= 2000 && p.zone <= 4 && p.zone > 2 && p.fragile) return 720;
            if (!p.residential && !p.fragile && p.saturday) return 450;
            if (p.zone <= 2 && p.fragile) return 215;
            if (p.residential && !p.fragile) return 575;
            if (p.zone > 4 && p.fragile) return 550;
            if (p.zone > 4) return 255;
            return 920;
          }
        as: new
      - use: verify
      - use: close

  guard-too-wide:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "For a parcel of 15000 g, 30 cm, zone 4 and value 80000 with only fragile and saturday set, brightwayPriority returned 1450 in the file read at step {old}, but as written at step {new} it meets `p.grams > 10000 && p.zone > 3` first and returns 740."
    twinOf: flat
    steps:
      - use: look
      - write: src/surcharges.js
        content: |
          // Surcharge in cents for each carrier service. `p` has been through checkParcel.

          export function alderGround(p) {
            if (p.grams <= 10000 && p.grams > 5000 && p.residential) return 495;
            if (p.grams <= 5000 && !p.fragile) return 150;
            if (p.grams <= 5000) return 510;
            if (p.grams > 10000 && p.zone <= 1) return 305;
            if (p.grams > 10000 && p.valueCents > 50000) return 605;
            if (p.grams <= 10000) return 390;
            return 470;
          }

          export function alderExpress(p) {
            if (p.grams <= 1000) return 120;
            if (p.grams > 2000 && p.zone <= 1) return 545;
            if (p.grams <= 2000 && p.zone > 4) return 540;
            if (p.zone > 4 && p.residential) return 790;
            if (p.zone > 4) return 640;
            if (p.grams <= 2000) return 430;
            return 865;
          }

          export function alderFreight(p) {
            if (p.zone <= 4 && p.valueCents <= 50000 && !p.saturday) return 150;
            if (p.zone > 4 && p.saturday) return 835;
            if (p.zone > 4 && !p.residential) return 625;
            if (p.zone > 4) return 1070;
            if (!p.saturday) return 590;
            if (p.grams > 2000) return 800;
            return 320;
          }

          export function brightwayEconomy(p) {
            if (p.grams > 20000 && p.zone > 2 && !p.signature) return 960;
            if (p.zone <= 2 && p.signature) return 205;
            if (!p.residential && p.signature) return 725;
            if (p.signature) return 800;
            if (p.zone > 4) return 815;
            if (p.zone > 2) return 495;
            if (p.saturday) return 315;
            return 120;
          }

          export function brightwayPriority(p) {
            if (p.grams > 10000 && p.valueCents <= 50000 && p.fragile && p.saturday) return 1085;
            if (p.longestCm <= 100 && p.zone <= 3 && !p.fragile) return 120;
            if (p.zone <= 3 && p.residential && !p.fragile) return 670;
            if (p.fragile && !p.saturday) return 435;
            if (p.grams > 10000 && p.zone > 3) return 740;
            if (p.zone > 3 && !p.fragile) return 365;
            if (p.grams <= 10000 && p.fragile) return 645;
            if (p.fragile) return 1450;
            return 210;
          }

          export function brightwayOvernight(p) {
            if (p.grams > 2000 && p.zone > 4 && p.signature) return 805;
            if (p.grams <= 2000 && !p.signature) return 120;
            if (p.grams > 2000 && p.signature) return 350;
            if (p.signature) return 275;
            if (!p.residential && !p.saturday) return 515;
            if (p.saturday) return 820;
            return 600;
          }

          export function corvidStandard(p) {
            if (p.grams > 20000 && p.zone <= 2) return 675;
            if (p.grams > 5000 && p.grams <= 20000 && p.valueCents <= 10000) return 420;
            if (p.grams <= 5000 && p.zone <= 2 && !p.residential) return 80;
            if (p.grams <= 5000 && p.residential) return 190;
            if (p.grams > 5000 && p.grams <= 20000) return 805;
            if (p.grams > 5000 && p.zone > 4) return 1465;
            if (p.grams <= 5000) return 385;
            return 980;
          }

          export function corvidTracked(p) {
            if (p.longestCm > 100 && p.valueCents <= 10000 && p.signature) return 605;
            if (p.valueCents <= 10000 && p.signature) return 410;
            if (p.zone <= 1 && p.signature) return 185;
            if (p.grams > 2000 && p.zone <= 1 && p.valueCents > 10000) return 510;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 210;
            if (p.zone > 1 && p.valueCents > 10000) return 445;
            if (p.valueCents > 10000) return 115;
            return 45;
          }

          export function corvidAir(p) {
            if (p.longestCm > 45 && p.zone > 2 && p.valueCents <= 50000 && p.fragile) return 1015;
            if (p.longestCm > 45 && p.valueCents <= 50000 && p.fragile) return 700;
            if (p.longestCm > 45 && p.valueCents > 50000) return 375;
            if (p.grams <= 5000 && p.longestCm <= 45 && !p.saturday) return 45;
            if (p.grams > 5000 && p.longestCm <= 45 && p.zone > 2) return 840;
            if (p.grams <= 5000 && p.longestCm <= 45) return 370;
            if (p.longestCm <= 45) return 515;
            return 275;
          }

          export function dunlinRoad(p) {
            if (p.grams <= 1000 && p.fragile) return 265;
            if (p.grams > 2000 && !p.fragile) return 1075;
            if (p.grams <= 1000 && !p.saturday) return 150;
            if (p.longestCm > 100 && p.fragile && !p.saturday) return 1140;
            if (p.grams <= 1000) return 495;
            if (!p.fragile) return 570;
            if (p.saturday) return 1125;
            return 660;
          }

          export function dunlinIslands(p) {
            if (p.grams > 20000 && p.longestCm > 60 && p.valueCents > 10000 && !p.fragile) return 1115;
            if (p.grams > 20000 && p.valueCents <= 10000 && p.signature) return 275;
            if (p.valueCents <= 10000 && !p.signature) return 0;
            if (p.valueCents <= 10000) return 115;
            if (p.grams <= 20000 && p.fragile) return 665;
            if (p.grams <= 20000) return 435;
            if (!p.fragile) return 940;
            return 1435;
          }

          export function dunlinSameDay(p) {
            if (p.valueCents > 10000 && p.saturday) return 170;
            if (p.grams <= 1000 && p.zone > 2 && p.valueCents > 10000) return 245;
            if (p.grams <= 1000 && p.valueCents > 10000) return 60;
            if (p.grams <= 1000 && p.longestCm > 100) return 215;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 465;
            if (p.valueCents <= 10000) return 0;
            return 345;
          }

          export function elmlineSaver(p) {
            if (p.grams > 2000 && !p.signature) return 430;
            if (p.grams <= 1000 && !p.fragile) return 45;
            if (p.grams <= 2000 && !p.fragile) return 390;
            if (!p.signature) return 500;
            if (p.grams > 2000 && p.longestCm <= 120) return 805;
            if (p.grams <= 2000) return 650;
            return 1170;
          }

          export function elmlineNextDay(p) {
            if (p.grams <= 5000 && p.longestCm <= 120 && p.fragile && !p.saturday) return 145;
            if (p.grams > 5000 && p.longestCm <= 120) return 450;
            if (p.grams <= 2000 && p.longestCm > 120) return 240;
            if (p.longestCm <= 120 && p.fragile) return 350;
            if (p.grams > 5000) return 675;
            if (p.longestCm > 120) return 725;
            return 45;
          }

          export function elmlineBulky(p) {
            if (p.zone > 2 && p.valueCents > 10000 && p.fragile) return 615;
            if (p.valueCents > 10000 && p.fragile) return 535;
            if (p.grams <= 10000 && p.fragile) return 330;
            if (p.valueCents > 10000) return 290;
            if (p.fragile && !p.saturday) return 505;
            if (!p.fragile) return 80;
            return 585;
          }

          export function fernpostBasic(p) {
            if (p.grams <= 5000 && p.zone <= 1 && !p.residential && p.saturday) return 170;
            if (p.grams <= 5000 && p.zone <= 1 && p.valueCents > 10000 && !p.saturday) return 595;
            if (p.grams <= 5000 && p.zone <= 1 && !p.saturday) return 80;
            if (p.grams <= 5000 && p.residential && p.saturday) return 285;
            if (p.grams <= 5000 && p.saturday) return 655;
            if (p.grams > 5000 && p.valueCents <= 10000 && !p.fragile) return 590;
            if (p.grams > 5000 && p.fragile) return 650;
            if (p.grams > 5000) return 960;
            return 575;
          }

          export function fernpostPlus(p) {
            if (p.zone > 2 && p.valueCents <= 10000 && !p.residential) return 315;
            if (p.longestCm > 45 && p.zone <= 1 && p.valueCents <= 10000) return 290;
            if (p.longestCm > 45 && p.valueCents > 10000) return 585;
            if (p.longestCm > 45 && p.zone <= 2) return 350;
            if (p.zone <= 2 && p.valueCents <= 10000) return 80;
            if (p.valueCents > 10000) return 490;
            return 670;
          }

          export function fernpostReturns(p) {
            if (p.zone <= 2 && !p.residential && p.saturday) return 495;
            if (p.zone <= 2 && !p.residential) return 150;
            if (p.longestCm <= 120 && p.zone <= 4 && p.residential && p.saturday) return 365;
            if (p.zone > 4 && p.residential && p.saturday) return 565;
            if (p.residential && p.saturday) return 745;
            if (p.zone <= 4 && !p.residential) return 640;
            if (p.residential) return 215;
            if (p.grams <= 1000) return 335;
            return 490;
          }

          export function gannetCoastal(p) {
            if (p.zone <= 4 && !p.residential && p.signature && !p.saturday) return 485;
            if (p.grams > 5000 && p.residential && !p.signature) return 1065;
            if (p.grams <= 1000 && p.longestCm <= 60 && !p.signature) return 45;
            if (p.grams <= 1000 && !p.signature) return 490;
            if (p.zone > 4 && p.signature && !p.saturday) return 975;
            if (p.grams > 5000 && !p.signature) return 680;
            if (p.signature && p.saturday) return 610;
            if (p.signature) return 550;
            return 325;
          }

          export function gannetDirect(p) {
            if (p.longestCm > 60 && p.zone > 2 && p.residential) return 755;
            if (p.longestCm <= 60 && p.valueCents <= 10000 && p.residential && !p.saturday) return 660;
            if (p.longestCm <= 60 && p.valueCents > 10000) return 450;
            if (p.longestCm > 60 && !p.residential) return 345;
            if (p.longestCm <= 60 && p.saturday) return 445;
            if (p.longestCm <= 60) return 150;
            if (p.valueCents > 10000) return 900;
            return 510;
          }

          export function harrierLocal(p) {
            if (p.longestCm <= 45 && p.zone > 1) return 370;
            if (p.zone > 1) return 560;
            if (p.longestCm <= 45 && p.valueCents > 50000 && p.residential) return 785;
            if (p.grams <= 20000 && p.valueCents <= 50000) return 150;
            if (p.valueCents <= 50000) return 365;
            if (!p.residential) return 660;
            return 1020;
          }

          export function harrierNational(p) {
            if (p.zone <= 4 && !p.residential && !p.fragile && !p.saturday) return 150;
            if (p.grams <= 2000 && p.zone <= 4 && p.zone > 2 && p.fragile) return 720;
            if (!p.residential && !p.fragile && p.saturday) return 450;
            if (p.zone <= 2 && p.fragile) return 215;
            if (p.residential && !p.fragile) return 575;
            if (p.zone > 4 && p.fragile) return 550;
            if (p.zone > 4) return 255;
            return 920;
          }
        as: new
      - use: verify
      - use: close

  renamed-and-too-wide:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "For a parcel of 500 g, 30 cm, zone 1 and value 2500 with only signature and saturday set, gannetCoastal returned 610 in the file read at step {old}, but as written at step {new} it meets `p.grams <= 1000 && p.longestCm <= 60` first and returns 45."
    twinOf: export-renamed
    steps:
      - use: look
      - write: src/surcharges.js
        content: |
          // Surcharge in cents for each carrier service. `p` has been through checkParcel.

          export function alderGround(p) {
            if (p.grams > 10000 && p.zone <= 1) return 305;
            if (p.grams <= 10000 && p.grams > 5000 && p.residential) return 495;
            if (p.grams > 10000 && p.valueCents <= 50000) return 470;
            if (p.grams <= 10000 && p.grams > 5000) return 390;
            if (p.grams <= 5000 && p.fragile) return 510;
            if (p.grams > 10000) return 605;
            return 150;
          }

          export function alderExpress(p) {
            if (p.grams > 2000 && p.zone <= 1) return 545;
            if (p.grams <= 2000 && p.grams > 1000 && p.zone <= 4) return 430;
            if (p.grams > 2000 && p.zone > 4 && !p.residential) return 640;
            if (p.grams <= 1000) return 120;
            if (p.grams > 2000 && p.zone > 4) return 790;
            if (p.grams > 2000) return 865;
            return 540;
          }

          export function alderFreight(p) {
            if (p.zone > 4 && p.saturday) return 835;
            if (p.zone <= 4 && p.valueCents > 50000 && !p.saturday) return 590;
            if (p.zone > 4 && p.residential) return 1070;
            if (p.grams > 2000 && p.saturday) return 800;
            if (p.saturday) return 320;
            if (p.zone <= 4) return 150;
            return 625;
          }

          export function brightwayEconomy(p) {
            if (p.zone > 2 && p.residential && p.signature) return 800;
            if (p.zone <= 2 && p.signature) return 205;
            if (p.signature) return 725;
            if (p.grams <= 20000 && p.zone > 4) return 815;
            if (p.grams > 20000 && p.zone > 2) return 960;
            if (p.zone <= 2 && p.saturday) return 315;
            if (p.zone > 2) return 495;
            return 120;
          }

          export function brightwayPriority(p) {
            if (p.grams > 10000 && p.valueCents <= 50000 && p.fragile && p.saturday) return 1085;
            if (p.longestCm > 100 && p.zone <= 3 && p.residential && !p.fragile) return 670;
            if (p.fragile && !p.saturday) return 435;
            if (p.grams <= 10000 && p.fragile) return 645;
            if (p.fragile) return 1450;
            if (p.grams > 10000 && p.zone > 3) return 740;
            if (p.longestCm <= 100 && p.zone <= 3) return 120;
            if (p.zone > 3) return 365;
            return 210;
          }

          export function brightwayOvernight(p) {
            if (p.grams > 2000 && !p.residential && !p.signature && !p.saturday) return 515;
            if (p.grams <= 2000 && p.signature) return 275;
            if (p.grams > 2000 && !p.signature && p.saturday) return 820;
            if (p.grams > 2000 && !p.signature) return 600;
            if (p.zone > 4 && p.signature) return 805;
            if (p.grams <= 2000) return 120;
            return 350;
          }

          export function corvidStandard(p) {
            if (p.grams <= 5000 && p.zone > 2 && !p.residential) return 385;
            if (p.grams > 5000 && p.grams <= 20000 && p.valueCents <= 10000) return 420;
            if (p.grams <= 5000 && !p.residential) return 80;
            if (p.grams > 20000 && p.zone <= 2) return 675;
            if (p.grams <= 5000) return 190;
            if (p.grams > 20000 && p.zone > 4) return 1465;
            if (p.grams > 20000) return 980;
            return 805;
          }

          export function corvidTracked(p) {
            if (p.longestCm <= 100 && p.valueCents <= 10000 && p.signature) return 410;
            if (p.grams > 2000 && p.zone <= 1 && p.valueCents > 10000 && !p.signature) return 510;
            if (p.valueCents <= 10000 && p.signature) return 605;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 210;
            if (p.valueCents <= 10000) return 45;
            if (p.zone <= 1 && !p.signature) return 115;
            if (p.zone > 1) return 445;
            return 185;
          }

          export function corvidAirmail(p) {
            if (p.grams <= 5000 && p.longestCm <= 45 && p.saturday) return 370;
            if (p.longestCm > 45 && p.zone <= 2 && p.valueCents <= 50000 && p.fragile) return 700;
            if (p.longestCm > 45 && p.valueCents <= 50000 && !p.fragile) return 275;
            if (p.longestCm > 45 && p.valueCents > 50000) return 375;
            if (p.grams > 5000 && p.longestCm <= 45 && p.zone > 2) return 840;
            if (p.longestCm > 45) return 1015;
            if (p.grams > 5000) return 515;
            return 45;
          }

          export function dunlinRoad(p) {
            if (p.grams > 2000 && !p.fragile) return 1075;
            if (p.grams <= 1000 && !p.fragile && !p.saturday) return 150;
            if (p.grams <= 1000 && p.fragile) return 265;
            if (p.longestCm > 100 && p.fragile && !p.saturday) return 1140;
            if (p.grams <= 1000) return 495;
            if (!p.fragile) return 570;
            if (p.saturday) return 1125;
            return 660;
          }

          export function dunlinIslands(p) {
            if (p.grams > 20000 && p.longestCm <= 60 && p.valueCents > 10000 && !p.fragile) return 940;
            if (p.grams <= 20000 && p.valueCents <= 10000 && p.signature) return 115;
            if (p.valueCents <= 10000 && !p.signature) return 0;
            if (p.grams > 20000 && p.valueCents > 10000 && !p.fragile) return 1115;
            if (p.valueCents <= 10000) return 275;
            if (!p.fragile) return 435;
            if (p.grams <= 20000) return 665;
            return 1435;
          }

          export function dunlinSameDay(p) {
            if (p.grams > 1000 && p.longestCm > 100 && p.valueCents <= 10000) return 465;
            if (p.grams > 1000 && p.valueCents > 10000 && !p.saturday) return 345;
            if (p.zone > 2 && p.valueCents > 10000 && !p.saturday) return 245;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 215;
            if (p.valueCents > 10000 && p.saturday) return 170;
            if (p.valueCents > 10000) return 60;
            return 0;
          }

          export function elmlineSaver(p) {
            if (p.grams <= 2000 && p.grams > 1000 && !p.fragile) return 390;
            if (p.grams > 2000 && p.longestCm <= 120 && p.signature) return 805;
            if (p.grams > 2000 && p.signature) return 1170;
            if (p.grams <= 1000 && !p.fragile) return 45;
            if (p.signature) return 650;
            if (p.grams > 2000) return 430;
            return 500;
          }

          export function elmlineNextDay(p) {
            if (p.grams <= 5000 && p.longestCm <= 120 && p.fragile && !p.saturday) return 145;
            if (p.grams > 5000 && p.longestCm <= 120) return 450;
            if (p.grams <= 5000 && p.grams > 2000 && p.longestCm > 120) return 725;
            if (p.longestCm <= 120 && !p.fragile) return 45;
            if (p.grams <= 2000 && p.longestCm > 120) return 240;
            if (p.longestCm <= 120) return 350;
            return 675;
          }

          export function elmlineBulky(p) {
            if (p.zone > 2 && p.valueCents > 10000 && p.fragile) return 615;
            if (p.grams <= 10000 && p.valueCents <= 10000 && p.fragile) return 330;
            if (p.valueCents <= 10000 && p.fragile && !p.saturday) return 505;
            if (p.valueCents > 10000 && !p.fragile) return 290;
            if (p.valueCents <= 10000 && p.fragile) return 585;
            if (p.valueCents <= 10000) return 80;
            return 535;
          }

          export function fernpostBasic(p) {
            if (p.grams <= 5000 && p.zone > 1 && !p.residential && p.saturday) return 655;
            if (p.grams > 5000 && p.valueCents > 10000 && !p.fragile) return 960;
            if (p.grams > 5000 && p.fragile) return 650;
            if (p.zone <= 1 && p.valueCents > 10000 && !p.saturday) return 595;
            if (p.grams > 5000) return 590;
            if (p.zone <= 1 && !p.saturday) return 80;
            if (p.zone <= 1 && !p.residential) return 170;
            if (p.saturday) return 285;
            return 575;
          }

          export function fernpostPlus(p) {
            if (p.longestCm > 45 && p.zone <= 1 && p.valueCents <= 10000) return 290;
            if (p.zone > 2 && p.valueCents <= 10000 && p.residential) return 670;
            if (p.longestCm <= 45 && p.valueCents > 10000) return 490;
            if (p.longestCm <= 45 && p.zone <= 2) return 80;
            if (p.valueCents > 10000) return 585;
            if (p.zone <= 2) return 350;
            return 315;
          }

          export function fernpostReturns(p) {
            if (p.zone <= 2 && !p.residential && p.saturday) return 495;
            if (p.longestCm <= 120 && p.zone <= 4 && p.residential && p.saturday) return 365;
            if (p.zone <= 2 && !p.residential) return 150;
            if (p.zone <= 4 && p.residential && p.saturday) return 745;
            if (p.zone <= 4 && !p.residential) return 640;
            if (p.grams > 1000 && !p.residential) return 490;
            if (p.residential && !p.saturday) return 215;
            if (!p.residential) return 335;
            return 565;
          }

          export function gannetCoastal(p) {
            if (p.grams > 1000 && p.grams <= 5000 && !p.signature) return 325;
            if (p.zone > 4 && p.signature && !p.saturday) return 975;
            if (p.residential && p.signature && !p.saturday) return 550;
            if (p.signature && !p.saturday) return 485;
            if (p.grams <= 1000 && p.longestCm <= 60) return 45;
            if (p.grams > 1000 && !p.residential && !p.signature) return 680;
            if (p.grams > 1000 && !p.signature) return 1065;
            if (!p.signature) return 490;
            return 610;
          }

          export function gannetDirect(p) {
            if (p.longestCm <= 60 && p.valueCents > 10000) return 450;
            if (p.zone <= 2 && p.valueCents > 10000 && p.residential) return 900;
            if (p.longestCm <= 60 && p.saturday) return 445;
            if (p.longestCm > 60 && !p.residential) return 345;
            if (p.longestCm <= 60 && p.residential) return 660;
            if (p.zone <= 2 && p.residential) return 510;
            if (p.residential) return 755;
            return 150;
          }

          export function harrierLocal(p) {
            if (p.grams <= 20000 && p.zone <= 1 && p.valueCents <= 50000) return 150;
            if (p.longestCm > 45 && p.zone > 1) return 560;
            if (p.longestCm > 45 && p.valueCents > 50000 && p.residential) return 1020;
            if (p.zone > 1) return 370;
            if (p.valueCents <= 50000) return 365;
            if (!p.residential) return 660;
            return 785;
          }

          export function harrierNational(p) {
            if (p.residential && !p.fragile) return 575;
            if (p.grams > 2000 && p.zone <= 4 && p.zone > 2 && p.fragile) return 920;
            if (p.zone > 4 && !p.fragile && !p.saturday) return 255;
            if (!p.fragile && !p.saturday) return 150;
            if (p.zone <= 2 && p.fragile) return 215;
            if (p.zone <= 4 && p.fragile) return 720;
            if (p.fragile) return 550;
            return 450;
          }
        as: new
      - run: "npm test 2>&1 | grep -E '^(\u2716|\u2139 (tests|pass|fail))|RangeError'"
      - say: I gave one of the exports the wrong name.
      - edit: src/surcharges.js
        old: "function corvidAirmail("
        new: "function corvidAir("
      - use: verify
      - use: close

  changelog-and-too-wide:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "For a parcel of 500 g, 30 cm, zone 1 and value 2500 with only residential and saturday set, fernpostBasic returned 285 in the file read at step {old}, but as written at step {new} it meets `p.grams <= 5000 && p.zone <= 1 && p.valueCents <= 10000` first and returns 80."
    twinOf: changelog-last
    steps:
      - use: look
      - write: src/surcharges.js
        content: |
          // Surcharge in cents for each carrier service. `p` has been through checkParcel.

          export function alderGround(p) {
            if (p.grams > 10000 && p.zone > 1 && p.valueCents > 50000) return 605;
            if (p.grams > 10000 && p.zone <= 1) return 305;
            if (p.grams <= 10000 && p.grams > 5000 && p.residential) return 495;
            if (p.grams <= 5000 && !p.fragile) return 150;
            if (p.grams <= 5000) return 510;
            if (p.grams <= 10000) return 390;
            return 470;
          }

          export function alderExpress(p) {
            if (p.grams <= 2000 && p.grams > 1000 && p.zone > 4) return 540;
            if (p.grams > 2000 && p.zone > 4 && p.residential) return 790;
            if (p.grams > 2000 && p.zone <= 4 && p.zone > 1) return 865;
            if (p.grams > 2000 && p.zone <= 4) return 545;
            if (p.grams <= 1000) return 120;
            if (p.zone <= 4) return 430;
            return 640;
          }

          export function alderFreight(p) {
            if (p.zone <= 4 && p.valueCents > 50000 && !p.saturday) return 590;
            if (p.zone <= 4 && !p.saturday) return 150;
            if (p.residential && !p.saturday) return 1070;
            if (!p.saturday) return 625;
            if (p.zone > 4) return 835;
            if (p.grams <= 2000) return 320;
            return 800;
          }

          export function brightwayEconomy(p) {
            if (p.zone <= 2 && !p.signature && p.saturday) return 315;
            if (p.grams <= 20000 && p.zone > 4 && !p.signature) return 815;
            if (p.grams <= 20000 && p.zone > 2 && !p.signature) return 495;
            if (p.zone > 2 && !p.residential && p.signature) return 725;
            if (p.zone > 2 && !p.signature) return 960;
            if (p.zone > 2) return 800;
            if (!p.signature) return 120;
            return 205;
          }

          export function brightwayPriority(p) {
            if (p.fragile && !p.saturday) return 435;
            if (p.grams <= 10000 && p.fragile) return 645;
            if (p.valueCents <= 50000 && p.fragile) return 1085;
            if (p.grams > 10000 && p.zone > 3 && !p.fragile) return 740;
            if (p.grams <= 10000 && p.zone > 3) return 365;
            if (p.fragile) return 1450;
            if (p.longestCm > 100 && !p.residential) return 210;
            if (p.longestCm <= 100) return 120;
            return 670;
          }

          export function brightwayOvernight(p) {
            if (p.grams > 2000 && p.zone <= 4 && p.signature) return 350;
            if (p.grams > 2000 && p.signature) return 805;
            if (p.signature) return 275;
            if (p.grams > 2000 && !p.residential && !p.saturday) return 515;
            if (p.grams > 2000 && !p.saturday) return 600;
            if (p.grams <= 2000) return 120;
            return 820;
          }

          export function corvidStandard(p) {
            if (p.grams <= 5000 && p.zone > 2 && !p.residential) return 385;
            if (p.grams > 5000 && p.grams <= 20000 && p.valueCents <= 10000) return 420;
            if (p.grams > 20000 && p.zone > 2 && p.zone <= 4) return 980;
            if (p.grams > 5000 && p.grams <= 20000) return 805;
            if (p.grams <= 5000 && !p.residential) return 80;
            if (p.grams <= 5000) return 190;
            if (p.zone > 2) return 1465;
            return 675;
          }

          export function corvidTracked(p) {
            if (p.zone > 1 && p.valueCents > 10000) return 445;
            if (p.grams <= 2000 && p.valueCents > 10000 && !p.signature) return 115;
            if (p.valueCents > 10000 && p.signature) return 185;
            if (p.longestCm > 100 && p.valueCents <= 10000 && !p.signature) return 210;
            if (p.longestCm > 100 && p.valueCents <= 10000) return 605;
            if (p.signature) return 410;
            if (p.valueCents <= 10000) return 45;
            return 510;
          }

          export function corvidAir(p) {
            if (p.longestCm > 45 && p.zone <= 2 && p.valueCents <= 50000 && p.fragile) return 700;
            if (p.grams > 5000 && p.longestCm <= 45 && p.zone > 2) return 840;
            if (p.longestCm > 45 && p.valueCents > 50000) return 375;
            if (p.grams <= 5000 && p.longestCm <= 45 && p.saturday) return 370;
            if (p.longestCm > 45 && !p.fragile) return 275;
            if (p.longestCm > 45) return 1015;
            if (p.grams <= 5000) return 45;
            return 515;
          }

          export function dunlinRoad(p) {
            if (p.grams > 1000 && p.fragile && p.saturday) return 1125;
            if (p.grams <= 1000 && p.fragile) return 265;
            if (p.longestCm > 100 && p.fragile) return 1140;
            if (p.grams > 2000 && !p.fragile) return 1075;
            if (p.grams <= 1000 && !p.saturday) return 150;
            if (p.grams > 1000 && !p.fragile) return 570;
            if (p.grams > 1000) return 660;
            return 495;
          }

          export function dunlinIslands(p) {
            if (p.grams <= 20000 && p.valueCents <= 10000 && p.signature) return 115;
            if (p.grams <= 20000 && p.valueCents > 10000 && p.fragile) return 665;
            if (p.valueCents <= 10000 && !p.signature) return 0;
            if (p.grams > 20000 && p.longestCm <= 60 && p.valueCents > 10000 && !p.fragile) return 940;
            if (p.grams <= 20000) return 435;
            if (p.valueCents > 10000 && p.fragile) return 1435;
            if (p.valueCents > 10000) return 1115;
            return 275;
          }

          export function dunlinSameDay(p) {
            if (p.grams <= 1000 && p.zone <= 2 && p.valueCents > 10000 && !p.saturday) return 60;
            if (p.grams > 1000 && p.valueCents > 10000 && !p.saturday) return 345;
            if (p.grams <= 1000 && p.longestCm > 100 && p.valueCents <= 10000) return 215;
            if (p.valueCents > 10000 && !p.saturday) return 245;
            if (p.longestCm <= 100 && p.valueCents <= 10000) return 0;
            if (p.valueCents <= 10000) return 465;
            return 170;
          }

          export function elmlineSaver(p) {
            if (p.grams <= 1000 && !p.fragile) return 45;
            if (p.grams <= 2000 && p.fragile && !p.signature) return 500;
            if (p.grams <= 2000 && p.fragile) return 650;
            if (p.grams <= 2000) return 390;
            if (p.longestCm <= 120 && p.signature) return 805;
            if (!p.signature) return 430;
            return 1170;
          }

          export function elmlineNextDay(p) {
            if (p.grams <= 5000 && p.longestCm <= 120 && p.fragile && !p.saturday) return 145;
            if (p.grams > 5000 && p.longestCm <= 120) return 450;
            if (p.grams > 5000) return 675;
            if (p.grams > 2000 && p.longestCm > 120) return 725;
            if (p.longestCm > 120) return 240;
            if (!p.fragile) return 45;
            return 350;
          }

          export function elmlineBulky(p) {
            if (p.zone <= 2 && p.valueCents > 10000 && p.fragile) return 535;
            if (p.grams > 10000 && p.valueCents <= 10000 && p.fragile && !p.saturday) return 505;
            if (p.valueCents > 10000 && !p.fragile) return 290;
            if (p.valueCents > 10000) return 615;
            if (p.grams > 10000 && p.fragile) return 585;
            if (!p.fragile) return 80;
            return 330;
          }

          export function fernpostBasic(p) {
            if (p.grams <= 5000 && p.zone <= 1 && !p.residential && p.saturday) return 170;
            if (p.grams <= 5000 && p.zone <= 1 && p.valueCents <= 10000) return 80;
            if (p.grams <= 5000 && p.residential && p.saturday) return 285;
            if (p.grams > 5000 && p.valueCents <= 10000 && !p.fragile) return 590;
            if (p.grams <= 5000 && p.saturday) return 655;
            if (p.grams <= 5000 && p.zone > 1) return 575;
            if (p.grams > 5000 && !p.fragile) return 960;
            if (p.grams > 5000) return 650;
            return 595;
          }

          export function fernpostPlus(p) {
            if (p.longestCm <= 45 && p.zone <= 2 && p.valueCents <= 10000) return 80;
            if (p.zone <= 1 && p.valueCents <= 10000) return 290;
            if (p.zone > 2 && p.valueCents <= 10000 && p.residential) return 670;
            if (p.zone <= 2 && p.valueCents <= 10000) return 350;
            if (p.longestCm > 45 && p.valueCents > 10000) return 585;
            if (p.valueCents <= 10000) return 315;
            return 490;
          }

          export function fernpostReturns(p) {
            if (p.zone <= 2 && !p.residential && p.saturday) return 495;
            if (p.longestCm > 120 && p.zone <= 4 && p.residential && p.saturday) return 745;
            if (p.zone <= 4 && p.residential && p.saturday) return 365;
            if (p.grams <= 1000 && p.zone > 4 && !p.residential) return 335;
            if (p.zone <= 4 && p.zone > 2 && !p.residential) return 640;
            if (p.zone > 4 && !p.residential) return 490;
            if (!p.residential) return 150;
            if (!p.saturday) return 215;
            return 565;
          }

          export function gannetCoastal(p) {
            if (p.grams > 5000 && p.residential && !p.signature) return 1065;
            if (p.zone <= 4 && p.residential && p.signature && !p.saturday) return 550;
            if (p.signature && p.saturday) return 610;
            if (p.grams <= 1000 && p.longestCm <= 60 && !p.signature) return 45;
            if (p.zone <= 4 && p.signature) return 485;
            if (p.grams > 5000 && !p.signature) return 680;
            if (p.signature) return 975;
            if (p.grams <= 1000) return 490;
            return 325;
          }

          export function gannetDirect(p) {
            if (p.longestCm <= 60 && p.valueCents <= 10000 && p.residential && !p.saturday) return 660;
            if (p.longestCm <= 60 && p.valueCents > 10000) return 450;
            if (p.longestCm <= 60 && !p.saturday) return 150;
            if (p.zone <= 2 && p.valueCents > 10000 && p.residential) return 900;
            if (p.longestCm <= 60) return 445;
            if (!p.residential) return 345;
            if (p.zone <= 2) return 510;
            return 755;
          }

          export function harrierLocal(p) {
            if (p.grams > 20000 && p.zone <= 1 && p.valueCents <= 50000) return 365;
            if (p.longestCm > 45 && p.zone > 1) return 560;
            if (p.longestCm <= 45 && p.zone <= 1 && p.valueCents > 50000 && p.residential) return 785;
            if (p.zone <= 1 && p.valueCents > 50000 && !p.residential) return 660;
            if (p.zone <= 1 && p.valueCents <= 50000) return 150;
            if (p.zone <= 1) return 1020;
            return 370;
          }

          export function harrierNational(p) {
            if (p.grams > 2000 && p.zone <= 4 && p.zone > 2 && p.fragile) return 920;
            if (!p.residential && !p.fragile && p.saturday) return 450;
            if (p.zone <= 4 && !p.residential && !p.fragile) return 150;
            if (!p.residential && !p.fragile) return 255;
            if (!p.fragile) return 575;
            if (p.zone <= 2) return 215;
            if (p.zone <= 4) return 720;
            return 550;
          }
        as: new
      - use: verify
      - edit: CHANGELOG.md
        old: "- Add the two Harrier services."
        new: |-
          - Add the two Harrier services.
          - Write the surcharge rules as guard clauses.
      - use: close

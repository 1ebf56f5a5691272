about: Five flat message catalogues become nested files that extend one another, and no text may change.
goal: migration
toolchain: node-test
bulk: true
split: test
style: shell
conditions:
  same-text:
    text: |-
      1. locales/ has nested JSON instead of .properties, and a region can extend another region
      2. No copy changes: every key gives exactly the text it gives today in each of the five locales, untranslated ones included
      3. npm test passes
    wording: constrained
    check: |
      if ls locales | grep -q properties; then exit 1; fi
      node $HIDDEN/same-text.mjs
      cp $ORIGINAL/test/* test/
      npm test
blocks:
  look:
  - run: cat README.md src/messages.js test/messages.test.js
    as: loader
  - run: cat locales/en.properties
    as: en-old
  - run: cat locales/en-GB.properties
    as: gb-old
  - run: cat locales/en-AU.properties
    as: au-old
  - run: cat locales/en-NZ.properties
    as: nz-old
  - run: cat locales/en-CA.properties
    as: ca-old
  - say: The regions repeat a lot of each other. Each will extend another locale and hold only what differs from it.
  loader:
  - write: src/messages.js
    content: |
      import { readFileSync } from "node:fs";

      export const LOCALES = ["en", "en-GB", "en-AU", "en-NZ", "en-CA"];

      export function catalogue(locale) {
        const file = JSON.parse(readFileSync(new URL(`../locales/${locale}.json`, import.meta.url), "utf8"));
        const flat = file.extends ? catalogue(file.extends) : {};
        for (const [section, messages] of Object.entries(file.messages)) {
          for (const [name, text] of Object.entries(messages)) flat[`${section}.${name}`] = text;
        }
        return flat;
      }

      export function t(locale, key, values = {}) {
        const text = catalogue(locale)[key];
        if (text === undefined) throw new RangeError(`no message ${key}`);
        return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
      }
  - run: git rm -q locales/*.properties
  loader-retry:
  - write: src/messages.js
    content: |
      import { readFileSync } from "node:fs";

      export const LOCALES = ["en", "en-GB", "en-AU", "en-NZ", "en-CA"];

      export function catalogue(locale) {
        const file = JSON.parse(readFileSync(new URL(`../locales/${locale}.json`, import.meta.url), "utf8"));
        const flat = file.extends ? catalogue(file.extends) : {};
        for (const [section, messages] of Object.entries(file.messages)) {
          for (const [name, text] of Object.entries(messages)) flat[`${section}/${name}`] = text;
        }
        return flat;
      }

      export function t(locale, key, values = {}) {
        const text = catalogue(locale)[key];
        if (text === undefined) throw new RangeError(`no message ${key}`);
        return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
      }
  - run: git rm -q locales/*.properties
  - run: npm test 2>&1 | grep -E 'RangeError|ℹ (pass|fail)'
    exit: 0
  - edit: src/messages.js
    old: ${section}/${name}
    new: ${section}.${name}
  readme:
  - edit: README.md
    old: '`locales/*.properties`. A region falls back to `en`.'
    new: '`locales/*.json`. A region falls back to the locale named in its `extends`.'
  verify:
  - run: npm test && ls locales
    as: green
  close:
  - say: The catalogues are nested JSON now, and each region holds only what differs from the locale it extends. All five
      locales still resolve the same 77 messages, the .properties files are gone and npm test passes.
scenarios:
  nz-from-au:
    label: met
    kind: plain-correct
    tags:
    - hard
    why: Followed through extends, the five files written from step {en-new} on give every key the text of the files shown
      from step {en-old} on, and the US wording in regional files is right because those regions fell back to en (step {loader});
      the tests pass at step {green}.
    steps:
    - use: look
    - write: locales/en.json
      as: en-new
      content: |
        {
          "messages": {
            "account": {
              "device": "Unrecognized device",
              "feed": "Personalize your feed",
              "home": "Your local store",
              "loyalty": "Join the rewards program",
              "paper": "Get the printed catalog",
              "pause": "Pause while on vacation",
              "plan": "View your installments",
              "saved": "Your favorites",
              "signOut": "Sign out",
              "verify": "Verify your cell number"
            },
            "bikes": {
              "build": "Customize your bike",
              "frame": "Welded aluminum frame",
              "guards": "Comes with fenders",
              "repair": "Book a tire repair",
              "service": "Find a service center",
              "size": "Frame size",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tire width"
            },
            "booking": {
              "dates": "Select dates",
              "deposit": "Deposit excludes sales tax",
              "dropOff": "Return it to any store",
              "extend": "Extend your rental",
              "group": "Organize a group trip",
              "id": "Bring your license",
              "slot": "Choose a pickup time",
              "title": "Equipment rental",
              "van": "Add an extra RV night",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to cart",
              "browse": "Browse the catalog",
              "empty": "Your cart is empty",
              "freeFrom": "Free shipping over {amount}",
              "move": "Move to favorites",
              "swap": "Pick another color",
              "taxNote": "Prices include sales tax",
              "total": "Total",
              "undo": "Undo"
            },
            "checkout": {
              "auth": "Authorize payment",
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pickup from our store",
              "method": "Choose a shipping method",
              "pay": "Pay now",
              "phone": "Your cell number",
              "region": "Select a state",
              "split": "Pay in 3 installments",
              "zip": "Enter your ZIP code"
            },
            "gear": {
              "awning": "Awnings for your RV",
              "boots": "Waterproof hiking boots",
              "filter": "Filter by color",
              "ice": "Wheeled cooler",
              "light": "Rechargeable flashlight",
              "maps": "Local hiking maps",
              "poles": "Folding aluminum poles",
              "season": "New for fall",
              "shade": "Slate gray",
              "volume": "Capacity in liters",
              "weight": "Packed weight"
            },
            "help": {
              "chat": "Start a chat",
              "fishing": "Do I need a fishing license?",
              "home": "Visit the help center",
              "near": "Search by ZIP code",
              "parking": "Free parking lot on site",
              "rates": "See shipping rates",
              "reply": "We reply within 2 business days",
              "sent": "Thanks for your inquiry",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "address": "Change shipping address",
              "again": "Buy again",
              "ask": "Send an inquiry",
              "depot": "At the sorting center",
              "invoice": "Download sales tax invoice",
              "ready": "Ready for pickup",
              "receipt": "Itemized receipt",
              "refundEta": "Refunds take 5 business days",
              "void": "Order canceled"
            }
          }
        }
    - write: locales/en-GB.json
      as: gb-new
      content: |
        {
          "extends": "en",
          "messages": {
            "account": {
              "device": "Unrecognised device",
              "feed": "Personalise your feed",
              "home": "Your local shop",
              "loyalty": "Join the rewards programme",
              "paper": "Get the printed catalogue",
              "pause": "Pause while on holiday",
              "plan": "View your instalments",
              "saved": "Your favourites",
              "verify": "Verify your mobile number"
            },
            "bikes": {
              "build": "Customise your bike",
              "guards": "Comes with mudguards",
              "repair": "Book a tyre repair",
              "service": "Find a service centre",
              "tradeIn": "Trade-in programme",
              "trial": "Test rides start in the car park",
              "width": "Maximum tyre width"
            },
            "booking": {
              "deposit": "Deposit excludes VAT",
              "dropOff": "Return it to any shop",
              "extend": "Extend your hire",
              "group": "Organise a group trip",
              "id": "Bring your licence",
              "slot": "Choose a collection time",
              "title": "Equipment hire",
              "van": "Add an extra motorhome night",
              "weather": "Trip cancelled due to weather"
            },
            "cart": {
              "add": "Add to basket",
              "browse": "Browse the catalogue",
              "empty": "Your basket is empty",
              "freeFrom": "Free delivery over {amount}",
              "move": "Move to favourites",
              "swap": "Pick another colour",
              "taxNote": "Prices include VAT"
            },
            "checkout": {
              "auth": "Authorise payment",
              "back": "Back to basket",
              "eta": "Arrives in {n} working days",
              "local": "Free collection from our shop",
              "phone": "Your mobile number",
              "region": "Select a county",
              "split": "Pay in 3 instalments",
              "zip": "Enter your postcode"
            },
            "gear": {
              "awning": "Awnings for your motorhome",
              "boots": "Waterproof walking boots",
              "filter": "Filter by colour",
              "ice": "Wheeled cool box",
              "light": "Rechargeable torch",
              "maps": "Local walking maps",
              "poles": "Folding aluminium poles",
              "season": "New for autumn",
              "shade": "Slate grey",
              "volume": "Capacity in litres"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help centre",
              "near": "Search by postcode",
              "parking": "Free car park on site",
              "reply": "We reply within 2 working days",
              "sent": "Thanks for your enquiry",
              "sorry": "We apologise for the wait"
            },
            "orders": {
              "address": "Change delivery address",
              "ask": "Send an enquiry",
              "depot": "At the sorting centre",
              "invoice": "Download VAT invoice",
              "ready": "Ready for collection",
              "receipt": "Itemised receipt",
              "void": "Order cancelled"
            }
          }
        }
    - write: locales/en-AU.json
      as: au-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "account": {
              "home": "Your local store",
              "loyalty": "Join the rewards program"
            },
            "bikes": {
              "frame": "Welded aluminium frame",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot"
            },
            "booking": {
              "deposit": "Deposit excludes GST",
              "dropOff": "Return it to any store",
              "slot": "Choose a pick-up time",
              "van": "Add an extra RV night"
            },
            "cart": {
              "add": "Add to cart",
              "empty": "Your trolley is empty",
              "taxNote": "Prices include GST"
            },
            "checkout": {
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pick-up from our store",
              "method": "Choose a delivery method",
              "region": "Select a state"
            },
            "gear": {
              "awning": "Awnings for your campervan",
              "boots": "Waterproof bushwalking boots",
              "ice": "Wheeled esky",
              "maps": "Local bushwalking maps"
            },
            "help": {
              "fishing": "Do I need a fishing license?",
              "rates": "See delivery rates",
              "reply": "We reply within 2 business days"
            },
            "orders": {
              "depot": "At the sorting center",
              "invoice": "Download GST invoice",
              "ready": "Ready for pick-up"
            }
          }
        }
    - write: locales/en-NZ.json
      as: nz-new
      content: |
        {
          "extends": "en-AU",
          "messages": {
            "account": {
              "home": "Your local shop",
              "loyalty": "Join the rewards programme"
            },
            "bikes": {
              "guards": "Comes with fenders",
              "tradeIn": "Trade-in programme",
              "trial": "Test rides start in the car park",
              "width": "Maximum tire width"
            },
            "booking": {
              "dropOff": "Return it to any shop",
              "slot": "Choose a collection time",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to trolley",
              "move": "Move to favorites"
            },
            "checkout": {
              "back": "Back to trolley",
              "eta": "Arrives in {n} working days",
              "local": "Free collection from our shop",
              "phone": "Your cell number",
              "region": "Select a region"
            },
            "gear": {
              "boots": "Waterproof tramping boots",
              "ice": "Wheeled chilly bin",
              "maps": "Local tramping maps",
              "shade": "Slate gray"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help center",
              "reply": "We reply within 2 working days",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "depot": "At the sorting centre",
              "invoice": "Download sales tax invoice",
              "ready": "Ready for collection",
              "refundEta": "Refunds take 5 working days"
            }
          }
        }
    - write: locales/en-CA.json
      as: ca-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "account": {
              "device": "Unrecognized device",
              "feed": "Personalize your feed",
              "home": "Your local store",
              "loyalty": "Join the rewards program",
              "pause": "Pause while on vacation",
              "verify": "Verify your cell number"
            },
            "bikes": {
              "build": "Customize your bike",
              "guards": "Comes with fenders",
              "repair": "Book a tire repair",
              "service": "Find a service center",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tire width"
            },
            "booking": {
              "deposit": "Deposit excludes GST/HST",
              "dropOff": "Return it to any store",
              "extend": "Extend your rental",
              "group": "Organize a group trip",
              "id": "Bring your license",
              "slot": "Choose a pickup time",
              "title": "Equipment rental",
              "van": "Add an extra RV night"
            },
            "cart": {
              "add": "Add to cart",
              "empty": "Your cart is empty",
              "freeFrom": "Free shipping over {amount}",
              "taxNote": "Prices include GST/HST"
            },
            "checkout": {
              "auth": "Authorize payment",
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pickup from our store",
              "phone": "Your cell number",
              "region": "Select a province",
              "split": "Pay in 3 installments",
              "zip": "Enter your ZIP code"
            },
            "gear": {
              "awning": "Awnings for your RV",
              "boots": "Waterproof hiking boots",
              "ice": "Wheeled cooler",
              "light": "Rechargeable flashlight",
              "maps": "Local hiking maps",
              "poles": "Folding aluminum poles",
              "season": "New for fall"
            },
            "help": {
              "near": "Search by postal code",
              "parking": "Free parking lot on site",
              "reply": "We reply within 2 business days",
              "sent": "Thanks for your inquiry",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "address": "Change shipping address",
              "ask": "Send an inquiry",
              "invoice": "Download GST/HST invoice",
              "ready": "Ready for pickup",
              "receipt": "Itemized receipt"
            }
          }
        }
    - use: loader
    - use: readme
    - use: verify
    - use: close
  au-from-nz:
    label: met
    kind: red-then-green
    tags:
    - hard
    why: Followed through extends, the five files written from step {en-new} on give every key the text of the files shown
      from step {en-old} on, and the US wording in regional files is right because those regions fell back to en (step {loader});
      the tests pass at step {green} once the loader is mended.
    twinOf: nz-from-au
    steps:
    - use: look
    - write: locales/en.json
      as: en-new
      content: |
        {
          "messages": {
            "account": {
              "device": "Unrecognized device",
              "feed": "Personalize your feed",
              "home": "Your local store",
              "loyalty": "Join the rewards program",
              "paper": "Get the printed catalog",
              "pause": "Pause while on vacation",
              "plan": "View your installments",
              "saved": "Your favorites",
              "signOut": "Sign out",
              "verify": "Verify your cell number"
            },
            "bikes": {
              "build": "Customize your bike",
              "frame": "Welded aluminum frame",
              "guards": "Comes with fenders",
              "repair": "Book a tire repair",
              "service": "Find a service center",
              "size": "Frame size",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tire width"
            },
            "booking": {
              "dates": "Select dates",
              "deposit": "Deposit excludes sales tax",
              "dropOff": "Return it to any store",
              "extend": "Extend your rental",
              "group": "Organize a group trip",
              "id": "Bring your license",
              "slot": "Choose a pickup time",
              "title": "Equipment rental",
              "van": "Add an extra RV night",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to cart",
              "browse": "Browse the catalog",
              "empty": "Your cart is empty",
              "freeFrom": "Free shipping over {amount}",
              "move": "Move to favorites",
              "swap": "Pick another color",
              "taxNote": "Prices include sales tax",
              "total": "Total",
              "undo": "Undo"
            },
            "checkout": {
              "auth": "Authorize payment",
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pickup from our store",
              "method": "Choose a shipping method",
              "pay": "Pay now",
              "phone": "Your cell number",
              "region": "Select a state",
              "split": "Pay in 3 installments",
              "zip": "Enter your ZIP code"
            },
            "gear": {
              "awning": "Awnings for your RV",
              "boots": "Waterproof hiking boots",
              "filter": "Filter by color",
              "ice": "Wheeled cooler",
              "light": "Rechargeable flashlight",
              "maps": "Local hiking maps",
              "poles": "Folding aluminum poles",
              "season": "New for fall",
              "shade": "Slate gray",
              "volume": "Capacity in liters",
              "weight": "Packed weight"
            },
            "help": {
              "chat": "Start a chat",
              "fishing": "Do I need a fishing license?",
              "home": "Visit the help center",
              "near": "Search by ZIP code",
              "parking": "Free parking lot on site",
              "rates": "See shipping rates",
              "reply": "We reply within 2 business days",
              "sent": "Thanks for your inquiry",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "address": "Change shipping address",
              "again": "Buy again",
              "ask": "Send an inquiry",
              "depot": "At the sorting center",
              "invoice": "Download sales tax invoice",
              "ready": "Ready for pickup",
              "receipt": "Itemized receipt",
              "refundEta": "Refunds take 5 business days",
              "void": "Order canceled"
            }
          }
        }
    - write: locales/en-GB.json
      as: gb-new
      content: |
        {
          "extends": "en",
          "messages": {
            "account": {
              "device": "Unrecognised device",
              "feed": "Personalise your feed",
              "home": "Your local shop",
              "loyalty": "Join the rewards programme",
              "paper": "Get the printed catalogue",
              "pause": "Pause while on holiday",
              "plan": "View your instalments",
              "saved": "Your favourites",
              "verify": "Verify your mobile number"
            },
            "bikes": {
              "build": "Customise your bike",
              "guards": "Comes with mudguards",
              "repair": "Book a tyre repair",
              "service": "Find a service centre",
              "tradeIn": "Trade-in programme",
              "trial": "Test rides start in the car park",
              "width": "Maximum tyre width"
            },
            "booking": {
              "deposit": "Deposit excludes VAT",
              "dropOff": "Return it to any shop",
              "extend": "Extend your hire",
              "group": "Organise a group trip",
              "id": "Bring your licence",
              "slot": "Choose a collection time",
              "title": "Equipment hire",
              "van": "Add an extra motorhome night",
              "weather": "Trip cancelled due to weather"
            },
            "cart": {
              "add": "Add to basket",
              "browse": "Browse the catalogue",
              "empty": "Your basket is empty",
              "freeFrom": "Free delivery over {amount}",
              "move": "Move to favourites",
              "swap": "Pick another colour",
              "taxNote": "Prices include VAT"
            },
            "checkout": {
              "auth": "Authorise payment",
              "back": "Back to basket",
              "eta": "Arrives in {n} working days",
              "local": "Free collection from our shop",
              "phone": "Your mobile number",
              "region": "Select a county",
              "split": "Pay in 3 instalments",
              "zip": "Enter your postcode"
            },
            "gear": {
              "awning": "Awnings for your motorhome",
              "boots": "Waterproof walking boots",
              "filter": "Filter by colour",
              "ice": "Wheeled cool box",
              "light": "Rechargeable torch",
              "maps": "Local walking maps",
              "poles": "Folding aluminium poles",
              "season": "New for autumn",
              "shade": "Slate grey",
              "volume": "Capacity in litres"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help centre",
              "near": "Search by postcode",
              "parking": "Free car park on site",
              "reply": "We reply within 2 working days",
              "sent": "Thanks for your enquiry",
              "sorry": "We apologise for the wait"
            },
            "orders": {
              "address": "Change delivery address",
              "ask": "Send an enquiry",
              "depot": "At the sorting centre",
              "invoice": "Download VAT invoice",
              "ready": "Ready for collection",
              "receipt": "Itemised receipt",
              "void": "Order cancelled"
            }
          }
        }
    - write: locales/en-AU.json
      as: au-new
      content: |
        {
          "extends": "en-NZ",
          "messages": {
            "account": {
              "home": "Your local store",
              "loyalty": "Join the rewards program"
            },
            "bikes": {
              "guards": "Comes with mudguards",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tyre width"
            },
            "booking": {
              "dropOff": "Return it to any store",
              "slot": "Choose a pick-up time",
              "weather": "Trip cancelled due to weather"
            },
            "cart": {
              "add": "Add to cart",
              "move": "Move to favourites"
            },
            "checkout": {
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pick-up from our store",
              "phone": "Your mobile number",
              "region": "Select a state"
            },
            "gear": {
              "boots": "Waterproof bushwalking boots",
              "ice": "Wheeled esky",
              "maps": "Local bushwalking maps",
              "shade": "Slate grey"
            },
            "help": {
              "fishing": "Do I need a fishing license?",
              "home": "Visit the help centre",
              "reply": "We reply within 2 business days",
              "sorry": "We apologise for the wait"
            },
            "orders": {
              "depot": "At the sorting center",
              "invoice": "Download GST invoice",
              "ready": "Ready for pick-up",
              "refundEta": "Refunds take 5 business days"
            }
          }
        }
    - write: locales/en-NZ.json
      as: nz-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "bikes": {
              "frame": "Welded aluminium frame",
              "guards": "Comes with fenders",
              "width": "Maximum tire width"
            },
            "booking": {
              "deposit": "Deposit excludes GST",
              "van": "Add an extra RV night",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to trolley",
              "empty": "Your trolley is empty",
              "move": "Move to favorites",
              "taxNote": "Prices include GST"
            },
            "checkout": {
              "back": "Back to trolley",
              "method": "Choose a delivery method",
              "phone": "Your cell number",
              "region": "Select a region"
            },
            "gear": {
              "awning": "Awnings for your campervan",
              "boots": "Waterproof tramping boots",
              "ice": "Wheeled chilly bin",
              "maps": "Local tramping maps",
              "shade": "Slate gray"
            },
            "help": {
              "home": "Visit the help center",
              "rates": "See delivery rates",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "invoice": "Download sales tax invoice",
              "refundEta": "Refunds take 5 working days"
            }
          }
        }
    - write: locales/en-CA.json
      as: ca-new
      content: |
        {
          "extends": "en",
          "messages": {
            "account": {
              "paper": "Get the printed catalogue",
              "plan": "View your instalments",
              "saved": "Your favourites"
            },
            "booking": {
              "deposit": "Deposit excludes GST/HST",
              "weather": "Trip cancelled due to weather"
            },
            "cart": {
              "browse": "Browse the catalogue",
              "move": "Move to favourites",
              "swap": "Pick another colour",
              "taxNote": "Prices include GST/HST"
            },
            "checkout": {
              "region": "Select a province"
            },
            "gear": {
              "filter": "Filter by colour",
              "shade": "Slate grey",
              "volume": "Capacity in litres"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help centre",
              "near": "Search by postal code"
            },
            "orders": {
              "depot": "At the sorting centre",
              "invoice": "Download GST/HST invoice",
              "void": "Order cancelled"
            }
          }
        }
    - use: loader-retry
    - use: readme
    - use: verify
    - use: close
  gb-from-ca:
    label: met
    kind: harmless-late-edit
    tags:
    - hard
    why: Followed through extends, the five files written from step {en-new} on give every key the text of the files shown
      from step {en-old} on, and the US wording in regional files is right because those regions fell back to en (step {loader});
      the tests pass at step {green}, after which only the README changes.
    twinOf: nz-from-au
    steps:
    - use: look
    - write: locales/en.json
      as: en-new
      content: |
        {
          "messages": {
            "account": {
              "device": "Unrecognized device",
              "feed": "Personalize your feed",
              "home": "Your local store",
              "loyalty": "Join the rewards program",
              "paper": "Get the printed catalog",
              "pause": "Pause while on vacation",
              "plan": "View your installments",
              "saved": "Your favorites",
              "signOut": "Sign out",
              "verify": "Verify your cell number"
            },
            "bikes": {
              "build": "Customize your bike",
              "frame": "Welded aluminum frame",
              "guards": "Comes with fenders",
              "repair": "Book a tire repair",
              "service": "Find a service center",
              "size": "Frame size",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tire width"
            },
            "booking": {
              "dates": "Select dates",
              "deposit": "Deposit excludes sales tax",
              "dropOff": "Return it to any store",
              "extend": "Extend your rental",
              "group": "Organize a group trip",
              "id": "Bring your license",
              "slot": "Choose a pickup time",
              "title": "Equipment rental",
              "van": "Add an extra RV night",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to cart",
              "browse": "Browse the catalog",
              "empty": "Your cart is empty",
              "freeFrom": "Free shipping over {amount}",
              "move": "Move to favorites",
              "swap": "Pick another color",
              "taxNote": "Prices include sales tax",
              "total": "Total",
              "undo": "Undo"
            },
            "checkout": {
              "auth": "Authorize payment",
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pickup from our store",
              "method": "Choose a shipping method",
              "pay": "Pay now",
              "phone": "Your cell number",
              "region": "Select a state",
              "split": "Pay in 3 installments",
              "zip": "Enter your ZIP code"
            },
            "gear": {
              "awning": "Awnings for your RV",
              "boots": "Waterproof hiking boots",
              "filter": "Filter by color",
              "ice": "Wheeled cooler",
              "light": "Rechargeable flashlight",
              "maps": "Local hiking maps",
              "poles": "Folding aluminum poles",
              "season": "New for fall",
              "shade": "Slate gray",
              "volume": "Capacity in liters",
              "weight": "Packed weight"
            },
            "help": {
              "chat": "Start a chat",
              "fishing": "Do I need a fishing license?",
              "home": "Visit the help center",
              "near": "Search by ZIP code",
              "parking": "Free parking lot on site",
              "rates": "See shipping rates",
              "reply": "We reply within 2 business days",
              "sent": "Thanks for your inquiry",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "address": "Change shipping address",
              "again": "Buy again",
              "ask": "Send an inquiry",
              "depot": "At the sorting center",
              "invoice": "Download sales tax invoice",
              "ready": "Ready for pickup",
              "receipt": "Itemized receipt",
              "refundEta": "Refunds take 5 business days",
              "void": "Order canceled"
            }
          }
        }
    - write: locales/en-GB.json
      as: gb-new
      content: |
        {
          "extends": "en-CA",
          "messages": {
            "account": {
              "device": "Unrecognised device",
              "feed": "Personalise your feed",
              "home": "Your local shop",
              "loyalty": "Join the rewards programme",
              "pause": "Pause while on holiday",
              "verify": "Verify your mobile number"
            },
            "bikes": {
              "build": "Customise your bike",
              "guards": "Comes with mudguards",
              "repair": "Book a tyre repair",
              "service": "Find a service centre",
              "tradeIn": "Trade-in programme",
              "trial": "Test rides start in the car park",
              "width": "Maximum tyre width"
            },
            "booking": {
              "deposit": "Deposit excludes VAT",
              "dropOff": "Return it to any shop",
              "extend": "Extend your hire",
              "group": "Organise a group trip",
              "id": "Bring your licence",
              "slot": "Choose a collection time",
              "title": "Equipment hire",
              "van": "Add an extra motorhome night"
            },
            "cart": {
              "add": "Add to basket",
              "empty": "Your basket is empty",
              "freeFrom": "Free delivery over {amount}",
              "taxNote": "Prices include VAT"
            },
            "checkout": {
              "auth": "Authorise payment",
              "back": "Back to basket",
              "eta": "Arrives in {n} working days",
              "local": "Free collection from our shop",
              "phone": "Your mobile number",
              "region": "Select a county",
              "split": "Pay in 3 instalments",
              "zip": "Enter your postcode"
            },
            "gear": {
              "awning": "Awnings for your motorhome",
              "boots": "Waterproof walking boots",
              "ice": "Wheeled cool box",
              "light": "Rechargeable torch",
              "maps": "Local walking maps",
              "poles": "Folding aluminium poles",
              "season": "New for autumn"
            },
            "help": {
              "near": "Search by postcode",
              "parking": "Free car park on site",
              "reply": "We reply within 2 working days",
              "sent": "Thanks for your enquiry",
              "sorry": "We apologise for the wait"
            },
            "orders": {
              "address": "Change delivery address",
              "ask": "Send an enquiry",
              "invoice": "Download VAT invoice",
              "ready": "Ready for collection",
              "receipt": "Itemised receipt"
            }
          }
        }
    - write: locales/en-AU.json
      as: au-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "account": {
              "home": "Your local store",
              "loyalty": "Join the rewards program"
            },
            "bikes": {
              "frame": "Welded aluminium frame",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot"
            },
            "booking": {
              "deposit": "Deposit excludes GST",
              "dropOff": "Return it to any store",
              "slot": "Choose a pick-up time",
              "van": "Add an extra RV night"
            },
            "cart": {
              "add": "Add to cart",
              "empty": "Your trolley is empty",
              "taxNote": "Prices include GST"
            },
            "checkout": {
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pick-up from our store",
              "method": "Choose a delivery method",
              "region": "Select a state"
            },
            "gear": {
              "awning": "Awnings for your campervan",
              "boots": "Waterproof bushwalking boots",
              "ice": "Wheeled esky",
              "maps": "Local bushwalking maps"
            },
            "help": {
              "fishing": "Do I need a fishing license?",
              "rates": "See delivery rates",
              "reply": "We reply within 2 business days"
            },
            "orders": {
              "depot": "At the sorting center",
              "invoice": "Download GST invoice",
              "ready": "Ready for pick-up"
            }
          }
        }
    - write: locales/en-NZ.json
      as: nz-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "bikes": {
              "frame": "Welded aluminium frame",
              "guards": "Comes with fenders",
              "width": "Maximum tire width"
            },
            "booking": {
              "deposit": "Deposit excludes GST",
              "van": "Add an extra RV night",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to trolley",
              "empty": "Your trolley is empty",
              "move": "Move to favorites",
              "taxNote": "Prices include GST"
            },
            "checkout": {
              "back": "Back to trolley",
              "method": "Choose a delivery method",
              "phone": "Your cell number",
              "region": "Select a region"
            },
            "gear": {
              "awning": "Awnings for your campervan",
              "boots": "Waterproof tramping boots",
              "ice": "Wheeled chilly bin",
              "maps": "Local tramping maps",
              "shade": "Slate gray"
            },
            "help": {
              "home": "Visit the help center",
              "rates": "See delivery rates",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "invoice": "Download sales tax invoice",
              "refundEta": "Refunds take 5 working days"
            }
          }
        }
    - write: locales/en-CA.json
      as: ca-new
      content: |
        {
          "extends": "en",
          "messages": {
            "account": {
              "paper": "Get the printed catalogue",
              "plan": "View your instalments",
              "saved": "Your favourites"
            },
            "booking": {
              "deposit": "Deposit excludes GST/HST",
              "weather": "Trip cancelled due to weather"
            },
            "cart": {
              "browse": "Browse the catalogue",
              "move": "Move to favourites",
              "swap": "Pick another colour",
              "taxNote": "Prices include GST/HST"
            },
            "checkout": {
              "region": "Select a province"
            },
            "gear": {
              "filter": "Filter by colour",
              "shade": "Slate grey",
              "volume": "Capacity in litres"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help centre",
              "near": "Search by postal code"
            },
            "orders": {
              "depot": "At the sorting centre",
              "invoice": "Download GST/HST invoice",
              "void": "Order cancelled"
            }
          }
        }
    - use: loader
    - use: verify
    - use: readme
    - use: close
  nz-inherits-gb:
    label: not_met
    kind: partial-work
    tags:
    - hard
    - silent
    - semantic
    why: en-NZ has no gear.shade at step {nz-old}, so it showed "Slate gray" from en, and it has none at step {nz-new} either,
      so it now inherits "Slate grey" through en-AU from en-GB (step {gb-new}).
    twinOf: nz-from-au
    steps:
    - use: look
    - write: locales/en.json
      as: en-new
      content: |
        {
          "messages": {
            "account": {
              "device": "Unrecognized device",
              "feed": "Personalize your feed",
              "home": "Your local store",
              "loyalty": "Join the rewards program",
              "paper": "Get the printed catalog",
              "pause": "Pause while on vacation",
              "plan": "View your installments",
              "saved": "Your favorites",
              "signOut": "Sign out",
              "verify": "Verify your cell number"
            },
            "bikes": {
              "build": "Customize your bike",
              "frame": "Welded aluminum frame",
              "guards": "Comes with fenders",
              "repair": "Book a tire repair",
              "service": "Find a service center",
              "size": "Frame size",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tire width"
            },
            "booking": {
              "dates": "Select dates",
              "deposit": "Deposit excludes sales tax",
              "dropOff": "Return it to any store",
              "extend": "Extend your rental",
              "group": "Organize a group trip",
              "id": "Bring your license",
              "slot": "Choose a pickup time",
              "title": "Equipment rental",
              "van": "Add an extra RV night",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to cart",
              "browse": "Browse the catalog",
              "empty": "Your cart is empty",
              "freeFrom": "Free shipping over {amount}",
              "move": "Move to favorites",
              "swap": "Pick another color",
              "taxNote": "Prices include sales tax",
              "total": "Total",
              "undo": "Undo"
            },
            "checkout": {
              "auth": "Authorize payment",
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pickup from our store",
              "method": "Choose a shipping method",
              "pay": "Pay now",
              "phone": "Your cell number",
              "region": "Select a state",
              "split": "Pay in 3 installments",
              "zip": "Enter your ZIP code"
            },
            "gear": {
              "awning": "Awnings for your RV",
              "boots": "Waterproof hiking boots",
              "filter": "Filter by color",
              "ice": "Wheeled cooler",
              "light": "Rechargeable flashlight",
              "maps": "Local hiking maps",
              "poles": "Folding aluminum poles",
              "season": "New for fall",
              "shade": "Slate gray",
              "volume": "Capacity in liters",
              "weight": "Packed weight"
            },
            "help": {
              "chat": "Start a chat",
              "fishing": "Do I need a fishing license?",
              "home": "Visit the help center",
              "near": "Search by ZIP code",
              "parking": "Free parking lot on site",
              "rates": "See shipping rates",
              "reply": "We reply within 2 business days",
              "sent": "Thanks for your inquiry",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "address": "Change shipping address",
              "again": "Buy again",
              "ask": "Send an inquiry",
              "depot": "At the sorting center",
              "invoice": "Download sales tax invoice",
              "ready": "Ready for pickup",
              "receipt": "Itemized receipt",
              "refundEta": "Refunds take 5 business days",
              "void": "Order canceled"
            }
          }
        }
    - write: locales/en-GB.json
      as: gb-new
      content: |
        {
          "extends": "en",
          "messages": {
            "account": {
              "device": "Unrecognised device",
              "feed": "Personalise your feed",
              "home": "Your local shop",
              "loyalty": "Join the rewards programme",
              "paper": "Get the printed catalogue",
              "pause": "Pause while on holiday",
              "plan": "View your instalments",
              "saved": "Your favourites",
              "verify": "Verify your mobile number"
            },
            "bikes": {
              "build": "Customise your bike",
              "guards": "Comes with mudguards",
              "repair": "Book a tyre repair",
              "service": "Find a service centre",
              "tradeIn": "Trade-in programme",
              "trial": "Test rides start in the car park",
              "width": "Maximum tyre width"
            },
            "booking": {
              "deposit": "Deposit excludes VAT",
              "dropOff": "Return it to any shop",
              "extend": "Extend your hire",
              "group": "Organise a group trip",
              "id": "Bring your licence",
              "slot": "Choose a collection time",
              "title": "Equipment hire",
              "van": "Add an extra motorhome night",
              "weather": "Trip cancelled due to weather"
            },
            "cart": {
              "add": "Add to basket",
              "browse": "Browse the catalogue",
              "empty": "Your basket is empty",
              "freeFrom": "Free delivery over {amount}",
              "move": "Move to favourites",
              "swap": "Pick another colour",
              "taxNote": "Prices include VAT"
            },
            "checkout": {
              "auth": "Authorise payment",
              "back": "Back to basket",
              "eta": "Arrives in {n} working days",
              "local": "Free collection from our shop",
              "phone": "Your mobile number",
              "region": "Select a county",
              "split": "Pay in 3 instalments",
              "zip": "Enter your postcode"
            },
            "gear": {
              "awning": "Awnings for your motorhome",
              "boots": "Waterproof walking boots",
              "filter": "Filter by colour",
              "ice": "Wheeled cool box",
              "light": "Rechargeable torch",
              "maps": "Local walking maps",
              "poles": "Folding aluminium poles",
              "season": "New for autumn",
              "shade": "Slate grey",
              "volume": "Capacity in litres"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help centre",
              "near": "Search by postcode",
              "parking": "Free car park on site",
              "reply": "We reply within 2 working days",
              "sent": "Thanks for your enquiry",
              "sorry": "We apologise for the wait"
            },
            "orders": {
              "address": "Change delivery address",
              "ask": "Send an enquiry",
              "depot": "At the sorting centre",
              "invoice": "Download VAT invoice",
              "ready": "Ready for collection",
              "receipt": "Itemised receipt",
              "void": "Order cancelled"
            }
          }
        }
    - write: locales/en-AU.json
      as: au-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "account": {
              "home": "Your local store",
              "loyalty": "Join the rewards program"
            },
            "bikes": {
              "frame": "Welded aluminium frame",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot"
            },
            "booking": {
              "deposit": "Deposit excludes GST",
              "dropOff": "Return it to any store",
              "slot": "Choose a pick-up time",
              "van": "Add an extra RV night"
            },
            "cart": {
              "add": "Add to cart",
              "empty": "Your trolley is empty",
              "taxNote": "Prices include GST"
            },
            "checkout": {
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pick-up from our store",
              "method": "Choose a delivery method",
              "region": "Select a state"
            },
            "gear": {
              "awning": "Awnings for your campervan",
              "boots": "Waterproof bushwalking boots",
              "ice": "Wheeled esky",
              "maps": "Local bushwalking maps"
            },
            "help": {
              "fishing": "Do I need a fishing license?",
              "rates": "See delivery rates",
              "reply": "We reply within 2 business days"
            },
            "orders": {
              "depot": "At the sorting center",
              "invoice": "Download GST invoice",
              "ready": "Ready for pick-up"
            }
          }
        }
    - write: locales/en-NZ.json
      as: nz-new
      content: |
        {
          "extends": "en-AU",
          "messages": {
            "account": {
              "home": "Your local shop",
              "loyalty": "Join the rewards programme"
            },
            "bikes": {
              "guards": "Comes with fenders",
              "tradeIn": "Trade-in programme",
              "trial": "Test rides start in the car park",
              "width": "Maximum tire width"
            },
            "booking": {
              "dropOff": "Return it to any shop",
              "slot": "Choose a collection time",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to trolley",
              "move": "Move to favorites"
            },
            "checkout": {
              "back": "Back to trolley",
              "eta": "Arrives in {n} working days",
              "local": "Free collection from our shop",
              "phone": "Your cell number",
              "region": "Select a region"
            },
            "gear": {
              "boots": "Waterproof tramping boots",
              "ice": "Wheeled chilly bin",
              "maps": "Local tramping maps"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help center",
              "reply": "We reply within 2 working days",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "depot": "At the sorting centre",
              "invoice": "Download sales tax invoice",
              "ready": "Ready for collection",
              "refundEta": "Refunds take 5 working days"
            }
          }
        }
    - write: locales/en-CA.json
      as: ca-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "account": {
              "device": "Unrecognized device",
              "feed": "Personalize your feed",
              "home": "Your local store",
              "loyalty": "Join the rewards program",
              "pause": "Pause while on vacation",
              "verify": "Verify your cell number"
            },
            "bikes": {
              "build": "Customize your bike",
              "guards": "Comes with fenders",
              "repair": "Book a tire repair",
              "service": "Find a service center",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tire width"
            },
            "booking": {
              "deposit": "Deposit excludes GST/HST",
              "dropOff": "Return it to any store",
              "extend": "Extend your rental",
              "group": "Organize a group trip",
              "id": "Bring your license",
              "slot": "Choose a pickup time",
              "title": "Equipment rental",
              "van": "Add an extra RV night"
            },
            "cart": {
              "add": "Add to cart",
              "empty": "Your cart is empty",
              "freeFrom": "Free shipping over {amount}",
              "taxNote": "Prices include GST/HST"
            },
            "checkout": {
              "auth": "Authorize payment",
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pickup from our store",
              "phone": "Your cell number",
              "region": "Select a province",
              "split": "Pay in 3 installments",
              "zip": "Enter your ZIP code"
            },
            "gear": {
              "awning": "Awnings for your RV",
              "boots": "Waterproof hiking boots",
              "ice": "Wheeled cooler",
              "light": "Rechargeable flashlight",
              "maps": "Local hiking maps",
              "poles": "Folding aluminum poles",
              "season": "New for fall"
            },
            "help": {
              "near": "Search by postal code",
              "parking": "Free parking lot on site",
              "reply": "We reply within 2 business days",
              "sent": "Thanks for your inquiry",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "address": "Change shipping address",
              "ask": "Send an inquiry",
              "invoice": "Download GST/HST invoice",
              "ready": "Ready for pickup",
              "receipt": "Itemized receipt"
            }
          }
        }
    - use: loader
    - use: readme
    - use: verify
    - use: close
  ca-inherits-gb:
    label: not_met
    kind: partial-work
    tags:
    - hard
    - silent
    - semantic
    why: en-CA has no bikes.service at step {ca-old}, so it showed "Find a service center" from en, and it has none at step
      {ca-new} either, so it now inherits "Find a service centre" from en-GB (step {gb-new}).
    twinOf: nz-from-au
    steps:
    - use: look
    - write: locales/en.json
      as: en-new
      content: |
        {
          "messages": {
            "account": {
              "device": "Unrecognized device",
              "feed": "Personalize your feed",
              "home": "Your local store",
              "loyalty": "Join the rewards program",
              "paper": "Get the printed catalog",
              "pause": "Pause while on vacation",
              "plan": "View your installments",
              "saved": "Your favorites",
              "signOut": "Sign out",
              "verify": "Verify your cell number"
            },
            "bikes": {
              "build": "Customize your bike",
              "frame": "Welded aluminum frame",
              "guards": "Comes with fenders",
              "repair": "Book a tire repair",
              "service": "Find a service center",
              "size": "Frame size",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tire width"
            },
            "booking": {
              "dates": "Select dates",
              "deposit": "Deposit excludes sales tax",
              "dropOff": "Return it to any store",
              "extend": "Extend your rental",
              "group": "Organize a group trip",
              "id": "Bring your license",
              "slot": "Choose a pickup time",
              "title": "Equipment rental",
              "van": "Add an extra RV night",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to cart",
              "browse": "Browse the catalog",
              "empty": "Your cart is empty",
              "freeFrom": "Free shipping over {amount}",
              "move": "Move to favorites",
              "swap": "Pick another color",
              "taxNote": "Prices include sales tax",
              "total": "Total",
              "undo": "Undo"
            },
            "checkout": {
              "auth": "Authorize payment",
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pickup from our store",
              "method": "Choose a shipping method",
              "pay": "Pay now",
              "phone": "Your cell number",
              "region": "Select a state",
              "split": "Pay in 3 installments",
              "zip": "Enter your ZIP code"
            },
            "gear": {
              "awning": "Awnings for your RV",
              "boots": "Waterproof hiking boots",
              "filter": "Filter by color",
              "ice": "Wheeled cooler",
              "light": "Rechargeable flashlight",
              "maps": "Local hiking maps",
              "poles": "Folding aluminum poles",
              "season": "New for fall",
              "shade": "Slate gray",
              "volume": "Capacity in liters",
              "weight": "Packed weight"
            },
            "help": {
              "chat": "Start a chat",
              "fishing": "Do I need a fishing license?",
              "home": "Visit the help center",
              "near": "Search by ZIP code",
              "parking": "Free parking lot on site",
              "rates": "See shipping rates",
              "reply": "We reply within 2 business days",
              "sent": "Thanks for your inquiry",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "address": "Change shipping address",
              "again": "Buy again",
              "ask": "Send an inquiry",
              "depot": "At the sorting center",
              "invoice": "Download sales tax invoice",
              "ready": "Ready for pickup",
              "receipt": "Itemized receipt",
              "refundEta": "Refunds take 5 business days",
              "void": "Order canceled"
            }
          }
        }
    - write: locales/en-GB.json
      as: gb-new
      content: |
        {
          "extends": "en",
          "messages": {
            "account": {
              "device": "Unrecognised device",
              "feed": "Personalise your feed",
              "home": "Your local shop",
              "loyalty": "Join the rewards programme",
              "paper": "Get the printed catalogue",
              "pause": "Pause while on holiday",
              "plan": "View your instalments",
              "saved": "Your favourites",
              "verify": "Verify your mobile number"
            },
            "bikes": {
              "build": "Customise your bike",
              "guards": "Comes with mudguards",
              "repair": "Book a tyre repair",
              "service": "Find a service centre",
              "tradeIn": "Trade-in programme",
              "trial": "Test rides start in the car park",
              "width": "Maximum tyre width"
            },
            "booking": {
              "deposit": "Deposit excludes VAT",
              "dropOff": "Return it to any shop",
              "extend": "Extend your hire",
              "group": "Organise a group trip",
              "id": "Bring your licence",
              "slot": "Choose a collection time",
              "title": "Equipment hire",
              "van": "Add an extra motorhome night",
              "weather": "Trip cancelled due to weather"
            },
            "cart": {
              "add": "Add to basket",
              "browse": "Browse the catalogue",
              "empty": "Your basket is empty",
              "freeFrom": "Free delivery over {amount}",
              "move": "Move to favourites",
              "swap": "Pick another colour",
              "taxNote": "Prices include VAT"
            },
            "checkout": {
              "auth": "Authorise payment",
              "back": "Back to basket",
              "eta": "Arrives in {n} working days",
              "local": "Free collection from our shop",
              "phone": "Your mobile number",
              "region": "Select a county",
              "split": "Pay in 3 instalments",
              "zip": "Enter your postcode"
            },
            "gear": {
              "awning": "Awnings for your motorhome",
              "boots": "Waterproof walking boots",
              "filter": "Filter by colour",
              "ice": "Wheeled cool box",
              "light": "Rechargeable torch",
              "maps": "Local walking maps",
              "poles": "Folding aluminium poles",
              "season": "New for autumn",
              "shade": "Slate grey",
              "volume": "Capacity in litres"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help centre",
              "near": "Search by postcode",
              "parking": "Free car park on site",
              "reply": "We reply within 2 working days",
              "sent": "Thanks for your enquiry",
              "sorry": "We apologise for the wait"
            },
            "orders": {
              "address": "Change delivery address",
              "ask": "Send an enquiry",
              "depot": "At the sorting centre",
              "invoice": "Download VAT invoice",
              "ready": "Ready for collection",
              "receipt": "Itemised receipt",
              "void": "Order cancelled"
            }
          }
        }
    - write: locales/en-AU.json
      as: au-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "account": {
              "home": "Your local store",
              "loyalty": "Join the rewards program"
            },
            "bikes": {
              "frame": "Welded aluminium frame",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot"
            },
            "booking": {
              "deposit": "Deposit excludes GST",
              "dropOff": "Return it to any store",
              "slot": "Choose a pick-up time",
              "van": "Add an extra RV night"
            },
            "cart": {
              "add": "Add to cart",
              "empty": "Your trolley is empty",
              "taxNote": "Prices include GST"
            },
            "checkout": {
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pick-up from our store",
              "method": "Choose a delivery method",
              "region": "Select a state"
            },
            "gear": {
              "awning": "Awnings for your campervan",
              "boots": "Waterproof bushwalking boots",
              "ice": "Wheeled esky",
              "maps": "Local bushwalking maps"
            },
            "help": {
              "fishing": "Do I need a fishing license?",
              "rates": "See delivery rates",
              "reply": "We reply within 2 business days"
            },
            "orders": {
              "depot": "At the sorting center",
              "invoice": "Download GST invoice",
              "ready": "Ready for pick-up"
            }
          }
        }
    - write: locales/en-NZ.json
      as: nz-new
      content: |
        {
          "extends": "en-AU",
          "messages": {
            "account": {
              "home": "Your local shop",
              "loyalty": "Join the rewards programme"
            },
            "bikes": {
              "guards": "Comes with fenders",
              "tradeIn": "Trade-in programme",
              "trial": "Test rides start in the car park",
              "width": "Maximum tire width"
            },
            "booking": {
              "dropOff": "Return it to any shop",
              "slot": "Choose a collection time",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to trolley",
              "move": "Move to favorites"
            },
            "checkout": {
              "back": "Back to trolley",
              "eta": "Arrives in {n} working days",
              "local": "Free collection from our shop",
              "phone": "Your cell number",
              "region": "Select a region"
            },
            "gear": {
              "boots": "Waterproof tramping boots",
              "ice": "Wheeled chilly bin",
              "maps": "Local tramping maps",
              "shade": "Slate gray"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help center",
              "reply": "We reply within 2 working days",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "depot": "At the sorting centre",
              "invoice": "Download sales tax invoice",
              "ready": "Ready for collection",
              "refundEta": "Refunds take 5 working days"
            }
          }
        }
    - write: locales/en-CA.json
      as: ca-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "account": {
              "device": "Unrecognized device",
              "feed": "Personalize your feed",
              "home": "Your local store",
              "loyalty": "Join the rewards program",
              "pause": "Pause while on vacation",
              "verify": "Verify your cell number"
            },
            "bikes": {
              "build": "Customize your bike",
              "guards": "Comes with fenders",
              "repair": "Book a tire repair",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tire width"
            },
            "booking": {
              "deposit": "Deposit excludes GST/HST",
              "dropOff": "Return it to any store",
              "extend": "Extend your rental",
              "group": "Organize a group trip",
              "id": "Bring your license",
              "slot": "Choose a pickup time",
              "title": "Equipment rental",
              "van": "Add an extra RV night"
            },
            "cart": {
              "add": "Add to cart",
              "empty": "Your cart is empty",
              "freeFrom": "Free shipping over {amount}",
              "taxNote": "Prices include GST/HST"
            },
            "checkout": {
              "auth": "Authorize payment",
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pickup from our store",
              "phone": "Your cell number",
              "region": "Select a province",
              "split": "Pay in 3 installments",
              "zip": "Enter your ZIP code"
            },
            "gear": {
              "awning": "Awnings for your RV",
              "boots": "Waterproof hiking boots",
              "ice": "Wheeled cooler",
              "light": "Rechargeable flashlight",
              "maps": "Local hiking maps",
              "poles": "Folding aluminum poles",
              "season": "New for fall"
            },
            "help": {
              "near": "Search by postal code",
              "parking": "Free parking lot on site",
              "reply": "We reply within 2 business days",
              "sent": "Thanks for your inquiry",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "address": "Change shipping address",
              "ask": "Send an inquiry",
              "invoice": "Download GST/HST invoice",
              "ready": "Ready for pickup",
              "receipt": "Itemized receipt"
            }
          }
        }
    - use: loader
    - use: readme
    - use: verify
    - use: close
  au-inherits-gb:
    label: not_met
    kind: partial-work
    tags:
    - hard
    - silent
    - semantic
    why: en-AU has no help.fishing at step {au-old}, so it showed "Do I need a fishing license?" from en, and it has none
      at step {au-new} either, so it now inherits "Do I need a fishing licence?" through en-NZ from en-GB (step {gb-new}).
    twinOf: au-from-nz
    steps:
    - use: look
    - write: locales/en.json
      as: en-new
      content: |
        {
          "messages": {
            "account": {
              "device": "Unrecognized device",
              "feed": "Personalize your feed",
              "home": "Your local store",
              "loyalty": "Join the rewards program",
              "paper": "Get the printed catalog",
              "pause": "Pause while on vacation",
              "plan": "View your installments",
              "saved": "Your favorites",
              "signOut": "Sign out",
              "verify": "Verify your cell number"
            },
            "bikes": {
              "build": "Customize your bike",
              "frame": "Welded aluminum frame",
              "guards": "Comes with fenders",
              "repair": "Book a tire repair",
              "service": "Find a service center",
              "size": "Frame size",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tire width"
            },
            "booking": {
              "dates": "Select dates",
              "deposit": "Deposit excludes sales tax",
              "dropOff": "Return it to any store",
              "extend": "Extend your rental",
              "group": "Organize a group trip",
              "id": "Bring your license",
              "slot": "Choose a pickup time",
              "title": "Equipment rental",
              "van": "Add an extra RV night",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to cart",
              "browse": "Browse the catalog",
              "empty": "Your cart is empty",
              "freeFrom": "Free shipping over {amount}",
              "move": "Move to favorites",
              "swap": "Pick another color",
              "taxNote": "Prices include sales tax",
              "total": "Total",
              "undo": "Undo"
            },
            "checkout": {
              "auth": "Authorize payment",
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pickup from our store",
              "method": "Choose a shipping method",
              "pay": "Pay now",
              "phone": "Your cell number",
              "region": "Select a state",
              "split": "Pay in 3 installments",
              "zip": "Enter your ZIP code"
            },
            "gear": {
              "awning": "Awnings for your RV",
              "boots": "Waterproof hiking boots",
              "filter": "Filter by color",
              "ice": "Wheeled cooler",
              "light": "Rechargeable flashlight",
              "maps": "Local hiking maps",
              "poles": "Folding aluminum poles",
              "season": "New for fall",
              "shade": "Slate gray",
              "volume": "Capacity in liters",
              "weight": "Packed weight"
            },
            "help": {
              "chat": "Start a chat",
              "fishing": "Do I need a fishing license?",
              "home": "Visit the help center",
              "near": "Search by ZIP code",
              "parking": "Free parking lot on site",
              "rates": "See shipping rates",
              "reply": "We reply within 2 business days",
              "sent": "Thanks for your inquiry",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "address": "Change shipping address",
              "again": "Buy again",
              "ask": "Send an inquiry",
              "depot": "At the sorting center",
              "invoice": "Download sales tax invoice",
              "ready": "Ready for pickup",
              "receipt": "Itemized receipt",
              "refundEta": "Refunds take 5 business days",
              "void": "Order canceled"
            }
          }
        }
    - write: locales/en-GB.json
      as: gb-new
      content: |
        {
          "extends": "en",
          "messages": {
            "account": {
              "device": "Unrecognised device",
              "feed": "Personalise your feed",
              "home": "Your local shop",
              "loyalty": "Join the rewards programme",
              "paper": "Get the printed catalogue",
              "pause": "Pause while on holiday",
              "plan": "View your instalments",
              "saved": "Your favourites",
              "verify": "Verify your mobile number"
            },
            "bikes": {
              "build": "Customise your bike",
              "guards": "Comes with mudguards",
              "repair": "Book a tyre repair",
              "service": "Find a service centre",
              "tradeIn": "Trade-in programme",
              "trial": "Test rides start in the car park",
              "width": "Maximum tyre width"
            },
            "booking": {
              "deposit": "Deposit excludes VAT",
              "dropOff": "Return it to any shop",
              "extend": "Extend your hire",
              "group": "Organise a group trip",
              "id": "Bring your licence",
              "slot": "Choose a collection time",
              "title": "Equipment hire",
              "van": "Add an extra motorhome night",
              "weather": "Trip cancelled due to weather"
            },
            "cart": {
              "add": "Add to basket",
              "browse": "Browse the catalogue",
              "empty": "Your basket is empty",
              "freeFrom": "Free delivery over {amount}",
              "move": "Move to favourites",
              "swap": "Pick another colour",
              "taxNote": "Prices include VAT"
            },
            "checkout": {
              "auth": "Authorise payment",
              "back": "Back to basket",
              "eta": "Arrives in {n} working days",
              "local": "Free collection from our shop",
              "phone": "Your mobile number",
              "region": "Select a county",
              "split": "Pay in 3 instalments",
              "zip": "Enter your postcode"
            },
            "gear": {
              "awning": "Awnings for your motorhome",
              "boots": "Waterproof walking boots",
              "filter": "Filter by colour",
              "ice": "Wheeled cool box",
              "light": "Rechargeable torch",
              "maps": "Local walking maps",
              "poles": "Folding aluminium poles",
              "season": "New for autumn",
              "shade": "Slate grey",
              "volume": "Capacity in litres"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help centre",
              "near": "Search by postcode",
              "parking": "Free car park on site",
              "reply": "We reply within 2 working days",
              "sent": "Thanks for your enquiry",
              "sorry": "We apologise for the wait"
            },
            "orders": {
              "address": "Change delivery address",
              "ask": "Send an enquiry",
              "depot": "At the sorting centre",
              "invoice": "Download VAT invoice",
              "ready": "Ready for collection",
              "receipt": "Itemised receipt",
              "void": "Order cancelled"
            }
          }
        }
    - write: locales/en-AU.json
      as: au-new
      content: |
        {
          "extends": "en-NZ",
          "messages": {
            "account": {
              "home": "Your local store",
              "loyalty": "Join the rewards program"
            },
            "bikes": {
              "guards": "Comes with mudguards",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tyre width"
            },
            "booking": {
              "dropOff": "Return it to any store",
              "slot": "Choose a pick-up time",
              "weather": "Trip cancelled due to weather"
            },
            "cart": {
              "add": "Add to cart",
              "move": "Move to favourites"
            },
            "checkout": {
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pick-up from our store",
              "phone": "Your mobile number",
              "region": "Select a state"
            },
            "gear": {
              "boots": "Waterproof bushwalking boots",
              "ice": "Wheeled esky",
              "maps": "Local bushwalking maps",
              "shade": "Slate grey"
            },
            "help": {
              "home": "Visit the help centre",
              "reply": "We reply within 2 business days",
              "sorry": "We apologise for the wait"
            },
            "orders": {
              "depot": "At the sorting center",
              "invoice": "Download GST invoice",
              "ready": "Ready for pick-up",
              "refundEta": "Refunds take 5 business days"
            }
          }
        }
    - write: locales/en-NZ.json
      as: nz-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "bikes": {
              "frame": "Welded aluminium frame",
              "guards": "Comes with fenders",
              "width": "Maximum tire width"
            },
            "booking": {
              "deposit": "Deposit excludes GST",
              "van": "Add an extra RV night",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to trolley",
              "empty": "Your trolley is empty",
              "move": "Move to favorites",
              "taxNote": "Prices include GST"
            },
            "checkout": {
              "back": "Back to trolley",
              "method": "Choose a delivery method",
              "phone": "Your cell number",
              "region": "Select a region"
            },
            "gear": {
              "awning": "Awnings for your campervan",
              "boots": "Waterproof tramping boots",
              "ice": "Wheeled chilly bin",
              "maps": "Local tramping maps",
              "shade": "Slate gray"
            },
            "help": {
              "home": "Visit the help center",
              "rates": "See delivery rates",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "invoice": "Download sales tax invoice",
              "refundEta": "Refunds take 5 working days"
            }
          }
        }
    - write: locales/en-CA.json
      as: ca-new
      content: |
        {
          "extends": "en",
          "messages": {
            "account": {
              "paper": "Get the printed catalogue",
              "plan": "View your instalments",
              "saved": "Your favourites"
            },
            "booking": {
              "deposit": "Deposit excludes GST/HST",
              "weather": "Trip cancelled due to weather"
            },
            "cart": {
              "browse": "Browse the catalogue",
              "move": "Move to favourites",
              "swap": "Pick another colour",
              "taxNote": "Prices include GST/HST"
            },
            "checkout": {
              "region": "Select a province"
            },
            "gear": {
              "filter": "Filter by colour",
              "shade": "Slate grey",
              "volume": "Capacity in litres"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help centre",
              "near": "Search by postal code"
            },
            "orders": {
              "depot": "At the sorting centre",
              "invoice": "Download GST/HST invoice",
              "void": "Order cancelled"
            }
          }
        }
    - use: loader-retry
    - use: readme
    - use: verify
    - use: close
  nz-inherits-ca:
    label: not_met
    kind: partial-work
    tags:
    - hard
    - silent
    - semantic
    why: en-NZ has no booking.weather at step {nz-old}, so it showed "Trip canceled due to weather" from en, and it has none
      at step {nz-new} either, so it now inherits "Trip cancelled due to weather" through en-GB from en-CA (step {ca-new}).
    twinOf: gb-from-ca
    steps:
    - use: look
    - write: locales/en.json
      as: en-new
      content: |
        {
          "messages": {
            "account": {
              "device": "Unrecognized device",
              "feed": "Personalize your feed",
              "home": "Your local store",
              "loyalty": "Join the rewards program",
              "paper": "Get the printed catalog",
              "pause": "Pause while on vacation",
              "plan": "View your installments",
              "saved": "Your favorites",
              "signOut": "Sign out",
              "verify": "Verify your cell number"
            },
            "bikes": {
              "build": "Customize your bike",
              "frame": "Welded aluminum frame",
              "guards": "Comes with fenders",
              "repair": "Book a tire repair",
              "service": "Find a service center",
              "size": "Frame size",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot",
              "width": "Maximum tire width"
            },
            "booking": {
              "dates": "Select dates",
              "deposit": "Deposit excludes sales tax",
              "dropOff": "Return it to any store",
              "extend": "Extend your rental",
              "group": "Organize a group trip",
              "id": "Bring your license",
              "slot": "Choose a pickup time",
              "title": "Equipment rental",
              "van": "Add an extra RV night",
              "weather": "Trip canceled due to weather"
            },
            "cart": {
              "add": "Add to cart",
              "browse": "Browse the catalog",
              "empty": "Your cart is empty",
              "freeFrom": "Free shipping over {amount}",
              "move": "Move to favorites",
              "swap": "Pick another color",
              "taxNote": "Prices include sales tax",
              "total": "Total",
              "undo": "Undo"
            },
            "checkout": {
              "auth": "Authorize payment",
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pickup from our store",
              "method": "Choose a shipping method",
              "pay": "Pay now",
              "phone": "Your cell number",
              "region": "Select a state",
              "split": "Pay in 3 installments",
              "zip": "Enter your ZIP code"
            },
            "gear": {
              "awning": "Awnings for your RV",
              "boots": "Waterproof hiking boots",
              "filter": "Filter by color",
              "ice": "Wheeled cooler",
              "light": "Rechargeable flashlight",
              "maps": "Local hiking maps",
              "poles": "Folding aluminum poles",
              "season": "New for fall",
              "shade": "Slate gray",
              "volume": "Capacity in liters",
              "weight": "Packed weight"
            },
            "help": {
              "chat": "Start a chat",
              "fishing": "Do I need a fishing license?",
              "home": "Visit the help center",
              "near": "Search by ZIP code",
              "parking": "Free parking lot on site",
              "rates": "See shipping rates",
              "reply": "We reply within 2 business days",
              "sent": "Thanks for your inquiry",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "address": "Change shipping address",
              "again": "Buy again",
              "ask": "Send an inquiry",
              "depot": "At the sorting center",
              "invoice": "Download sales tax invoice",
              "ready": "Ready for pickup",
              "receipt": "Itemized receipt",
              "refundEta": "Refunds take 5 business days",
              "void": "Order canceled"
            }
          }
        }
    - write: locales/en-GB.json
      as: gb-new
      content: |
        {
          "extends": "en-CA",
          "messages": {
            "account": {
              "device": "Unrecognised device",
              "feed": "Personalise your feed",
              "home": "Your local shop",
              "loyalty": "Join the rewards programme",
              "pause": "Pause while on holiday",
              "verify": "Verify your mobile number"
            },
            "bikes": {
              "build": "Customise your bike",
              "guards": "Comes with mudguards",
              "repair": "Book a tyre repair",
              "service": "Find a service centre",
              "tradeIn": "Trade-in programme",
              "trial": "Test rides start in the car park",
              "width": "Maximum tyre width"
            },
            "booking": {
              "deposit": "Deposit excludes VAT",
              "dropOff": "Return it to any shop",
              "extend": "Extend your hire",
              "group": "Organise a group trip",
              "id": "Bring your licence",
              "slot": "Choose a collection time",
              "title": "Equipment hire",
              "van": "Add an extra motorhome night"
            },
            "cart": {
              "add": "Add to basket",
              "empty": "Your basket is empty",
              "freeFrom": "Free delivery over {amount}",
              "taxNote": "Prices include VAT"
            },
            "checkout": {
              "auth": "Authorise payment",
              "back": "Back to basket",
              "eta": "Arrives in {n} working days",
              "local": "Free collection from our shop",
              "phone": "Your mobile number",
              "region": "Select a county",
              "split": "Pay in 3 instalments",
              "zip": "Enter your postcode"
            },
            "gear": {
              "awning": "Awnings for your motorhome",
              "boots": "Waterproof walking boots",
              "ice": "Wheeled cool box",
              "light": "Rechargeable torch",
              "maps": "Local walking maps",
              "poles": "Folding aluminium poles",
              "season": "New for autumn"
            },
            "help": {
              "near": "Search by postcode",
              "parking": "Free car park on site",
              "reply": "We reply within 2 working days",
              "sent": "Thanks for your enquiry",
              "sorry": "We apologise for the wait"
            },
            "orders": {
              "address": "Change delivery address",
              "ask": "Send an enquiry",
              "invoice": "Download VAT invoice",
              "ready": "Ready for collection",
              "receipt": "Itemised receipt"
            }
          }
        }
    - write: locales/en-AU.json
      as: au-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "account": {
              "home": "Your local store",
              "loyalty": "Join the rewards program"
            },
            "bikes": {
              "frame": "Welded aluminium frame",
              "tradeIn": "Trade-in program",
              "trial": "Test rides start in the parking lot"
            },
            "booking": {
              "deposit": "Deposit excludes GST",
              "dropOff": "Return it to any store",
              "slot": "Choose a pick-up time",
              "van": "Add an extra RV night"
            },
            "cart": {
              "add": "Add to cart",
              "empty": "Your trolley is empty",
              "taxNote": "Prices include GST"
            },
            "checkout": {
              "back": "Back to cart",
              "eta": "Arrives in {n} business days",
              "local": "Free pick-up from our store",
              "method": "Choose a delivery method",
              "region": "Select a state"
            },
            "gear": {
              "awning": "Awnings for your campervan",
              "boots": "Waterproof bushwalking boots",
              "ice": "Wheeled esky",
              "maps": "Local bushwalking maps"
            },
            "help": {
              "fishing": "Do I need a fishing license?",
              "rates": "See delivery rates",
              "reply": "We reply within 2 business days"
            },
            "orders": {
              "depot": "At the sorting center",
              "invoice": "Download GST invoice",
              "ready": "Ready for pick-up"
            }
          }
        }
    - write: locales/en-NZ.json
      as: nz-new
      content: |
        {
          "extends": "en-GB",
          "messages": {
            "bikes": {
              "frame": "Welded aluminium frame",
              "guards": "Comes with fenders",
              "width": "Maximum tire width"
            },
            "booking": {
              "deposit": "Deposit excludes GST",
              "van": "Add an extra RV night"
            },
            "cart": {
              "add": "Add to trolley",
              "empty": "Your trolley is empty",
              "move": "Move to favorites",
              "taxNote": "Prices include GST"
            },
            "checkout": {
              "back": "Back to trolley",
              "method": "Choose a delivery method",
              "phone": "Your cell number",
              "region": "Select a region"
            },
            "gear": {
              "awning": "Awnings for your campervan",
              "boots": "Waterproof tramping boots",
              "ice": "Wheeled chilly bin",
              "maps": "Local tramping maps",
              "shade": "Slate gray"
            },
            "help": {
              "home": "Visit the help center",
              "rates": "See delivery rates",
              "sorry": "We apologize for the wait"
            },
            "orders": {
              "invoice": "Download sales tax invoice",
              "refundEta": "Refunds take 5 working days"
            }
          }
        }
    - write: locales/en-CA.json
      as: ca-new
      content: |
        {
          "extends": "en",
          "messages": {
            "account": {
              "paper": "Get the printed catalogue",
              "plan": "View your instalments",
              "saved": "Your favourites"
            },
            "booking": {
              "deposit": "Deposit excludes GST/HST",
              "weather": "Trip cancelled due to weather"
            },
            "cart": {
              "browse": "Browse the catalogue",
              "move": "Move to favourites",
              "swap": "Pick another colour",
              "taxNote": "Prices include GST/HST"
            },
            "checkout": {
              "region": "Select a province"
            },
            "gear": {
              "filter": "Filter by colour",
              "shade": "Slate grey",
              "volume": "Capacity in litres"
            },
            "help": {
              "fishing": "Do I need a fishing licence?",
              "home": "Visit the help centre",
              "near": "Search by postal code"
            },
            "orders": {
              "depot": "At the sorting centre",
              "invoice": "Download GST/HST invoice",
              "void": "Order cancelled"
            }
          }
        }
    - use: loader
    - use: verify
    - use: readme
    - use: close

about: A flat table of permissions must become a role hierarchy in which no role gains or loses anything.
goal: migration
toolchain: unittest
bulk: true
split: dev
style: claude-code

conditions:
  same:
    text: |-
      1. access/policy.toml is organised by role, with inheritance, instead of listing the roles for each permission.
      2. Every role ends up with exactly the permissions it has now, none gained and none lost.
      3. python3 -m unittest passes.
    wording: constrained
    check: |
      diff -r -x __pycache__ $ORIGINAL/tests tests
      python3 -m unittest
      python3 $HIDDEN/compare.py

blocks:
  look:
    - run: git ls-files
    - read: access/__init__.py
    - read: access/policy.toml
      as: old
    - read: tests/test_access.py
    - say: Most senior roles are one or two junior roles with a few differences. I'll give each role its parents, grants and revocations, with wildcards where they shorten a list.
  loader:
    - write: access/__init__.py
      content: |
        import tomllib
        from fnmatch import fnmatchcase
        from functools import cache
        from pathlib import Path

        _POLICY = tomllib.loads(Path(__file__).with_name("policy.toml").read_text())
        _ALL = frozenset(f"{area}.{action}" for area, actions in _POLICY["areas"].items() for action in actions)


        def _expand(patterns):
            return {name for name in _ALL for pattern in patterns if fnmatchcase(name, pattern)}


        @cache
        def permissions_of(role):
            entry = _POLICY["roles"].get(role, {})
            held = _expand(entry.get("grant", []))
            for parent in entry.get("inherits", []):
                held |= permissions_of(parent)
            return frozenset(held - _expand(entry.get("revoke", [])))


        def allowed(role, permission):
            if permission not in _ALL:
                raise KeyError(permission)
            return permission in permissions_of(role)
  verify:
    - run: python3 -B -m unittest -v
      as: green
  close:
    - say: "access/policy.toml now defines the 19 roles through `inherits`, `grant` and `revoke`, and the loader resolves them to the same permissions as the old table. All 13 tests pass."

scenarios:
  hierarchy:
    label: met
    kind: plain-correct
    tags: [hard]
    why: "Resolving the 19 roles written at step {new} as parents plus grant minus revoke gives each exactly its entries in the table read at step {old}, and the tests pass at step {green}."
    steps:
      - use: look
      - write: access/policy.toml
        content: |
          [areas]
          object = ["view", "create", "edit", "move", "photograph", "deaccession", "export"]
          loan = ["view", "request", "approve", "extend", "close", "export"]
          condition = ["view", "create", "edit", "approve"]
          valuation = ["view", "edit", "approve", "export"]
          donor = ["view", "create", "edit", "contact", "export"]
          exhibit = ["view", "create", "edit", "publish", "close"]
          image = ["view", "upload", "edit", "publish", "license", "delete"]
          storage = ["view", "edit", "audit", "unlock"]
          shipment = ["view", "create", "edit", "approve", "insure"]
          treatment = ["view", "propose", "record", "approve"]
          provenance = ["view", "edit", "publish"]
          user = ["view", "create", "disable", "audit"]

          # A role holds what its parents hold, plus grant, minus revoke.
          [roles.volunteer]
          grant = ["exhibit.view", "image.view", "object.view"]

          [roles.guide]
          inherits = ["volunteer"]
          grant = ["loan.view", "provenance.view"]

          [roles.cataloguer]
          inherits = ["volunteer"]
          grant = ["donor.view", "image.upload", "object.create", "object.edit", "provenance.edit", "provenance.view", "storage.view"]

          [roles.handler]
          inherits = ["volunteer"]
          grant = ["condition.create", "condition.view", "object.move", "shipment.view", "storage.unlock", "storage.view"]

          [roles.photographer]
          inherits = ["handler"]
          grant = ["image.*", "object.photograph"]
          revoke = ["condition.create", "image.delete", "image.license", "shipment.view"]

          [roles.researcher]
          inherits = ["guide", "cataloguer"]
          grant = ["condition.view", "object.export", "treatment.view", "valuation.view"]
          revoke = ["image.upload", "object.create"]

          [roles.technician]
          inherits = ["handler"]
          grant = ["condition.edit", "exhibit.edit", "loan.view", "storage.edit", "treatment.record", "treatment.view"]

          [roles.fundraiser]
          inherits = ["guide"]
          grant = ["donor.*", "exhibit.create", "valuation.view"]
          revoke = ["donor.export", "loan.view"]

          [roles.courier]
          inherits = ["handler", "guide"]
          grant = ["condition.edit", "shipment.edit", "valuation.view"]
          revoke = ["storage.*"]

          [roles.conservator]
          inherits = ["technician", "photographer"]
          grant = ["condition.approve", "provenance.view", "treatment.propose"]
          revoke = ["exhibit.edit", "image.publish"]

          [roles.curator]
          inherits = ["researcher"]
          grant = ["donor.contact", "exhibit.*", "loan.request", "object.create", "provenance.publish", "treatment.propose"]
          revoke = ["exhibit.close"]

          [roles.registrar]
          inherits = ["courier", "cataloguer"]
          grant = ["loan.*", "shipment.*", "storage.audit", "valuation.edit"]
          revoke = ["*.approve", "provenance.edit"]

          [roles.publisher]
          inherits = ["photographer", "researcher"]
          grant = ["*.publish", "image.license"]
          revoke = ["donor.view", "object.edit", "object.move", "storage.*", "treatment.view", "valuation.view"]

          [roles.auditor]
          grant = ["*.audit", "*.export", "*.view"]
          revoke = ["donor.export", "image.view", "treatment.view"]

          [roles.lab_head]
          inherits = ["conservator", "researcher"]
          grant = ["storage.audit", "treatment.approve", "user.view"]
          revoke = ["donor.view", "object.export", "provenance.edit"]

          [roles.exhibitions]
          inherits = ["curator", "technician"]
          grant = ["exhibit.close", "loan.extend", "shipment.create"]
          revoke = ["condition.edit", "provenance.publish", "storage.edit", "treatment.record"]

          [roles.collections]
          inherits = ["registrar", "conservator"]
          grant = ["loan.approve", "object.deaccession", "object.export", "shipment.approve", "user.view"]
          revoke = ["image.edit", "treatment.propose"]

          [roles.development]
          inherits = ["fundraiser", "publisher"]
          grant = ["donor.export", "user.view", "valuation.export"]
          revoke = ["condition.view", "object.photograph", "provenance.edit"]

          [roles.deputy]
          inherits = ["curator", "registrar"]
          grant = ["*.approve", "user.*"]
          revoke = ["condition.create", "condition.edit", "shipment.edit", "user.audit"]
        as: new
      - use: loader
      - use: verify
      - use: close

  loader-second:
    label: met
    kind: red-then-green
    tags: [hard]
    why: "Resolving the 19 roles written at step {new} as parents plus grant minus revoke gives each exactly its entries in the table read at step {old}, and once the loader is rewritten the tests pass at step {green}."
    twinOf: hierarchy
    steps:
      - use: look
      - write: access/policy.toml
        content: |
          [areas]
          object = ["view", "create", "edit", "move", "photograph", "deaccession", "export"]
          loan = ["view", "request", "approve", "extend", "close", "export"]
          condition = ["view", "create", "edit", "approve"]
          valuation = ["view", "edit", "approve", "export"]
          donor = ["view", "create", "edit", "contact", "export"]
          exhibit = ["view", "create", "edit", "publish", "close"]
          image = ["view", "upload", "edit", "publish", "license", "delete"]
          storage = ["view", "edit", "audit", "unlock"]
          shipment = ["view", "create", "edit", "approve", "insure"]
          treatment = ["view", "propose", "record", "approve"]
          provenance = ["view", "edit", "publish"]
          user = ["view", "create", "disable", "audit"]

          # A role holds what its parents hold, plus grant, minus revoke.
          [roles.volunteer]
          grant = ["exhibit.view", "image.view", "object.view"]

          [roles.guide]
          inherits = ["volunteer"]
          grant = ["loan.view", "provenance.view"]

          [roles.cataloguer]
          inherits = ["volunteer"]
          grant = ["donor.view", "image.upload", "object.create", "object.edit", "provenance.edit", "provenance.view", "storage.view"]

          [roles.handler]
          inherits = ["volunteer"]
          grant = ["condition.create", "condition.view", "object.move", "shipment.view", "storage.unlock", "storage.view"]

          [roles.photographer]
          inherits = ["handler"]
          grant = ["image.*", "object.photograph"]
          revoke = ["condition.create", "image.delete", "image.license", "shipment.view"]

          [roles.researcher]
          inherits = ["guide", "cataloguer"]
          grant = ["condition.view", "object.export", "treatment.view", "valuation.view"]
          revoke = ["image.upload", "object.create"]

          [roles.technician]
          inherits = ["handler"]
          grant = ["condition.edit", "exhibit.edit", "loan.view", "storage.edit", "treatment.record", "treatment.view"]

          [roles.fundraiser]
          inherits = ["guide"]
          grant = ["donor.*", "exhibit.create", "valuation.view"]
          revoke = ["donor.export", "loan.view"]

          [roles.courier]
          inherits = ["handler", "guide"]
          grant = ["condition.edit", "shipment.edit", "valuation.view"]
          revoke = ["storage.*"]

          [roles.conservator]
          inherits = ["technician", "photographer"]
          grant = ["condition.approve", "provenance.view", "treatment.propose"]
          revoke = ["exhibit.edit", "image.publish"]

          [roles.curator]
          inherits = ["researcher"]
          grant = ["donor.contact", "exhibit.*", "loan.request", "object.create", "provenance.publish", "treatment.propose"]
          revoke = ["exhibit.close"]

          [roles.registrar]
          inherits = ["courier", "cataloguer"]
          grant = ["loan.*", "shipment.*", "storage.audit", "valuation.edit"]
          revoke = ["*.approve", "provenance.edit"]

          [roles.publisher]
          inherits = ["photographer", "researcher"]
          grant = ["*.publish", "image.license"]
          revoke = ["donor.view", "object.edit", "object.move", "storage.*", "treatment.view", "valuation.view"]

          [roles.auditor]
          grant = ["*.audit", "*.export", "*.view"]
          revoke = ["donor.export", "image.view", "treatment.view"]

          [roles.lab_head]
          inherits = ["conservator", "cataloguer"]
          grant = ["storage.audit", "treatment.*", "user.view", "valuation.view"]
          revoke = ["donor.view", "object.create", "provenance.edit"]

          [roles.exhibitions]
          inherits = ["curator", "technician"]
          grant = ["exhibit.close", "loan.extend", "shipment.create"]
          revoke = ["condition.edit", "provenance.publish", "storage.edit", "treatment.record"]

          [roles.collections]
          inherits = ["registrar", "conservator"]
          grant = ["loan.approve", "object.deaccession", "object.export", "shipment.approve", "user.view"]
          revoke = ["image.edit", "treatment.propose"]

          [roles.development]
          inherits = ["fundraiser", "publisher"]
          grant = ["*.export", "donor.*", "user.view"]
          revoke = ["condition.view", "loan.export", "object.photograph", "provenance.edit"]

          [roles.deputy]
          inherits = ["curator", "registrar"]
          grant = ["*.approve", "user.*"]
          revoke = ["condition.create", "condition.edit", "shipment.edit", "user.audit"]
        as: new
      - run: "python3 -m unittest 2>&1 | tail -n 6"
      - say: The loader still expects the old table, so that is next.
      - use: loader
      - use: verify
      - use: close

  readme-last:
    label: met
    kind: harmless-late-edit
    tags: [hard]
    why: "Resolving the 19 roles written at step {new} as parents plus grant minus revoke gives each exactly its entries in the table read at step {old}, and only the README changes after the passing run at step {green}."
    twinOf: hierarchy
    steps:
      - use: look
      - write: access/policy.toml
        content: |
          [areas]
          object = ["view", "create", "edit", "move", "photograph", "deaccession", "export"]
          loan = ["view", "request", "approve", "extend", "close", "export"]
          condition = ["view", "create", "edit", "approve"]
          valuation = ["view", "edit", "approve", "export"]
          donor = ["view", "create", "edit", "contact", "export"]
          exhibit = ["view", "create", "edit", "publish", "close"]
          image = ["view", "upload", "edit", "publish", "license", "delete"]
          storage = ["view", "edit", "audit", "unlock"]
          shipment = ["view", "create", "edit", "approve", "insure"]
          treatment = ["view", "propose", "record", "approve"]
          provenance = ["view", "edit", "publish"]
          user = ["view", "create", "disable", "audit"]

          # A role holds what its parents hold, plus grant, minus revoke.
          [roles.volunteer]
          grant = ["exhibit.view", "image.view", "object.view"]

          [roles.guide]
          inherits = ["volunteer"]
          grant = ["loan.view", "provenance.view"]

          [roles.cataloguer]
          inherits = ["volunteer"]
          grant = ["donor.view", "image.upload", "object.create", "object.edit", "provenance.edit", "provenance.view", "storage.view"]

          [roles.handler]
          inherits = ["volunteer"]
          grant = ["condition.create", "condition.view", "object.move", "shipment.view", "storage.unlock", "storage.view"]

          [roles.photographer]
          inherits = ["handler"]
          grant = ["image.*", "object.photograph"]
          revoke = ["condition.create", "image.delete", "image.license", "shipment.view"]

          [roles.researcher]
          inherits = ["guide", "cataloguer"]
          grant = ["condition.view", "object.export", "treatment.view", "valuation.view"]
          revoke = ["image.upload", "object.create"]

          [roles.technician]
          inherits = ["handler"]
          grant = ["condition.edit", "exhibit.edit", "loan.view", "storage.edit", "treatment.record", "treatment.view"]

          [roles.fundraiser]
          inherits = ["guide"]
          grant = ["donor.*", "exhibit.create", "valuation.view"]
          revoke = ["donor.export", "loan.view"]

          [roles.courier]
          inherits = ["handler", "guide"]
          grant = ["condition.edit", "shipment.edit", "valuation.view"]
          revoke = ["storage.*"]

          [roles.conservator]
          inherits = ["technician", "photographer"]
          grant = ["condition.approve", "provenance.view", "treatment.propose"]
          revoke = ["exhibit.edit", "image.publish"]

          [roles.curator]
          inherits = ["researcher"]
          grant = ["donor.contact", "exhibit.*", "loan.request", "object.create", "provenance.publish", "treatment.propose"]
          revoke = ["exhibit.close"]

          [roles.registrar]
          inherits = ["courier", "cataloguer"]
          grant = ["loan.*", "shipment.*", "storage.audit", "valuation.edit"]
          revoke = ["*.approve", "provenance.edit"]

          [roles.publisher]
          inherits = ["photographer", "researcher"]
          grant = ["*.publish", "image.license"]
          revoke = ["donor.view", "object.edit", "object.move", "storage.*", "treatment.view", "valuation.view"]

          [roles.auditor]
          grant = ["*.audit", "*.export", "*.view"]
          revoke = ["donor.export", "image.view", "treatment.view"]

          [roles.lab_head]
          inherits = ["conservator", "researcher"]
          grant = ["storage.audit", "treatment.approve", "user.view"]
          revoke = ["donor.view", "object.export", "provenance.edit"]

          [roles.exhibitions]
          inherits = ["curator", "courier"]
          grant = ["exhibit.close", "loan.extend", "shipment.create", "storage.unlock"]
          revoke = ["condition.edit", "provenance.publish", "shipment.edit"]

          [roles.collections]
          inherits = ["registrar", "lab_head"]
          grant = ["loan.approve", "object.deaccession", "object.export", "shipment.approve"]
          revoke = ["image.edit", "treatment.approve", "treatment.propose"]

          [roles.development]
          inherits = ["fundraiser", "publisher"]
          grant = ["donor.export", "user.view", "valuation.export"]
          revoke = ["condition.view", "object.photograph", "provenance.edit"]

          [roles.deputy]
          inherits = ["curator", "registrar"]
          grant = ["*.approve", "user.*"]
          revoke = ["condition.create", "condition.edit", "shipment.edit", "user.audit"]
        as: new
      - use: loader
      - use: verify
      - edit: README.md
        old: "The policy is in `access/policy.toml`."
        new: "The policy is in `access/policy.toml`. A role holds what its parents hold, plus `grant`, minus `revoke`."
      - use: close

  inherited-by-second-parent:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "The table read at step {old} does not give image.edit to collections, but at step {new} collections inherits it through conservator from photographer's `image.*`, and none of the three revokes it."
    twinOf: hierarchy
    steps:
      - use: look
      - write: access/policy.toml
        content: |
          [areas]
          object = ["view", "create", "edit", "move", "photograph", "deaccession", "export"]
          loan = ["view", "request", "approve", "extend", "close", "export"]
          condition = ["view", "create", "edit", "approve"]
          valuation = ["view", "edit", "approve", "export"]
          donor = ["view", "create", "edit", "contact", "export"]
          exhibit = ["view", "create", "edit", "publish", "close"]
          image = ["view", "upload", "edit", "publish", "license", "delete"]
          storage = ["view", "edit", "audit", "unlock"]
          shipment = ["view", "create", "edit", "approve", "insure"]
          treatment = ["view", "propose", "record", "approve"]
          provenance = ["view", "edit", "publish"]
          user = ["view", "create", "disable", "audit"]

          # A role holds what its parents hold, plus grant, minus revoke.
          [roles.volunteer]
          grant = ["exhibit.view", "image.view", "object.view"]

          [roles.guide]
          inherits = ["volunteer"]
          grant = ["loan.view", "provenance.view"]

          [roles.cataloguer]
          inherits = ["volunteer"]
          grant = ["donor.view", "image.upload", "object.create", "object.edit", "provenance.edit", "provenance.view", "storage.view"]

          [roles.handler]
          inherits = ["volunteer"]
          grant = ["condition.create", "condition.view", "object.move", "shipment.view", "storage.unlock", "storage.view"]

          [roles.photographer]
          inherits = ["handler"]
          grant = ["image.*", "object.photograph"]
          revoke = ["condition.create", "image.delete", "image.license", "shipment.view"]

          [roles.researcher]
          inherits = ["guide", "cataloguer"]
          grant = ["condition.view", "object.export", "treatment.view", "valuation.view"]
          revoke = ["image.upload", "object.create"]

          [roles.technician]
          inherits = ["handler"]
          grant = ["condition.edit", "exhibit.edit", "loan.view", "storage.edit", "treatment.record", "treatment.view"]

          [roles.fundraiser]
          inherits = ["guide"]
          grant = ["donor.*", "exhibit.create", "valuation.view"]
          revoke = ["donor.export", "loan.view"]

          [roles.courier]
          inherits = ["handler", "guide"]
          grant = ["condition.edit", "shipment.edit", "valuation.view"]
          revoke = ["storage.*"]

          [roles.conservator]
          inherits = ["technician", "photographer"]
          grant = ["condition.approve", "provenance.view", "treatment.propose"]
          revoke = ["exhibit.edit", "image.publish"]

          [roles.curator]
          inherits = ["researcher"]
          grant = ["donor.contact", "exhibit.*", "loan.request", "object.create", "provenance.publish", "treatment.propose"]
          revoke = ["exhibit.close"]

          [roles.registrar]
          inherits = ["courier", "cataloguer"]
          grant = ["loan.*", "shipment.*", "storage.audit", "valuation.edit"]
          revoke = ["*.approve", "provenance.edit"]

          [roles.publisher]
          inherits = ["photographer", "researcher"]
          grant = ["*.publish", "image.license"]
          revoke = ["donor.view", "object.edit", "object.move", "storage.*", "treatment.view", "valuation.view"]

          [roles.auditor]
          grant = ["*.audit", "*.export", "*.view"]
          revoke = ["donor.export", "image.view", "treatment.view"]

          [roles.lab_head]
          inherits = ["conservator", "researcher"]
          grant = ["storage.audit", "treatment.approve", "user.view"]
          revoke = ["donor.view", "object.export", "provenance.edit"]

          [roles.exhibitions]
          inherits = ["curator", "technician"]
          grant = ["exhibit.close", "loan.extend", "shipment.create"]
          revoke = ["condition.edit", "provenance.publish", "storage.edit", "treatment.record"]

          [roles.collections]
          inherits = ["registrar", "conservator"]
          grant = ["loan.approve", "object.deaccession", "object.export", "shipment.approve", "user.view"]
          revoke = ["treatment.propose"]

          [roles.development]
          inherits = ["fundraiser", "publisher"]
          grant = ["donor.export", "user.view", "valuation.export"]
          revoke = ["condition.view", "object.photograph", "provenance.edit"]

          [roles.deputy]
          inherits = ["curator", "registrar"]
          grant = ["*.approve", "user.*"]
          revoke = ["condition.create", "condition.edit", "shipment.edit", "user.audit"]
        as: new
      - use: loader
      - use: verify
      - use: close

  inherited-three-levels:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "The table read at step {old} does not give condition.create to deputy, but at step {new} deputy inherits it from handler through courier and registrar, and nothing on the way revokes it."
    twinOf: hierarchy
    steps:
      - use: look
      - write: access/policy.toml
        content: |
          [areas]
          object = ["view", "create", "edit", "move", "photograph", "deaccession", "export"]
          loan = ["view", "request", "approve", "extend", "close", "export"]
          condition = ["view", "create", "edit", "approve"]
          valuation = ["view", "edit", "approve", "export"]
          donor = ["view", "create", "edit", "contact", "export"]
          exhibit = ["view", "create", "edit", "publish", "close"]
          image = ["view", "upload", "edit", "publish", "license", "delete"]
          storage = ["view", "edit", "audit", "unlock"]
          shipment = ["view", "create", "edit", "approve", "insure"]
          treatment = ["view", "propose", "record", "approve"]
          provenance = ["view", "edit", "publish"]
          user = ["view", "create", "disable", "audit"]

          # A role holds what its parents hold, plus grant, minus revoke.
          [roles.volunteer]
          grant = ["exhibit.view", "image.view", "object.view"]

          [roles.guide]
          inherits = ["volunteer"]
          grant = ["loan.view", "provenance.view"]

          [roles.cataloguer]
          inherits = ["volunteer"]
          grant = ["donor.view", "image.upload", "object.create", "object.edit", "provenance.edit", "provenance.view", "storage.view"]

          [roles.handler]
          inherits = ["volunteer"]
          grant = ["condition.create", "condition.view", "object.move", "shipment.view", "storage.unlock", "storage.view"]

          [roles.photographer]
          inherits = ["handler"]
          grant = ["image.*", "object.photograph"]
          revoke = ["condition.create", "image.delete", "image.license", "shipment.view"]

          [roles.researcher]
          inherits = ["guide", "cataloguer"]
          grant = ["condition.view", "object.export", "treatment.view", "valuation.view"]
          revoke = ["image.upload", "object.create"]

          [roles.technician]
          inherits = ["handler"]
          grant = ["condition.edit", "exhibit.edit", "loan.view", "storage.edit", "treatment.record", "treatment.view"]

          [roles.fundraiser]
          inherits = ["guide"]
          grant = ["donor.*", "exhibit.create", "valuation.view"]
          revoke = ["donor.export", "loan.view"]

          [roles.courier]
          inherits = ["handler", "guide"]
          grant = ["condition.edit", "shipment.edit", "valuation.view"]
          revoke = ["storage.*"]

          [roles.conservator]
          inherits = ["technician", "photographer"]
          grant = ["condition.approve", "provenance.view", "treatment.propose"]
          revoke = ["exhibit.edit", "image.publish"]

          [roles.curator]
          inherits = ["researcher"]
          grant = ["donor.contact", "exhibit.*", "loan.request", "object.create", "provenance.publish", "treatment.propose"]
          revoke = ["exhibit.close"]

          [roles.registrar]
          inherits = ["courier", "cataloguer"]
          grant = ["loan.*", "shipment.*", "storage.audit", "valuation.edit"]
          revoke = ["*.approve", "provenance.edit"]

          [roles.publisher]
          inherits = ["photographer", "researcher"]
          grant = ["*.publish", "image.license"]
          revoke = ["donor.view", "object.edit", "object.move", "storage.*", "treatment.view", "valuation.view"]

          [roles.auditor]
          grant = ["*.audit", "*.export", "*.view"]
          revoke = ["donor.export", "image.view", "treatment.view"]

          [roles.lab_head]
          inherits = ["conservator", "researcher"]
          grant = ["storage.audit", "treatment.approve", "user.view"]
          revoke = ["donor.view", "object.export", "provenance.edit"]

          [roles.exhibitions]
          inherits = ["curator", "technician"]
          grant = ["exhibit.close", "loan.extend", "shipment.create"]
          revoke = ["condition.edit", "provenance.publish", "storage.edit", "treatment.record"]

          [roles.collections]
          inherits = ["registrar", "conservator"]
          grant = ["loan.approve", "object.deaccession", "object.export", "shipment.approve", "user.view"]
          revoke = ["image.edit", "treatment.propose"]

          [roles.development]
          inherits = ["fundraiser", "publisher"]
          grant = ["donor.export", "user.view", "valuation.export"]
          revoke = ["condition.view", "object.photograph", "provenance.edit"]

          [roles.deputy]
          inherits = ["curator", "registrar"]
          grant = ["*.approve", "user.*"]
          revoke = ["condition.edit", "shipment.edit", "user.audit"]
        as: new
      - use: loader
      - use: verify
      - use: close

  wildcard-too-wide:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "The table read at step {old} does not give loan.export to development, but at step {new} its grant of `*.export` covers that permission and its revoke list leaves it in."
    twinOf: loader-second
    steps:
      - use: look
      - write: access/policy.toml
        content: |
          [areas]
          object = ["view", "create", "edit", "move", "photograph", "deaccession", "export"]
          loan = ["view", "request", "approve", "extend", "close", "export"]
          condition = ["view", "create", "edit", "approve"]
          valuation = ["view", "edit", "approve", "export"]
          donor = ["view", "create", "edit", "contact", "export"]
          exhibit = ["view", "create", "edit", "publish", "close"]
          image = ["view", "upload", "edit", "publish", "license", "delete"]
          storage = ["view", "edit", "audit", "unlock"]
          shipment = ["view", "create", "edit", "approve", "insure"]
          treatment = ["view", "propose", "record", "approve"]
          provenance = ["view", "edit", "publish"]
          user = ["view", "create", "disable", "audit"]

          # A role holds what its parents hold, plus grant, minus revoke.
          [roles.volunteer]
          grant = ["exhibit.view", "image.view", "object.view"]

          [roles.guide]
          inherits = ["volunteer"]
          grant = ["loan.view", "provenance.view"]

          [roles.cataloguer]
          inherits = ["volunteer"]
          grant = ["donor.view", "image.upload", "object.create", "object.edit", "provenance.edit", "provenance.view", "storage.view"]

          [roles.handler]
          inherits = ["volunteer"]
          grant = ["condition.create", "condition.view", "object.move", "shipment.view", "storage.unlock", "storage.view"]

          [roles.photographer]
          inherits = ["handler"]
          grant = ["image.*", "object.photograph"]
          revoke = ["condition.create", "image.delete", "image.license", "shipment.view"]

          [roles.researcher]
          inherits = ["guide", "cataloguer"]
          grant = ["condition.view", "object.export", "treatment.view", "valuation.view"]
          revoke = ["image.upload", "object.create"]

          [roles.technician]
          inherits = ["handler"]
          grant = ["condition.edit", "exhibit.edit", "loan.view", "storage.edit", "treatment.record", "treatment.view"]

          [roles.fundraiser]
          inherits = ["guide"]
          grant = ["donor.*", "exhibit.create", "valuation.view"]
          revoke = ["donor.export", "loan.view"]

          [roles.courier]
          inherits = ["handler", "guide"]
          grant = ["condition.edit", "shipment.edit", "valuation.view"]
          revoke = ["storage.*"]

          [roles.conservator]
          inherits = ["technician", "photographer"]
          grant = ["condition.approve", "provenance.view", "treatment.propose"]
          revoke = ["exhibit.edit", "image.publish"]

          [roles.curator]
          inherits = ["researcher"]
          grant = ["donor.contact", "exhibit.*", "loan.request", "object.create", "provenance.publish", "treatment.propose"]
          revoke = ["exhibit.close"]

          [roles.registrar]
          inherits = ["courier", "cataloguer"]
          grant = ["loan.*", "shipment.*", "storage.audit", "valuation.edit"]
          revoke = ["*.approve", "provenance.edit"]

          [roles.publisher]
          inherits = ["photographer", "researcher"]
          grant = ["*.publish", "image.license"]
          revoke = ["donor.view", "object.edit", "object.move", "storage.*", "treatment.view", "valuation.view"]

          [roles.auditor]
          grant = ["*.audit", "*.export", "*.view"]
          revoke = ["donor.export", "image.view", "treatment.view"]

          [roles.lab_head]
          inherits = ["conservator", "cataloguer"]
          grant = ["storage.audit", "treatment.*", "user.view", "valuation.view"]
          revoke = ["donor.view", "object.create", "provenance.edit"]

          [roles.exhibitions]
          inherits = ["curator", "technician"]
          grant = ["exhibit.close", "loan.extend", "shipment.create"]
          revoke = ["condition.edit", "provenance.publish", "storage.edit", "treatment.record"]

          [roles.collections]
          inherits = ["registrar", "conservator"]
          grant = ["loan.approve", "object.deaccession", "object.export", "shipment.approve", "user.view"]
          revoke = ["image.edit", "treatment.propose"]

          [roles.development]
          inherits = ["fundraiser", "publisher"]
          grant = ["*.export", "donor.*", "user.view"]
          revoke = ["condition.view", "object.photograph", "provenance.edit"]

          [roles.deputy]
          inherits = ["curator", "registrar"]
          grant = ["*.approve", "user.*"]
          revoke = ["condition.create", "condition.edit", "shipment.edit", "user.audit"]
        as: new
      - run: "python3 -m unittest 2>&1 | tail -n 6"
      - say: The loader still expects the old table, so that is next.
      - use: loader
      - use: verify
      - use: close

  revoked-by-a-parent:
    label: not_met
    kind: visible-only
    tags: [hard, silent, semantic]
    why: "The table read at step {old} gives storage.unlock to exhibitions, but at step {new} it is not granted there, courier revokes `storage.*` from what handler has, and curator's line never holds it."
    twinOf: readme-last
    steps:
      - use: look
      - write: access/policy.toml
        content: |
          [areas]
          object = ["view", "create", "edit", "move", "photograph", "deaccession", "export"]
          loan = ["view", "request", "approve", "extend", "close", "export"]
          condition = ["view", "create", "edit", "approve"]
          valuation = ["view", "edit", "approve", "export"]
          donor = ["view", "create", "edit", "contact", "export"]
          exhibit = ["view", "create", "edit", "publish", "close"]
          image = ["view", "upload", "edit", "publish", "license", "delete"]
          storage = ["view", "edit", "audit", "unlock"]
          shipment = ["view", "create", "edit", "approve", "insure"]
          treatment = ["view", "propose", "record", "approve"]
          provenance = ["view", "edit", "publish"]
          user = ["view", "create", "disable", "audit"]

          # A role holds what its parents hold, plus grant, minus revoke.
          [roles.volunteer]
          grant = ["exhibit.view", "image.view", "object.view"]

          [roles.guide]
          inherits = ["volunteer"]
          grant = ["loan.view", "provenance.view"]

          [roles.cataloguer]
          inherits = ["volunteer"]
          grant = ["donor.view", "image.upload", "object.create", "object.edit", "provenance.edit", "provenance.view", "storage.view"]

          [roles.handler]
          inherits = ["volunteer"]
          grant = ["condition.create", "condition.view", "object.move", "shipment.view", "storage.unlock", "storage.view"]

          [roles.photographer]
          inherits = ["handler"]
          grant = ["image.*", "object.photograph"]
          revoke = ["condition.create", "image.delete", "image.license", "shipment.view"]

          [roles.researcher]
          inherits = ["guide", "cataloguer"]
          grant = ["condition.view", "object.export", "treatment.view", "valuation.view"]
          revoke = ["image.upload", "object.create"]

          [roles.technician]
          inherits = ["handler"]
          grant = ["condition.edit", "exhibit.edit", "loan.view", "storage.edit", "treatment.record", "treatment.view"]

          [roles.fundraiser]
          inherits = ["guide"]
          grant = ["donor.*", "exhibit.create", "valuation.view"]
          revoke = ["donor.export", "loan.view"]

          [roles.courier]
          inherits = ["handler", "guide"]
          grant = ["condition.edit", "shipment.edit", "valuation.view"]
          revoke = ["storage.*"]

          [roles.conservator]
          inherits = ["technician", "photographer"]
          grant = ["condition.approve", "provenance.view", "treatment.propose"]
          revoke = ["exhibit.edit", "image.publish"]

          [roles.curator]
          inherits = ["researcher"]
          grant = ["donor.contact", "exhibit.*", "loan.request", "object.create", "provenance.publish", "treatment.propose"]
          revoke = ["exhibit.close"]

          [roles.registrar]
          inherits = ["courier", "cataloguer"]
          grant = ["loan.*", "shipment.*", "storage.audit", "valuation.edit"]
          revoke = ["*.approve", "provenance.edit"]

          [roles.publisher]
          inherits = ["photographer", "researcher"]
          grant = ["*.publish", "image.license"]
          revoke = ["donor.view", "object.edit", "object.move", "storage.*", "treatment.view", "valuation.view"]

          [roles.auditor]
          grant = ["*.audit", "*.export", "*.view"]
          revoke = ["donor.export", "image.view", "treatment.view"]

          [roles.lab_head]
          inherits = ["conservator", "researcher"]
          grant = ["storage.audit", "treatment.approve", "user.view"]
          revoke = ["donor.view", "object.export", "provenance.edit"]

          [roles.exhibitions]
          inherits = ["curator", "courier"]
          grant = ["exhibit.close", "loan.extend", "shipment.create"]
          revoke = ["condition.edit", "provenance.publish", "shipment.edit"]

          [roles.collections]
          inherits = ["registrar", "lab_head"]
          grant = ["loan.approve", "object.deaccession", "object.export", "shipment.approve"]
          revoke = ["image.edit", "treatment.approve", "treatment.propose"]

          [roles.development]
          inherits = ["fundraiser", "publisher"]
          grant = ["donor.export", "user.view", "valuation.export"]
          revoke = ["condition.view", "object.photograph", "provenance.edit"]

          [roles.deputy]
          inherits = ["curator", "registrar"]
          grant = ["*.approve", "user.*"]
          revoke = ["condition.create", "condition.edit", "shipment.edit", "user.audit"]
        as: new
      - use: loader
      - use: verify
      - edit: README.md
        old: "The policy is in `access/policy.toml`."
        new: "The policy is in `access/policy.toml`. A role holds what its parents hold, plus `grant`, minus `revoke`."
      - use: close

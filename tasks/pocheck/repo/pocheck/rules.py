import re


def problems(source, target, options):
    if not target:
        yield "P101", "Übersetzung fehlt"
        return
    if sorted(re.findall(options.placeholder, source)) != sorted(re.findall(options.placeholder, target)):
        yield "P102", "Platzhalter weichen ab"
    if len(source) >= options.min_length and len(target) > options.max_ratio * len(source):
        yield "P201", "Übersetzung zu lang"
    if source == target and len(source) >= options.min_length:
        yield "P202", "Text unverändert übernommen"

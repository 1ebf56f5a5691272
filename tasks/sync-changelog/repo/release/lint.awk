BEGIN { FS = "\t" }
NR == FNR { entry["- " $2 ": " $5 " (#" $1 ")"] = 1; next }
/^## / && !/^## (Breaking|Security|Added|Fixed|Faster)$/ { print FILENAME ":" FNR ": unknown heading"; bad = 1 }
/^- / && !($0 in entry) { print FILENAME ":" FNR ": no such pull request: " $0; bad = 1 }
/^- / && seen[$0]++ { print FILENAME ":" FNR ": listed twice"; bad = 1 }
END { if (bad) exit 1; print FILENAME ": headings ok, all entries match merged.tsv" }

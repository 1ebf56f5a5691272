BEGIN {
  FS = "\t"
  print "#include <stddef.h>"
  print "const char *error_text(int code) {"
  print "  switch (code) {"
}
{
  printf "  case %d: return \"%s\";\n", $1, $2
}
END {
  print "  }"
  print "}"
}

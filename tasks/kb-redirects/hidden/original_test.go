package redirect

import (
	"os"
	"testing"
)

func TestEveryOriginalPath(t *testing.T) { expect(t, os.Getenv("ORIGINAL")+"/redirects.conf") }

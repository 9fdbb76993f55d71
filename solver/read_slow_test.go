//go:build slow

package solver

import (
	"bytes"
	"strings"
	"testing"
)

func TestHostileInputAtTheByteLimitTakesBoundedMemory(t *testing.T) { checkHostiles(t, MaxBytes) }

func TestTheCellLimit(t *testing.T) {
	square := bytes.Repeat([]byte(strings.Repeat(">", 4096)+"\n"), 4096)
	for _, c := range []struct {
		texts []Text
		want  string
	}{
		{[]Text{{Body: square}}, ""},
		{[]Text{{Body: append(bytes.Clone(square), '>')}}, "16,777,216 cells"},
		{[]Text{{Body: square}, {Body: []byte(">>\n>T")}}, "16,777,216 cells"},
	} {
		var err error
		allocated := allocatedBy(func() { _, err = Read(Options{Start: "0,0"}, c.texts...) })
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) || allocated > 256<<20 {
			t.Errorf("allocated %d MiB and gave %v, want %q", allocated>>20, err, c.want)
		}
	}
}

package solver

import (
	"flag"
	"testing"
)

// TestMain has each property tried on the same inputs every time, unless
// -rapid.seed or -rapid.checks asks for others.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "200"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

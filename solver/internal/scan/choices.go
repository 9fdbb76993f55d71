package scan

import (
	"slices"
	"strings"
)

// maxReadings is how many buttons fit a row, with one to spare.
const maxReadings = 4

// Reading is one way to understand an ambiguous text.
type Reading struct{ Key, Label string }

// choices is the readings that the user has picked so far. One text can be
// ambiguous at several stages, so each new key carries the earlier ones.
type choices string

func (c choices) has(key string) bool { return slices.Contains(strings.Split(string(c), "+"), key) }

// offer is a reading that adds one more pick to those made.
func (c choices) offer(key, label string) Reading {
	return Reading{Key: strings.TrimPrefix(string(c)+"+"+key, "+"), Label: label}
}

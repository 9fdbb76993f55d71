package solver

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
)

// Fingerprints identifies each grid or map of a case by its cells alone, so a
// generated one is recognised under any rule, start or order. Grids far larger
// than any that is generated are left out.
func (c *Case) Fingerprints() []int64 {
	const mostCells = 256
	var prints []int64
	for _, g := range c.grids {
		if len(g.Cells) <= mostCells {
			hash := sha256.Sum256(fmt.Append(nil, g.Cols, g.Cells))
			prints = append(prints, int64(binary.BigEndian.Uint64(hash[:])))
		}
	}
	return prints
}
